"""Steps that make up an attack's damage, or share out damage counters."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.groups import refuse_choice, select
from dresseur.effects.picking import EVERY_ONE, EXACT
from dresseur.effects.pokemon_steps import OnPokemon
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has_several, lowest, single, size, smaller
from dresseur.engine.damage import deal
from dresseur.engine.events import record
from dresseur.engine.frames import START, Context, Frame
from dresseur.engine.health import place_counters
from dresseur.engine.modifiers import holds, is_protected, prevented
from dresseur.engine.nodes import Amount, Group, Step
from dresseur.engine.state import Pokemon, State

SET_TO: Final = 0
MORE: Final = 1
LESS: Final = -1

# The phases of moving counters, once their giver is chosen.
COUNTING: Final = 1
AIMING: Final = 2


@dataclass(eq=False, repr=False)
class Adjust(Step):
    """Set, raise or lower the damage that the attack is about to do to the Active Pokémon."""

    sign: i64
    amount: Amount

    def run(self, state: State, frame: Frame) -> None:
        amount = self.amount.value(state, frame)
        frame.base_damage = frame.base_damage + self.sign * amount if self.sign else amount
        frame.happened = True
        frame.go_to(frame.position + 1)


@dataclass(eq=False, repr=False)
class Hit(Step):
    """The attack's own damage. It leaves "if you do" as it was. `attacks.py` places it."""

    def run(self, state: State, frame: Frame) -> None:
        seat = frame.seat ^ 1
        if state.has_active(seat):
            frame.damage_dealt = deal(state, frame, state.active(seat), frame.base_damage)
        frame.go_to(frame.position + 1)


@dataclass(eq=False, repr=False)
class Ignore(Step):
    """This attack's damage ignores WEAKNESS, RESISTANCE, EFFECTS (R52) or BENCH_SHELTER."""

    what: i64

    def emit(self, code: list[Step]) -> None:
        """The engine reads it from the attack, wherever it stands."""


