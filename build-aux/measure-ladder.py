#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the ratings of the bundled engines' levels: see docs/developer/ladder.md.

measure-ladder.py play QUINLINE-CLI PLAYER PLAYER [FLAG...]   plays a match, and keeps its result
measure-ladder.py fill QUINLINE-CLI [FLAG...]                 plays what the round robin lacks
measure-ladder.py rate                                        writes X-Ratings from all results
measure-ladder.py check                                       fails if that would change a file
"""

import itertools
import json
import math
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RESULTS = ROOT / "data/ladder.tsv"
HEADING = "# player\topponent\twins\tlosses\tdraws\n"

# An engine's id and a level, or DEPTH and a depth.
Rung = tuple[str, int]
ANCHOR: Rung = ("pvs", 1)
ANCHOR_RATING = 1800
ITERATIONS = 5000
# These all meet each other. The other engines' levels are rated against their neighbours here.
ROUND_ROBIN: list[Rung] = [("beginner", n) for n in range(1, 6)] + [("pvs", n) for n in range(1, 11)]
# These two find the same scores at the same depth, so it is the depth that is rated. Each has the
# depths of its levels here.
LEVEL_DEPTHS = {"minimax": [1, 2, 3, 4], "alphabeta": [2, 4, 6, 10]}
DEPTH = "depth"


class Result(NamedTuple):
    player: str
    opponent: str
    wins: int
    losses: int
    draws: int

    def rungs(self) -> tuple[Rung, Rung]:
        return find_rung(self.player), find_rung(self.opponent)


def find_rung(player: str) -> Rung:
    engine = player.split(",")[0]
    name, key = (DEPTH, "depth") if engine in LEVEL_DEPTHS else (engine, "level")
    number = re.search(rf",{key}=(\d+)", player)
    if number is None:
        sys.exit(f"{player} names no {key}")
    return name, int(number[1])


def read_results() -> list[Result]:
    rows = [line.split("\t") for line in RESULTS.read_text().splitlines()[1:]]
    return [Result(row[0], row[1], *map(int, row[2:])) for row in rows]


def play(program: str, player: str, opponent: str, flags: list[str]) -> None:
    pair = {find_rung(player), find_rung(opponent)}
    command = [program, "match", player, opponent, "--json", *flags]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    if report["faults"] or report["interrupted"]:
        sys.exit("A match with a fault, or one cut short, is not kept")

    results = [result for result in read_results() if set(result.rungs()) != pair]
    results.append(Result(player, opponent, report["wins"], report["losses"], report["draws"]))
    results.sort(key=Result.rungs)
    RESULTS.write_text(HEADING + "".join("\t".join(map(str, row)) + "\n" for row in results))
    print(f"{player} scores {report['score']:.0%} against {opponent}")


def fill(program: str, flags: list[str]) -> None:
    played = [set(result.rungs()) for result in read_results()]
    for weaker, stronger in itertools.combinations(ROUND_ROBIN, 2):
        if {weaker, stronger} not in played:
            play(program, "%s,level=%d" % stronger, "%s,level=%d" % weaker, flags)


def fit(results: list[Result]) -> dict[Rung, int]:
    """The likeliest Elo ratings of the rungs that games link to the anchor, by Zermelo's iteration."""
    strengths = {ANCHOR: 1.0}
    for _ in results:
        for result in results:
            if any(rung in strengths for rung in result.rungs()):
                strengths.update(dict.fromkeys(result.rungs(), 1.0))

    games: dict[Rung, list[tuple[Rung, float, int]]] = {rung: [] for rung in strengths}
    for result in results:
        first, second = result.rungs()
        count = result.wins + result.losses + result.draws
        points = result.wins + result.draws / 2
        if first in games:
            games[first].append((second, points, count))
            games[second].append((first, count - points, count))

    for rung, matches in games.items():
        if not 0 < sum(match[1] for match in matches) < sum(match[2] for match in matches):
            sys.exit(f"{rung} has won or lost every game, and needs a closer opponent")
    for _ in range(ITERATIONS):
        for rung, matches in games.items():
            weight = sum(count / (strengths[rung] + strengths[other]) for other, _, count in matches)
            strengths[rung] = sum(points for _, points, _ in matches) / weight
    return {
        rung: ANCHOR_RATING + 10 * round(40 * math.log10(strength / strengths[ANCHOR]))
        for rung, strength in strengths.items()
    }


def restate(text: str, engine: str, ratings: dict[Rung, int]) -> str:
    """The text of a .plugin file, with the ratings of that engine."""
    top = max((level for name, level in ratings if name == engine), default=0)
    entries = ";".join(str(ratings.get((engine, level), "")) for level in range(1, top + 1))
    line = f"X-Ratings={entries}\n" if entries else ""
    return re.sub(r"(X-Levels=\d+\n)(X-Ratings=.*\n)?", lambda match: match[1] + line, text)


def rate(may_write: bool) -> None:
    ratings = fit(read_results())
    for engine, depths in LEVEL_DEPTHS.items():
        for level, depth in enumerate(depths, 1):
            if (DEPTH, depth) in ratings:
                ratings[engine, level] = ratings[DEPTH, depth]
    for path in ROOT.glob("engines/*/*.plugin.in"):
        text = restate(path.read_text(), path.parent.name, ratings)
        if may_write:
            path.write_text(text)
        elif text != path.read_text():
            sys.exit(f"X-Ratings in {path} does not follow from {RESULTS}")
    for (engine, level), rating in sorted(ratings.items(), key=lambda item: item[1]):
        print(f"{rating:5} {engine} {level}")


def main(args: list[str]) -> None:
    if len(args) >= 4 and args[0] == "play":
        play(args[1], args[2], args[3], args[4:])
    elif len(args) >= 2 and args[0] == "fill":
        fill(args[1], args[2:])
    elif args in (["rate"], ["check"]):
        rate(may_write=args == ["rate"])
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
