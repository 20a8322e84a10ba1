#!/usr/bin/env python3
"""Measures how soon the real window answers, for the figures in docs/.

usage: A11Y=false $SHARED/tools/desktop benches/window.py [opening] [clicks] [thinking] [frames] [marathon] [gliding]

An answer is timed from just before xdotool starts until the screen has changed. The last
three need strace.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import CLI, ROOT, SHARED, run_parts, timed

sys.path.append(str(SHARED / "tools"))
from startup import PIXELS, SCREEN, STRIDE, cpu_ms  # noqa: E402

BRAV = os.environ.get("BRAV", ROOT / "target/release/brav")
MIDDLE = (640, 430)


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


@contextmanager
def window(game: str, start: str, moves: str = "", traced: bool = False) -> Iterator[tuple[Path, int]]:
    """The program at 1280×800, with a saved game open. It yields that game's folder and the process."""
    with tempfile.TemporaryDirectory() as home:
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "{game}"\nmoves = "{moves}"\n[start]\n{start}\n')
        # Attached later, strace would stop the program at every system call, and slow its frames.
        trace = ["strace", "-D", "-ff", "--seccomp-bpf", "-qq", "-ttt", "-T", "-e", "trace=/^epoll_p?wait", "-o", f"{home}/trace/waits"]
        # A folder apart, since the program watches the one that holds its settings.
        Path(home, "trace").mkdir()
        with subprocess.Popen([*(trace if traced else []), BRAV, save], env={**os.environ, "BRAV_HOME": home}) as process:
            time.sleep(1)
            xdotool("key", "F11", "mousemove", *MIDDLE)
            time.sleep(1)
            try:
                yield Path(home, game), process.pid
            finally:
                process.kill()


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


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"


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


def frames_of(folder: Path, process: int, keys: list[str]) -> str:
    """Plays for ten seconds. A frame is all that the UI thread does between two sleeps of 2 ms or more."""
    start = time.time()
    xdotool("key", "--delay", 10_000 // len(keys), *keys)
    log = (folder.parent / f"trace/waits.{process}").read_text()
    waits = [(float(at), float(length)) for at, length in re.findall(r"^([\d.]+) .*<([\d.]+)>$", log, re.M)]
    sleeps = [(at, at + length) for at, length in waits if length >= 0.002 and at >= start]
    frames = sorted(1000 * (later[0] - earlier[1]) for earlier, later in zip(sleeps, sleeps[1:]))
    rate = len(frames) / (sleeps[-1][0] - sleeps[0][0])
    return f"{rate:.0f} wakings a second; {summary(frames)}, 99th percentile {frames[len(frames) * 99 // 100]:.1f} ms"


BLOCKS = 'code = "K7M2-QX9P"\nlevel = 1\nrules = "modern"\nmode = "{}"'
STEERING = [key for side, steps in (("Left", 4), ("Right", 4), ("Left", 1), ("Right", 2)) * 4 for key in ("x", "z", *[side] * steps, "space")]


def frames() -> None:
    with window("blocks", BLOCKS.format("sprint"), traced=True) as (folder, process):
        xdotool("key", "Return", "sleep", 2)
        print(f"Blocks: {frames_of(folder, process, STEERING)}")
        xdotool("key", "p", "sleep", 1)
        before = cpu_ms(process)
        time.sleep(3)
        print(f"paused: {cpu_ms(process) - before} ms of CPU in 3 s")


def marathon() -> None:
    """As many stretches and inputs as an hour of fast play has. In practice no piece need fall."""
    moves = "6l6r6x6z6l6r6x6z6l6r " * 3600
    with window("blocks", BLOCKS.format("practice"), moves, traced=True) as (folder, process):
        xdotool("key", "Return")
        print(f"after an hour: {frames_of(folder, process, STEERING)}")
        save = max(folder.glob("*.brav"), key=lambda save: save.stat().st_size)
        print(f"its {save.stat().st_size // 1000} kB are read and replayed in {timed(CLI, 'blocks', 'replay', save)}")


def gliding() -> None:
    maze = "Meadow\\n0\\nSnake\\n3\\n4,12\\n5,12\\n6,12\\n2\\n20"
    with window("snake", f'code = "K7M2-QX9P"\nspeed = 3\nmaze = "{maze}"', traced=True) as (folder, process):
        xdotool("key", "Return", "sleep", 2)
        print(f"Snake: {frames_of(folder, process, ['Right'] * 100)}")
        seen, end = [b""], time.monotonic() + 5
        while time.monotonic() < end:
            row = SCREEN[PIXELS + 445 * STRIDE : PIXELS + 446 * STRIDE]
            seen += [row] if row != seen[-1] else []
            time.sleep(0.001)
        print(f"the row that it glides along changes {len(seen) / 5:.0f} times a second")


if __name__ == "__main__":
    run_parts(opening, clicks, thinking, frames, marathon, gliding)
