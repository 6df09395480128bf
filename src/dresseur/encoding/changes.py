"""What changed between two states, and which of several states has gained most."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine.bits import larger, size, smaller, without_lowest
from dresseur.engine.ids import is_active
from dresseur.engine.state import NOBODY, Pokemon, State
from dresseur.engine.stats import hp_left

PRIZE_WORTH: Final = 200  # in damage, to tell the best of several attacks
WIN_WORTH: Final = 100_000


@mypyc_attr(acyclic=True, free_list_len=1)
class Change:
    """What befell one side between two states."""

    def __init__(self, before: State, after: State, seat: i64) -> None:
        old = before.side(seat)
        new = after.side(seat)
        self.prizes: i64 = len(old.prize_order) - len(new.prize_order)
        self.hand = size(new.hand) - size(old.hand)
        self.active_damage: i64 = 0
        self.bench_damage: i64 = 0
        self.energy: i64 = 0
        self.conditions: i64 = 0
        self.effects: i64 = len(new.lasting) - len(old.lasting)
        places = before.places_of(seat)
        self.pokemon: i64 = size(after.places_of(seat)) - size(places)
        while places:
            pokemon = before.first_of(places)
            self._compare(before, pokemon, _survivor(after, pokemon))
            places = without_lowest(places)

    def _compare(self, before: State, pokemon: Pokemon, same: Pokemon) -> None:
        damage = hp_left(before, pokemon)
        if same is not NOBODY:
            energy = before.side(pokemon.seat).roster.energy
            damage = smaller(damage, same.damage - pokemon.damage)
            self.energy += size(same.attached & energy) - size(pokemon.attached & energy)
            self.conditions += size(same.conditions & ~pokemon.conditions)
            self.effects += larger(0, len(same.lasting) - len(pokemon.lasting))
        if not is_active(pokemon.place):
            self.bench_damage += damage
        else:
            self.active_damage += damage


def _survivor(after: State, pokemon: Pokemon) -> Pokemon:
    """The same Pokémon in a later state, or NOBODY if it has left play."""
    places = after.places_of(pokemon.seat)
    while places:
        same = after.first_of(places)
        if same.serial == pokemon.serial:
            return same
        places = without_lowest(places)
    return NOBODY


def best_of(start: State, ends: list[State], seat: i64) -> State:
    """The first of the states that are worth most."""
    best = ends[0]
    if len(ends) > 1:
        most = _worth(start, best, seat)
        for end in ends[1:]:
            found = _worth(start, end, seat)
            if found > most:
                best = end
                most = found
    return best


def _worth(before: State, after: State, seat: i64) -> i64:
    gain = damage_done(before, after, seat) + PRIZE_WORTH * prizes_taken(before, after, seat)
    return gain + WIN_WORTH if after.is_won_by(seat) else gain


def damage_done(before: State, after: State, seat: i64) -> i64:
    theirs = Change(before, after, seat ^ 1)
    return theirs.active_damage + theirs.bench_damage


def prizes_taken(before: State, after: State, seat: i64) -> i64:
    return len(before.side(seat).prize_order) - len(after.side(seat).prize_order)
