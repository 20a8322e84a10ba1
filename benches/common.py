"""What the benchmarks share. They need a release build. Importing this module puts tools/ on the path."""

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CLI = Path(os.environ.get("BRAV_CLI", ROOT / "target/release/brav-cli"))

sys.path.append(str(ROOT / "tools"))
import case_files  # noqa: E402


class MissingCases(Exception):
    """A part needs cases with outside data, and this machine does not have them."""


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


def cpu_ms(pid: int) -> int:
    """The processor time that a running process has taken so far."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 // os.sysconf("SC_CLK_TCK")


def cases(name: str) -> list[dict[str, Any]]:
    for folder in (case_files.OWN, case_files.OUTSIDE):
        if (path := folder / f"{name}.jsonl").exists():
            return case_files.read(path)
    raise MissingCases(f"it needs cases with outside data, and there is no {path}")


def ladder(game: str, pairs: dict[int, int]) -> None:
    """Plays each level against the one below, for so many pairs of games."""
    for level, count in pairs.items():
        run = timed(CLI, game, "match", str(level), str(level - 1), "--pairs", str(count))
        print(f"level {level} v {level - 1}: {run.output.strip()} ({run})")


def run_parts(*parts: Callable[[], None]) -> None:
    """Runs the parts that the command line names, or all of them."""
    named = {part.__name__: part for part in parts}
    for name in sys.argv[1:] or named:
        try:
            named[name]()
        except MissingCases as reason:
            print(f"skipping {name}: {reason}")
