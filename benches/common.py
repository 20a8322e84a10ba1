"""What the benchmarks share. They need a release build, and the reference material in $SHARED."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("SHARED", ROOT.parent / "shared"))
CLI = Path(os.environ.get("BRAV_CLI", ROOT / "target/release/brav-cli"))


@dataclass
class Run:
    output: str
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def timed(*command: str | Path) -> Run:
    """Processor time rather than the clock's, so that other work on the machine counts for little."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command[0]} failed")
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (SHARED / f"cases/{name}.jsonl").read_text().splitlines()]


def ladder(game: str, pairs: dict[int, int]) -> None:
    """Plays each level against the one below, for so many pairs of games."""
    for level, count in pairs.items():
        run = timed(CLI, game, "match", str(level), str(level - 1), "--pairs", str(count))
        print(f"level {level} v {level - 1}: {run.output.strip()} ({run})")


def run_parts(*parts: Callable[[], None]) -> None:
    """Runs the parts that the command line names, or all of them."""
    named = {part.__name__: part for part in parts}
    for name in sys.argv[1:] or named:
        named[name]()
