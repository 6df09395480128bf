"""Writes what seats know as rows of bytes, many observations end to end."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.encoding.card_rows import CardRows, add_hidden_cards, add_known_cards
from dresseur.encoding.game_rows import game_row
from dresseur.encoding.option_rows import option_rows
from dresseur.encoding.pokemon_rows import add_bench_prizes, pokemon_row
from dresseur.encoding.reach import Reach
from dresseur.engine.chance import Stream, streams
from dresseur.engine.redeal import redeal_with
from dresseur.engine.state import State

CHANCE: Final = streams(0)


class Encoder:
    """`counts` has three numbers an observation: its rows of Pokémon, of options and of cards."""

    def __init__(self) -> None:
        self.game: list[bytearray] = []
        self.pokemon: list[bytearray] = []
        self.options: list[bytearray] = []
        self.cards = CardRows()
        self.counts: list[int] = []

    def add(self, real: State, seat: i64, with_hidden: bool, with_options: bool) -> None:
        # Attacks are worked out on a copy dealt afresh, so no figure can betray a hidden card.
        state = redeal_with(real, seat, _fixed_chance())
        mine = [Reach(state, pokemon) for pokemon in state.in_play(state.places_of(seat))]
        theirs = [Reach(state, pokemon) for pokemon in state.in_play(state.places_of(seat ^ 1))]
        my_rows = [pokemon_row(state, seat, reach, theirs) for reach in mine]
        their_rows = [pokemon_row(state, seat, reach, mine) for reach in theirs]
        add_bench_prizes(my_rows, mine)
        add_bench_prizes(their_rows, theirs)
        self.pokemon.extend(my_rows)
        self.pokemon.extend(their_rows)
        self.game.append(game_row(state, seat, my_rows, their_rows))
        deciding = with_options and not real.over and real.chooser == seat
        options = option_rows(state, my_rows) if deciding else []
        self.options.extend(options)
        cards = self.cards.count
        add_known_cards(self.cards, state, seat)
        if with_hidden:
            add_hidden_cards(self.cards, real, seat)
        self.counts.extend([len(mine) + len(theirs), len(options), self.cards.count - cards])


def _fixed_chance() -> tuple[Stream, Stream, Stream]:
    return CHANCE[0].clone(), CHANCE[1].clone(), CHANCE[2].clone()


def deciders(states: list[State], with_hidden: bool, with_options: bool) -> Encoder:
    """What the seat to decide knows, in each game."""
    encoder = Encoder()
    for state in states:
        encoder.add(state, state.chooser, with_hidden, with_options)
    return encoder
