#!/usr/bin/python3
"""Checks that the printed deck, turned into pictures, has exactly the 35 cards, square and of one size.

usage: tools/desktop tools/check_printout.py BRAV

It needs pdftoppm, and finds the cards by the white paper between them.
"""

import itertools
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from drive import App, until
from x11 import xdotool

COLOURS = {"white": "eeee00", "red": "ff00ff", "green": "00ffff", "blue": "000080"}
PAPER = b"\xff\xff\xff"


def spans(is_inked: list[bool]) -> Iterator[range]:
    for inked, group in itertools.groupby(range(len(is_inked)), is_inked.__getitem__):
        places = list(group)
        if inked:
            yield range(places[0], places[-1] + 1)


def cards_on(pdf: Path, page: int) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Each card's width and height in pixels, and its colours in order."""
    picture = subprocess.run(["pdftoppm", "-r", "72", "-f", str(page), "-l", str(page), pdf], capture_output=True, check=True).stdout
    _, size, _, pixels = picture.split(b"\n", 3)
    width, height = map(int, size.split())

    def pixel(x: int, y: int) -> bytes:
        return pixels[3 * (y * width + x) :][:3]

    lines = [pixels[3 * y * width : 3 * (y + 1) * width] for y in range(height)]
    for down in spans([line != PAPER * width for line in lines]):
        for across in spans([pixel(x, down[10]) != PAPER for x in range(width)]):
            colours = sorted(pixel(across[x], down[y]).hex() for x in (8, -8) for y in (8, -8))
            yield len(across), len(down), tuple(colours)


def main(brav: str) -> None:
    deck = sorted(itertools.combinations_with_replacement(sorted(COLOURS.values()), 4))
    with tempfile.TemporaryDirectory() as home:
        settings = "".join(f'{name} = "#{colour}"\n' for name, colour in COLOURS.items())
        Path(home, "settings.toml").write_text("[domino.colours]\n" + settings)
        with App(shlex.join(["env", f"BRAV_HOME={home}", brav, "domino"])) as app:
            for paper in ("A4", "Letter"):
                for label in ("Menu", "Print the cards…", paper):
                    app.click(label)
                xdotool("key", "Return")
                pdf = until("the file", lambda: next(Path(home).glob("*.pdf"), None))
                app.find("Saved as")
                cards = [card for page in (1, 2) for card in cards_on(pdf, page)]
                sides = {side for *size, _ in cards for side in size}
                # An edge can fall on either side of a pixel.
                if sorted(colours for *_, colours in cards) != deck or max(sides) - min(sides) > 1:
                    sys.exit(f"on {paper} the cards are {cards}")
                print(f"{paper} has the {len(cards)} cards, with sides of {sorted(sides)} pixels")
                pdf.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
