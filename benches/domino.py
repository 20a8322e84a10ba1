#!/usr/bin/env python3
"""Measures the Dominó BRAV engine beside the baseline, for docs/engines/domino.md.

usage: benches/domino.py [strength] [levels] [solver] [older] [endings]

`older` and `endings` need an older build of brav-cli in $BRAV_OLD_CLI.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from common import CLI, ROOT, Run, cases, ladder, run_parts, timed
from domino_referee import match
from domino_rules import DECK, Game, shuffled

BASELINE = ROOT / "target/domino_baseline"
ENDINGS = 20
# The levels that play the games, by turns. Level 6 would take longer to play them than to solve them.
PAIRINGS = [(5, 5), (5, 4), (4, 5), (4, 4), (3, 5)]


def build_baseline() -> None:
    BASELINE.parent.mkdir(exist_ok=True)
    subprocess.run(["gcc", "-O3", "-march=native", "-o", BASELINE, ROOT / "benches/domino_baseline.c"], check=True)


def strength() -> None:
    result = match([CLI, "domino", "best", "--time-ms", "250", "--threads", "1"], [BASELINE, "best", "4"], deals=100)
    print(result)
    if result.score < 75:
        sys.exit("the engine should score at least 75%")


def levels() -> None:
    ladder("domino", {2: 500, 3: 500, 4: 500, 5: 500, 6: 25})


def solve(program: Path, position: str) -> Run:
    return timed(program, "--json", "domino", "solve", "--threads", "1", position)


def solver() -> None:
    for case in cases("domino-endgames"):
        if int(case["name"].split("-")[0]) >= 8:
            position = case["args"][-1]
            ours = solve(CLI, position)
            theirs = timed(BASELINE, "solve", position)
            if json.loads(ours.output)["value"] != int(theirs.output):
                sys.exit(f"{case['name']}: the two values differ")
            print(f"{case['name']}: {ours}; baseline {theirs}; {theirs.seconds / ours.seconds:.0f} times as fast")


def play(program: Path, seed: int) -> dict[int, str]:
    """The positions of a game between two levels, by the number of cards to come."""
    game = Game.deal(shuffled(seed))
    positions = {}
    for cards in range(len(DECK), 0, -1):
        positions[cards] = game.position()
        level = PAIRINGS[seed % len(PAIRINGS)][cards % 2]
        options = ["--level", str(level), "--seed", str(100 * seed + cards), "--threads", "1"]
        chosen = timed(program, "--json", "domino", "best", *options, game.position())
        game = game.after(json.loads(chosen.output)["move"])
    return positions


def compare(title: str, positions: list[str], theirs: list[Run]) -> None:
    ours = [solve(CLI, position) for position in positions]
    for number, (position, new, old) in enumerate(zip(positions, ours, theirs, strict=True)):
        if json.loads(new.output)["value"] != json.loads(old.output)["value"]:
            sys.exit(f"the two values differ: {position}")
        print(f"{title}, game {number}: {new}; older {old}", flush=True)
    for name, measure in [("median", median), ("total", sum), ("slowest", max)]:
        now, before = (measure([run.seconds for run in runs]) for runs in (ours, theirs))
        print(f"{title}, {name}: {now:.3f} s; older {before:.3f} s; {before / now:.1f} times as fast")
    ratios = [before.seconds / now.seconds for now, before in zip(ours, theirs, strict=True)]
    print(f"{title}, each ending: {min(ratios):.1f} to {max(ratios):.1f} times as fast")
    now, before = (max(run.megabytes for run in runs) for runs in (ours, theirs))
    print(f"{title}, peak memory: {now:.0f} MB; older {before:.0f} MB")


def older_build() -> Path:
    if "BRAV_OLD_CLI" not in os.environ:
        sys.exit("set BRAV_OLD_CLI to an older build of brav-cli")
    return Path(os.environ["BRAV_OLD_CLI"])


def older() -> None:
    """The match takes some 45 minutes, and needs a core to itself."""
    best = ["domino", "best", "--time-ms", "100", "--threads", "1"]
    print(match([CLI, *best], [older_build(), *best], deals=500))


def endings() -> None:
    """The older build plays the games, so that a change to the engine leaves the endings as they were."""
    old = older_build()
    games = [play(old, seed) for seed in range(ENDINGS)]
    kinds = {"ten cards": [game[10] for game in games], "one card in the deck": [game[11] for game in games]}
    older = {title: [solve(old, position) for position in positions] for title, positions in kinds.items()}
    for title, positions in kinds.items():
        compare(title, positions, older[title])


if __name__ == "__main__":
    build_baseline()
    run_parts(strength, levels, solver, older, endings)
