#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses the quinline program as a screen reader does: through AT-SPI, and nothing else.

Usage: test-screen-reader.py QUINLINE PLUGIN_FOLDER...
"""

import contextlib
import os
import pathlib
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import pyatspi
from gi.repository import Gio, GLib

Accessible = Any
T = TypeVar("T")

# Only against a hang.
PATIENCE_SECONDS = 60

# Warnings that are not ours. GTK 4.24 gives the first for any popover on X11 without a compositor,
# and in a Flatpak it misses the portal on this test's session bus.
FOREIGN_WARNINGS = ("gdk_frame_timings_", "portal")

CONTROLS = {
    pyatspi.ROLE_CHECK_BOX,
    pyatspi.ROLE_COMBO_BOX,
    pyatspi.ROLE_ENTRY,
    pyatspi.ROLE_MENU_ITEM,
    pyatspi.ROLE_PAGE_TAB,
    pyatspi.ROLE_PUSH_BUTTON,
    pyatspi.ROLE_RADIO_BUTTON,
    pyatspi.ROLE_SLIDER,
    pyatspi.ROLE_SPIN_BUTTON,
    pyatspi.ROLE_TABLE,
    pyatspi.ROLE_TABLE_CELL,
    pyatspi.ROLE_TOGGLE_BUTTON,
}

heard: list[str] = []


def listen(event: Any) -> None:
    """Keeps what Orca would say: announcements, and new descriptions of what has the focus."""
    if event.type == "object:announcement" or has_state(event.source, pyatspi.STATE_FOCUSED):
        heard.append(event.any_data)


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        # A widget may go while it is being read.
        with contextlib.suppress(GLib.Error):
            if found := find():
                return found
        assert time.monotonic() < deadline, f"No {what}; heard {heard}"
        time.sleep(0.02)
        while GLib.MainContext.default().iteration(False):
            pass


def hear(text: str) -> None:
    wait_for(f"“{text}”", lambda: text in heard)


def has_state(node: Accessible, state: Any) -> bool:
    return bool(node.getState().contains(state))


def walk(node: Accessible, is_root: bool = True) -> Iterator[Accessible]:
    yield node
    role = node.getRole()
    # A drop-down list is libadwaita's own, and its items are plain labels.
    n_children = 0 if role == pyatspi.ROLE_COMBO_BOX else node.childCount
    # Each node costs several calls over the bus, and the rows of a board are alike.
    if role == pyatspi.ROLE_TABLE and not is_root:
        n_children = min(n_children, 1)
    for index in range(n_children):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child, False)


def find(root: Accessible, name: str, role: Any) -> Accessible:
    def search() -> Accessible:
        matches = (node for node in walk(root) if node.name == name and node.getRole() == role)
        return next(matches, None)

    return wait_for(f"“{name}”", search)


def act(node: Accessible, name: str) -> None:
    actions = node.queryAction()
    assert actions.doAction([actions.getName(i) for i in range(actions.nActions)].index(name))


def ask_bus_address() -> str:
    """In a Flatpak's sandbox, GTK would look for the desktop's bus and not for this test's."""
    bus = Gio.DBusProxy.new_for_bus_sync(
        Gio.BusType.SESSION, 0, None, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus"
    )
    return str(bus.GetAddress())


@contextlib.contextmanager
def make_home(settings: str) -> Iterator[dict[str, str]]:
    """Gives the environment for a user with these settings."""
    with tempfile.TemporaryDirectory() as folder:
        keyfile = pathlib.Path(folder, "glib-2.0/settings/keyfile")
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(f"[org/quinline/Quinline]\n{settings}\n")
        yield os.environ | {
            # GTK 4.8 leaks each list of actions that it is asked for.
            "ASAN_OPTIONS": "detect_leaks=0",
            "AT_SPI_BUS_ADDRESS": ask_bus_address(),
            "G_DEBUG": "fatal-criticals",
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "atspi",
            "QUINLINE_PLUGIN_PATH": ":".join(sys.argv[2:]),
            "XDG_CONFIG_HOME": folder,
            "XDG_DATA_HOME": folder,
        }


