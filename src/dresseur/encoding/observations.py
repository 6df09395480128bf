# mypyc: skip
"""Observations of version 1 as NumPy arrays, with no padding."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dresseur.encoding.card_rows import CARDS
from dresseur.encoding.encoder import Encoder, deciders
from dresseur.encoding.game_rows import GAME
from dresseur.encoding.option_rows import OPTION
from dresseur.encoding.pokemon_rows import POKEMON
from dresseur.encoding.rows import Layout
from dresseur.engine.state import State

VERSION = 1

Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]


class Rows(NamedTuple):
    """The rows of several observations end to end, and how many each has."""

    data: Bytes
    counts: Indices

    def owners(self) -> Indices:
        """For each row, its observation."""
        return np.arange(len(self.counts)).repeat(self.counts)

    def starts(self) -> Indices:
        starts: Indices = self.counts.cumsum() - self.counts
        return starts

    def positions(self) -> Indices:
        """For each row, its rank within its observation."""
        return np.arange(len(self.data)) - self.starts().repeat(self.counts)

    def indices_of(self, chosen: Indices) -> Indices:
        counts = self.counts[chosen]
        shifts = self.starts()[chosen] - (np.cumsum(counts) - counts)
        indices: Indices = np.arange(counts.sum()) + np.repeat(shifts, counts)
        return indices

    def take(self, chosen: Indices) -> Rows:
        return Rows(self.data.take(self.indices_of(chosen), axis=0), self.counts[chosen])

    def padded(self, values: NDArray[Any], filler: float) -> NDArray[Any]:
        """A value per row, laid out as a line per observation."""
        table = np.full((len(self.counts), self.counts.max()), filler, values.dtype)
        table[np.arange(table.shape[1]) < self.counts[:, None]] = values
        return table


class Observations(NamedTuple):
    game: Bytes
    pokemon: Rows
    options: Rows
    cards: Rows

    def take(self, chosen: Indices) -> Observations:
        ragged = (rows.take(chosen) for rows in (self.pokemon, self.options, self.cards))
        return Observations(self.game[chosen], *ragged)


def observe_deciders(states: list[State], *, hidden: bool = False) -> Observations:
    """What the seat to decide knows in each game, and with `hidden` what a critic may see."""
    return arrays_of(deciders(states, hidden, True))


def observe_boards(states: list[State], seats: list[int]) -> Observations:
    """What a seat knows in each game, without any options."""
    encoder = Encoder()
    for state, seat in zip(states, seats, strict=True):
        encoder.add(state, seat, False, False)
    return arrays_of(encoder)


def arrays_of(encoder: Encoder) -> Observations:
    pokemon, options, cards = np.array(encoder.counts, np.intp).reshape(-1, 3).T
    return Observations(
        _table(encoder.game, GAME),
        Rows(_table(encoder.pokemon, POKEMON), pokemon),
        Rows(_table(encoder.options, OPTION), options),
        Rows(_table([encoder.cards.written()], CARDS), cards),
    )


def joined(parts: Sequence[Observations]) -> Observations:
    games, *kinds = zip(*parts, strict=True)
    ragged = (Rows(*map(np.concatenate, zip(*rows, strict=True))) for rows in kinds)
    return Observations(np.concatenate(games), *ragged)


def cards_in(data: Bytes, layout: Layout) -> Indices:
    """The card indices that open each row."""
    return data[:, : layout.start].view("<u2").astype(np.intp)


def _table(rows: list[bytearray], layout: Layout) -> Bytes:
    return np.frombuffer(bytearray().join(rows), np.uint8).reshape(-1, layout.width)
