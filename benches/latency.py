#!/usr/bin/env python3
"""Times a move of Dominó BRAV between two real windows, for the figures in docs/performance.md.

usage, as root: A11Y=false SCREEN=1920x1080 tools/desktop benches/latency.py [moving] [resuming]

A move is timed from the click until a window's headline has changed.
"""

import ctypes
import subprocess
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import network
from common import run_parts
from driving import BRAV, summary, xdotool
from framebuffer import PIXELS, SCREEN, STRIDE
from x11 import await_window

# Columns and rows from the first card, in an order in which each touches an earlier one.
CELLS = [(column, row) for row in (0, 1, -1) for column in (0, 1, 2, 3, 4, -1, -2, -3, -4)][1:25]

XLIB, XTEST = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
XLIB.XOpenDisplay.restype = ctypes.c_void_p
DISPLAY = ctypes.c_void_p(XLIB.XOpenDisplay(None))


def click() -> None:
    """Starting xdotool would take longer than a move does."""
    for is_down in (True, False):
        XTEST.XTestFakeButtonEvent(DISPLAY, 1, is_down, ctypes.c_ulong(0))
    XLIB.XFlush(DISPLAY)


class Window:
    def __init__(self, stack: ExitStack, host: str, relay: str, left: int) -> None:
        self.home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (self.home / "settings.toml").write_text(f'[online]\nrelay = "{relay}"\n')
        process = subprocess.Popen(["ip", "netns", "exec", host, "env", f"BRAV_HOME={self.home}", BRAV])
        stack.callback(process.kill)
        self.id = await_window(process.pid)
        xdotool("windowsize", self.id, 940, 700, "windowmove", self.id, left, 30)
        self.left = left
        time.sleep(1)

    def headline(self) -> bytes:
        start = PIXELS + 118 * STRIDE + 4 * (self.left + 400)
        return SCREEN[start : start + 4 * 140]

    def aim(self, move: int) -> None:
        """Holds a card over that move's cell."""
        column, row = CELLS[move]
        xdotool("mousemove", self.left + 470 + 58 * column, 420 + 58 * row)
        self.press("1")

    def press(self, *keys: str, wait: float = 0.3) -> None:
        xdotool("windowactivate", "--sync", self.id, "key", *keys)
        time.sleep(wait)

    def starts(self) -> bool:
        return tomllib.loads(max(self.home.glob("domino/*.brav")).read_text())["start"]["remote"] == "left"


@contextmanager
def game(pair: list[str], relay: str) -> Iterator[list[Window]]:
    """The window that moves first comes first."""
    with ExitStack() as stack:
        host, guest = [Window(stack, name, relay, left) for name, left in zip(pair, (0, 960))]
        host.press("F7", "Return", wait=6)
        guest.press("ctrl+v", "Return", wait=10)
        yield [host, guest] if host.starts() else [guest, host]


def milliseconds_until_change(before: dict[Window, bytes], start: float) -> list[float]:
    times: dict[Window, float] = {}
    while len(times) < len(before):
        if time.monotonic() - start > 60:
            raise SystemExit("the screen did not change")
        for window in (window for window, old in before.items() if window.headline() != old):
            times.setdefault(window, 1000 * (time.monotonic() - start))
        time.sleep(0.001)
    return [times[window] for window in before]


def time_move(move: int, *watched: Window) -> list[float]:
    """The first window is the mover's."""
    watched[0].aim(move)
    before, start = {window: window.headline() for window in watched}, time.monotonic()
    click()
    times = milliseconds_until_change(before, start)
    time.sleep(1.5)
    return times


def time_game(title: str, pair: list[str], relay: str = "none") -> None:
    with game(pair, relay) as both:
        own, other = zip(*(time_move(move, both[move % 2], both[1 - move % 2]) for move in range(len(CELLS))))
    print(f"{title}: own window {summary(list(own))}; other window {summary(list(other))}", flush=True)


def moving() -> None:
    with network.bridge() as pair:
        with ExitStack() as stack:
            alone = Window(stack, pair[0], "none", 0)
            print(f"at one table: {summary([time_move(move, alone)[0] for move in range(len(CELLS))])}")
        time_game("on one network", pair)
    with network.two_nats() as pair:
        time_game("through a relay", pair, network.RELAY)
    with network.wire(0.3, 0.1) as pair:
        time_game("300 ms and 10% loss each way", pair)


def time_cuts(title: str, pair: list[str], relay: str) -> None:
    with game(pair, relay) as both:
        for move, seconds in enumerate((2, 6, 10, 15, 25, 40, 90)):
            mover, other = both[move % 2], both[1 - move % 2]
            mover.aim(move)
            with network.cut(pair):
                click()
                time.sleep(seconds)
                before = {other: other.headline()}
            [waited] = milliseconds_until_change(before, time.monotonic())
            print(f"{title}, after a cut of {seconds} s: the move shows in {waited:.0f} ms", flush=True)
            time.sleep(2)


def resuming() -> None:
    with network.bridge() as pair:
        time_cuts("on one network", pair, "none")
    with network.two_nats() as pair:
        time_cuts("through a relay", pair, network.RELAY)


if __name__ == "__main__":
    run_parts(moving, resuming)
