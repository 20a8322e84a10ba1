#!/usr/bin/env python3
"""Measures the start-up time, memory and idle processor time of window programs, for docs/performance.md.

usage: A11Y=false tools/desktop benches/startup.py [--launches N] 'COMMAND' ['COMMAND' …]

Start-up lasts from the launch until the middle of the screen shows a drawn window. The commands are launched by
turns, so that other work on the machine slows them alike, and each is compared with the first.
"""

import argparse
import mmap
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import cpu_ms
from framebuffer import await_drawing
from x11 import xdotool

SETTLING_SECONDS, IDLE_SECONDS = 2, 3


class Program:
    """A command with a player's folder of its own, so that no build opens what another has saved."""

    def __init__(self, command: str, home: Path) -> None:
        self.command = command
        self.home = home
        self.start_ms: list[float] = []
        self.megabytes = 0.0
        self.idle_ms = 0

    @contextmanager
    def launched(self) -> Iterator[tuple[int, float]]:
        """Yields the process's id, and the milliseconds that its window took to show."""
        await_drawing(shown=False)
        env = {**os.environ, "BRAV_HOME": str(self.home)}
        start = time.monotonic()
        with subprocess.Popen(shlex.split(self.command), env=env) as process:
            try:
                await_drawing()
                yield process.pid, 1000 * (time.monotonic() - start)
            finally:
                process.terminate()

    def time_start(self) -> None:
        with self.launched() as (_, milliseconds):
            self.start_ms.append(milliseconds)

    def measure_at_rest(self) -> None:
        with self.launched() as (pid, _):
            time.sleep(SETTLING_SECONDS)
            before = cpu_ms(pid)
            time.sleep(IDLE_SECONDS)
            self.idle_ms = cpu_ms(pid) - before
            resident_pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
            self.megabytes = resident_pages * mmap.PAGESIZE / 1e6


def report(program: Program, first: Program) -> None:
    median = statistics.median(program.start_ms)
    print(program.command)
    print(f"  first frame: median {median:.0f} ms, from {min(program.start_ms):.0f} to {max(program.start_ms):.0f}")
    print(f"  at rest: {program.megabytes:.1f} MB, {program.idle_ms} ms of processor time in {IDLE_SECONDS} s")
    if program is not first:
        time_ratio, memory_ratio = median / statistics.median(first.start_ms), program.megabytes / first.megabytes
        print(f"  beside the first: {time_ratio:.2f} times the start-up, {memory_ratio:.2f} times the memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--launches", type=int, default=5, help="how many launches of each command are timed")
    parser.add_argument("commands", nargs="+", metavar="COMMAND")
    options = parser.parse_args()

    # A pointer over the window would make it draw more.
    xdotool("mousemove", 0, 0)
    with tempfile.TemporaryDirectory() as homes:
        programs = [Program(command, Path(homes, str(number))) for number, command in enumerate(options.commands)]
        # A first launch fills the disk cache and the player's folder, so it does not count.
        for program in programs:
            with program.launched():
                time.sleep(SETTLING_SECONDS)
        for _ in range(options.launches):
            for program in programs:
                program.time_start()
        for program in programs:
            program.measure_at_rest()
            report(program, programs[0])


if __name__ == "__main__":
    main()
