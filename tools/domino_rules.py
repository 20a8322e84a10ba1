"""The rules of Dominó BRAV, written plainly and apart from the Rust, so that each checks the other.

The notation is that of docs/rules.md. A card's face is its four colours, clockwise from the top left.
"""

import random
from dataclasses import dataclass
from typing import Self

FIRST_CELL, FIRST_CARD = "f4", "WRGB"
DECK = [
    "RRGB", "GRGB", "BRGB", "WWGB", "WGGB", "WBGB", "WRWB", "WRRB", "WRBB", "WRGW", "WRGR", "WRGG",
    "WRRW", "WGGW", "WWBB", "RRGG", "RRBB", "BGGB",
    "WRRR", "WGGG", "WBBB", "WRWW", "GRGG", "BRBB", "WWGW", "RRGR", "BBGB", "WWWB", "RRRB", "GGGB",
    "WWWW", "RRRR", "GGGG", "BBBB",
]  # fmt: skip
HAND_SIZE = 5
COLUMNS, ROWS = "abcdefghijk", "1234567"
SEATS = ("right", "left")
# For the step to each neighbour, the corners that touch: a card's own, then the neighbour's.
CONTACTS = {
    (0, -1): ((0, 3), (1, 2)),
    (1, 0): ((1, 0), (2, 3)),
    (0, 1): ((2, 1), (3, 0)),
    (-1, 0): ((3, 2), (0, 1)),
}


def rotations(card: str) -> list[str]:
    return sorted({card[turns:] + card[:turns] for turns in range(4)})


def neighbour(cell: str, dx: int, dy: int) -> str | None:
    x, y = COLUMNS.index(cell[0]) + dx, ROWS.index(cell[1]) + dy
    return COLUMNS[x] + ROWS[y] if 0 <= x < len(COLUMNS) and 0 <= y < len(ROWS) else None


def shuffled(seed: int | str) -> list[str]:
    return random.Random(seed).sample(DECK, len(DECK))


@dataclass
class Game:
    board: dict[str, str]
    hands: dict[str, list[str]]
    pile: list[str]
    scores: dict[str, int]
    turn: str

    @classmethod
    def deal(cls, order: list[str]) -> Self:
        dealt, pile = order[: 2 * HAND_SIZE], order[2 * HAND_SIZE :]
        hands = {"left": dealt[0::2], "right": dealt[1::2]}
        return cls({FIRST_CELL: FIRST_CARD}, hands, pile, dict.fromkeys(SEATS, 0), "right")

    def over(self) -> bool:
        return not self.hands[self.turn]

    def open_cells(self) -> list[str]:
        near = {neighbour(cell, *step) for cell in self.board for step in CONTACTS}
        return sorted(cell for cell in near if cell and cell not in self.board)

    def moves(self) -> list[str]:
        faces = [face for card in self.hands[self.turn] for face in rotations(card)]
        return [f"{face}@{cell}" for cell in self.open_cells() for face in faces]

    def points(self, move: str) -> int:
        face, cell = move.split("@")
        return sum(
            face[own] == other[theirs]
            for step, corners in CONTACTS.items()
            if (other := self.board.get(neighbour(cell, *step) or ""))
            for own, theirs in corners
        )

    def after(self, move: str) -> "Game":
        face, cell = move.split("@")
        kept = [card for card in self.hands[self.turn] if face not in rotations(card)]
        if len(kept) == len(self.hands[self.turn]) or cell not in self.open_cells():
            raise ValueError(f"illegal move {move} in {self.position()}")
        return Game(
            board=self.board | {cell: face},
            hands=self.hands | {self.turn: kept + self.pile[:1]},
            pile=self.pile[1:],
            scores=self.scores | {self.turn: self.scores[self.turn] + self.points(move)},
            turn="left" if self.turn == "right" else "right",
        )

    def position(self) -> str:
        board = ",".join(f"{face}@{cell}" for cell, face in self.board.items())
        hands = [",".join(self.hands[seat]) or "-" for seat in SEATS]
        return " ".join([board, *hands, self.turn, *(str(self.scores[seat]) for seat in SEATS)])
