"""What an attack, or a choice within it, would do: found by playing it on a copy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, size, smaller
from dresseur.engine.ids import is_active, place_seat
from dresseur.engine.machine import answer
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import hp_left

MOST_CHOICES: Final = 12
PRIZE_WORTH: Final = 200  # in damage, to tell the best of the attacks that could be copied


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
        survivors = after.in_play(after.places_of(seat))
        self.pokemon: i64 = len(survivors) - size(before.places_of(seat))
        for pokemon in before.in_play(before.places_of(seat)):
            self._compare(before, pokemon, survivors)

    def _compare(self, before: State, pokemon: Pokemon, survivors: list[Pokemon]) -> None:
        damage = hp_left(before, pokemon)
        for same in survivors:
            if same.serial == pokemon.serial:
                energy = before.side(pokemon.seat).roster.energy
                damage = smaller(damage, same.damage - pokemon.damage)
                self.energy += size(same.attached & energy) - size(pokemon.attached & energy)
                self.conditions += size(same.conditions & ~pokemon.conditions)
                self.effects += larger(0, len(same.lasting) - len(pokemon.lasting))
        if not is_active(pokemon.place):
            self.bench_damage += damage
        else:
            self.active_damage += damage


def played_out(state: State, index: i64) -> State:
    """The state at the next main decision, if each later choice repeats this one or comes first."""
    seat = state.chooser
    code = state.options[index]
    after = state.clone()
    answer(after, index)
    for _ in range(MOST_CHOICES):
        if after.over or after.purpose == "main":
            break
        if after.purpose == "copy_attack" and state.purpose == "main":
            return _best_copy(after, seat)
        answer(after, after.options.index(code) if code in after.options else 0)
    return after


def is_previewed(state: State, code: i64) -> bool:
    verb = o.verb_of(code)
    if verb == o.POKEMON:
        return place_seat(o.place_of(code)) != state.chooser and state.purpose != "switch"
    if verb == o.DONE or verb == o.YES or verb == o.NO:
        return state.stack[-1].cause == t.BY_ATTACK and state.seat == state.chooser
    return verb == o.ATTACK


def _best_copy(state: State, seat: i64) -> State:
    best = state
    most: i64 = -1
    for index in range(len(state.options)):
        after = played_out(state, index)
        theirs = Change(state, after, seat ^ 1)
        taken = len(state.side(seat).prize_order) - len(after.side(seat).prize_order)
        worth = theirs.active_damage + theirs.bench_damage + PRIZE_WORTH * taken
        if worth > most:
            best = after
            most = worth
    return best
