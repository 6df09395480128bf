# mypyc: skip
"""Observations of version 0 as NumPy arrays, and the actions and rewards of every version."""

import operator
from collections.abc import Iterable
from os import PathLike
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from dresseur import Card, Deck, Game, IllegalMoveError
from dresseur.api.game import state_of
from dresseur.bots.seat import Seat, state_behind
from dresseur.engine.state import State
from dresseur.rl import layout
from dresseur.rl.encoding import is_legal, option_index, write_all

DeckLike = Iterable[Card] | str | PathLike[str]
Observation = NDArray[np.int16]
HIGHEST = np.iinfo(np.int16).max


def cards_of(deck: DeckLike) -> list[Card]:
    return list(Deck.load(deck) if isinstance(deck, (str, PathLike)) else deck)


class Sheet:
    """Observations, a line each, over a bytearray: compiled code writes to nothing else as fast."""

    def __init__(self, count: int, width: int = layout.SIZE) -> None:
        self.data = bytearray(2 * count * width)
        self.lines: Observation = np.frombuffer(self.data, "<i2").reshape(count, width)


def seat_number(seat: SupportsIndex) -> int:
    if seat not in (0, 1):
        raise ValueError(f"a seat is 0 or 1, not {seat!r}")
    return operator.index(seat)


def _observed(state: State, seat: SupportsIndex, full: bool) -> Observation:
    sheet = Sheet(1)
    write_all(sheet.data, [state], [seat_number(seat)], full)
    return sheet.lines.ravel()


def encode(seat: Seat) -> Observation:
    """The observation of a bot's own seat."""
    return _observed(state_behind(seat), seat.number, False)


def observe(game: Game, seat: SupportsIndex) -> Observation:
    """What the seat knows, and its options if it is to decide."""
    return _observed(state_of(game), seat, False)


def observe_with_full_information(game: Game, seat: SupportsIndex) -> Observation:
    """The same with every hidden card shown: for a critic, never for a policy."""
    return _observed(state_of(game), seat, True)


def verbs_of(observations: Observation) -> Observation:
    """A view of each option's verb, which is 0 where there is no option."""
    return observations[..., layout.start_of("options") :: 4]


def act(game: Game, action: SupportsIndex) -> None:
    index = operator.index(action)
    if not is_legal(state_of(game), index):
        raise IllegalMoveError(f"action {index} is masked")
    game.choose(option_index(state_of(game), index))


def reward_of(game: Game, seat: int) -> float:
    result = game.result
    if result is None or result.winner is None:
        return 0.0
    return 1.0 if result.winner == seat else -1.0
