#!/usr/bin/python3
"""Checks that OpenGL draws each game as the software renderer does, after moves and on a page.

usage: tools/desktop tools/check_renderers.py BRAV

The tests check the software renderer's pixels, so this extends them to OpenGL. The two smooth edges and letters
differently, which is why squares of pixels are compared by their means. A failure leaves both screenshots in the
working folder.
"""

import shlex
import sys
import tempfile
from pathlib import Path

from drive import App, until_steady
from screenshot import Screenshot
from x11 import xdotool

SQUARE = 10
# A square's mean may differ by this many levels of 255, and so many squares may differ by more.
FAINT_CHANGE, MOST_CHANGED_SQUARES = 28, 6
CODE = 'code = "K7M2-QX9P"'
DEAL = (
    "WRBB WGGG WRRW WWBB BGGB WRGG BBGB RRGG RRGR WRRB BRGB WRWB WBBB WGGB BBBB WRRR WWWW WWGB RRBB WRGW "
    "WRWW WBGB BRBB GGGB WGGW GRGB RRRB WWGW RRRR WRGR GGGG WWWB RRGB GRGG"
)
# Each scene's game, start and moves, and the keys that are pressed in it.
SCENES = (
    ("domino", f'first = "right"\ndeal = "{DEAL}"', "WWBB@e4 BBBG@e5 BRGB@f5 BWRW@f3 RBWR@e3", "ctrl+z ctrl+z 1 Left"),
    ("reversi", f'position = "{"-" * 27}OX------XO{"-" * 27} X"', "e6 f6 f5 d6 f7 g4", "ctrl+z"),
    ("reversi", f'position = "{"-" * 27}OX------XO{"-" * 27} X"', "", "F1"),
    ("mines", 'size = "30x16"\nmines = 99\nrules = "no_guess"\nboard = ""', "", "Left f Down f"),
    ("blocks", f'{CODE}\nlevel = 1\nrules = "modern"\nmode = "practice"', "", "Return Left Left space Right space c"),
    ("snake", f'{CODE}\nspeed = 1\nmaze = "Box\\n2\\n9,9\\n9,10\\nSnake\\n3\\n4,12\\n5,12\\n6,12\\n2\\n5"', "", "Shift_L"),
)


def picture(brav: str, renderer: str, game: str, start: str, moves: str, keys: str) -> Screenshot:
    with tempfile.TemporaryDirectory() as home:
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "{game}"\nmoves = "{moves}"\n[start]\n{start}\n')
        with App(shlex.join(["env", f"BRAV_HOME={home}", f"SLINT_BACKEND=winit-{renderer}", brav, str(save)])):
            xdotool("mousemove", 0, 0)
            for key in keys.split():
                until_steady(f"the screen before {key}", Screenshot.take, seconds=2 if game == "blocks" else 0.5)
                xdotool("key", key)
            return until_steady(f"{game} with {renderer}", Screenshot.take, seconds=2)


def changed_squares(first: Screenshot, second: Screenshot) -> int:
    levels = [abs(a - b) for a, b in zip(first.means(SQUARE), second.means(SQUARE))]
    return sum(max(levels[start : start + 3]) > FAINT_CHANGE for start in range(0, len(levels), 3))


def main(brav: str) -> None:
    for scene in SCENES:
        software, opengl = (picture(brav, renderer, *scene) for renderer in ("software", "femtovg"))
        if software == opengl:
            sys.exit("the two pictures are identical, so OpenGL cannot have drawn one")
        changed = changed_squares(software, opengl)
        if changed > MOST_CHANGED_SQUARES:
            software.save("software.png")
            opengl.save("opengl.png")
            sys.exit(f"in {scene[0]}, {changed} squares differ: see software.png and opengl.png")
        print(f"{scene[0]}: {changed} squares differ")


if __name__ == "__main__":
    main(*sys.argv[1:])
