"""Steps that act on each Pokémon of a target."""

from __future__ import annotations

from dataclasses import dataclass

from mypy_extensions import i64

from dresseur.effects.groups import THIS_POKEMON, Ref, is_that_pokemon, select
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import lowest, members, only_lowest, single, size, without_lowest
from dresseur.engine.board import devolve, leave, switch
from dresseur.engine.frames import Context, Frame, procedure
from dresseur.engine.health import can_heal, cure, heal, inflict, place_counters, usual_conditions
from dresseur.engine.ids import active_place, card_bit, is_active
from dresseur.engine.limits import keep_limits_now
from dresseur.engine.modifiers import is_protected, prevented
from dresseur.engine.nodes import Amount, Group, Step
from dresseur.engine.settle import PROMOTE
from dresseur.engine.state import Pokemon, State
from dresseur.engine.zones import movable


@dataclass(eq=False, repr=False)
class OnPokemon(Step):
    """A step done to each of some Pokémon.

    Those it happened to become "that Pokémon".

    While an amount is worked out, "that Pokémon" is the one being acted on.
    """

    target: Group

    def purpose(self) -> str:
        raise NotImplementedError

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return True

    def is_stopped(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return is_protected(state, frame, pokemon)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        raise NotImplementedError

    def _eligible(self, state: State, context: Context) -> i64:
        places = self.target.places(state, context)
        eligible: i64 = 0
        while places:
            if self.would_change(state, context, state.board[lowest(places)]):
                eligible |= only_lowest(places)
            places = without_lowest(places)
        return eligible

    def possible(self, state: State, context: Context) -> bool:
        return self._eligible(state, context) != 0

    def run(self, state: State, frame: Frame) -> None:
        places = select(state, frame, self.target, self._eligible(state, frame), self.purpose())
        if places == o.ASKED:
            return
        before = state.in_play(frame.it)
        changed: list[Pokemon] = []
        # It happens to all at once, so protection is judged before any of them changes.
        reached = [one for one in state.in_play(places) if not self.is_stopped(state, frame, one)]
        for pokemon in reached:
            frame.it = single(pokemon.place)
            if self.apply(state, frame, pokemon):
                changed.append(pokemon)
        frame.it = 0
        for pokemon in before if is_that_pokemon(self.target) else changed:
            frame.it |= single(pokemon.place)
        frame.finish(len(changed) > 0)


@dataclass(eq=False, repr=False)
class Heal(OnPokemon):
    """Heal so much damage, or all of it."""

    amount: Amount | None = None

    def purpose(self) -> str:
        return "heal"

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return can_heal(state, pokemon)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        amount = pokemon.damage if self.amount is None else self.amount.value(state, frame)
        return heal(state, pokemon, amount)


@dataclass(eq=False, repr=False)
class PutCounters(OnPokemon):
    count: Amount

    def purpose(self) -> str:
        return "counters"

    def is_stopped(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return prevented(state, frame, pokemon, True)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return place_counters(state, frame, pokemon, self.count.value(state, frame))


@dataclass(eq=False, repr=False)
class Inflict(OnPokemon):
    """Give a Special Condition.

    `level`, if not 0, replaces the condition's usual counters, or Sleep's number of coins.
    """

    conditions: i64
    level: i64 = 0

    def purpose(self) -> str:
        return "target"

    def possible(self, state: State, context: Context) -> bool:
        if not state.rules.special_conditions:
            return False
        for pokemon in state.in_play(self.target.places(state, context) & t.ACTIVE_PLACES):
            if self.level or self.conditions & ~usual_conditions(state, pokemon):
                return True
        return False

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return inflict(state, pokemon, self.conditions, self.level)


@dataclass(eq=False, repr=False)
class Recover(OnPokemon):
    """Recover from all Special Conditions, or from `just_one` of the player's choice."""

    just_one: bool = False

    def purpose(self) -> str:
        return "heal"

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.conditions != 0

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return cure(state, pokemon, t.EVERY_CONDITION)

    def run(self, state: State, frame: Frame) -> None:
        places = self._eligible(state, frame)
        if not self.just_one or not places:
            super().run(state, frame)
            return
        pokemon = state.first_of(places)
        options: list[int] = [
            o.numbered(o.CONDITION, index) for index in members(pokemon.conditions, 0)
        ]
        code = o.choose(state, frame, frame.seat, "recover", options)
        if code != o.ASKED:
            frame.finish(cure(state, pokemon, single(o.index_of(code))))


@dataclass(eq=False, repr=False)
class KnockOut(OnPokemon):
    def purpose(self) -> str:
        return "knock_out"

    def knocks_out_user(self) -> bool:
        return isinstance(self.target, Ref) and self.target.which == THIS_POKEMON

    def possible(self, state: State, context: Context) -> bool:
        # Knocking the user Out is the price of an Ability, not its point (R87).
        return not self.knocks_out_user() and self.target.places(state, context) != 0

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        pokemon.knocked_out = True
        return True


def _may_go(state: State, context: Context, pokemon: Pokemon, to: i64) -> bool:
    return movable(state, context, pokemon.seat, card_bit(pokemon.top), t.IN_PLAY, to) != 0


@dataclass(eq=False, repr=False)
class Leave(OnPokemon):
    """Pokémon leave play for a zone. Attached cards follow them or are discarded (R40).

    Their number becomes "that many".
    """

    to: i64
    with_attached: bool = True

    def purpose(self) -> str:
        return "remove"

    def removes_pokemon(self) -> bool:
        return True

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return _may_go(state, context, pokemon, self.to)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        leave(state, pokemon, self.to, self.with_attached)
        return True

    def mechanics(self) -> i64:
        return t.USES_LOST_ZONE if self.to == t.LOST_ZONE else 0

    def run(self, state: State, frame: Frame) -> None:
        before = size(state.present)
        super().run(state, frame)
        if not state.waiting:
            frame.count = before - size(state.present)


@dataclass(eq=False, repr=False)
class Devolve(OnPokemon):
    to: i64

    def purpose(self) -> str:
        return "devolve"

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.under != 0 and _may_go(state, context, pokemon, self.to)

    def is_stopped(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        """A Pokémon's cards leave together, so one that is uncovered on the way shields nothing."""
        goes_on = frame.happened and is_that_pokemon(self.target)
        return not goes_on and is_protected(state, frame, pokemon)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        devolve(state, pokemon, self.to)
        return True


@dataclass(eq=False, repr=False)
class SwitchIn(OnPokemon):
    """A Benched Pokémon becomes Active (R33, R56). The one it replaces is "the other"."""

    def purpose(self) -> str:
        return "switch"

    def would_change(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return not is_active(pokemon.place)

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        frame.other = single(active_place(pokemon.seat))
        switch(state, pokemon, "switch")
        return True

    def run(self, state: State, frame: Frame) -> None:
        super().run(state, frame)
        if not state.waiting:
            keep_limits_now(state, frame)


@dataclass(eq=False, repr=False)
class SwitchOut(Step):
    """The opponent's Active Pokémon goes to the Bench, and they choose the new one (R56)."""

    def possible(self, state: State, context: Context) -> bool:
        return state.bench_of(context.seat ^ 1) != 0 and state.has_active(context.seat ^ 1)

    def run(self, state: State, frame: Frame) -> None:
        seat = frame.seat ^ 1
        if not self.possible(state, frame) or is_protected(state, frame, state.active(seat)):
            frame.it = 0
            frame.finish(False)
            return
        places = o.pick_pokemon(state, frame, seat, "switch", state.bench_of(seat), 1, 1)
        if places != o.ASKED:
            frame.it = places
            frame.other = single(active_place(seat))
            switch(state, state.first_of(places), "switch")
            frame.finish(True)
            keep_limits_now(state, frame)


@dataclass(eq=False, repr=False)
class PromoteNow(Step):
    def run(self, state: State, frame: Frame) -> None:
        frame.finish(not state.has_active(frame.seat) and state.bench_of(frame.seat) != 0)
        if frame.happened:
            state.stack.append(procedure(PROMOTE, frame.seat))
