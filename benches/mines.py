#!/usr/bin/env python3
"""Measures the Mines dealer and solver, for docs/mines.md.

usage: benches/mines.py [dealing] [odds] [wins]

`dealing` needs sgt-mines on PATH.
"""

import statistics
import tempfile
from pathlib import Path

from common import CLI, cases, run_parts, timed

EXPERT = ("--size", "30x16", "--mines", "99")


def dealing() -> None:
    for mines, count in ((99, 500), (170, 100)):
        board = ("--size", "30x16", "--mines", str(mines), "--first", "15,8")
        ours = timed(CLI, "mines", "generate", *board, "--no-guess", "--count", str(count), "--threads", "1")
        theirs = timed("sgt-mines", "--generate", str(count), f"30x16n{mines}X15Y8")
        each = [f"{1000 * run.seconds / count:.2f} ms" for run in (ours, theirs)]
        print(f"{mines} mines: {each[0]} a board; sgt-mines {each[1]}; {theirs.seconds / ours.seconds:.0f} times as fast")


def odds() -> None:
    """Whole runs of the program, beside runs that only start it."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for case in cases("mines"):
            if case["args"][1:] == ["odds", "position.txt", "--mines", "99"]:
                position = Path(folder, "position.txt")
                position.write_text(case["files"]["position.txt"])
                times.append(1000 * timed(CLI, "--json", "mines", "odds", position, "--mines", "99").seconds)
    start = statistics.median(1000 * timed(CLI, "--version").seconds for _ in times)
    print(f"{len(times)} Expert positions: median {statistics.median(times):.1f} ms, most {max(times):.1f}; starting takes {start:.1f}")


def wins() -> None:
    for start in ("opening", "safe"):
        run = timed(CLI, "mines", "autoplay", *EXPERT, "--start", start, "--games", "20000")
        print(f"{start}: {run.output.strip()} ({run})")


if __name__ == "__main__":
    run_parts(dealing, odds, wins)