@contextlib.contextmanager
def launch(environment: dict[str, str]) -> Iterator[Accessible]:
    """Gives the main window."""
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen(sys.argv[1], env=environment, stderr=log) as process:
            try:
                yield wait_for("window", lambda: list_windows(process.pid))[0]
            finally:
                process.terminate()
                process.wait()
                log.seek(0)
                lines = log.readlines()
                sys.stderr.writelines(lines)
    assert process.returncode == 0
    for line in lines:
        assert "WARNING" not in line or any(text in line.lower() for text in FOREIGN_WARNINGS), line


def list_windows(pid: int) -> list[Accessible]:
    windows = []
    for application in pyatspi.Registry.getDesktop(0):
        # One that has just quit may still be listed.
        with contextlib.suppress(GLib.Error):
            if application is not None and application.get_process_id() == pid:
                windows += list(application)
    return windows


def play(board: Accessible, points: str) -> None:
    for point in points.split():
        act(find(board, f"{point}, empty", pyatspi.ROLE_TABLE_CELL), "cell.activate")


def test_whole_game_is_played_and_heard() -> None:
    with make_home("new-game-white='mock'\nnew-game-size=7") as home, launch(home) as window:
        board = find(window, "Board", pyatspi.ROLE_TABLE)
        assert [len(row) for row in board] == [7] * 7
        for column in "ABCD":
            play(board, f"{column}4")
            hear(f"White played {column}1. Your move")
            find(board, f"{column}1, white, last move", pyatspi.ROLE_TABLE_CELL)
        play(board, "E4")
        hear(
            "Black played E4. You win. Five in a row. "
            "A four was left unblocked, and E4 made it five. This game is not rated"
        )
        find(board, "C4, black, winning row", pyatspi.ROLE_TABLE_CELL)

        act(find(window, "Rematch", pyatspi.ROLE_PUSH_BUTTON), "click")
        hear("Your move")
        find(board, "C4, empty", pyatspi.ROLE_TABLE_CELL)


def test_newcomer_reaches_opponents_and_engines() -> None:
    with make_home("new-game-size=5") as home, launch(home) as window:
        act(find(window, "I’ve Played Before", pyatspi.ROLE_PUSH_BUTTON), "click")
        wait_for("opponent", lambda: any(node.name == "Hothead" for node in walk(window)))
        menu = next(node for node in walk(window) if node.name == "Hothead" and is_control(node))
        act(next(node for node in menu if is_control(node)), "click")
        act(find(menu, "Engines", pyatspi.ROLE_PAGE_TAB), "click")
        find(menu, "Alpha-Beta", pyatspi.ROLE_LIST_ITEM)
        assert not list_nameless(menu)


def test_crashed_engine_is_told_of_at_the_next_start() -> None:
    with make_home("new-game-black='mock'\nnew-game-white='human'\nnew-game-size=5") as home:
        faulty = home | {"QL_MOCK_FAULT": "crashes-searching"}
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        crash = subprocess.run(sys.argv[1], env=faulty, timeout=PATIENCE_SECONDS, check=False)
        assert crash.returncode != 0
        with launch(faulty) as window:
            wait_for(
                "notice", lambda: any("Mock crashed Quinline" in node.name for node in walk(window))
            )


def describe(node: Accessible) -> str:
    step = f"{node.getRoleName()} “{node.name}”"
    if node.getRole() == pyatspi.ROLE_FRAME or node.parent is None:
        return step
    return f"{describe(node.parent)} > {step}"


def is_control(node: Accessible) -> bool:
    role = node.getRole()
    return role in CONTROLS or (
        role == pyatspi.ROLE_LIST_ITEM and has_state(node, pyatspi.STATE_FOCUSABLE)
    )


def is_name(text: str) -> bool:
    """GTK 4.8 gives a widget's type for want of better, and leaves in a mnemonic's underscore."""
    return text.strip() != "" and "_" not in text and not text.startswith(("Adw", "Gtk", "Ql"))


def list_nameless(root: Accessible) -> list[str]:
    def read_controls() -> list[str]:
        return ["" if is_name(node.name) else describe(node) for node in filter(is_control, walk(root))]

    return list(filter(None, wait_for("controls", read_controls)))


