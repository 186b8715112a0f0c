#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks the shape of the source that docs/developer/architecture.md describes.

Usage: check-includes.py [ROOT]
"""

import graphlib
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# The folders of each part, from the lowest up. A folder includes only itself and those before it.
LAYERS = {
    "app/records": "text tree formats pictures files",
    "app/model": "base game settings roster analysis players runner storage explorer match play"
    " study coach learn thinking checks .",
    "engines/kit": "base patterns board search evaluation tactics book learned proof textbook",
    "engines/lab": "base games linear network book proof puzzles tuning .",
}

# The other parts that each part may include. A part that is not named is a plugin.
USES: dict[str, list[str]] = {
    "engines/api": [],
    "engines/kit": ["engines/api"],
    "engines/lab": ["engines/api", "engines/kit", "engines/pvs"],
    "app/records": ["engines/api"],
    "app/model": ["engines/api", "app/records"],
    "app/cli": ["engines/api", "app/records", "app/model"],
    "app/ui": ["engines/api", "app/records", "app/model"],
}
PLUGIN_USES = ["engines/api", "engines/kit"]

INCLUDE = re.compile(r'^#include "(.*ql-[\w-]+\.h)"', re.MULTILINE)
TYPE = re.compile(
    r"^(?:\} |typedef struct _\w+ |typedef \w+ \(?\*?|G_DECLARE_\w+ \(\s*)(Ql\w+)", re.MULTILINE
)

Graph = dict[Path, list[Path]]


def get_part(path: Path) -> str:
    return "/".join(path.parts[:2])


def get_folder(path: Path) -> str:
    return path.parts[2] if len(path.parts) > 3 else "."


def resolve(source: Path, name: str, headers: set[Path]) -> Path | None:
    """The installed headers of engines/api lie in one folder, and so name each other bare."""
    roots = [Path("app"), Path("engines")]
    if source.parent == Path("engines/api"):
        roots.append(source.parent)
    return next((root / name for root in roots if root / name in headers), None)


def check_direction(source: Path, header: Path) -> Iterator[str]:
    part = get_part(source)
    if get_part(header) != part:
        if get_part(header) not in USES.get(part, PLUGIN_USES):
            yield f"{source}: {part} may not include {header}"
    elif part in LAYERS:
        order = LAYERS[part].split()
        if not {get_folder(source), get_folder(header)} <= set(order):
            yield f"{source}: its folder, or that of {header}, is missing from LAYERS"
        elif order.index(get_folder(header)) > order.index(get_folder(source)):
            yield f"{source}: {header} is in a higher folder"


def check_rings(includes: Graph) -> Iterator[str]:
    """A .c file, its header and its private header count as one module."""

    def get_module(path: Path) -> str:
        return str(path.with_suffix("")).removesuffix("-private")

    modules: dict[str, set[str]] = defaultdict(set)
    for source, headers in includes.items():
        modules[get_module(source)] |= set(map(get_module, headers)) - {get_module(source)}
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as error:
        yield "these include each other in a ring: " + " <- ".join(error.args[1])


def check_private_headers(includes: Graph) -> Iterator[str]:
    for header in includes:
        users = [source for source, headers in includes.items() if header in headers]
        shares_struct = re.search(r"^struct _Ql", header.read_text(), re.MULTILINE)
        if header.stem.endswith("-private") and shares_struct and len(users) > 2:
            yield f"{header}: more than two files share its struct"


def check_names(sources: list[Path]) -> Iterator[str]:
    places: dict[str, set[str]] = defaultdict(set)
    for source in sources:
        if source.suffix == ".h":
            places[source.name].add(str(source))
        for name in TYPE.findall(source.read_text()):
            places[name].add(str(source))
    for name, files in places.items():
        if len(files) > 1:
            yield f"{name} is the name of several things: " + ", ".join(sorted(files))


def check() -> Iterator[str]:
    sources = sorted(path for top in ("app", "engines") for path in Path(top).rglob("*.[ch]"))
    headers = {path for path in sources if path.suffix == ".h"}
    includes: Graph = {source: [] for source in sources}
    for source in sources:
        for name in INCLUDE.findall(source.read_text()):
            if header := resolve(source, name, headers):
                includes[source].append(header)
                yield from check_direction(source, header)
            elif not name.endswith("-resources.h"):
                yield f'{source}: "{name}" does not name its folder'
    yield from check_rings(includes)
    yield from check_private_headers(includes)
    yield from check_names(sources)


if __name__ == "__main__":
    os.chdir(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent)
    sys.exit("\n".join(check()) or 0)
