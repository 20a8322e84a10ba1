#!/usr/bin/env python3
"""Measures what wins in Dominó BRAV, for docs/strategy.md and the lessons. Every game is seeded.

usage: benches/strategy.py [habits] [scoring] [corners] [cards] [endings] [best_moves]
"""

import json
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from common import CLI, run_parts, timed
from domino_rules import COLUMNS, CONTACTS, ROWS, Game, neighbour, rotations, shuffled

ENGINE_GAMES, REVIEWED_GAMES = 200, 16

Board = dict[str, str]
# The card across each side of a cell, in the order of CONTACTS.
Around = tuple[str | None, ...]
Player = Callable[[Game, random.Random], str]
# Each position of a game, with the move made in it.
Line = list[tuple[Game, str]]

NEIGHBOURS = {x + y: [neighbour(x + y, *step) or "" for step in CONTACTS] for x in COLUMNS for y in ROWS}


def cli(*arguments: str) -> Any:
    return json.loads(timed(CLI, "--json", "domino", *arguments, "--threads", "1").output)


def open_cells(board: Board) -> dict[str, Around]:
    cells = {near for cell in board for near in NEIGHBOURS[cell] if near and near not in board}
    return {cell: tuple(map(board.get, NEIGHBOURS[cell])) for cell in sorted(cells)}


@cache
def scores(card: str, around: Around) -> dict[str, int]:
    """What a card scores in a cell, for each way that it can lie."""
    sides = [(other, pairs) for other, pairs in zip(around, CONTACTS.values()) if other]
    return {
        face: sum(face[mine] == other[theirs] for other, pairs in sides for mine, theirs in pairs)
        for face in rotations(card)
    }


@cache
def fit(card: str, around: Around) -> int:
    return max(scores(card, around).values())


def most(board: Board, hand: Sequence[str]) -> int:
    return max((fit(card, around) for around in open_cells(board).values() for card in hand), default=0)


def most_now(game: Game) -> int:
    return most(game.board, game.hands[game.turn])


def moves_scoring(game: Game, least: int) -> list[str]:
    return [
        f"{face}@{cell}"
        for cell, around in open_cells(game.board).items()
        for card in game.hands[game.turn]
        for face, points in scores(card, around).items()
        if points >= least
    ]


def board_after(game: Game, move: str) -> Board:
    face, cell = move.split("@")
    return game.board | {cell: face}


def leaves(game: Game, move: str) -> int:
    """The most that the other hand can score in answer."""
    return most(board_after(game, move), game.hands["left" if game.turn == "right" else "right"])


def keeps(game: Game, move: str) -> int:
    """The most that the mover's other cards could score next."""
    return most(board_after(game, move), [card for card in game.hands[game.turn] if move[:4] not in rotations(card)])


def greedy(game: Game, dice: random.Random) -> str:
    return dice.choice(moves_scoring(game, most_now(game)))


def wary(merit: Callable[[Game, str], float] = lambda game, move: 0) -> Player:
    """Takes the most points, and with them leaves the least. `merit` settles a tie, and then chance."""
    return lambda game, dice: max(
        moves_scoring(game, most_now(game)), key=lambda move: (-leaves(game, move), merit(game, move), dice.random())
    )


def trader(game: Game, dice: random.Random) -> str:
    """Plays as `wary` does, but gives up a point if that costs the other hand two or more."""
    moves = moves_scoring(game, most_now(game) - 1)
    return max(moves, key=lambda move: (game.points(move) - leaves(game, move), game.points(move), dice.random()))


def engine(game: Game, dice: random.Random) -> str:
    return str(cli("best", "--level", "5", "--seed", str(dice.getrandbits(32)), game.position())["move"])


def play(deal: int, right: Player, left: Player) -> Line:
    game, dice, line = Game.deal(shuffled(deal)), random.Random(deal), []
    while not game.over():
        move = (right if game.turn == "right" else left)(game, dice)
        line.append((game, move))
        game = game.after(move)
    return line


def margin(line: Line) -> int:
    """That of the right hand, which moves first."""
    return sum(game.points(move) * (1 if game.turn == "right" else -1) for game, move in line)