def list_nameless_in_dialog(window: Accessible, action: str) -> list[str]:
    def list_dialogs() -> list[Accessible]:
        """A dialog is a window of its own before libadwaita 1.5, and lies within ours after."""
        windows = [node for node in list_windows(window.get_process_id()) if node != window]
        return windows or [node for node in walk(window) if node.getRole() == pyatspi.ROLE_DIALOG]

    act(window, action)
    dialog = wait_for("dialog", list_dialogs)[0]
    nameless = list_nameless(dialog)
    act(dialog if dialog.parent == window.parent else window, "window.close")
    wait_for("end of the dialog", lambda: not list_dialogs())
    return nameless


def list_nameless_in_popover(window: Accessible, opener: str, item: str) -> list[str]:
    menu = next(node for node in walk(window) if node.name == opener and is_control(node))
    # A menu button holds its popover, and the button proper.
    button = next(node for node in menu if is_control(node))

    def is_open() -> bool:
        return any(item in node.name for node in walk(menu))

    act(button, "click")
    wait_for(f"“{item}”", is_open)
    nameless = list_nameless(menu)
    act(button, "click")
    wait_for("end of the popover", lambda: not is_open())
    return nameless


def test_every_control_has_a_name() -> None:
    with make_home("new-game-white='human'\nnew-game-size=5") as home, launch(home) as window:
        play(find(window, "Board", pyatspi.ROLE_TABLE), "C3")
        act(window, "win.show-games")
        find(window, "Go to the Board", pyatspi.ROLE_PUSH_BUTTON)
        nameless = list_nameless(window)
        act(window, "win.show-puzzles")
        find(window, "For You 0 solved", pyatspi.ROLE_LIST_ITEM)
        nameless += list_nameless(window)
        act(window, "win.show-play")
        nameless += list_nameless_in_popover(window, "Main Menu", "How to Play")
        nameless += list_nameless_in_popover(window, "White", "Sleepwalker")
        nameless += list_nameless_in_popover(window, "Game Menu", "Resign")
        play(find(window, "Board", pyatspi.ROLE_TABLE), "A1 C4 B1 C2 D1 C1 E1 C5")
        nameless += list_nameless(window)

        act(window, "win.show-games")
        act(find(window, "Add Star", pyatspi.ROLE_PUSH_BUTTON), "click")
        star = find(window, "Remove Star", pyatspi.ROLE_PUSH_BUTTON)
        nameless += list_nameless_in_popover(star.parent, "Game Menu", "Delete")
        nameless += list_nameless_in_popover(window, "Results, Import and Export", "Import Games")
        nameless += list_nameless(window)

        act(window, "win.review")
        find(window, "Next Mistake", pyatspi.ROLE_PUSH_BUTTON)
        act(window, "win.analyse")
        nameless += list_nameless(window)
        nameless += list_nameless_in_popover(window, "Study Menu", "Review Game")

        for dialog in ["new-game", "preferences", "help", "shortcuts", "about"]:
            nameless += list_nameless_in_dialog(window, f"win.{dialog}")
        assert not nameless, "\n".join(dict.fromkeys(nameless))


def test_every_control_has_a_name_when_narrow() -> None:
    with make_home("new-game-size=5\nwindow-width=400\nwelcomed=true") as home, launch(home) as window:
        find(window, "Moves", pyatspi.ROLE_PUSH_BUTTON)
        nameless = list_nameless(window)
        assert not nameless, "\n".join(nameless)


def main() -> None:
    tests = [
        test_whole_game_is_played_and_heard,
        test_newcomer_reaches_opponents_and_engines,
        test_crashed_engine_is_told_of_at_the_next_start,
        test_every_control_has_a_name,
        test_every_control_has_a_name_when_narrow,
    ]
    pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
    pyatspi.Registry.registerEventListener(
        listen, "object:announcement", "object:property-change:accessible-description"
    )
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        test()
        print(f"ok {number} {test.__name__}", flush=True)


if __name__ == "__main__":
    main()
