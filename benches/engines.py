#!/usr/bin/env python3
"""Times the same engine jobs with several builds of brav-cli, and compares each build with the first.

usage: benches/engines.py [--rounds N] BRAV-CLI BRAV-CLI …

Every job is seeded, runs on one thread and has no time limit, so builds of the same engine do the same work.
"""

import argparse
import json
from pathlib import Path

from common import Run, timed
from domino_rules import Game, shuffled

EXPERT = ("--size", "30x16", "--mines", "99")
# From a game of level 4 against itself, with 22 empty squares.
REVERSI_ENDING = "XOOXOO--X-OOOO--XXXOOOXX-XOOOOOO-XXXOXOO-XXXOOXO---XO----------- X"


def domino_ending(seed: int) -> str:
    """A greedy game's position with one card in the deck, which is the most that the solver takes."""
    game = Game.deal(shuffled(seed))
    while len(game.pile) > 1:
        game = game.after(max(game.moves(), key=game.points))
    return game.position()


JOBS = {
    "Dominó BRAV solver": ("domino", "solve", domino_ending(0)),
    "Reversi solver": ("reversi", "solve", "--", REVERSI_ENDING),
    "Reversi search": ("reversi", "match", "5", "4", "--pairs", "30"),
    "Mines solver": ("mines", "autoplay", *EXPERT, "--start", "safe", "--games", "200"),
    "Blocks bot": ("blocks", "match", "5", "4", "--games", "16"),
}


def run_job(program: Path, game: str, command: str, *arguments: str) -> Run:
    return timed(program, "--json", game, command, "--threads", "1", "--seed", "1", *arguments)


def compare(title: str, programs: list[Path], rounds: int) -> None:
    """The builds run by turns. The quickest run of each counts, since other work can only add to a time."""
    runs = [[run_job(program, *JOBS[title]) for program in programs] for _ in range(rounds)]
    quickest = [min(of_build, key=lambda run: run.seconds) for of_build in zip(*runs)]
    first = quickest[0]
    print(title)
    for program, run in zip(programs, quickest):
        ratio = "" if run is first else f", {run.seconds / first.seconds:.2f} times the first's"
        doubt = "" if json.loads(run.output) == json.loads(first.output) else "; its answer differs, so its work may too"
        print(f"  {program}: {run.seconds:.2f} s of processor time{ratio}{doubt}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=3, help="how often each build runs each job")
    parser.add_argument("programs", type=Path, nargs="+", metavar="BRAV-CLI")
    options = parser.parse_args()
    for title in JOBS:
        compare(title, options.programs, options.rounds)


if __name__ == "__main__":
    main()