@cache
def engine_games() -> list[Line]:
    return [play(deal, engine, engine) for deal in range(ENGINE_GAMES)]


def engine_moves() -> Line:
    return [turn for line in engine_games() for turn in line]


def mean(values: Iterable[float]) -> str:
    """With half the width of its 95% interval, and the size of the sample."""
    sample = list(values)
    error = 1.96 * statistics.stdev(sample) / len(sample) ** 0.5
    return f"{statistics.fmean(sample):.2f} ± {error:.2f} (n = {len(sample)})"


def shares(values: Sequence[int]) -> str:
    """Each with half the width of its 95% interval, as if the values were independent."""

    def share(count: int) -> str:
        part = count / len(values)
        return f"{part:.1%} ± {196 * (part * (1 - part) / len(values)) ** 0.5:.1f}"

    counts = sorted(Counter(values).items())
    return ", ".join(f"{value}: {share(count)}" for value, count in counts) + f" (n = {len(values)})"


def habits() -> None:
    """Each habit meets a player who lacks only that, from both seats of so many deals."""
    matches = {
        "leaves the least": (wary(), greedy, 200),
        "gives one to save two": (trader, wary(), 200),
        "keeps a card that scores next": (wary(keeps), wary(), 200),
        "spends plain cards": (wary(lambda game, move: len(set(move[:4])) == 1), wary(), 600),
    }
    for name, (player, rival, deals) in matches.items():
        margins = [(margin(play(deal, player, rival)) - margin(play(deal, rival, player))) / 2 for deal in range(deals)]
        print(f"{name}: wins by {mean(margins)}")


def scoring() -> None:
    print("points of a move:", shares([game.points(move) for game, move in engine_moves()]))


def corners() -> None:
    """A corner is an empty cell beside two cards or more."""
    beside = defaultdict(list)
    for game, move in engine_moves():
        beside[sum(near in game.board for near in NEIGHBOURS[move[-2:]]) > 1].append(game.points(move))
    for is_corner, points in sorted(beside.items()):
        print("points in a corner:" if is_corner else "points beside one card:", mean(points))

    def opens_four(game: Game, move: str) -> bool:
        after = game.after(move)
        changed = [around for cell, around in open_cells(after.board).items() if cell in NEIGHBOURS[move[-2:]]]
        return any(fit(card, around) >= 4 for around in changed for card in after.hands[after.turn])

    dice = random.Random(0)
    print("level 5 opens a four:", shares([opens_four(game, move) for game, move in engine_moves()]))
    print("greedy would:", shares([opens_four(game, greedy(game, dice)) for game, _ in engine_moves()]))


def cards() -> None:
    points = defaultdict(list)
    for game, move in engine_moves():
        points[len(set(move[:4]))].append(game.points(move))
    for colours, scored in sorted(points.items()):
        print(f"points of a card with {colours} colours:", mean(scored))


def endings() -> None:
    """What a greedy move loses against perfect play, by the cards left in both hands."""

    def value(game: Game) -> int:
        return 0 if game.over() else int(cli("solve", game.position())["value"])

    dice = random.Random(0)
    for left in range(2, 7):
        losses, sacrifices = [], []
        for line in engine_games():
            (game, perfect), hasty = line[-left], greedy(line[-left][0], dice)
            losses.append(value(game) - game.points(hasty) + value(game.after(hasty)))
            sacrifices.append(game.points(perfect) < most_now(game))
        print(f"{left} cards left: greed loses {mean(losses)}; the solver takes less: {shares(sacrifices)}")


def best_moves() -> None:
    """The review searches far deeper than level 5, and solves the last ten cards."""
    given_up = defaultdict(list)
    for deal, line in enumerate(engine_games()[:REVIEWED_GAMES]):
        moves = " ".join(move for _, move in line)
        review = cli("analyse", "--deal", " ".join(shuffled(deal)), "--moves", moves)
        for (game, _), judged in zip(line, review["moves"]):
            stage = "with a deck" if game.pile else "without"
            given_up[stage].append(most_now(game) - game.points(judged["best"]))
    for stage, points in given_up.items():
        print(f"points that the best move gives up, {stage}:", shares(points))


if __name__ == "__main__":
    run_parts(habits, scoring, corners, cards, endings, best_moves)
