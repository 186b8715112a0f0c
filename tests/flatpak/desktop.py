# SPDX-License-Identifier: GPL-3.0-or-later
"""A Wayland desktop for tests: a compositor to give input to, and AT-SPI to read windows with."""

import contextlib
import os
import pathlib
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

Accessible = Any
T = TypeVar("T")

# Only against a hang.
PATIENCE_SECONDS = 120
RETRY_SECONDS = 10

# Under load a key's release can come late, and must not make it repeat.
SWAY_CONFIG = """
output * mode 1280x900
default_border none
input * repeat_rate 0
focus_follows_mouse no
xwayland disable
exec dbus-update-activation-environment WAYLAND_DISPLAY && echo $WAYLAND_DISPLAY >~/display
"""


def run(*command: str) -> str:
    return subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS)


def wait_for(what: str, find: Callable[[], T | None], act: Callable[[], object] = bool) -> T:
    """Gives the first true result of `find`.

    `act` brings that result about, and has to be harmless when repeated. A program can describe a
    widget before the compositor has shown it, and input in between is lost.
    """
    start = time.monotonic()
    n_acts = 0
    while (elapsed := time.monotonic() - start) < PATIENCE_SECONDS:
        # A widget may go while it is being read.
        with contextlib.suppress(GLib.Error):
            if elapsed >= n_acts * RETRY_SECONDS:
                n_acts += 1
                act()
            if found := find():
                return found
        time.sleep(0.1)
        while GLib.MainContext.default().iteration(False):
            pass
    raise TimeoutError(f"Waited in vain for {what}")


def has_state(node: Accessible, state: Any) -> bool:
    return bool(node.getState().contains(state))


def list_children(node: Accessible) -> list[Accessible]:
    children = map(node.getChildAtIndex, range(node.childCount))
    return [child for child in children if child is not None]


def walk(node: Accessible) -> Iterator[Accessible]:
    """Gives what is on show, without the many cells of tables."""
    yield node
    if node.getRole() != pyatspi.ROLE_TABLE:
        for child in list_children(node):
            if has_state(child, pyatspi.STATE_SHOWING):
                yield from walk(child)


def look_up(root: Accessible, text: str, role: Any = None) -> Accessible | None:
    """Gives the first widget whose name contains the text."""
    matches = (node for node in walk(root) if text in node.name and role in (None, node.getRole()))
    return next(matches, None)


def find(root: Accessible, text: str, role: Any = None) -> Accessible:
    # An accessible without children is false.
    return wait_for(f"“{text}”", lambda: [n for n in [look_up(root, text, role)] if n is not None])[0]


def list_windows(program: str) -> list[Accessible]:
    windows = []
    for application in pyatspi.Registry.getDesktop(0):
        # One that has just quit may still be listed.
        with contextlib.suppress(GLib.Error):
            if application is not None and program in application.name.lower():
                application.setCacheMask(pyatspi.cache.NONE)
                windows += list_children(application)
    return windows


def find_active_window(program: str) -> Accessible:
    """A window is active once the compositor shows it and sends it the keys."""

    def list_active() -> list[Accessible]:
        return [node for node in list_windows(program) if has_state(node, pyatspi.STATE_ACTIVE)]

    return wait_for(f"an active window of {program}", list_active)[0]


class Sway:
    """Sway in a window of Xvfb, through which xdotool is its pointer and its keyboard.

    It tiles, so a program's only window fills the screen, and their coordinates are the same.
    """

    def __init__(self) -> None:
        home = pathlib.Path.home()
        self._outer = ["env", f"DISPLAY={os.environ['OUTER_DISPLAY']}"]
        (home / "sway.conf").write_text(SWAY_CONFIG)
        (home / "display").touch()
        backend = ["WLR_BACKENDS=x11", "WLR_RENDERER=pixman"]
        subprocess.Popen([*self._outer, *backend, "sway", "--config", home / "sway.conf"])
        os.environ["WAYLAND_DISPLAY"] = wait_for("sway", (home / "display").read_text).strip()

    def _xdotool(self, *arguments: str) -> None:
        run(*self._outer, "xdotool", *arguments)

    def press(self, *keys: str) -> None:
        self._xdotool("key", *keys)

    def click(self, node: Accessible) -> None:
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        x, y = box.x + box.width // 2, box.y + box.height // 2
        self._xdotool("mousemove", str(x), str(y), "click", "1")

    def read_clipboard(self) -> str:
        return subprocess.run(["wl-paste"], capture_output=True, text=True, check=False).stdout

    def write_clipboard(self, text: str) -> None:
        subprocess.run(["wl-copy", text], check=True)

    def measure_brightness(self) -> float:
        """Gives that of the top of the screen, from 0 to 1."""
        picture = subprocess.check_output(["grim", "-t", "ppm", "-g", "0,0 1280x40", "-"])
        pixels = picture.split(b"\n", 3)[3]
        return sum(pixels) / len(pixels) / 255

    def save_picture(self, path: pathlib.Path) -> None:
        run("grim", str(path))
