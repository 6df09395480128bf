"""Groups of Pokémon in play, and choosing among them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.conditions import Check, Has
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, only_lowest, single, smaller, without_lowest
from dresseur.engine.frames import Context, Frame
from dresseur.engine.ids import active_place, places_at
from dresseur.engine.nodes import Amount, Filter, Group
from dresseur.engine.options import pick_pokemon
from dresseur.engine.state import NOBODY, Pokemon, State

ACTIVE_SLOT: Final = t.ACTIVE_SLOT
ANY_SLOT: Final = t.SEAT_PLACES | t.GHOST_SLOT

THIS_POKEMON: Final = 0
THAT_POKEMON: Final = 1
THE_OTHER_POKEMON: Final = 2
THE_DEFENDING_POKEMON: Final = 3
THE_ATTACKING_POKEMON: Final = 4


def seats_of(context: Context, player: i64) -> i64:
    """ME, THEM or BOTH as a mask of seats."""
    return player if context.seat == 0 or player == t.BOTH else player ^ t.BOTH


def seat_of(context: Context, player: i64) -> i64:
    return context.seat ^ 1 if player == t.THEM else context.seat


class Team(Group):
    """A group that can be narrowed and asked about."""

    def where(self, fitting: Filter) -> Team:
        return Where(self, fitting)

    def has(self, fitting: Filter) -> Check:
        return Has(self, fitting)

    def are_all(self, fitting: Filter) -> Check:
        return Has(self, fitting, True)


@dataclass(eq=False, repr=False)
class Area(Team):
    """A player's Active Spot, Bench or both."""

    player: i64
    slots: i64

    def _mask(self, context: Context) -> i64:
        if self.player == t.BOTH:
            return places_at(0, self.slots) | places_at(1, self.slots)
        return places_at(seat_of(context, self.player), self.slots)

    def places(self, state: State, context: Context) -> i64:
        return self._mask(context) & state.present

    def includes(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        recalled = context.recalls_hit and pokemon.struck_down
        place = pokemon.place_when_hit if recalled else pokemon.place
        return pokemon is not NOBODY and has(self._mask(context), place)


@dataclass(eq=False, repr=False)
class Where(Team):
    group: Group
    fitting: Filter

    def prepare(self) -> None:
        refuse_choice(self.group)

    def places(self, state: State, context: Context) -> i64:
        places = self.group.places(state, context)
        found: i64 = 0
        while places:
            if self.fitting.fits_pokemon(state, context, state.board[lowest(places)]):
                found |= only_lowest(places)
            places = without_lowest(places)
        return found

    def names_one(self) -> bool:
        return self.group.names_one()

    def includes(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        if not self.group.includes(state, context, pokemon):
            return False
        return self.fitting.fits_pokemon(state, context, pokemon)


@dataclass(eq=False, repr=False)
class Ref(Team):
    """A Pokémon that the text points at."""

    which: i64

    def _mask(self, state: State, context: Context) -> i64:
        which = self.which
        if which == THAT_POKEMON:
            return context.it
        if which == THE_OTHER_POKEMON:
            return context.other
        place = state.attacker if which == THE_ATTACKING_POKEMON else context.this
        if which == THE_DEFENDING_POKEMON and not context.bound:
            place = active_place(context.seat ^ 1)
        if place == t.NOWHERE:
            return 0
        return single(place)

    def places(self, state: State, context: Context) -> i64:
        return self._mask(state, context) & state.present

    def names_one(self) -> bool:
        return True

    def includes(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon is not NOBODY and has(self._mask(state, context), pokemon.place)


@dataclass(eq=False, repr=False)
class Choice(Group):
    """So many Pokémon of a group, picked by the player. Only a step's target can be one."""

    group: Group
    count: Amount
    up_to: bool = False

    def places(self, state: State, context: Context) -> i64:
        return self.group.places(state, context)


def refuse_choice(group: Group) -> None:
    if isinstance(group, Choice):
        raise TypeError("nobody would be asked to choose here: use for_each(one_of(...), ...)")


def is_that_pokemon(group: Group) -> bool:
    if isinstance(group, Where):
        return is_that_pokemon(group.group)
    return isinstance(group, Ref) and group.which == THAT_POKEMON


def select(state: State, frame: Frame, group: Group, eligible: i64, purpose: str) -> i64:
    """The places that a step acts on, among the eligible ones; or ASKED."""
    if not isinstance(group, Choice):
        return eligible
    most = group.count.value(state, frame)
    least = most
    if group.up_to:
        least = 0 if frame.cause == t.BY_ATTACK else smaller(1, most)  # R89
    return pick_pokemon(state, frame, frame.seat, purpose, eligible, least, most)
