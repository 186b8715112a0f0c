#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses the installed Flatpak as a player does: under Wayland, and through the desktop's portals.

Usage: wayland-session test-wayland.py TEST FOLDER

A failure leaves a picture of the screen in FOLDER.
"""

import contextlib
import itertools
import pathlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator

import pyatspi
from desktop import (
    PATIENCE_SECONDS,
    Accessible,
    Sway,
    find,
    find_active_window,
    has_state,
    list_children,
    list_windows,
    look_up,
    run,
    wait_for,
    walk,
)

APP = "org.quinline.Quinline"
HOME = pathlib.Path.home()
# There is no graphics card, and drawing through software GL takes several times longer.
ENVIRONMENT = ["--env=G_DEBUG=fatal-criticals", "--env=GSK_RENDERER=cairo", "--env=GDK_DISABLE=gl,vulkan"]

# A Gomocup program that cannot play without the file beside it.
PROGRAM = r"""#!/bin/sh
while read -r command _; do
  case $command in
    ABOUT*) echo 'name="Corner Player"' ;;
    START* | RESTART*) echo OK ;;
    BEGIN* | TURN* | DONE*) cat move.txt ;;
    END*) exit ;;
  esac
done
"""


class Quinline:
    """The main window of the running app."""

    def __init__(self, desktop: Sway) -> None:
        self.desktop = desktop
        self.window = find_active_window("quinline")
        self._cells: dict[str, Accessible] = {}

    def press_until(self, key: str, is_done: Callable[[], bool]) -> None:
        wait_for(f"the effect of {key}", is_done, act=lambda: self.desktop.press(key))

    def read_board(self) -> dict[str, Accessible]:
        """Gives each point's cell, whose name is like “H8, black, last move”."""
        if not self._cells:
            rows = list_children(find(self.window, "Board", pyatspi.ROLE_TABLE))
            self._cells = {cell.name.split(",")[0]: cell for row in rows for cell in list_children(row)}
        return self._cells

    def list_cells(self, pattern: str) -> set[str]:
        return {point for point, cell in self.read_board().items() if re.search(pattern, cell.name)}

    def wait_for_stones(self, colour: str, points: str) -> None:
        wait_for(f"{colour} on {points}", lambda: self.list_cells(colour) == set(points.split()))

    def wait_for_reply(self) -> None:
        wait_for("White's move", lambda: self.list_cells("white, (last move|winning row)"))

    def play_by_pointer(self, point: str) -> None:
        cell = self.read_board()[point]
        wait_for(point, lambda: "empty" not in cell.name, act=lambda: self.desktop.click(cell))

    def play_by_keyboard(self, point: str) -> None:
        cell = self.read_board()[point]
        column, row = ord(point[0]) - ord("A"), int(point[1:]) - 1
        keys = ["Home", "Page_Down", *["Right"] * column, *["Up"] * row, "Return"]
        wait_for(point, lambda: "empty" not in cell.name, act=lambda: self.desktop.press(*keys))

    def choose_opponent(self, name: str) -> None:
        """Chooses an engine, on the second page of the list."""
        self.desktop.press("ctrl+e")
        find(self.window, "Engines", pyatspi.ROLE_PAGE_TAB).queryAction().doAction(0)
        players = find(self.window, "Players", pyatspi.ROLE_LIST)
        rows = list_children(players)
        wanted = next(i for i, row in enumerate(rows) if look_up(row, name) is not None)
        self.desktop.press("Home", *["Down"] * wanted)
        wait_for(f"the focus on {name}", lambda: has_state(rows[wanted], pyatspi.STATE_FOCUSED))
        self.desktop.press("Return")
        self.close_dialog("Players")
        self.find_player(name)

    def close_dialog(self, name: str) -> None:
        """Closes the dialog or popover that has a widget of this name."""
        self.press_until("Escape", lambda: look_up(self.window.parent, name) is None)

    def find_player(self, name: str) -> None:
        find(self.window, name, pyatspi.ROLE_TOGGLE_BUTTON)

    def choose_in_portal(self, path: str, button: str) -> None:
        chooser = find_active_window("portal")
        accept = find(chooser, button, pyatspi.ROLE_PUSH_BUTTON)
        if button != "Save":
            # No folder can be chosen while the chooser shows recent files.
            self.desktop.press("alt+Home", "ctrl+l")
        entry = wait_for(
            "the chooser's entry",
            lambda: [
                node
                for node in walk(chooser)
                if node.getRole() == pyatspi.ROLE_TEXT and has_state(node, pyatspi.STATE_FOCUSED)
            ],
        )[0]

        # A popup of completions can keep the chooser open at the first try.
        def enter_path() -> None:
            entry.queryEditableText().setTextContents(path)
            wait_for(f"“{button}” to wake", lambda: has_state(accept, pyatspi.STATE_SENSITIVE))
            accept.queryAction().doAction(0)

        wait_for("the chooser to close", lambda: not list_windows("portal"), act=enter_path)
        find_active_window("quinline")


@contextlib.contextmanager
def launch(desktop: Sway) -> Iterator[Quinline]:
    """Starts the app, and afterwards quits it by its key."""
    process = subprocess.Popen(["flatpak", "run", *ENVIRONMENT, APP])
    app = Quinline(desktop)
    yield app
    app.press_until("ctrl+q", lambda: process.poll() is not None)
    assert process.returncode == 0


