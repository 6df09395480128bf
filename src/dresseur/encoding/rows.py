"""The rows of bytes that an observation is written in."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine.bits import first_few, larger, lowest, smaller, without_lowest
from dresseur.engine.cards import CardDef

LARGEST: Final = 255
CARD_BYTES: Final = 2


class Layout:
    """The named columns of one kind of row. Its `cards` come first, two bytes each.

    A column's unit is a typical large value, by which a network may divide it.
    """

    def __init__(self, cards: list[str]) -> None:
        self.cards = cards
        self.names: list[str] = []
        self.units: list[int] = []
        self._blank = bytearray(self.start)

    @property
    def start(self) -> int:
        """The byte at which the figures begin."""
        return CARD_BYTES * len(self.cards)

    @property
    def width(self) -> int:
        return self.start + len(self.names)

    def new_row(self) -> bytearray:
        return self._blank[:]

    def figure(self, name: str, unit: int = 1) -> i64:
        """Add a column, and return its byte."""
        self.names.append(name)
        self.units.append(unit)
        self._blank.append(0)
        return self.width - 1

    def figures(self, name: str, labels: list[str], unit: int = 1) -> i64:
        """Add a column for each label, and return the byte of the first."""
        first = self.width
        for label in labels:
            self.figure(f"{name}_{label}", unit)
        return first

    def numbered(self, name: str, count: int) -> i64:
        return self.figures(name, [str(number) for number in range(count)])


def put(row: bytearray, at: i64, value: i64) -> None:
    """Write a figure, kept between 0 and 255."""
    if value > 0:
        row[at] = smaller(value, LARGEST)


def flag(row: bytearray, at: i64, raised: bool) -> None:
    if raised:
        row[at] = 1


def put_bits(row: bytearray, at: i64, bits: i64, count: i64) -> None:
    bits &= first_few(count)
    while bits:
        row[at + lowest(bits)] = 1
        bits = without_lowest(bits)


def put_rank(row: bytearray, at: i64, value: i64, count: i64) -> None:
    """Raise one of `count` flags; the last stands for all larger values."""
    row[at + larger(0, smaller(value, count - 1))] = 1


def put_at_most(row: bytearray, at: i64, value: i64, steps: list[int]) -> None:
    """Raise a flag for each of the rising `steps` that the value does not pass."""
    step: i64 = len(steps) - 1
    while step >= 0 and value <= steps[step]:
        row[at + step] = 1
        step -= 1


def put_card(row: bytearray, position: i64, card: CardDef) -> None:
    """A card is its catalogue number plus one, low byte first. 0 is nothing or unknown."""
    index = card.number + 1
    row[CARD_BYTES * position] = index & 255
    row[CARD_BYTES * position + 1] = index >> 8
