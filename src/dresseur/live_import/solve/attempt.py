"""One way that the game may have gone so far, in which unseen cards are still blank.

A card of the engine is only a place here: it gets a name when the log shows it, and loses it when
it is shuffled away. The trail keeps all that, for `ledger` to work out which card was where.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Final, NamedTuple

from dresseur.engine.bits import members, single
from dresseur.engine.cards import CardDef, Roster
from dresseur.engine.ids import card_bit, card_id, card_ids
from dresseur.engine.rules import FULL_RULES
from dresseur.engine.state import Pokemon, State
from dresseur.live_import.log import Fact

BLANKS: Final = [CardDef(-2 - index, "", "", 0) for index in range(FULL_RULES.deck_size)]


def index_of_blank(card: CardDef) -> int:
    return -2 - card.number


class NamedCard(NamedTuple):
    card: int
    number: int  # of the card that it is
    line: int


class Mixed(NamedTuple):
    """These cards of one seat can no longer be told apart."""

    cards: list[int]


class Dealt(NamedTuple):
    """How chance fell: an entry of the position's script `key`, "shuffles" or "at_random"."""

    seat: int
    key: str
    cards: list[int]


class Chosen(NamedTuple):
    purpose: str
    code: int
    move: int | None  # the move of the log that it starts


Note = NamedCard | Mixed | Dealt | Chosen | str  # a string is a coin


class Trail(NamedTuple):
    note: Note
    before: Trail | None


class Attempt:
    """One reading of a log, played on the engine.

    `named` and `tried` are each seat's masks of cards that are not blank.

    A tried card is a blank of a hand, named on trial so that a move that needs it is on offer.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.move = -1
        self.facts: list[Fact] = []  # of that move, yet to come about
        self.line = 1
        self.untold = -1  # how many facts were open before the last move that no line tells of
        self.named = [0, 0]
        self.tried = [0, 0]
        self.trail: Trail | None = None

    def fork(self) -> Attempt:
        fork = copy(self)
        fork.state = self.state.clone()
        fork.named = self.named.copy()
        fork.tried = self.tried.copy()
        return fork

    def note(self, note: Note) -> None:
        self.trail = Trail(note, self.trail)

    def notes(self) -> list[Note]:
        notes, trail = [], self.trail
        while trail is not None:
            notes.append(trail.note)
            trail = trail.before
        return notes[::-1]

    def unnamed(self, seat: int, cards: int) -> list[int]:
        """Those that are not tried come first."""
        cards &= ~self.named[seat]
        return members(cards & ~self.tried[seat], 0) + members(cards & self.tried[seat], 0)

    def name(self, seat: int, cards: Mapping[int, CardDef], line: int) -> None:
        self._write(seat, cards)
        for index, card in cards.items():
            self.named[seat] |= single(index)
            self.tried[seat] &= ~single(index)
            self.note(NamedCard(card_id(seat, index), card.number, line))

    def try_as(self, seat: int, cards: Mapping[int, CardDef]) -> None:
        self._write(seat, cards)
        self.tried[seat] |= sum(single(index) for index in cards)

    def end_trials(self) -> None:
        for seat in (0, 1):
            self._blank(seat, self.tried[seat])

    def mix(self, seat: int, cards: int) -> None:
        self._blank(seat, cards & (self.named[seat] | self.tried[seat]))
        mixed = Mixed(card_ids(cards, seat))
        if mixed.cards and (self.trail is None or self.trail.note != mixed):
            self.note(mixed)

    def _blank(self, seat: int, cards: int) -> None:
        self._write(seat, {index: BLANKS[index] for index in members(cards, 0)})
        self.named[seat] &= ~cards
        self.tried[seat] &= ~cards

    def _write(self, seat: int, cards: Mapping[int, CardDef]) -> None:
        side = self.state.side(seat)
        roster = side.roster.cards
        if any(roster[index] is not card for index, card in cards.items()):
            side.roster = Roster(
                [cards.get(n, card) for n, card in enumerate(roster)], keep_order=True
            )

    def likeness(self) -> tuple[object, ...]:
        """Equal for two attempts that differ only in which twin is where."""
        state = self.state
        sides: list[object] = []
        for side in (state.a, state.b):
            deck = [max(state.card(card).number, -1) for card in side.order]
            zones = [_numbers(state, side.seat, zone) for zone in (side.hand, side.discard)]
            sides += [team_looks(state, side.seat), tuple(deck), *zones, len(side.lasting)]
        return self.move, len(self.facts), state.spent, *sides


def looks(state: State, pokemon: Pokemon) -> tuple[int, ...]:
    """Equal for two Pokémon that are alike in every way."""
    cards = _numbers(state, pokemon.seat, pokemon.attached | pokemon.under)
    marks = (pokemon.damage, pokemon.conditions, pokemon.deeds, pokemon.used)
    return pokemon.card.number, *marks, len(pokemon.lasting), pokemon.attack_turn, *cards


def team_looks(state: State, seat: int) -> tuple[tuple[int, ...], ...]:
    """The Active Pokémon's, then those of the Bench in no order."""
    team = [looks(state, pokemon) for pokemon in state.in_play(state.places_of(seat))]
    return *team[:1], *sorted(team[1:])


def _numbers(state: State, seat: int, cards: int) -> tuple[int, ...]:
    roster = state.side(seat).roster.cards
    return tuple(sorted(max(roster[index].number, -1) for index in members(cards, 0)))


def mask(indices: Iterable[int]) -> int:
    return sum(card_bit(index) for index in indices)
