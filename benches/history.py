#!/usr/bin/env python3
"""Times each letter of a search in History, with 50,000 games and with 100.

usage: A11Y=false tools/desktop benches/history.py
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from common import CLI, ROOT
from driving import BRAV, summary
from framebuffer import HEIGHT, WIDTH, await_drawing
from window import milliseconds_until_change
from x11 import xdotool

SAVE = (ROOT / "tests/samples/domino-won-1.brav").read_text()


def fill(home: Path, games: int) -> None:
    (home / "domino").mkdir()
    for game in range(games):
        (home / f"domino/20260101-120000-000{game:04x}Z.brav").write_text(SAVE)
    # A file counts for the index only once it is two seconds old.
    time.sleep(2)
    subprocess.run([CLI, "domino", "statistics"], env={**os.environ, "BRAV_HOME": str(home)}, check=True, stdout=subprocess.DEVNULL)


def time_search(games: int) -> None:
    """A letter that no game has empties the list, and taking it back fills it. Each is timed until the list changes."""
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home), games)
        with subprocess.Popen([BRAV], env={**os.environ, "BRAV_HOME": home}) as process:
            try:
                await_drawing()
                xdotool("sleep", 3, "key", "ctrl+f", "sleep", 3, "type", "2026-01")
                times = []
                for key in ["q", "BackSpace"] * 10:
                    time.sleep(0.5)
                    times.append(milliseconds_until_change(WIDTH // 2 - 400, HEIGHT // 2, "key", key))
                print(f"{games} games: {summary(times)}")
            finally:
                process.terminate()


if __name__ == "__main__":
    time_search(100)
    time_search(50_000)
