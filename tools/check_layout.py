#!/usr/bin/python3
"""Edits the layout of the real window, for what a test inside one process cannot show: the
handing over between programs, and layouts that crash or never finish.

usage: tools/desktop tools/check_layout.py FOLDER-OF-THE-PROGRAMS
"""

import sys
import time
from pathlib import Path
from subprocess import TimeoutExpired, check_output
from zipfile import ZipFile

import pyatspi
from drive import App, until, until_steady, walk
from x11 import await_window, xdotool

BRAV = str(Path(sys.argv[1], "brav"))
CONFIG = Path.home() / ".config/domino-brav"
TABLE = CONFIG / "layout/domino/table.slint"
BOARD = "Board { }"
# A repaint that follows the resizing can still shade a pixel or two of a round corner differently.
MOST_MISSHADED = 16
DISASTERS = {
    "overflows the stack": "Rectangle { " * 40000 + "}" * 40000,
    "never finishes": "for a in 30000: Rectangle { for b in 30000: Rectangle { for c in 30000: Rectangle { } } }",
}


def program(app: App) -> str:
    return Path(f"/proc/{app.process.pid}/exe").resolve().name


def await_words(app: App, words: str) -> None:
    """The program may start anew meanwhile, with another window."""

    def look() -> object:
        app.root = app.published() or []
        return next((node for node in walk(app.root) if words in node.name), None)

    until(repr(words), look, 30)


def play(app: App, seat: str, deck: int) -> None:
    app.click(f"{seat} card 1")
    time.sleep(0.3)
    cell = until("an open cell", lambda: next((node for node in walk(app.root) if ": open" in node.name), None))
    app.click(cell.name[:2])
    app.find(f"Deck: {deck}")


def hands_are_stacked(app: App) -> bool:
    left, right = (app.find(f"{seat} card 1").queryComponent().getExtents(pyatspi.DESKTOP_COORDS) for seat in ("Left", "Right"))
    return left.x == right.x and left.y < right.y


def check_labels(app: App) -> None:
    """The interpreter loses these labels unless it is helped: see accessibility.rs in crates/slint-support."""
    app.find("Left score:")
    xdotool("key", "F2")
    app.click("More choices")
    app.find("Head start")
    app.click("Cards and seats")
    app.find("Deal code")


def screen_at_rest(app: App) -> bytes:
    """The window is resized first, since a partial repaint can shade a corner a little differently."""
    xdotool("mousemove", 0, 0)
    app.window = await_window(app.process.pid)
    for width in (1000, 1060):
        app.resize(width, 700)
    return until_steady("the picture", lambda: check_output(["import", "-window", "root", "-depth", "8", "rgb:-"]), 1.5)


def is_alike(one: bytes, other: bytes) -> bool:
    differing = sum(one[at : at + 3] != other[at : at + 3] for at in range(0, len(one), 3))
    return len(one) == len(other) and differing <= MOST_MISSHADED


def check_gallery(app: App) -> None:
    """A click hands over and comes back to the gallery. F9 leaves a friend's layout that has no way out."""
    friends = CONFIG / "shared-layouts/Bare.zip"
    friends.parent.mkdir()
    with ZipFile(friends, "w") as archive:
        archive.writestr("layouts/gallery.slint", "export component LayoutsScreen inherits Rectangle { }")
    xdotool("key", "ctrl+comma")
    app.click("Layouts")
    app.click("Flat")
    until("the handing over", lambda: program(app) == "brav-layout" or None)
    await_words(app, "Remove Bare")
    app.await_layout()
    app.click("Bare")
    await_words(app, "F9 leaves")
    xdotool("key", "F9")
    await_words(app, "Remove Bare")


def main() -> None:
    with App(BRAV) as app:
        check_gallery(app)
    with App(BRAV) as app:
        play(app, "Right", 23)
        compiled = screen_at_rest(app)
        xdotool("key", "ctrl+comma")
        app.click("Advanced")
        app.click("Customise the layout")
        until("the handing over", lambda: program(app) == "brav-layout" or None)
        await_words(app, "README.html is its guide")
        app.window = await_window(app.process.pid)
        app.await_layout()
        app.click("Dismiss")
        until("the pixels of the compiled layout", lambda: is_alike(screen_at_rest(app), compiled) or None)

        good = TABLE.read_text().replace("stacked: Theme.tall;", "stacked: true;")
        TABLE.write_text(good)
        until("the hands above and below", lambda: hands_are_stacked(app) or None)
        TABLE.write_text(good.replace(BOARD, "Board { ] }"))
        await_words(app, f"domino/table.slint: line {good[: good.index(BOARD)].count(chr(10)) + 1}:")
        play(app, "Left", 22)

        for deck, (name, disaster) in zip((21, 19), DISASTERS.items()):
            TABLE.write_text(good)
            await_words(app, "Your layout is loaded")
            TABLE.write_text(good.replace(BOARD, f"{BOARD} {disaster}"))
            print(f"a layout that {name}")
            try:
                app.process.wait(10)
                # A crash ends the program, which the player then starts again.
                app.start()
            except TimeoutExpired:
                pass
            await_words(app, "crashed or froze")
            play(app, "Right", deck)
            play(app, "Left", deck - 1)
            assert disaster in TABLE.read_text()

    TABLE.write_text(good)
    for flag, is_custom in (("", True), ("--default-layout", False)):
        with App(f"{BRAV} {flag}") as app:
            app.find("Deck: 18")
            assert hands_are_stacked(app) == is_custom and (program(app) == "brav-layout") == is_custom
            check_labels(app)
    print("the layout can be edited, and no mistake costs a move")


if __name__ == "__main__":
    main()
