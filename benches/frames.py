#!/usr/bin/env python3
"""Times the frames of each game in play, with the software renderer and motion on. It needs strace.

usage: A11Y=false SCREEN=1920x1080 tools/desktop benches/frames.py [--build BRAV]… [--rounds N] [PART …]

The parts are domino, reversi, mines, blocks, versus, marathon and snake. A frame is all that the UI thread does between
two sleeps of 2 ms or more, or from one picture to the next if it shows several without a sleep. Several builds play each
part by turns, and each is compared with the first.
For a dense screen, set SCREEN=3840x2160 and SLINT_SCALE_FACTOR=2.
"""

import argparse
import random
import re
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from common import CLI, cpu_ms, timed
from driving import BRAV, summary, window, xdotool
from framebuffer import HEIGHT, WIDTH

DOMINO_DEAL = (
    "WRBB WGGG WRRW WWBB BGGB WRGG BBGB RRGG RRGR WRRB BRGB WRWB WBBB WGGB BBBB WRRR WWWW WWGB RRBB WRGW "
    "WRWW WBGB BRBB GGGB WGGW GRGB RRRB WWGW RRRR WRGR GGGG WWWB RRGB GRGG"
)
DOMINO_MOVES = (
    "WWBB@e4 BBBG@e5 BRGB@f5 BWRW@f3 RBWR@e3 RRRG@g5 GWRG@g4 BGGB@f6 GRRG@g6 GBWG@e6 BWBB@d4 BBWR@d5 "
    "WWWR@g3 WRRW@h3 BRRB@d3 WBGB@h4"
)
REVERSI_MOVES = "e6 f6 f5 d6 f7 g4 c3 e3 c4 d7 f3 d3 h5 g7 c6 g3 d8 b2 e7 c8 d2 b6 g5 c5 h7 d1 b3 h3 e2 f4"
REVERSI = f'position = "{"-" * 27}OX------XO{"-" * 27} X"'
MINES = 'size = "{}"\nmines = {}\nrules = "no_guess"\nboard = ""'
# The speed, and how many cells the snake has yet to grow.
SNAKE = 'code = "K7M2-QX9P"\nspeed = {}\nmaze = "Meadow\\n0\\nSnake\\n3\\n4,12\\n5,12\\n6,12\\n2\\n{}"'
BLOCKS = 'code = "K7M2-QX9P"\nlevel = 1\nrules = "modern"\nmode = "{}"'
# 36 pieces of that code, which clear lines as they go.
BLOCKS_INPUTS = (
    "clllh crrrrh crrh ch cxxrh cxlllllh crrrrh cxxllh cxlh cllh cxxllh crrh crrrh ch crrh czrrrrrh cxlh "
    "crrh cxrrrrh clllh crrh clllh cllh czrrrrrh cxlllllh cxrrh cxxllh czrh czh czlllh cxrrrh cxllh "
    "cxxlllh crrrrh crh crrh"
)
BLOCKS_KEYS = {"l": "Left", "r": "Right", "h": "space", "x": "x", "z": "z", "c": "c"}
# How strace prints the start of a request for Xvfb to show a picture from shared memory.
PUT_IMAGE = r"\x82\x03\x0a\x00"
SHORTEST_SLEEP = 0.002


