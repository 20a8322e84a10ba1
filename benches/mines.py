#!/usr/bin/env python3
"""Measures the Mines dealer and solver, for docs/engines/mines.md.

usage: benches/mines.py [dealing] [grades] [odds] [hints] [wins]

`dealing` needs sgt-mines on PATH. `odds` needs the cases with outside data: see tests/cases/README.md.
"""

import json
import os
import statistics
import subprocess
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


def grades() -> None:
    """Each board is a whole run of the program, so that there is a median."""
    for logic in ("any", "single", "pairs", "sets", "count"):
        grade = ("--no-guess",) if logic == "any" else ("--logic", logic)
        runs = [timed(CLI, "mines", "generate", *EXPERT, "--first", "15,8", *grade, "--seed", str(seed)) for seed in range(100)]
        times = [1000 * run.seconds for run in runs]
        print(f"{logic}: median {statistics.median(times):.1f} ms, most {max(times):.1f}")
    for size, mines, logic in (("5x5", 1, "sets"), ("8x8", 1, "count"), ("30x16", 2, "sets"), ("100x100", 1, "pairs"), ("100x100", 9000, "count")):
        start = os.times()
        command = (CLI, "mines", "generate", "--size", size, "--mines", str(mines), "--first", "2,2", "--logic", logic)
        answer = "dealt" if subprocess.run(command, capture_output=True).returncode == 0 else "refused"
        print(f"{size} with {mines}, {logic}: {answer} in {os.times().children_user - start.children_user:.2f} s")


def hints() -> None:
    """Every hint of some Expert games, each by a whole run of the program."""
    times: dict[bool, list[float]] = {True: [], False: []}
    dealt = timed(CLI, "--json", "mines", "generate", *EXPERT, "--first", "0,0", "--count", "60")
    with tempfile.TemporaryDirectory() as folder:
        position = Path(folder, "position.txt")
        for rows in json.loads(dealt.output)["boards"]:
            shown, cells = [["."] * 30 for _ in rows], [[0, 0]]
            while all(rows[y][x] == "." for x, y in cells):
                for x, y in cells:
                    shown[y][x] = str(sum(row[max(0, x - 1) : x + 2].count("*") for row in rows[max(0, y - 1) : y + 2]))
                if sum(row.count(".") for row in shown) == 99:
                    break
                position.write_text("\n".join(map("".join, shown)))
                run = timed(CLI, "--json", "mines", "best", position, "--mines", "99")
                answer = json.loads(run.output)
                cells = answer["open"]
                times[answer["certain"]].append(1000 * run.seconds)
    for is_certain, each in times.items():
        print(f"{len(each)} {'safe steps' if is_certain else 'guesses'}: median {statistics.median(each):.1f} ms, most {max(each):.0f}")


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
    for start, games in (("opening", "50000"), ("safe", "200000")):
        run = timed(CLI, "mines", "autoplay", *EXPERT, "--start", start, "--games", games)
        print(f"{start}: {run.output.strip()} ({run})")


if __name__ == "__main__":
    run_parts(dealing, grades, odds, hints, wins)
