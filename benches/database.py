#!/usr/bin/python3
"""Measures a Reversi database of 140,000 games, and each reader at its limit, for docs/engines/reversi.md.

usage: benches/database.py [readers], and tools/desktop benches/database.py window
"""

import json
import random
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from common import CLI, run_parts

GAMES = 140_000
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def random_game(dice: random.Random) -> list[str]:
    board, side, moves, passes = {(3, 3): -1, (4, 4): -1, (3, 4): 1, (4, 3): 1}, 1, [], 0
    while passes < 2:
        squares = [(x, y) for x in range(8) for y in range(8) if (x, y) not in board]
        dice.shuffle(squares)
        passes += 1
        for x, y in [(5, 4)] if not moves else squares:
            turned = []
            for right, down in STEPS:
                run = 1
                while board.get((x + run * right, y + run * down)) == -side:
                    run += 1
                if board.get((x + run * right, y + run * down)) == side:
                    turned += [(x + step * right, y + step * down) for step in range(1, run)]
            if turned:
                board.update(dict.fromkeys([(x, y), *turned], side))
                moves.append(f"{'abcdefgh'[x]}{y + 1}")
                passes = 0
                break
        side = -side
    return moves


def games(count: int) -> Iterator[list[str]]:
    """Two thousand random games, over and over."""
    dice = random.Random(1)
    made = [random_game(dice) for _ in range(2000)]
    return (made[index % len(made)] for index in range(count))


def write_wthor(folder: Path, count: int) -> Path:
    header = struct.pack("<4BIHH4B", 20, 26, 1, 1, count, 0, 2026, 8, 0, 0, 0)
    codes = (bytes(10 * int(row) + "abcdefgh".index(column) + 1 for column, row in game) for game in games(count))
    records = (struct.pack("<3H2B60s", index % 90, index % 997, index % 991, 0, 0, moves) for index, moves in enumerate(codes))
    (folder / "WTHOR.JOU").write_bytes(header + b"".join(struct.pack("20s", b"Surname%d Given" % n) for n in range(1000)))
    (folder / "WTHOR.TRN").write_bytes(header + b"".join(struct.pack("26s", b"Championship %d" % n) for n in range(90)))
    (folder / "base.wtb").write_bytes(header + b"".join(records))
    return folder / "base.wtb"


def pgn(number: int, game: list[str]) -> str:
    moves = " ".join(f"{index // 2 + 1}. {move}" if index % 2 == 0 else move for index, move in enumerate(game))
    return f'[Event "Open"]\n[Black "B{number % 997}"]\n[White "W{number % 991}"]\n{moves}\n\n'


def filled(start: str, parts: Iterator[str], megabytes: int) -> str:
    text, size = [start], len(start)
    for part in parts:
        size += len(part)
        if size > megabytes << 20:
            break
        text.append(part)
    return "".join(text)


def readers() -> None:
    """A refusal counts too: it must come as quickly, and in as little memory."""

    def same(start: str, part: str, megabytes: int) -> str:
        return start + part * (((megabytes << 20) - len(start)) // len(part))

    quest = (json.dumps({"position": {"moves": [{"m": move} for move in game]}}) + "\n" for game in games(20_000))
    texts = {
        "games.pgn": lambda: filled("", (pgn(*game) for game in enumerate(games(200_000))), 64),
        "games.txt": lambda: "".join("".join(game) + "\n" for game in games(200_000)),
        "games.json": lambda: filled("", quest, 8),
        "turns.json": lambda: same('{"position":{"moves":[', "{},", 8),
        "games.sgf": lambda: "(;GM[2];B[fe];W[df];B[cc];W[dc];B[cd])\n" * 200_000,
        "forks.sgf": lambda: same("(;GM[2]", "(;C[]", 64),
        "prose.txt": lambda: same("", "a b c d to move play " * 3 + "\n", 64),
        "lines.txt": lambda: same("", "a\n", 64),
        "line.txt": lambda: same("", "f5 ", 8),
        "passes.txt": lambda: same("d3c3b3d2e1d6d7e3f4\n", "pass pass pass\n", 64),
        "rows.txt": lambda: same("", "---OX---\n", 64),
        "events.rawvf": lambda: same("Width: 2\nHeight: 1\nBoard:\n*0\nEvents:\n", "0.01 mv 1 1 (8 8)\n", 8),
        "moves.sav": lambda: same("SAVEFILE:1:x\n", "MOVE    :4:O1,1\n", 8),
        "rows.mine": lambda: same("255x9999999x9\n", "H" * 255 + "\n", 8),
    }
    with tempfile.TemporaryDirectory() as name:
        files = [write_wthor(Path(name), 200_000)]
        for file, text in texts.items():
            files.append(Path(name, file))
            files[-1].write_text(text())
        for file in files:
            words = {".mine": ("mines", "odds"), ".sav": ("mines", "stats"), ".rawvf": ("mines", "stats")}
            command = ("/usr/bin/time", "-f", "%U %S %M", CLI, *words.get(file.suffix, ("reversi", "replay")), file)
            said = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True).stderr.splitlines()
            user, system, kilobytes = map(float, said[-1].split())
            outcome = said[0].replace(name, "")[:70] if len(said) > 1 else "read"
            print(f"{file.name}, {file.stat().st_size >> 20} MB: {user + system:.1f} s, {kilobytes / 1024:.0f} MB; {outcome}")


def window() -> None:
    """Times are the processor's for the whole window, with its drawing, beside a step without the explorer."""
    from driving import BRAV, xdotool

    from drive import App, until

    with tempfile.TemporaryDirectory() as name, App(f"{BRAV} reversi") as app:
        base, folder = write_wthor(Path(name), GAMES), Path(f"/proc/{app.process.pid}")

        def milliseconds(*keys: str) -> str:
            times = []
            for key in keys:
                start = int((folder / "schedstat").read_text().split()[0])
                xdotool("key", key)
                time.sleep(0.7)
                times.append((int((folder / "schedstat").read_text().split()[0]) - start) / 1e6)
            return f"{sorted(times)[len(times) // 2]:.0f} ms at the median, {max(times):.0f} at most"

        def most_memory() -> str:
            peak = next(line for line in (folder / "status").read_text().splitlines() if line.startswith("VmHWM"))
            return f"{int(peak.split()[1]) / 1024:.0f} MB"

        xdotool("key", "ctrl+o")
        app.click("File")
        xdotool("type", base)
        xdotool("key", "Return")
        start = time.monotonic()
        app.find("Reading base.wtb…")
        until("the games", lambda: app.find("Surname0 Given"), 60)
        print(f"opened in {time.monotonic() - start:.1f} s")
        app.click("Search")
        print("a letter of a search:", milliseconds(*"surname12"))
        print("most memory, before a game is analysed:", most_memory())
        app.click("Surname12 Given")
        xdotool("key", "Home")
        print("a step without the explorer:", milliseconds(*["Right"] * 12))
        app.click("Explorer")
        xdotool("key", "Home")
        print("a step with it:", milliseconds(*["Right"] * 12, "End", "Left", "Left"))
        print("most memory, with the engine's tables:", most_memory())


if __name__ == "__main__":
    run_parts(readers, window)
