#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: bench-solver.py QUINLINE-CLI [PROBLEMS [FLAG...]]

Counts the wins of tests/positions/wins.tsv that `move` proves in 400 ms. Then, if there is a file of
PROBLEMS, counts those that `solve` proves in 2 s each, or within the limits that the FLAGs set. Each
line of that file is `vcf` or `vct`, a tab, and in the last column a won position as SGF.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

WINS = Path(__file__).parent.parent / "positions" / "wins.tsv"


def ask(command: list[str], sgf: str = "") -> Any:
    run = subprocess.run([*command, "--json"], input=sgf, text=True, stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def move_wins(cli: str, flags: list[str], sgf: str = "") -> bool:
    return bool((ask([cli, "move", "--seed", "1", *flags], sgf)["mate"] or 0) > 0)


def read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines()]


def measure_move(cli: str) -> None:
    rows = read_rows(WINS)
    missed = [
        number
        for number, (rule, moves, *_) in enumerate(rows, 1)
        if not move_wins(cli, ["--time-ms", "400", "--rule", rule, "--moves", moves])
    ]
    print(f"move: {len(rows) - len(missed)} of {len(rows)} proved; missed lines {missed}", flush=True)


def measure_solve(cli: str, path: Path, flags: list[str]) -> None:
    counts: dict[str, Counter[str]] = {"vcf": Counter(), "vct": Counter()}
    for number, (kind, *_, sgf) in enumerate(read_rows(path), 1):
        result = ask([cli, "solve", "-", "--kind", kind, *flags], sgf)["result"]
        counts[kind][result] += 1
        if result == "none" and move_wins(cli, ["-", *flags], sgf):
            print(f"line {number}: none, but move proves a win")
        elif result != "win":
            print(f"line {number}: {result}")
    for kind, count in counts.items():
        share = count["win"] / max(count.total(), 1)
        print(f"{kind}: {count['win']} of {count.total()} proved ({share:.1%}), {count['none']} denied")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    measure_move(sys.argv[1])
    if len(sys.argv) > 2:
        measure_solve(sys.argv[1], Path(sys.argv[2]), sys.argv[3:] or ["--time-ms", "2000"])
