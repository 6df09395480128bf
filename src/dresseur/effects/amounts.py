"""Numbers that are worked out when they are needed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.conditions import AT_LEAST, AT_MOST, EXACTLY, MORE_THAN, Check, Compare
from dresseur.effects.filters import measure
from dresseur.effects.groups import refuse_choice, seat_of
from dresseur.effects.piles import Pile
from dresseur.engine.bits import larger, lowest, size, smaller, without_lowest
from dresseur.engine.costs import symbols, symbols_of
from dresseur.engine.energy import attack_cost, discount, providing, units
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_ids
from dresseur.engine.legality import lenders
from dresseur.engine.nodes import Amount, Filter, Group
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import hp_left, types_of

HEADS_FLIPPED: Final = 0
TAILS_FLIPPED: Final = 1
LAST_COUNT: Final = 2
DAMAGE_JUST_DEALT: Final = 3


class Quantity(Amount):
    """An amount that can be scaled, added to and compared."""

    def __rmul__(self, factor: int) -> Quantity:
        return Scaled(factor, self)

    def __add__(self, other: Amount | int) -> Quantity:
        return Sum(self, as_amount(other))

    def __sub__(self, other: Amount | int) -> Quantity:
        return Sum(self, as_amount(other), True)

    def at_least(self, other: Amount | int) -> Check:
        return Compare(self, AT_LEAST, as_amount(other))

    def at_most(self, other: Amount | int) -> Check:
        return Compare(self, AT_MOST, as_amount(other))

    def exactly(self, other: Amount | int) -> Check:
        return Compare(self, EXACTLY, as_amount(other))

    def more_than(self, other: Amount | int) -> Check:
        return Compare(self, MORE_THAN, as_amount(other))


def as_amount(value: Amount | int) -> Amount:
    return value if isinstance(value, Amount) else Number(value)


@dataclass(eq=False, repr=False)
class Number(Quantity):
    number: i64

    def value(self, state: State, context: Context) -> i64:
        return self.number


@dataclass(eq=False, repr=False)
class Scaled(Quantity):
    """So much "for each"."""

    factor: i64
    amount: Amount

    def value(self, state: State, context: Context) -> i64:
        return self.factor * self.amount.value(state, context)


@dataclass(eq=False, repr=False)
class Sum(Quantity):
    """A sum, or a difference that stops at zero."""

    first: Amount
    second: Amount
    minus: bool = False

    def value(self, state: State, context: Context) -> i64:
        first = self.first.value(state, context)
        second = self.second.value(state, context)
        return larger(0, first - second) if self.minus else first + second


@dataclass(eq=False, repr=False)
class Outcome(Quantity):
    """A figure that an earlier step, or the triggering event, left."""

    slot: i64

    def reads_coins(self) -> bool:
        return self.slot <= TAILS_FLIPPED

    def value(self, state: State, context: Context) -> i64:
        if self.slot == HEADS_FLIPPED:
            return context.heads
        if self.slot == TAILS_FLIPPED:
            return context.tails
        return context.count if self.slot == LAST_COUNT else context.damage_dealt


@dataclass(eq=False, repr=False)
class InCounters(Quantity):
    """An amount of damage, as damage counters."""

    damage: Amount

    def value(self, state: State, context: Context) -> i64:
        return self.damage.value(state, context) // 10


@dataclass(eq=False, repr=False)
class CountPokemon(Quantity):
    """How many Pokémon, or with `types` how many different types among them."""

    group: Group
    types: bool = False

    def prepare(self) -> None:
        refuse_choice(self.group)

    def value(self, state: State, context: Context) -> i64:
        places = self.group.places(state, context)
        if not self.types:
            return size(places)
        types: i64 = 0
        for pokemon in state.in_play(places):
            types |= types_of(state, pokemon)
        return size(types)


@dataclass(eq=False, repr=False)
class CountCards(Quantity):
    """How many cards, or with `types` how many different types among them."""

    pile: Pile
    fitting: Filter | None = None
    types: bool = False

    def value(self, state: State, context: Context) -> i64:
        a = self.pile.cards(state, context, 0, self.fitting)
        b = self.pile.cards(state, context, 1, self.fitting)
        if not self.types:
            return size(a) + size(b)
        types: i64 = 0
        for card in card_ids(a, 0) + card_ids(b, 1):
            types |= state.card(card).types
        return size(types)


@dataclass(eq=False, repr=False)
class CountEnergy(Quantity):
    """The amount of Energy attached to a group, in units (R28)."""

    group: Group
    fitting: Filter | None = None

    def value(self, state: State, context: Context) -> i64:
        places = self.group.places(state, context)
        count: i64 = 0
        while places:
            pokemon = state.board[lowest(places)]
            places = without_lowest(places)
            cards = pokemon.attached
            if self.fitting is not None and cards:
                cards = self.fitting.attached_to(state, context, pokemon)
            count += units(state, pokemon, cards)
        return count


@dataclass(eq=False, repr=False)
class Total(Quantity):
    """A figure of `filters.measure`, summed over a group."""

    figure: i64
    group: Group

    def value(self, state: State, context: Context) -> i64:
        count: i64 = 0
        for pokemon in state.in_play(self.group.places(state, context)):
            count += measure(state, pokemon, self.figure)
        return count


@dataclass(eq=False, repr=False)
class PrizesTaken(Quantity):
    player: i64
    last_turn: bool = False

    def value(self, state: State, context: Context) -> i64:
        side = state.side(seat_of(context, self.player))
        if self.last_turn:
            return side.prizes_last_turn
        return larger(0, state.rules.prize_cards - len(side.prize_order))


@dataclass(eq=False, repr=False)
class SpareEnergy(Quantity):
    """The Energy on the attacker beyond the present cost of the attack it declared.

    With `types`, which is one type, only as much as is of that type.
    """

    types: i64 = 0

    def value(self, state: State, context: Context) -> i64:
        pokemon = state.board[context.this]
        for card in [pokemon.top, *lenders(state, pokemon)]:
            for attack in state.card(card).attacks:
                if attack.name == state.attack:
                    return self._beyond(state, pokemon, attack_cost(state, pokemon, attack))
        return 0

    def _beyond(self, state: State, pokemon: Pokemon, cost: i64) -> i64:
        paid = larger(0, symbols(cost) - discount(state, pokemon))
        spare = units(state, pokemon, pokemon.attached) - paid
        if not self.types:
            return spare
        of_type = units(state, pokemon, providing(state, pokemon, self.types))
        return larger(
            0, smaller(spare, of_type - smaller(paid, symbols_of(cost, lowest(self.types))))
        )


@dataclass(eq=False, repr=False)
class Capped(Quantity):
    amount: Amount
    most: i64

    def value(self, state: State, context: Context) -> i64:
        return smaller(self.most, self.amount.value(state, context))


@dataclass(eq=False, repr=False)
class CountersUntil(Quantity):
    """The counters that would leave the target with this many HP."""

    hp: i64

    def value(self, state: State, context: Context) -> i64:
        return larger(0, hp_left(state, state.first_of(context.it)) - self.hp) // 10
