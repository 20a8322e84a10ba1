#!/usr/bin/env python3
"""Measures the Reversi engine beside its peers, for docs/engines/reversi.md.

usage: benches/reversi.py [strength] [levels] [solver]

`strength` needs gtp-rhino on PATH. `solver` needs the cases with outside data: see tests/cases/README.md.
It compares with Zebra if $SCRZEBRA names its scrzebra program, and with another brav-cli if $BASELINE names one.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from itertools import takewhile
from pathlib import Path

from common import CLI, cases, ladder, run_parts, timed

SIDES = ("black", "white")


class Engine(subprocess.Popen[str]):
    def __init__(self, *command: str | Path) -> None:
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, command: str) -> str:
        print(command, file=self.stdin, flush=True)
        answer = "".join(takewhile(bool, map(str.strip, self.stdout or [])))
        if not answer.startswith("="):
            sys.exit(f"{command}: {answer}")
        return answer[1:].strip().lower()


def margin(opening: int, ours: str) -> int:
    """Level 3 makes the first eight moves of the game, with the opening's number as its seed."""
    with (
        Engine(CLI, "reversi", "gtp", "--level", "3", "--seed", str(opening)) as opener,
        Engine(CLI, "reversi", "gtp", "--level", "6", "--threads", "1") as brav,
        Engine("gtp-rhino", "-l", "3", "-b", "0") as rhino,
    ):
        ply, passes = 0, 0
        while passes < 2:
            side = SIDES[ply % 2]
            mover = opener if ply < 8 else brav if side == ours else rhino
            # Rhino does not take part in passes, so a quick level says when one is due.
            move = opener.ask(f"genmove {side}")
            if move != "pass" and mover is not opener:
                opener.ask("undo")
                move = mover.ask(f"genmove {side}")
                opener.ask(f"play {side} {move}")
            for engine in (brav, rhino):
                if move != "pass" and engine is not mover:
                    engine.ask(f"play {side} {move}")
            ply, passes = ply + 1, passes + 1 if move == "pass" else 0
        winner, _, discs = brav.ask("final_score").partition("+")
        rhino.ask("quit")
        return int(discs or 0) * (1 if winner == ours[0] else -1)


def strength() -> None:
    margins = [margin(opening, side) for opening in range(20) for side in SIDES]
    score = 50 * sum((each > 0) + (each >= 0) for each in margins) / len(margins)
    print(f"{len(margins)} games: score {score:.1f}%, mean margin {sum(margins) / len(margins):+.1f}")


def levels() -> None:
    ladder("reversi", {2: 200, 3: 200, 4: 200, 5: 100, 6: 10})


def solver() -> None:
    problems = [case for case in cases("reversi-engine") if case["name"] in {f"ffo-{n}" for n in range(40, 50)}]
    for program in filter(None, (CLI, os.environ.get("BASELINE"))):
        runs = [timed(program, "--json", "reversi", "solve", "--threads", "1", "--", case["args"][-1]) for case in problems]
        for case, run in zip(problems, runs):
            if json.loads(run.output)["value"] != case["expect"]["value"]:
                sys.exit(f"{case['name']}: the value is wrong")
            print(f"{case['name']}: {run}, {json.loads(run.output)['nodes']} nodes")
        print(f"all ten by {program}: {sum(run.seconds for run in runs):.2f} s")
    if "SCRZEBRA" in os.environ:
        zebra = Path(os.environ["SCRZEBRA"]).resolve()
        with tempfile.TemporaryDirectory() as folder, chdir(zebra.parent):
            script = Path(folder, "problems")
            script.write_text("".join(case["args"][-1] + "\n" for case in problems))
            print(f"Zebra: {timed(zebra, '-n', '1', '-b', '0', '-script', script, Path(folder, 'results'))}")


if __name__ == "__main__":
    run_parts(strength, levels, solver)
