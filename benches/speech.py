#!/usr/bin/env python3
"""Plays whole games from what Orca says alone, for docs/accessibility.md. It prints each key and all that is said.

usage: tools/desktop benches/speech.py [domino] [reversi] [mines] [online] [switching]

It needs Debian's orca and xclip. The online game stays on loopback.
"""

import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from common import CLI, run_parts
from driving import xdotool
from orca_log import LOOPBACK_ONLY, Listener, listening

OVER = "F3 reviews the game"


def lay_a_card(orca: Listener) -> str:
    """The first card of the hand, on the first of a few cells where it scores."""
    orca.press(re.findall(r"Card (\d)", orca.press("d"))[0])
    for _ in range(3):
        if ", 0 points" not in orca.press("j"):
            break
    return orca.press("Return")


def lay_a_disc(orca: Listener) -> str:
    orca.press("j")
    return orca.press("Return")


def play_out(orca: Listener, move: Callable[[Listener], str], heard: str) -> None:
    while OVER not in orca.await_words(f"Your turn|{OVER}", heard):
        heard = move(orca)
    orca.press("s")


def review(orca: Listener) -> None:
    orca.press("F3")
    for key in ["Home", "Right", "Right", "Down", "s", "b", "Escape", "Escape"]:
        if not orca.press(key):
            raise SystemExit(f"nothing was said for {key}")


def conclude(name: str, orca: Listener) -> None:
    keys = sum(line.startswith("[") for line in orca.transcript)
    print(f"{name}: {keys} keys, {len(orca.transcript) - keys} utterances, said twice: {orca.repeats()}")


def against_chick(game: str, move: Callable[[Listener], str]) -> None:
    with listening(game) as orca:
        orca.await_words("to play")
        orca.press("k")
        orca.await_words("Start a new game", orca.press("F2"))
        orca.await_words("to play", orca.press("Escape"))
        orca.press_until("Tab", "Play Chick")
        play_out(orca, move, orca.press("Return"))
        review(orca)
        conclude(game, orca)


def domino() -> None:
    against_chick("domino", lay_a_card)


def reversi() -> None:
    against_chick("reversi", lay_a_disc)


def place_in(heard: str) -> tuple[int, int]:
    column, row = re.findall(r"column (\d+), row (\d+)", heard)[-1]
    return int(column), int(row)


def walk(orca: Listener, right: int, down: int) -> None:
    for key in ["Right"] * right + ["Left"] * -right + ["Down"] * down + ["Up"] * -down:
        orca.press(key)


def work_on_number(orca: Listener, number: int) -> bool:
    """Flags or opens round the cursor's number, if that number alone shows what to do."""
    above, left, right, below = re.findall(r": ([^.]*)\.", orca.press("a"))
    rows = [above.split("; "), [left, "", right], below.split("; ")]
    around = {(x - 1, y - 1): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    covered = [step for step, cell in around.items() if cell.startswith("covered")]
    flags = sum(cell.startswith("flag") for cell in around.values())
    if flags == number:
        orca.press("Return")
    elif flags + len(covered) == number:
        for (x, y), (from_x, from_y) in zip(covered, [(0, 0), *covered]):
            walk(orca, x - from_x, y - from_y)
            orca.press("f")
    return number in (flags, flags + len(covered))


def mines() -> None:
    with listening("mines") as orca:
        orca.await_words("Open any cell")
        orca.press("Down")
        orca.press("Return")
        fruitless: set[tuple[int, int]] = set()
        while "no cell to jump to" not in (heard := orca.press("j")) and OVER not in heard:
            heard = heard if "column" in heard else orca.press("c")
            if heard[0].isdigit() and work_on_number(orca, int(heard[0])):
                fruitless.clear()
            elif place_in(heard) in fruitless:
                orca.await_words("safe|mine", orca.press("h"))
                orca.press("f" if ", mine" in orca.press("c") else "Return")
                fruitless.clear()
            else:
                fruitless.add(place_in(heard))
        orca.await_words("Cleared", " ".join(orca.transcript))
        conclude("mines", orca)


def online() -> None:
    with tempfile.TemporaryDirectory() as home, listening("domino") as orca:
        Path(home, "settings.toml").write_text(LOOPBACK_ONLY)
        orca.await_words("to play")
        orca.await_words("Play a friend online.*Your name", orca.press("F7"))
        xdotool("type", "Ana")
        orca.listen()
        orca.await_words("The invitation is copied", orca.press("Return"))
        invitation = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], text=True)
        join = [CLI, "domino", "join", invitation, "--level", "1", "--name", "Ben", "--relay", "none"]
        with subprocess.Popen(join, env={"BRAV_HOME": home}, stdout=subprocess.DEVNULL) as friend:
            try:
                play_out(orca, lay_a_card, "")
            finally:
                friend.kill()
        conclude("online", orca)


def switching() -> None:
    """Each of these rebuilds most of the window, which must not make Orca hang or lose its place."""
    games = {"ctrl+2": "Reversi", "ctrl+3": "Mines", "ctrl+1": "Dominó BRAV"}
    with listening("domino") as orca:
        orca.await_words("to play")
        for key, name in [*games.items()] * 3:
            orca.await_words(name, orca.press(key))
            orca.await_words("Learn.*(Lessons|Drills)", orca.press("F5"))
            orca.press("Tab")
            orca.await_words("ring|1", orca.press("Return"))
            orca.await_words("to play|Beginner", orca.press("Escape"))
        conclude("switching", orca)


if __name__ == "__main__":
    run_parts(domino, reversi, mines, online, switching)
