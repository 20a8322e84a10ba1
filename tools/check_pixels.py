#!/usr/bin/python3
"""Checks that the real window draws the cards of Dominó BRAV as its labels name them.

usage: tools/desktop tools/check_pixels.py BRAV

After moves, undo, redo and a new game, each quarter of each card must show its colour. A table that has
come to rest must also look as it does with motion off. A failure leaves screenshots in the working folder.
"""

import random
import re
import shlex
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from domino_labels import face_in, slot_label, spoken
from domino_rules import HAND_SIZE, Game, shuffled
from drive import App, extents, until_steady, walk
from screenshot import Screenshot
from x11 import xdotool

DEAL = shuffled("0")
CARD_LABEL = re.compile(r"(?:(?:Left|Right) card \d|[a-k][1-7]): ((?:(?:white|red|green|blue) ?){4})")
QUARTERS = ((0, 0), (1, 0), (1, 1), (0, 1))
# Two pictures count as the same unless more pixels than this differ by more than so many levels of 255.
MOST_CHANGED_PIXELS, FAINT_CHANGE = 50, 24


def colour_of_square(screen: Screenshot, left: float, top: float, side: float) -> str:
    """The median of a grid of pixels decides, so that a symbol or a mark on the square does not count."""
    offsets = [side * tenths / 10 for tenths in range(2, 9)]
    pixels = [screen.pixel(left + dx, top + dy) for dx in offsets for dy in offsets]
    levels = [statistics.median(channel) for channel in zip(*pixels)]
    if min(levels) > 170:
        return "white"
    return ("red", "green", "blue")[levels.index(max(levels))] if max(levels) > 120 else "dark"


def colours_of_card(screen: Screenshot, left: int, top: int, width: int, height: int) -> list[str]:
    """A card is the largest square in the middle of its node."""
    half = min(width, height) / 2
    x, y = left + width / 2 - half, top + height / 2 - half
    return [colour_of_square(screen, x + column * half, y + row * half, half) for column, row in QUARTERS]


def check_cards(app: App, when: str, moves: int) -> Screenshot:
    """Checks every card, once the table has come to rest after so many moves."""
    app.find(f"Deck: {len(DEAL) - 2 * HAND_SIZE - moves}")
    xdotool("mousemove", 0, 0)
    screen = until_steady(f"the screen {when}", Screenshot.take, seconds=1.5)
    cards = [(node, label[1].split()) for node in walk(app.root) if (label := CARD_LABEL.match(node.name))]
    expected = 2 * HAND_SIZE + 1 + moves
    if len(cards) != expected:
        sys.exit(f"{when}, {len(cards)} cards have labels instead of {expected}")
    for node, labelled in cards:
        drawn = colours_of_card(screen, *extents(node))
        if drawn != labelled:
            screen.save("wrong.png")
            sys.exit(f"{when}, {node.name!r} is drawn as {' '.join(drawn)}: see wrong.png")
    return screen


@contextmanager
def dealt_table(brav: str, settings: str) -> Iterator[App]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(settings)
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "domino"\nmoves = ""\n[start]\nfirst = "right"\ndeal = "{" ".join(DEAL)}"\n')
        with App(shlex.join(["env", f"BRAV_HOME={home}", brav, str(save)])) as app:
            check_cards(app, "at the start", moves=0)
            yield app


def play_five_moves(app: App) -> Screenshot:
    """Each card goes where it scores most, since points set off the most motion."""
    game, dice = Game.deal(DEAL), random.Random("0")
    for _ in range(5):
        slot = slot_label(game.turn, dice.randrange(HAND_SIZE))
        face = face_in(app.find(slot).name)
        move = max((f"{face}@{cell}" for cell in game.open_cells()), key=game.points)
        cell = move.partition("@")[2]
        app.click(slot)
        app.click(f"{cell}:")
        app.find(f"{cell}: {spoken(face)}")
        game = game.after(move)
        time.sleep(0.6)
    return check_cards(app, "after five moves", moves=5)


def undo_redo_and_deal_again(app: App) -> None:
    xdotool("key", "--delay", 150, *["ctrl+z"] * 5)
    check_cards(app, "after undoing five moves", moves=0)
    xdotool("key", "--delay", 150, *["ctrl+y"] * 2)
    check_cards(app, "after redoing two", moves=2)
    xdotool("key", "F2")
    until_steady("the dialog", lambda: extents(app.find("Start game")))
    app.click("Start game")
    check_cards(app, "in a new game", moves=0)


def main(brav: str) -> None:
    with dealt_table(brav, settings="") as app:
        with_motion = play_five_moves(app)
        undo_redo_and_deal_again(app)
    with dealt_table(brav, settings="motion = false\n") as app:
        without_motion = play_five_moves(app)
    changed = sum(abs(a - b) > FAINT_CHANGE for a, b in zip(with_motion.rgb, without_motion.rgb)) // 3
    if changed > MOST_CHANGED_PIXELS:
        with_motion.save("motion.png")
        without_motion.save("no-motion.png")
        sys.exit(f"at rest, about {changed} pixels depend on whether motion is on: see motion.png and no-motion.png")
    print("every card is drawn as labelled, and the table comes to rest")


if __name__ == "__main__":
    main(*sys.argv[1:])
