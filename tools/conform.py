#!/usr/bin/env python3
"""Runs brav-cli on the cases in tests/cases, and on those with outside data where they are present.

tests/cases/README.md describes both.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from case_files import OUTSIDE, OWN, Case, read

# The other files in next/ describe what the program does not do yet.
PASSING_IN_NEXT = ("next/brought.jsonl", "next/misread.jsonl")


def difference(got: object, expected: object, where: str = "output") -> str | None:
    """Says where `got` first departs from `expected`. An object may hold more keys than are expected."""
    if isinstance(expected, dict) and isinstance(got, dict):
        parts = [(got.get(key, "<missing>"), value, f"{where}.{key}") for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        parts = [(*pair, f"{where}[{index}]") for index, pair in enumerate(zip(got, expected))]
    elif isinstance(expected, float) and isinstance(got, int | float) and math.isclose(got, expected, abs_tol=1e-9):
        return None
    else:
        return None if got == expected else f"{where} is {str(got)[:70]}, expected {str(expected)[:70]}"
    return next(filter(None, (difference(*part) for part in parts)), None)


def fault_in_answer(case: Case, run: subprocess.CompletedProcess[str]) -> str | None:
    message = run.stderr.strip()
    if run.returncode != (1 if "refuse" in case else 0):
        return f"exit status {run.returncode}: {message[:120]}"
    words = case.get("refuse", case.get("warn"))
    if words is not None and not (message and words.lower() in message.lower()):
        return f"the message should name {words!r}: {message[:120]!r}"
    if "refuse" in case:
        return None
    try:
        output = json.loads(run.stdout)
    except json.JSONDecodeError:
        return f"not JSON: {run.stdout[:80]!r}"
    if wrong := difference(output, case["expect"]):
        return wrong
    for key, allowed in case.get("one_of", {}).items():
        if output.get(key) not in allowed:
            return f"{key} is {output.get(key)}, expected one of {allowed}"
    return None


def fault(program: Path, case: Case) -> str | None:
    """Runs one case in an empty folder, and says what went wrong, if anything did."""
    with tempfile.TemporaryDirectory() as folder:
        files = {
            Path(folder, name): bytes.fromhex(content["hex"]) if isinstance(content, dict) else content.encode()
            for name, content in case.get("files", {}).items()
        }
        for path, content in files.items():
            path.write_bytes(content)
        try:
            run = subprocess.run(
                [program, "--json", *case["args"]],
                cwd=folder,
                env={"BRAV_HOME": f"{folder}/home", "LANG": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=1800 if case.get("slow") else 60,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return "no answer in time"
        if any(not path.exists() or path.read_bytes() != content for path, content in files.items()):
            return "an input file was changed"
    return fault_in_answer(case, run)


def by_name(paths: list[Path]) -> dict[str, Case]:
    return {f"{path.stem}/{case['name']}": case for path in paths for case in read(path)}


def passes(title: str, cases: dict[str, Case], program: Path, with_slow: bool) -> bool:
    """Prints each failure and then the totals. A set in which no case ran does not pass."""
    totals: Counter[str] = Counter()
    for name, case in cases.items():
        if case.get("slow") and not with_slow:
            totals["slow"] += 1
        elif wrong := fault(program, case):
            totals["failed"] += 1
            print(f"{name}: {wrong}", flush=True)
        else:
            totals["passed"] += 1
    print(f"{title}: {totals['passed']} passed, {totals['failed']} failed, {totals['slow']} left for --slow")
    return totals["passed"] > 0 and totals["failed"] == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="also run the cases that are marked slow")
    parser.add_argument("program", type=Path, metavar="BRAV-CLI")
    options = parser.parse_args()

    own = by_name(sorted(OWN.glob("*.jsonl")))
    sets = {"the project's cases": own}
    if OUTSIDE.is_dir():
        outside = by_name([*sorted(OUTSIDE.glob("*.jsonl")), *(OUTSIDE / name for name in PASSING_IN_NEXT)])
        sets["cases with outside data"] = {name: case for name, case in outside.items() if name not in own}
    else:
        print(f"skipping the cases with outside data: there is no {OUTSIDE}")
    results = [passes(title, cases, options.program.resolve(), options.slow) for title, cases in sets.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
