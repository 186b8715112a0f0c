# SPDX-License-Identifier: GPL-3.0-or-later
"""The plugin that libpeas loads in quinline-python, which offers the user's class as its engine.

The name of libpeas's loader differs between its versions, and this file's .plugin has the right one.
It also sends exceptions to the host, where libpeas and PyGObject would only print them.
"""

import faulthandler
import os
import sys
import traceback
from collections.abc import Iterable
from types import TracebackType
from typing import Any, NoReturn

import gi

# These two are in ql-python-wire.h.
WIRE_FD = 3
WIRE_EXCEPTION = b"X"

MAX_FRAMES = 20
MAX_CHARACTERS = 2000
FOLDER = os.environ["QUINLINE_PYTHON_FOLDER"]

__all__ = ["Engine"]


def report(error: BaseException, stack: Iterable[traceback.FrameSummary]) -> NoReturn:
    """Sends one line on what went wrong and where, then an empty line, and then the traceback."""
    frames = [f for f in stack if f.filename != __file__ and not f.filename.startswith(("<", "peas-"))]
    places = [(f.filename, f.lineno) for f in frames if f.filename.startswith(FOLDER)]
    what = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
        what = error.msg

    text = type(error).__name__ + (": " + what.splitlines()[0][:200] if what else "")
    if places:
        text += f" ({os.path.basename(places[-1][0])}:{places[-1][1]})"
    text += "\n\nTraceback (most recent call last):\n"
    text += "".join(traceback.format_list(frames[-MAX_FRAMES:]))
    text += "".join(traceback.format_exception_only(type(error), error))[:MAX_CHARACTERS].rstrip()
    os.write(WIRE_FD, WIRE_EXCEPTION + text.encode(errors="replace"))
    os._exit(1)


def on_exception(_kind: object, error: BaseException, trace: TracebackType | None) -> NoReturn:
    report(error, traceback.extract_tb(trace))


def on_misuse(_domain: str, _level: int, message: str) -> NoReturn:
    """libquinline has refused a call, such as a move onto a stone."""
    report(ValueError(message), traceback.extract_stack())


def format_point(point: int) -> str:
    if point < 0:
        return "pass" if point == -2 else "?"
    return f"{chr(ord('a') + point % 256)}{point // 256 + 1}"


def import_engine() -> Any:
    gi.require_version("Quinline", "1")
    from gi.repository import GLib, GObject, Quinline

    criticals = GLib.LogLevelFlags.LEVEL_CRITICAL | GLib.LogLevelFlags.FLAG_FATAL
    GLib.log_set_handler("Quinline", criticals, on_misuse)

    # A typelib lacks these, which in C are inline or fill a buffer.
    Quinline.point = lambda column, row: row * 256 + column
    Quinline.point_column = lambda point: point % 256
    Quinline.point_row = lambda point: point // 256
    Quinline.point_format = format_point
    Quinline.color_opponent = {
        Quinline.Color.BLACK: Quinline.Color.WHITE,
        Quinline.Color.WHITE: Quinline.Color.BLACK,
    }.__getitem__

    name = os.environ["QUINLINE_PYTHON_MODULE"]
    if name in sys.modules:
        raise ImportError(f"Python has a module named {name!r} already, so the plugin needs another name")
    sys.path.insert(0, FOLDER)
    classes = [value for value in vars(__import__(name)).values() if isinstance(value, type)]
    # The last one, since a base class comes before the engine that derives from it.
    return next((c for c in reversed(classes) if {GObject.Object, Quinline.Engine} <= set(c.__mro__)), None)


faulthandler.enable()
sys.excepthook = on_exception
try:
    Engine = import_engine()
except BaseException as failure:
    on_exception(None, failure, failure.__traceback__)
