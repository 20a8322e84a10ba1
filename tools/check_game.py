#!/usr/bin/python3
"""Plays a whole game of Dominó BRAV with the mouse, on a first launch of the real window.

usage: tools/desktop tools/check_game.py BRAV

Every card and score is checked against domino_rules.py. On the way the window is resized, and the
program is killed and started again.
"""

import random
import shlex
import sys
import time

from domino_labels import face_in, slot_label, spoken
from domino_rules import DECK, FIRST_CARD, FIRST_CELL, HAND_SIZE, SEATS, Game, rotations
from drive import RIGHT_BUTTON, App, until

RESIZE_AFTER_MOVE, KILL_AFTER_MOVE = 9, 18


class Table:
    """The game in the window, beside the same game by the rules. The deal is learnt as the cards appear."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.unseen = set(DECK)
        self.slots: dict[str, dict[int, str]] = {seat: {} for seat in SEATS}
        self.game = Game({FIRST_CELL: FIRST_CARD}, {seat: [] for seat in SEATS}, [], dict.fromkeys(SEATS, 0), "right")
        for seat in SEATS:
            for slot in range(HAND_SIZE):
                self.await_draw(seat, slot)
        self.check_counters()

    def await_draw(self, seat: str, slot: int) -> None:
        def unseen_face() -> str | None:
            face = face_in(self.app.find(slot_label(seat, slot)).name)
            return face if self.unseen.intersection(rotations(face)) else None

        face = until(f"a new card from the deck in {slot_label(seat, slot)}", unseen_face)
        self.unseen.difference_update(rotations(face))
        self.slots[seat][slot] = face
        self.game.hands[seat].append(face)

    def play_at_random(self, dice: random.Random) -> None:
        seat = self.game.turn
        slot = dice.choice(sorted(self.slots[seat]))
        face, label = self.slots[seat].pop(slot), slot_label(seat, slot)
        self.app.click(label)
        for _ in range(dice.choice((0, 0, 1, 2))):
            self.app.click(label, RIGHT_BUTTON)
            face = face[3] + face[:3]
            self.app.find(f"{label} {spoken(face)}")
        cell = dice.choice(self.game.open_cells())
        self.app.click(f"{cell}:")
        self.app.find(f"{cell}: {spoken(face)}")
        self.game = self.game.after(f"{face}@{cell}")
        if self.unseen:
            self.await_draw(seat, slot)

    def kill_and_resume(self) -> None:
        # A move must be on the disk within a second.
        time.sleep(1)
        self.app.kill()
        self.app.start()
        for cell, face in self.game.board.items():
            self.app.find(f"{cell}: {spoken(face)}")

    def check_counters(self) -> None:
        for seat in SEATS:
            self.app.find(f"{seat.title()} score: {self.game.scores[seat]}")
        self.app.find(f"Deck: {len(self.unseen)}")


def main(brav: str) -> None:
    dice = random.Random(0)
    with App(shlex.quote(brav)) as app:
        table = Table(app)
        for move in range(1, len(DECK) + 1):
            table.play_at_random(dice)
            if move == RESIZE_AFTER_MOVE:
                app.resize(900, 640)
            if move == KILL_AFTER_MOVE:
                table.kill_and_resume()
            table.check_counters()
    print(f"{len(DECK)} cards played and checked: right {table.game.scores['right']}, left {table.game.scores['left']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
