#!/usr/bin/env python3
"""Counts the textures and the draw calls of each game with OpenGL. It needs apitrace and apitrace-tracers.

usage: A11Y=false tools/desktop benches/opengl.py

The counts are the same on any driver. The fewest calls are counted in the later half of the frames, once the table is up.
"""

import re
import subprocess
import tempfile
from pathlib import Path

from driving import MIDDLE, window, xdotool
from frames import (
    BLOCKS,
    DOMINO_DEAL,
    DOMINO_MOVES,
    MINES,
    REVERSI,
    REVERSI_MOVES,
    SNAKE,
)

# Each table's game, start and moves, and the keys that are pressed on it.
TABLES = {
    "Dominó BRAV": ("domino", f'first = "right"\ndeal = "{DOMINO_DEAL}"', DOMINO_MOVES, "1 Left Left"),
    "Reversi": ("reversi", REVERSI, REVERSI_MOVES, "Left Left"),
    "Mines, Expert": ("mines", MINES.format("30x16", 99), "", "Left Left"),
    "Mines, 100×100": ("mines", MINES.format("100x100", 500), "", "Left Left"),
    "Blocks, two wells": ("blocks", BLOCKS.format("versus_6"), "", "Return Left Left space Right space space"),
    "Snake": ("snake", SNAKE.format(4, 57), "", "Return Down Right Down Right"),
}


def count(game: str, start: str, moves: str, keys: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        tracer = next(Path("/usr/lib").glob("*/apitrace/wrappers/glxtrace.so"))
        variables = {"SLINT_BACKEND": "winit-femtovg", "LD_PRELOAD": str(tracer), "TRACE_FILE": str(trace)}
        with window(game, start, moves, variables=variables):
            xdotool("key", "--delay", 800, *keys.split(), "mousemove", MIDDLE[0] + 40, MIDDLE[1], "sleep", 1)
        dump = subprocess.run(["apitrace", "dump", trace], capture_output=True, text=True, check=False).stdout
    frames = [re.findall(r"(?m)^\d+ (\w+)\(", frame) for frame in dump.split("glXSwapBuffers")[:-1]]
    textures, most = 0, 0
    for frame in frames:
        textures += frame.count("glGenTextures") - frame.count("glDeleteTextures")
        most = max(most, textures)
    draws = [sum(call.startswith("glDraw") for call in frame) for frame in frames]
    return f"at most {most} textures; from {min(draws[len(draws) // 2 :])} to {max(draws)} draw calls in a frame"


if __name__ == "__main__":
    for name, table in TABLES.items():
        print(f"{name}: {count(*table)}", flush=True)