@dataclass
class Build:
    """A program, and the milliseconds that each of its frames took in one part."""

    brav: Path
    frames: list[float] = field(default_factory=list)

    def percentile_99(self) -> float:
        return sorted(self.frames)[len(self.frames) * 99 // 100]


def frame_ends(log: str) -> Iterator[tuple[float, float]]:
    """The start and the end of each gap between frames. Slow frames follow one another with no sleep between them."""
    last_shown = None
    for at, call, length in re.findall(r"^([\d.]+) (.*) <([\d.]+)>$", log, re.M):
        if PUT_IMAGE in call:
            if last_shown:
                yield last_shown, last_shown
            last_shown = float(at)
        elif call.startswith("epoll") and float(length) >= SHORTEST_SLEEP:
            last_shown = None
            yield float(at), float(at) + float(length)


@contextmanager
def timing(build: Build, game: str, start: str, moves: str = "") -> Iterator[tuple[Path, int]]:
    """Records the frames of whatever is done inside it."""
    with window(game, start, moves, traced=True, brav=build.brav) as (folder, process):
        began = time.time()
        yield folder, process
        log = (folder.parent / f"trace/waits.{process}").read_text()
    sleeps = [(start, end) for start, end in frame_ends(log) if start >= began]
    if len(sleeps) < 2:
        raise SystemExit(f"{build.brav} drew no frames")
    build.frames += [1000 * (later[0] - earlier[1]) for earlier, later in zip(sleeps, sleeps[1:])]


def domino(build: Build) -> None:
    """The computer plays both seats from the middle of a game to its ending."""
    with timing(build, "domino", f'first = "right"\nleft_level = 3\nright_level = 4\ndeal = "{DOMINO_DEAL}"', DOMINO_MOVES):
        time.sleep(17)


def reversi(build: Build) -> None:
    start = f"black_level = 1\nwhite_level = 2\n{REVERSI}"
    with timing(build, "reversi", start, REVERSI_MOVES):
        time.sleep(15)


def mines(build: Build) -> None:
    """Expert boards, each opened at random until a mine goes off."""
    chance = random.Random(0)
    with timing(build, "mines", MINES.format("30x16", 99)):
        for _ in range(5):
            for _ in range(8):
                x, y = (round(side * chance.uniform(0.3, 0.7)) for side in (WIDTH, HEIGHT))
                xdotool("mousemove", x, y, "click", 1, "sleep", 0.1)
            xdotool("sleep", 1, "key", "n", "sleep", 0.3)


def play_blocks() -> None:
    xdotool("key", "Return", "sleep", 2)
    xdotool("key", "--delay", 120, *(BLOCKS_KEYS[letter] for letter in BLOCKS_INPUTS if letter != " "))


def blocks(build: Build) -> None:
    with timing(build, "blocks", BLOCKS.format("marathon")) as (_, process):
        play_blocks()
        xdotool("key", "p", "sleep", 1.5)
        before = cpu_ms(process)
        time.sleep(2)
        print(f"paused: {cpu_ms(process) - before} ms of CPU in 2 s")


def versus(build: Build) -> None:
    """Against the top level, which soon wins, so the game is restarted. The saves tell whether any tick was dropped."""
    with timing(build, "blocks", BLOCKS.format("versus_6")) as (folder, process):
        played = 0.0
        for _ in range(5):
            xdotool("key", "r")
            began = time.monotonic()
            xdotool("sleep", 1.5, "key", "--delay", 120, *(BLOCKS_KEYS[letter] for letter in BLOCKS_INPUTS[:46] if letter != " "))
            xdotool("key", "p")
            played += time.monotonic() - began - 1.5
        time.sleep(0.5)
        moves = " ".join(tomllib.loads(save.read_text())["moves"] for save in folder.glob("*.brav"))
        ticks = sum(int(wait) for move in moves.split() for wait in re.findall(r"\d+", move.split("|")[0]))
        peak = next(line for line in Path(f"/proc/{process}/status").read_text().splitlines() if line.startswith("VmHWM"))
        print(f"{ticks} ticks in {played:.2f} s, which has room for {60 * played:.0f}; {int(peak.split()[1]) / 1024:.0f} MB")


def marathon(build: Build) -> None:
    """As many stretches and inputs as an hour of fast play has. In practice no piece need fall."""
    with timing(build, "blocks", BLOCKS.format("practice"), "6l6r6x6z6l6r6x6z6l6r " * 3600) as (folder, _):
        play_blocks()
        save = max(folder.glob("*.brav"), key=lambda save: save.stat().st_size)
        print(f"its {save.stat().st_size // 1000} kB are read and replayed in {timed(CLI, 'blocks', 'replay', save)}")


def snake(build: Build) -> None:
    """A snake of 60 cells goes down the field in steps, over both edges."""
    with timing(build, "snake", SNAKE.format(4, 57)):
        xdotool("key", "Return", "sleep", 2)
        for _ in range(8):
            xdotool("key", "Down", "sleep", 0.5, "key", "Right", "sleep", 1)


def compare(part: Callable[[Build], None], programs: list[Path], rounds: int) -> None:
    builds = [Build(brav) for brav in programs]
    for _ in range(rounds):
        for build in builds:
            part(build)
    for build in builds:
        slow = build.percentile_99()
        ratio = "" if build is builds[0] else f", {slow / builds[0].percentile_99():.2f} times the first's"
        figures = f"{len(build.frames)} frames, {summary(build.frames)}, 99th percentile {slow:.1f} ms{ratio}"
        print(f"{part.__name__}, {build.brav}: {figures}", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (domino, reversi, mines, blocks, versus, marathon, snake)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--build", type=Path, action="append", metavar="BRAV", help="by default $BRAV, or the release build")
    parser.add_argument("--rounds", type=int, default=1, help="how often each build plays each part")
    parser.add_argument("parts", nargs="*", metavar="PART")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in options.parts or parts:
        compare(parts[name], options.build or [Path(BRAV)], options.rounds)


if __name__ == "__main__":
    main()
