"""Works a real window as a player would, and finds its parts by their accessible labels.

It needs the desktop of tools/desktop, and Debian's own Python, which has pyatspi.
"""

import re
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Self, TypeVar

import pyatspi
from gi.repository import GLib
from pyatspi import Accessible
from x11 import await_window, window_size, xdotool

T = TypeVar("T")
LEFT_BUTTON, RIGHT_BUTTON = 1, 3

# By default a program has under a second to answer, and on a busy machine its nodes would then seem to be gone.
ANSWER_MS = 15_000
pyatspi.setTimeout(ANSWER_MS, ANSWER_MS)


def walk(parent: Accessible) -> Iterator[Accessible]:
    for child in parent:
        if child is not None:
            yield child
            yield from walk(child)


def extents(node: Accessible) -> tuple[int, int, int, int]:
    """The left, top, width and height of a node on the screen."""
    box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return box.x, box.y, box.width, box.height


def until(what: str, look: Callable[[], T | None], seconds: float = 30) -> T:
    """Returns the first thing other than None that `look` finds, or ends the check when the time is up."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        # pyatspi learns of changes only through GLib's events.
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if (found := look()) is not None:
                return found
        except (GLib.Error, IndexError):
            pass  # A node went away while it was being read.
        time.sleep(0.03)
    raise SystemExit(f"not seen after {seconds:.0f} s: {what}")


def until_steady(what: str, look: Callable[[], T], seconds: float = 0.5) -> T:
    """Returns what `look` finds, once two looks so many seconds apart agree."""

    def look_twice() -> T | None:
        first = look()
        time.sleep(seconds)
        return first if look() == first else None

    return until(f"{what} at rest", look_twice)


class App:
    """A running program with one window. Leaving its `with` block kills it."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self.process = subprocess.Popen(shlex.split(self.command))
        try:
            self.root = until(f"the window of {self.command}", self.published, 60)
            self.window = await_window(self.process.pid)
            self.await_layout()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def published(self) -> Accessible | None:
        """The root of the program's accessible tree, once that holds a window."""
        apps = (app for app in pyatspi.Registry.getDesktop(0) if app is not None)
        return next((app for app in apps if app.get_process_id() == self.process.pid and app.childCount), None)

    def await_layout(self) -> None:
        """Waits until the program knows the window's size and place, since a click would miss before then."""
        until("the window's size", lambda: extents(self.root[0])[2:] == window_size(self.window) or None)
        until_steady("the window", lambda: extents(self.root[0]))

    def find(self, label: str) -> Accessible:
        """Waits for a node whose label starts with these whole words: "Deck: 2" does not find "Deck: 23"."""
        start = re.compile(re.escape(label) + r"(?!(?<=\w)\w)")
        return until(repr(label), lambda: next((node for node in walk(self.root) if start.match(node.name)), None))

    def click(self, label: str, button: int = LEFT_BUTTON) -> None:
        left, top, width, height = extents(self.find(label))
        xdotool("mousemove", left + width // 2, top + height // 2)
        xdotool("click", "--delay", 20, button)

    def resize(self, width: int, height: int) -> None:
        xdotool("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, width, height)
        self.await_layout()
