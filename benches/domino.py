#!/usr/bin/env python3
"""Measures the Dominó BRAV engine beside the baseline, for docs/computer.md.

usage: benches/domino.py [strength] [levels] [solver]
"""

import json
import subprocess
import sys

from common import CLI, ROOT, SHARED, cases, ladder, run_parts, timed

BASELINE = ROOT / "target/domino_baseline"


def strength() -> None:
    ours = f"{CLI} domino best --time-ms 250 --threads 1"
    referee = SHARED / "tools/match_domino.py"
    subprocess.run([referee, "--deals", "100", "--at-least", "75", ours, f"{BASELINE} best 4"], check=True)


def levels() -> None:
    ladder("domino", {2: 500, 3: 500, 4: 500, 5: 500, 6: 25})


def solver() -> None:
    for case in cases("domino-endgames"):
        if int(case["name"].split("-")[0]) >= 8:
            position = case["args"][-1]
            ours = timed(CLI, "--json", "domino", "solve", "--threads", "1", position)
            theirs = timed(BASELINE, "solve", position)
            if json.loads(ours.output)["value"] != int(theirs.output):
                sys.exit(f"{case['name']}: the two values differ")
            print(f"{case['name']}: {ours}; baseline {theirs}; {theirs.seconds / ours.seconds:.0f} times as fast")


if __name__ == "__main__":
    subprocess.run(["gcc", "-O3", "-march=native", "-o", BASELINE, SHARED / "tools/domino_baseline.c"], check=True)
    run_parts(strength, levels, solver)