@dataclass(eq=False, repr=False)
class Damage(OnPokemon):
    """Attack damage to any Pokémon. The targets become "that Pokémon" even if they take none."""

    amount: Amount

    def purpose(self) -> str:
        return "damage"

    def is_stopped(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        return False

    def apply(self, state: State, frame: Frame, pokemon: Pokemon) -> bool:
        deal(state, frame, pokemon, self.amount.value(state, frame))
        return True


@dataclass(eq=False, repr=False)
class Spread(Step):
    """Pick a Pokémon so many times; each pick is `damage`, or one counter if that is 0 (R49)."""

    target: Group
    times: Amount
    damage: i64 = 0

    def prepare(self) -> None:
        refuse_choice(self.target)

    def possible(self, state: State, context: Context) -> bool:
        return self.target.places(state, context) != 0

    def run(self, state: State, frame: Frame) -> None:
        places = self.target.places(state, frame)
        times = self.times.value(state, frame)
        alone = size(places) <= 1
        if not alone and len(frame.picks) < times:
            purpose = "spread_damage" if self.damage else "spread_counters"
            o.ask(state, frame, frame.seat, purpose, o.pokemon_options(places))
            state.least = times
            state.most = times
            return
        happened = False
        shares: list[tuple[Pokemon, int]] = []
        for pokemon in state.in_play(places):
            share = times if alone else o.times_picked(frame, pokemon.place)
            if share > 0 and (self.damage or not prevented(state, frame, pokemon, True)):
                shares.append((pokemon, share))
        for pokemon, count in shares:
            if self.damage:
                happened = deal(state, frame, pokemon, count * self.damage) > 0 or happened
            else:
                happened = place_counters(state, frame, pokemon, count) or happened
        frame.finish(happened)


def choose_number(state: State, frame: Frame, purpose: str, most: i64) -> i64:
    """A number for "up to" (R89), or ASKED."""
    least: i64 = 0 if frame.cause == t.BY_ATTACK else 1
    options: list[int] = [o.numbered(o.NUMBER, number) for number in range(least, most + 1)]
    code = o.choose(state, frame, frame.seat, purpose, options)
    return o.ASKED if code == o.ASKED else o.index_of(code)


@dataclass(eq=False, repr=False)
class MoveCounters(Step):
    """From one Pokémon to another, or to several `in_any_way`.

    This is not healing (R51), and may lose them (R55).
    """

    source: Group
    target: Group
    mode: i64 = EVERY_ONE
    count: Amount | None = None
    in_any_way: bool = False

    def _sources(self, state: State, context: Context) -> i64:
        targets = self.target.places(state, context)
        sources: i64 = 0
        for pokemon in state.in_play(self.source.places(state, context)):
            bit: i64 = single(pokemon.place)
            if pokemon.damage and targets & ~bit:
                if context.despite_locks or not holds(state, q.CANT_MOVE_COUNTERS, pokemon):
                    sources |= bit
        return sources

    def possible(self, state: State, context: Context) -> bool:
        return self._sources(state, context) != 0

    def run(self, state: State, frame: Frame) -> None:
        if frame.phase == START:
            place = select(state, frame, self.source, self._sources(state, frame), "counters_from")
            if place == o.ASKED:
                return
            if not place:
                frame.finish(False)
                return
            frame.giver = lowest(place)
            frame.enter(COUNTING)
        source = state.board[frame.giver]
        if frame.phase == COUNTING:
            count = source.damage // 10
            if self.count is not None:
                count = smaller(count, self.count.value(state, frame))
            if self.mode != EVERY_ONE and self.mode != EXACT:
                count = choose_number(state, frame, "counters_to_move", count)
                if count == o.ASKED:
                    return
            frame.count = count
            frame.enter(AIMING)
        targets = self.target.places(state, frame) & ~single(frame.giver)
        if self.in_any_way:
            place = _share_out(state, frame, targets)
        else:
            place = select(state, frame, self.target, targets, "counters") if frame.count else 0
        if place == o.ASKED:
            return
        if not place or is_protected(state, frame, source):
            frame.finish(False)
            return
        _take_counters_off(state, frame, source, frame.count)
        for pokemon in state.in_play(place):
            share = o.times_picked(frame, pokemon.place) if has_several(place) else frame.count
            if not prevented(state, frame, pokemon, True):
                place_counters(state, frame, pokemon, share)
        frame.it = place
        frame.finish(True)


def _share_out(state: State, frame: Frame, targets: i64) -> i64:
    """The places picked, one pick for each of `frame.count` counters; or ASKED."""
    if not has_several(targets):
        return targets
    if len(frame.picks) < frame.count:
        o.ask(state, frame, frame.seat, "spread_counters", o.pokemon_options(targets))
        state.least = frame.count
        state.most = frame.count
        return o.ASKED
    picked: i64 = 0
    for code in frame.picks:
        picked |= single(o.place_of(code))
    return picked


def _take_counters_off(state: State, frame: Frame, pokemon: Pokemon, count: i64) -> None:
    pokemon.damage -= 10 * count
    record(state, "counters_off", pokemon.seat, pokemon, count, frame.name, frame.source)


@dataclass(eq=False, repr=False)
class GatherCounters(Step):
    """So many damage counters from each Pokémon of `sources` go to one target (R51, R55)."""

    count: i64
    sources: Group
    target: Group

    def _givers(self, state: State, context: Context) -> list[Pokemon]:
        team = state.in_play(self.sources.places(state, context))
        return [one for one in team if one.damage and not holds(state, q.CANT_MOVE_COUNTERS, one)]

    def possible(self, state: State, context: Context) -> bool:
        return len(self._givers(state, context)) > 0 and self.target.places(state, context) != 0

    def run(self, state: State, frame: Frame) -> None:
        if not self.possible(state, frame):
            frame.finish(False)
            return
        place = select(state, frame, self.target, self.target.places(state, frame), "counters")
        if place == o.ASKED:
            return
        frame.count = 0
        for giver in self._givers(state, frame):
            count = smaller(self.count, giver.damage // 10)
            _take_counters_off(state, frame, giver, count)
            frame.count += count
        if not prevented(state, frame, state.first_of(place), True):
            place_counters(state, frame, state.first_of(place), frame.count)
        frame.it = place
        frame.finish(True)
