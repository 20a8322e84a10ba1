"""The accessible labels of Dominó BRAV's cards, such as "Right card 1: white red green blue"."""

import re

COLOURS = {"W": "white", "R": "red", "G": "green", "B": "blue"}


def slot_label(seat: str, slot: int) -> str:
    return f"{seat.title()} card {slot + 1}:"


def spoken(face: str) -> str:
    return " ".join(COLOURS[letter] for letter in face)


def face_in(label: str) -> str:
    """The face that a label names, which is "" for an empty slot or cell."""
    return "".join(colour[0].upper() for colour in re.findall("|".join(COLOURS.values()), label)[:4])
