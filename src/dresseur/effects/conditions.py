"""Conditions: things that are so, or not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.engine.bits import lowest, without_lowest
from dresseur.engine.cards import CardDef
from dresseur.engine.frames import Context
from dresseur.engine.nodes import Amount, Condition, Filter, Group
from dresseur.engine.state import State
from dresseur.engine.stats import is_first_turn
from dresseur.engine.terms import USES_VSTAR_POWER

AT_LEAST: Final = 0
AT_MOST: Final = 1
EXACTLY: Final = 2
MORE_THAN: Final = 3

IT_IS_MY_TURN: Final = 0
IT_IS_MY_FIRST_TURN: Final = 1
I_WENT_FIRST: Final = 2
IT_IS_THEIR_TURN: Final = 3


class Check(Condition):
    """A condition that combines with `&`, `|` and `~`."""

    def __and__(self, other: Condition) -> Check:
        return BothHold(self, other)

    def __or__(self, other: Condition) -> Check:
        return EitherHolds(self, other)

    def __invert__(self) -> Check:
        return Unless(self)


@dataclass(eq=False, repr=False)
class BothHold(Check):
    first: Condition
    second: Condition

    def holds(self, state: State, context: Context) -> bool:
        return self.first.holds(state, context) and self.second.holds(state, context)


@dataclass(eq=False, repr=False)
class EitherHolds(Check):
    first: Condition
    second: Condition

    def holds(self, state: State, context: Context) -> bool:
        return self.first.holds(state, context) or self.second.holds(state, context)


@dataclass(eq=False, repr=False)
class Unless(Check):
    condition: Condition

    def holds(self, state: State, context: Context) -> bool:
        return not self.condition.holds(state, context)


@dataclass(eq=False, repr=False)
class Compare(Check):
    left: Amount
    relation: i64
    right: Amount

    def holds(self, state: State, context: Context) -> bool:
        return compare(
            self.left.value(state, context), self.relation, self.right.value(state, context)
        )


def compare(left: i64, relation: i64, right: i64) -> bool:
    if relation == AT_LEAST:
        return left >= right
    if relation == AT_MOST:
        return left <= right
    return left == right if relation == EXACTLY else left > right


@dataclass(eq=False, repr=False)
class Has(Check):
    """Some Pokémon of the group fits; with `every`, there is one and they all do."""

    group: Group
    fitting: Filter | None = None
    every: bool = False

    def holds(self, state: State, context: Context) -> bool:
        places = self.group.places(state, context)
        fitting = self.fitting
        if fitting is None or not places:
            return places != 0
        while places:
            if fitting.fits_pokemon(state, context, state.board[lowest(places)]) != self.every:
                return not self.every
            places = without_lowest(places)
        return self.every


@dataclass(eq=False, repr=False)
class Happened(Check):
    """The last step happened, at least in part: "if you do" (R86)."""

    def holds(self, state: State, context: Context) -> bool:
        return context.happened


@dataclass(eq=False, repr=False)
class Moment(Check):
    kind: i64

    def holds(self, state: State, context: Context) -> bool:
        if self.kind == I_WENT_FIRST:
            return state.starter == context.seat
        if state.in_checkup:
            return False
        if self.kind == IT_IS_THEIR_TURN:
            return state.seat != context.seat
        return state.seat == context.seat and (self.kind == IT_IS_MY_TURN or is_first_turn(state))


def _any_fits(cards: list[CardDef], fitting: Filter | None) -> bool:
    for card in cards:
        if fitting is None or fitting.fits(card):
            return True
    return False


@dataclass(eq=False, repr=False)
class Played(Check):
    """You played such a Trainer card from your hand this turn."""

    fitting: Filter

    def holds(self, state: State, context: Context) -> bool:
        return state.seat == context.seat and _any_fits(state.played, self.fitting)


@dataclass(eq=False, repr=False)
class Lost(Check):
    """One of your Pokémon was Knocked Out during your opponent's last turn."""

    fitting: Filter | None = None
    by_damage: bool = False

    def holds(self, state: State, context: Context) -> bool:
        side = state.side(context.seat)
        if self.fitting is not None and side.lost_extra_types & self.fitting.sufficient_types():
            return True
        return _any_fits(side.lost_to_damage if self.by_damage else side.lost, self.fitting)


@dataclass(eq=False, repr=False)
class Attacked(Check):
    """One of your Pokémon, in play or not, attacked during your last turn."""

    fitting: Filter | None = None
    attack: str = ""
    other_than_this: bool = False

    def holds(self, state: State, context: Context) -> bool:
        side = state.side(context.seat)
        if side.attack == "" or side.attack_turn != state.turn - 2:
            return False
        if self.other_than_this and state.board[context.this].attack_turn == side.attack_turn:
            return False
        return self.attack in ("", side.attack) and _any_fits([side.attacker], self.fitting)


@dataclass(eq=False, repr=False)
class UsedVstarPower(Check):
    """You have used your VSTAR Power in this game, or with `theirs` your opponent has."""

    theirs: bool = False

    def mechanics(self) -> i64:
        return USES_VSTAR_POWER

    def holds(self, state: State, context: Context) -> bool:
        return state.side(context.seat ^ 1 if self.theirs else context.seat).vstar_used
