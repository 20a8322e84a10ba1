#!/usr/bin/env python3
"""Compares 20 players of 5,000 games each with one such player, and times a change of player.

usage: A11Y=false tools/desktop benches/players.py
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from common import CLI, ROOT
from driving import BRAV, summary
from framebuffer import HEIGHT, WIDTH, await_drawing
from window import milliseconds_until_change
from x11 import xdotool

PLAYERS, GAMES = 20, 5000
SAVE = (ROOT / "tests/samples/domino-won-1.brav").read_text()


def fill(home: Path, players: int) -> None:
    env = {**os.environ, "BRAV_HOME": str(home)}
    names = ["Player 1", *(f"Kid {number}" for number in range(2, players + 1))]
    for name in names[1:]:
        subprocess.run([CLI, "players", "add", name], env=env, check=True, stdout=subprocess.DEVNULL)
    for folder in (home, *home.glob("players/*")):
        (folder / "domino").mkdir(parents=True)
        for game in range(GAMES):
            (folder / f"domino/20260101-120000-000{game:04x}Z.brav").write_text(SAVE)
    # A file counts for the index only once it is two seconds old.
    time.sleep(2)
    for name in names:
        subprocess.run([CLI, "domino", "statistics", "--player", name], env=env, check=True, stdout=subprocess.DEVNULL)


def time_changes(home: Path) -> None:
    """Each is timed from the key that chooses the next player until the dialog has given way to their table."""
    with subprocess.Popen([BRAV], env={**os.environ, "BRAV_HOME": str(home)}) as process:
        try:
            await_drawing()
            times = []
            for player in range(2, PLAYERS + 1):
                xdotool("sleep", 1, "key", "ctrl+p", "sleep", 0.5, "key", *["Tab"] * player, "sleep", 0.5)
                times.append(milliseconds_until_change(WIDTH // 2 - 40, HEIGHT // 2, "key", "Return"))
            visited = len(list(home.glob("players/*/memory.toml")))
            print(f"changing to {visited} players in turn: {summary(times)}")
        finally:
            process.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as homes:
        one, many = Path(homes, "one"), Path(homes, "many")
        fill(one, 1)
        fill(many, PLAYERS)
        commands = [f"env BRAV_HOME={home} {BRAV}" for home in (one, many)]
        subprocess.run([ROOT / "benches/startup.py", "--launches", "15", *commands], check=True)
        time_changes(many)


if __name__ == "__main__":
    main()