def is_visible_in_sandbox(path: pathlib.Path) -> bool:
    return run("flatpak", "run", "--command=sh", APP, "-c", 'ls "$0" 2>&-; :', str(path)) != ""


def set_desktop_preference(key: str, value: str) -> None:
    run("gsettings", "set", "org.gnome.desktop.interface", key, value)


def test_play(desktop: Sway) -> None:
    """A game is played to its end by pointer and keyboard, with another engine and a restart."""
    with launch(desktop) as app:
        app.play_by_pointer("A1")
        app.wait_for_reply()
        app.choose_opponent("Alpha-Beta")
        app.play_by_keyboard("I9")
        app.wait_for_reply()
        white = app.list_cells("white")
        assert len(white) == 2

    with launch(desktop) as app:
        app.wait_for_stones("black", "A1 I9")
        app.wait_for_stones("white", " ".join(white))
        app.find_player("Alpha-Beta")
        edge = {"A3", "A5", "A7", "A9", "C1", "C9", "E1", "E9", "G1", "G9", "I1", "I3", "I5", "I7"}
        ways = itertools.cycle([app.play_by_pointer, app.play_by_keyboard])
        while not app.list_cells("white, winning row"):
            point = min(app.list_cells("empty") & edge)
            next(ways)(point)
            app.wait_for_reply()
        find(app.window, "Rematch", pyatspi.ROLE_PUSH_BUTTON)


def test_study(desktop: Sway) -> None:
    """A file outside the sandbox is opened, saved and saved elsewhere, and moves are copied."""
    opened, saved = HOME / "Games" / "五子棋 1.sgf", HOME / "Games" / "copy.sgf"
    opened.parent.mkdir()
    opened.write_text("(;FF[4]GM[4]SZ[15]RU[freestyle];B[hh];W[ig])")
    assert not is_visible_in_sandbox(opened)

    with launch(desktop) as app:
        desktop.press("ctrl+o")
        app.choose_in_portal(str(opened), "Open")
        find(app.window, opened.stem)
        desktop.press("alt+End")
        app.wait_for_stones("white", "I9")

        app.play_by_pointer("A1")
        app.press_until("ctrl+s", lambda: "B[ao]" in opened.read_text())

    with launch(desktop) as app:
        app.press_until("alt+4", lambda: look_up(app.window, opened.stem) is not None)
        app.play_by_pointer("B1")
        app.press_until("ctrl+s", lambda: "W[bo]" in opened.read_text())

        app.play_by_pointer("C1")
        desktop.press("ctrl+shift+s")
        app.choose_in_portal(str(saved), "Save")
        wait_for("the new file", lambda: saved.exists() and "B[co]" in saved.read_text())
        assert "B[co]" not in opened.read_text()
        wait_for("no stray files", lambda: set(opened.parent.iterdir()) == {opened, saved})

        app.press_until("ctrl+c", lambda: desktop.read_clipboard().strip() == "h8 i9 a1 b1 c1")
        desktop.write_clipboard("c3 d4 e5")
        app.press_until("ctrl+v", lambda: "black" in app.read_board()["E5"].name)
        app.wait_for_stones("black", "C3 E5")


def test_program(desktop: Sway) -> None:
    """A Gomocup program is added by its folder, and plays when that is gone."""
    folder = HOME / "Downloads" / "corner"
    folder.mkdir(parents=True)
    (folder / "move.txt").write_text("0,0\n")
    (folder / "pbrain-corner").write_text(PROGRAM)
    (folder / "pbrain-corner").chmod(0o755)

    with launch(desktop) as app:
        desktop.press("ctrl+comma")
        find(app.window.parent, "Add Program", pyatspi.ROLE_PUSH_BUTTON).queryAction().doAction(0)
        app.choose_in_portal(f"{folder}/", "Select")
        find(app.window.parent, "Corner Player played")
        app.close_dialog("Copy Log")
        app.close_dialog("Add Program")
    shutil.rmtree(folder)

    with launch(desktop) as app:
        app.choose_opponent("Corner Player")
        app.play_by_pointer("E5")
        app.wait_for_stones("white", "A9")


def test_style(desktop: Sway) -> None:
    """The window follows the desktop's style, while it runs and when it starts."""
    with launch(desktop):
        wait_for("the light style", lambda: desktop.measure_brightness() > 0.8)
        set_desktop_preference("color-scheme", "prefer-dark")
        wait_for("the dark style", lambda: 0.1 < desktop.measure_brightness() < 0.3)
    with launch(desktop):
        # Until the window is drawn, the screen is black.
        wait_for("the dark style", lambda: 0.1 < desktop.measure_brightness() < 0.3)
        set_desktop_preference("color-scheme", "default")
        wait_for("the light style", lambda: desktop.measure_brightness() > 0.8)


def test_extension(desktop: Sway) -> None:
    """The engine of an installed extension plays."""
    with launch(desktop) as app:
        app.choose_opponent("Example")
        app.play_by_pointer("E5")
        app.wait_for_reply()


def main() -> None:
    name, folder = sys.argv[1:]
    pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
    desktop = Sway()
    # A widget that slides is not where it was said to be.
    set_desktop_preference("enable-animations", "false")
    # A small board is quicker to read.
    run("flatpak", "run", "--command=gsettings", APP, "set", APP, "new-game-size", "9")
    try:
        globals()[f"test_{name}"](desktop)
    except Exception:
        desktop.save_picture(pathlib.Path(folder, f"{name}.png"))
        raise
    print("Passed")


if __name__ == "__main__":
    main()
