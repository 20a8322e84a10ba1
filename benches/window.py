#!/usr/bin/env python3
"""Measures how soon the real window answers, for docs/computer.md and docs/mines.md.

usage: A11Y=false $SHARED/tools/desktop benches/window.py [opening] [clicks] [thinking]

Each time runs from just before xdotool starts until the screen has changed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import ROOT, SHARED, run_parts

sys.path.append(str(SHARED / "tools"))
from startup import PIXELS, SCREEN, STRIDE  # noqa: E402

BRAV = os.environ.get("BRAV", ROOT / "target/release/brav")
MIDDLE = (640, 430)


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


@contextmanager
def window(game: str, start: str) -> Iterator[Path]:
    """The program at 1280×800, with a saved game that has no moves. It yields that game's folder."""
    with tempfile.TemporaryDirectory() as home:
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "{game}"\nmoves = ""\n[start]\n{start}\n')
        with subprocess.Popen([BRAV, save], env={**os.environ, "BRAV_HOME": home}) as process:
            time.sleep(1)
            xdotool("key", "F11", "mousemove", *MIDDLE)
            time.sleep(1)
            yield Path(home, game)
            process.kill()


def milliseconds_until_change(x: int, y: int, *action: object) -> float:
    def patch() -> list[bytes]:
        starts = (PIXELS + row * STRIDE + 4 * x for row in (y, y + 5))
        return [SCREEN[at : at + 32] for at in starts]

    before, start = patch(), time.monotonic()
    xdotool(*action)
    while patch() == before:
        if time.monotonic() - start > 5:
            sys.exit("the screen did not change")
        time.sleep(0.001)
    return 1000 * (time.monotonic() - start)


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"


def opening() -> None:
    times = []
    for _ in range(7):
        with window("mines", 'size = "100x100"\nmines = 500\nrules = "no_guess"\nboard = ""'):
            times.append(milliseconds_until_change(MIDDLE[0] - 60, MIDDLE[1], "mousedown", 1, "mouseup", 1))
    print(f"a first click on 100×100 with 500 mines: {summary(times)}")


def clicks() -> None:
    with window("mines", 'size = "30x16"\nmines = 99\nrules = "standard"\nboard = ""') as folder:
        xdotool("click", "--repeat", 300, "--delay", 1, 3)
        time.sleep(15)
        print(f"of 300 right clicks 1 ms apart, {sum(save.read_text().count('@') for save in folder.glob('*.brav'))} were played")


def thinking() -> None:
    position = "-" * 18 + "OOO-----OOXX----OOOX----XXXO------X" + "-" * 11 + " X"
    for name, seats in (("at rest", ""), ("while level 6 plays itself", "black_level = 6\nwhite_level = 6\n")):
        with window("reversi", f'{seats}position = "{position}"'):
            times = []
            for _ in range(40):
                times.append(milliseconds_until_change(1200, 90, "key", "F10"))
                time.sleep(0.2)
        print(f"the menu opens or closes {name}: {summary(times)}")


if __name__ == "__main__":
    run_parts(opening, clicks, thinking)
