"""Referees a match of Dominó BRAV between two programs, by the rules in tools/domino_rules.py."""

import re
import statistics
from dataclasses import dataclass
from pathlib import Path

from common import timed
from domino_rules import SEATS, Game, shuffled

# A command that takes a position as its last argument, and prints its move.
Player = list[str | Path]


@dataclass
class Result:
    """How the first player did. `score` is in per cent, and `error` is half the width of its 95% interval."""

    games: int
    score: float
    error: float
    mean_margin: float

    def __str__(self) -> str:
        return f"{self.games} games: score {self.score:.1f}% ± {self.error:.1f}, mean margin {self.mean_margin:+.2f}"


def choose(player: Player, game: Game) -> str:
    if move := re.search(r"[WRGB]{4}@[a-k][1-7]", timed(*player, game.position()).output):
        return move[0]
    raise SystemExit(f"{player[0]} gave no move for {game.position()}")


def margin(first: Player, second: Player, deal: list[str], seat: str) -> int:
    """Plays one game with the first player in that seat, and returns its points less the second's."""
    game = Game.deal(deal)
    while not game.over():
        game = game.after(choose(first if game.turn == seat else second, game))
    return 2 * game.scores[seat] - sum(game.scores.values())


def match(first: Player, second: Player, deals: int) -> Result:
    """Each deal is played from both seats, so that the luck of the deal cancels out."""
    pairs = [[margin(first, second, shuffled(f"0-{deal}"), seat) for seat in SEATS] for deal in range(deals)]
    scores = [statistics.mean(100 * (lead > 0) + 50 * (lead == 0) for lead in pair) for pair in pairs]
    return Result(
        games=2 * deals,
        score=statistics.mean(scores),
        error=1.96 * statistics.stdev(scores) / deals**0.5,
        mean_margin=statistics.mean(lead for pair in pairs for lead in pair),
    )
