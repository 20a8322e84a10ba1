#!/usr/bin/python3
"""Checks that a window that was maximised when it quit opens maximised.

usage: SCREEN=1920x1080 tools/desktop tools/check_maximised.py BRAV

Maximising needs a window manager, which the tests in Rust lack.
"""

import shlex
import sys
import tempfile

from drive import App, until, until_steady
from x11 import window_size, xdotool

# X11 ignores a request to maximise a window that is not yet shown, so one trial could pass by luck.
TRIALS = 3


def steady_size(app: App) -> tuple[int, int]:
    return until_steady("the window's size", lambda: window_size(app.window), seconds=1.5)


def maximise(app: App) -> None:
    """Double-clicks the title bar, which lies just above the window's own area."""
    screen_width = int(xdotool("getdisplaygeometry").split()[0])
    width, _ = window_size(app.window)
    if width >= screen_width:
        sys.exit("the window fills the screen before it is maximised, so the check needs a larger SCREEN")
    xdotool("mousemove", "--window", app.window, "--", width // 3, -8)
    xdotool("click", "--repeat", 2, "--delay", 60, 1)
    until("a maximised window", lambda: window_size(app.window)[0] == screen_width or None)


def trial(brav: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        command = shlex.join(["env", f"BRAV_HOME={home}", brav, "reversi"])
        with App(command) as app:
            maximise(app)
            left_at = steady_size(app)
            xdotool("key", "ctrl+q")
            until("the program's end", app.process.poll)
        with App(command) as app:
            opened_at = steady_size(app)
    if opened_at != left_at:
        sys.exit(f"the window was left maximised at {left_at}, and opened at {opened_at}")


def main(brav: str) -> None:
    for _ in range(TRIALS):
        trial(brav)
    print(f"a maximised window opened maximised in all {TRIALS} trials")


if __name__ == "__main__":
    main(*sys.argv[1:])
