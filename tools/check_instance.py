#!/usr/bin/python3
"""Checks that a second start hands its work to the open window, also after a crash.

usage: tools/desktop tools/check_instance.py BRAV
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from drive import App


def start_again(brav: str, home: str, *words: str) -> float:
    """Gives the seconds until the second start has ended, which it does once the window has taken its errand."""
    start = time.monotonic()
    subprocess.run([brav, *words], env={**os.environ, "BRAV_HOME": home}, cwd=home, check=True, timeout=30)
    return time.monotonic() - start


def main(brav: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "game.ggf").write_text("f5d6c3")
        Path(home, "notes.txt").write_text("Buy milk")
        errands = [
            ([], "New game"),
            (["reversi", "game.ggf"], "Black played c3."),
            (["brav://domino/damaged"], "Dismiss"),
            (["mines"], "Mines left:"),
            (["notes.txt"], "Dismiss"),
        ]
        for occasion in ("a first start", "a crash"):
            with App(shlex.join(["env", f"BRAV_HOME={home}", brav, "domino"])) as app:
                times = []
                for words, sign in errands:
                    times.append(start_again(brav, home, *words))
                    app.find(sign)
                app.process.kill()
            print(f"after {occasion}, the slowest of {len(times)} errands took {max(times):.2f} s")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
