#!/usr/bin/env python3
"""Checks and measures the puzzle maker, for docs/engines/study.md.

usage: benches/puzzles.py [proofs] [ratings] [nearness] [race]
"""

import json
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

from common import CLI, run_parts, timed
from domino import BASELINE, build_baseline
from domino_rules import SEATS, Game

GAMES = ("domino", "reversi")
WEAK_LEVELS = (1, 2, 3, 4)
BAND = 400


def ask(game: str, *arguments: object) -> dict[str, Any]:
    command, *rest = map(str, arguments)
    return json.loads(timed(CLI, "--json", game, command, "--threads", "1", *rest).output)


def read_domino(position: str) -> Game:
    table, right, left, turn, *scores = position.split()
    board = {laid[5:]: laid[:4] for laid in table.split(",")}
    hands = {seat: [] if hand == "-" else hand.split(",") for seat, hand in zip(SEATS, (right, left))}
    return Game(board, hands, [], dict(zip(SEATS, map(int, scores))), turn)


def baseline_value(game: Game) -> int:
    return 0 if game.over() else int(timed(BASELINE, "solve", game.position()).output)


def proofs() -> None:
    """The baseline solves the position after every legal move of each puzzle."""
    build_baseline()
    for cards, puzzles in {2: 20, 3: 10, 4: 10, 5: 8, 6: 4, 7: 1}.items():
        moves = 0
        for puzzle in ask("domino", "puzzles", "--count", puzzles, "--cards", cards)["puzzles"]:
            game = read_domino(puzzle["position"])
            values = {move: game.points(move) - baseline_value(game.after(move)) for move in game.moves()}
            best = {move for move, value in values.items() if value == max(values.values())}
            if (max(values.values()), best) != (puzzle["value"], set(puzzle["solutions"])):
                sys.exit(f"the baseline finds {max(values.values())} by {best} in {puzzle}")
            if len(best) > 3 or max(map(game.points, best)) == max(map(game.points, values)):
                sys.exit(f"this is no puzzle: {puzzle}")
            moves += len(values)
        print(f"{cards} cards: {puzzles} puzzles agree with the baseline, over {moves} moves")


def reversi_after(position: str, move: str) -> str:
    squares, mover = list(position[:64]), position[-1]
    other = "O" if mover == "X" else "X"
    if move != "pass":
        column, row = ord(move[0]) - ord("a"), int(move[1]) - 1
        for across, down in ((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y):
            cells = ((column + across * step, row + down * step) for step in range(1, 8))
            ray = [8 * y + x for x, y in cells if 0 <= x < 8 and 0 <= y < 8]
            run = next((step for step, index in enumerate(ray) if squares[index] != other), 0)
            if run and squares[ray[run]] == mover:
                for index in ray[:run]:
                    squares[index] = mover
        squares[8 * row + column] = mover
    return f"{''.join(squares)} {other}"


def after(game: str, position: str, move: str) -> str:
    return read_domino(position).after(move).position() if game == "domino" else reversi_after(position, move)


def points(game: str, position: str, move: str) -> int:
    """What `solve` leaves out of its value once the move is made."""
    return read_domino(position).points(move) if game == "domino" else 0


def is_over(game: str, position: str) -> bool:
    if game == "domino":
        return read_domino(position).over()
    empty = [f"{'abcdefgh'[index % 8]}{index // 8 + 1}" for index in range(64) if position[index] == "-"]
    turns = [(f"{position[:64]} {own}", other) for own, other in ("XO", "OX")]
    return all(
        reversi_after(turn, move).count(other, 0, 64) == turn.count(other, 0, 64)
        for turn, other in turns
        for move in empty
    )


def attempt(game: str, puzzle: dict[str, Any], level: int, seeds: Iterator[int]) -> tuple[bool, bool]:
    """Whether the level finds the first move, and whether it keeps the whole value against perfect play."""

    def choose(position: str) -> str:
        return ask(game, "best", "--level", level, "--seed", next(seeds), "--", position)["move"]

    position, value = puzzle["position"], puzzle["value"]
    move = choose(position)
    if move not in puzzle["solutions"]:
        return False, False
    while True:
        value, position = value - points(game, position, move), after(game, position, move)
        if game == "domino" and is_over(game, position):
            return True, value == 0
        reply = ask(game, "solve", "--", position)
        if -reply["value"] < value or is_over(game, position):
            return True, -reply["value"] == value
        value, position = value + points(game, position, reply["move"]), after(game, position, reply["move"])
        if is_over(game, position):
            return True, True
        move = choose(position)


def ratings() -> None:
    """The levels play each puzzle out, with other seeds than those that rated it."""
    seeds = count(1)
    for game in GAMES:
        bands: dict[int, list[dict[str, Any]]] = defaultdict(list)
        for puzzle in ask(game, "puzzles", "--count", 200, "--seed", 2026)["puzzles"]:
            bands[(puzzle["rating"] - 500) // BAND].append(puzzle)
        print(f"{game}: per cent played out perfectly (and with the first move found) by levels {WEAK_LEVELS}")
        for band, puzzles in sorted(bands.items()):
            cells = []
            for level in WEAK_LEVELS:
                attempts = [attempt(game, puzzle, level, seeds) for puzzle in puzzles for _ in range(2)]
                found, solved = (100 * statistics.mean(column) for column in zip(*attempts))
                cells.append(f"{solved:5.1f} ({found:3.0f})")
            print(f"  from {500 + band * BAND:4}, {len(puzzles):3} puzzles: {'  '.join(cells)}")


def nearness() -> None:
    for game in GAMES:
        for wanted in range(600, 2401, 300):
            options = ["puzzles", "--threads", "1", "--rating", str(wanted)]
            runs = [timed(CLI, "--json", game, *options, "--seed", str(seed)) for seed in range(15)]
            times = [run.seconds for run in runs]
            misses = [abs(json.loads(run.output)["puzzles"][0]["rating"] - wanted) for run in runs]
            print(
                f"{game} near {wanted:4}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s; "
                f"misses by {statistics.median(misses):.0f} at the median, {max(misses)} at most"
            )


def race() -> None:
    """A race asks for ever higher ratings, and a rating that a theme never reaches takes longest."""
    for theme in ("most", "spoil", "leave", "prepare"):
        options = ["puzzles", "--threads", "1", "--theme", theme, "--rating", "2400"]
        times = [timed(CLI, "domino", *options, "--seed", str(seed)).seconds for seed in range(50)]
        print(f"{theme}: median {1000 * statistics.median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    run_parts(proofs, ratings, nearness, race)
