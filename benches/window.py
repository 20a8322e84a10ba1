#!/usr/bin/env python3
"""Measures how soon the real window answers, for the figures in docs/.

usage: A11Y=false tools/desktop benches/window.py [opening] [clicks] [thinking] [gliding]

An answer is timed from just before xdotool starts until the screen has changed.
"""

import sys
import time

from common import run_parts
from driving import MIDDLE, summary, window, xdotool
from framebuffer import PIXELS, SCREEN, STRIDE


def milliseconds_until_change(x: int, y: int, *action: object) -> float:
    def patch() -> list[bytes]:
        """80 pixels wide, since any one cell of Mines may stay covered."""
        starts = (PIXELS + row * STRIDE + 4 * x for row in (y, y + 5))
        return [SCREEN[at : at + 4 * 80] for at in starts]

    before, start = patch(), time.monotonic()
    xdotool(*action)
    while patch() == before:
        if time.monotonic() - start > 5:
            sys.exit("the screen did not change")
        time.sleep(0.001)
    return 1000 * (time.monotonic() - start)


def opening() -> None:
    times = []
    for _ in range(7):
        with window("mines", 'size = "100x100"\nmines = 500\nrules = "no_guess"\nboard = ""'):
            times.append(milliseconds_until_change(MIDDLE[0] - 120, MIDDLE[1], "mousedown", 1, "mouseup", 1))
    print(f"a first click on 100×100 with 500 mines: {summary(times)}")


def clicks() -> None:
    """Any faster, and Openbox keeps a few of the clicks from the window."""
    with window("mines", 'size = "30x16"\nmines = 99\nrules = "standard"\nboard = ""') as (folder, _):
        xdotool("click", "--repeat", 300, "--delay", 10, 3)
        time.sleep(5)
        print(f"of 300 right clicks 10 ms apart, {sum(save.read_text().count('@') for save in folder.glob('*.brav'))} were played")


def thinking() -> None:
    position = "-" * 18 + "OOO-----OOXX----OOOX----XXXO------X" + "-" * 11 + " X"
    for name, seats in (("at rest", ""), ("while level 6 plays itself", "black_level = 6\nwhite_level = 6\n")):
        with window("reversi", f'{seats}position = "{position}"'):
            times = []
            for _ in range(40):
                times.append(milliseconds_until_change(1200, 90, "key", "F10"))
                time.sleep(0.2)
        print(f"the menu opens or closes {name}: {summary(times)}")


def gliding() -> None:
    maze = "Meadow\\n0\\nSnake\\n3\\n4,12\\n5,12\\n6,12\\n2\\n20"
    with window("snake", f'code = "K7M2-QX9P"\nspeed = 3\nmaze = "{maze}"'):
        xdotool("key", "Return", "sleep", 2)
        seen, end = [b""], time.monotonic() + 5
        while time.monotonic() < end:
            row = SCREEN[PIXELS + 437 * STRIDE : PIXELS + 438 * STRIDE]
            seen += [row] if row != seen[-1] else []
            time.sleep(0.001)
        if len(seen) < 3:
            sys.exit("the snake is not on the row that is watched")
        print(f"the row that the snake glides along changes {len(seen) / 5:.0f} times a second")


if __name__ == "__main__":
    run_parts(opening, clicks, thinking, gliding)
