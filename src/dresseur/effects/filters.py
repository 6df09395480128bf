"""Descriptions of cards, and of Pokémon in play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.conditions import compare
from dresseur.effects.piles import Pile
from dresseur.engine import terms as t
from dresseur.engine.bits import members, single, size
from dresseur.engine.board import previous_stage
from dresseur.engine.cards import CardDef
from dresseur.engine.energy import providing, units
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_bit, card_ids, card_seat
from dresseur.engine.modifiers import has_ability
from dresseur.engine.nodes import Filter, Group
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import hp_left, max_hp, retreat_cost, types_of, weakness_of
from dresseur.engine.zones import mask_of

MAX_HP: Final = 0
HP_LEFT: Final = 1
COUNTERS: Final = 2
RETREAT_COST: Final = 3
CONDITIONS: Final = 4
DAMAGE_LAST_TURN: Final = 5

WHOLE_NAME: Final = 0
IN_NAME: Final = 1
OWNER: Final = 2

SAME_NAME: Final = 0
SAME_TYPE: Final = 1
TYPE_OF_BASIC_ENERGY: Final = 2
WEAK_TO_TYPE: Final = 3


class Description(Filter):
    """A filter that combines with `&`, `|` and `~`."""

    def __and__(self, other: Filter) -> Description:
        return And(self, other)

    def __or__(self, other: Filter) -> Description:
        return Or(self, other)

    def __invert__(self) -> Description:
        return Not(self)


@dataclass(eq=False, repr=False)
class And(Description):
    first: Filter
    second: Filter

    def fits(self, card: CardDef) -> bool:
        return self.first.fits(card) and self.second.fits(card)

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        if not self.first.fits_pokemon(state, context, pokemon):
            return False
        return self.second.fits_pokemon(state, context, pokemon)

    def among(self, state: State, context: Context, seat: i64) -> i64:
        return self.first.among(state, context, seat) & self.second.among(state, context, seat)

    def attached_to(self, state: State, context: Context, pokemon: Pokemon) -> i64:
        first = self.first.attached_to(state, context, pokemon)
        return first & self.second.attached_to(state, context, pokemon)

    def names(self, state: State, context: Context) -> list[str]:
        return self.first.names(state, context) or self.second.names(state, context)


@dataclass(eq=False, repr=False)
class Or(Description):
    first: Filter
    second: Filter

    def fits(self, card: CardDef) -> bool:
        return self.first.fits(card) or self.second.fits(card)

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        if self.first.fits_pokemon(state, context, pokemon):
            return True
        return self.second.fits_pokemon(state, context, pokemon)

    def among(self, state: State, context: Context, seat: i64) -> i64:
        return self.first.among(state, context, seat) | self.second.among(state, context, seat)

    def attached_to(self, state: State, context: Context, pokemon: Pokemon) -> i64:
        first = self.first.attached_to(state, context, pokemon)
        return first | self.second.attached_to(state, context, pokemon)

    def names(self, state: State, context: Context) -> list[str]:
        first = self.first.names(state, context)
        second = self.second.names(state, context)
        return first + second if len(first) > 0 and len(second) > 0 else []


@dataclass(eq=False, repr=False)
class Not(Description):
    fitting: Filter

    def fits(self, card: CardDef) -> bool:
        return not self.fitting.fits(card)

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return not self.fitting.fits_pokemon(state, context, pokemon)

    def among(self, state: State, context: Context, seat: i64) -> i64:
        return state.side(seat).roster.everything & ~self.fitting.among(state, context, seat)

    def attached_to(self, state: State, context: Context, pokemon: Pokemon) -> i64:
        return pokemon.attached & ~self.fitting.attached_to(state, context, pokemon)


@dataclass(eq=False, repr=False)
class Is(Description):
    trait: i64

    def fits(self, card: CardDef) -> bool:
        return card.traits & self.trait != 0

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.card.traits_in_play & self.trait != 0


@dataclass(eq=False, repr=False)
class OfType(Description):
    """A Pokémon of one of these types."""

    types: i64

    def fits(self, card: CardDef) -> bool:
        return card.traits & t.IS_POKEMON != 0 and card.types & self.types != 0

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return types_of(state, pokemon) & self.types != 0

    def sufficient_types(self) -> i64:
        return self.types


@dataclass(eq=False, repr=False)
class Provides(Description):
    """Energy of one of these types. Special Energy has a type only while attached."""

    types: i64

    def fits(self, card: CardDef) -> bool:
        return card.traits & t.IS_BASIC_ENERGY != 0 and card.types & self.types != 0

    def attached_to(self, state: State, context: Context, pokemon: Pokemon) -> i64:
        return providing(state, pokemon, self.types)


@dataclass(eq=False, repr=False)
class Named(Description):
    name: str
    part: i64 = WHOLE_NAME

    def fits(self, card: CardDef) -> bool:
        if self.part == WHOLE_NAME:
            return card.name == self.name
        if self.part == IN_NAME:
            return self.name in card.name
        is_pokemon = card.traits & t.IS_POKEMON != 0
        return is_pokemon and card.name.startswith(self.name + "'s ")

    def names(self, state: State, context: Context) -> list[str]:
        return [self.name] if self.part == WHOLE_NAME else []


@dataclass(eq=False, repr=False)
class NamesakeIn(Description):
    """A card with the same name as one of a pile."""

    pile: Pile

    def among(self, state: State, context: Context, seat: i64) -> i64:
        mask: i64 = 0
        for owner in range(2):
            for card in card_ids(self.pile.everything(state, context, owner), owner):
                mask |= state.side(seat).roster.named(state.card(card).name)
        return mask


@dataclass(eq=False, repr=False)
class EvolvesFromItem(Description):
    """A Pokémon that evolves from an Item card with this in its name, which no Pokémon's has."""

    name: str

    def fits(self, card: CardDef) -> bool:
        return self.name in card.evolves_from


@dataclass(eq=False, repr=False)
class HasAbility(Description):
    name: str = ""

    def fits(self, card: CardDef) -> bool:
        return self.name in card.abilities if self.name else len(card.abilities) > 0

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return has_ability(state, pokemon, self.name)


@dataclass(eq=False, repr=False)
class HasAttack(Description):
    name: str

    def fits(self, card: CardDef) -> bool:
        return any(attack.name == self.name for attack in card.attacks)


@dataclass(eq=False, repr=False)
class Resists(Description):
    types: i64

    def fits(self, card: CardDef) -> bool:
        return card.resistance & self.types != 0


def measure(state: State, pokemon: Pokemon, figure: i64) -> i64:
    if figure == COUNTERS:
        return pokemon.damage // 10
    if figure == HP_LEFT:
        return hp_left(state, pokemon)
    if figure == MAX_HP:
        return max_hp(state, pokemon)
    if figure == RETREAT_COST:
        return retreat_cost(state, pokemon)
    if figure == CONDITIONS:
        return size(pokemon.conditions)
    return pokemon.damage_taken if pokemon.damage_turn == state.turn - 1 else 0


@dataclass(eq=False, repr=False)
class Measures(Description):
    """A Pokémon whose HP, damage counters or Retreat Cost compares so with a number."""

    figure: i64
    relation: i64
    number: i64

    def fits(self, card: CardDef) -> bool:
        if not card.traits & t.IS_POKEMON or self.figure not in (MAX_HP, RETREAT_COST):
            return False
        return compare(
            card.hp if self.figure == MAX_HP else card.retreat, self.relation, self.number
        )

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        if self.figure == COUNTERS and context.recalls_hit and pokemon.struck_down:
            return compare(pokemon.damage_before_hit // 10, self.relation, self.number)
        return compare(measure(state, pokemon, self.figure), self.relation, self.number)


@dataclass(eq=False, repr=False)
class Holds(Description):
    """A Pokémon with so much attached. Energy counts by units, Tools by cards (R28)."""

    cards: Filter
    relation: i64
    number: i64

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        cards = self.cards.attached_to(state, context, pokemon)
        count = size(cards)
        if self.number > 1 and cards:
            count = units(state, pokemon, cards) + size(
                cards & state.side(pokemon.seat).roster.tools
            )
        return compare(count, self.relation, self.number)


@dataclass(eq=False, repr=False)
class Affected(Description):
    """A Pokémon with one of these Special Conditions."""

    conditions: i64

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.conditions & self.conditions != 0


@dataclass(eq=False, repr=False)
class DidThisTurn(Description):
    deed: i64

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.deeds & self.deed != 0


@dataclass(eq=False, repr=False)
class MovedLastTurn(Description):
    """A Pokémon that `retreated`, or else became Active, during its owner's last turn."""

    retreated: bool

    def mechanics(self) -> i64:
        return t.RECALLS_MOVES

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        side = state.side(pokemon.seat)
        return pokemon.serial in (side.retreated if self.retreated else side.moved_up)


@dataclass(eq=False, repr=False)
class Evolved(Description):
    """An evolved Pokémon (R39); with a name, one that evolved from that Pokémon this turn."""

    this_turn_from: str = ""

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        if not pokemon.under or self.this_turn_from == "":
            return pokemon.under != 0
        below = state.card(previous_stage(state, pokemon))
        return pokemon.deeds & t.EVOLVED != 0 and below.name == self.this_turn_from


@dataclass(eq=False, repr=False)
class UsedLastTurn(Description):
    attack: str

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.attack_turn == state.turn - 2 and pokemon.attack == self.attack


@dataclass(eq=False, repr=False)
class StruckDown(Description):
    """A Pokémon that this attack's damage Knocks Out."""

    def reads_knock_outs(self) -> bool:
        return True

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return pokemon.struck_down


@dataclass(eq=False, repr=False)
class Among(Description):
    group: Group

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return self.group.includes(state, context, pokemon)


@dataclass(eq=False, repr=False)
class LeastHpLeft(Description):
    """A Pokémon with no more HP left than any Pokémon of the group."""

    group: Group

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        left = hp_left(state, pokemon)
        rivals = state.in_play(self.group.places(state, context))
        return all(left <= hp_left(state, rival) for rival in rivals)


@dataclass(eq=False, repr=False)
class Like(Description):
    """A Pokémon that matches one of the group, by `likeness`."""

    likeness: i64
    group: Group

    def _types(self, state: State, model: Pokemon) -> i64:
        if self.likeness != TYPE_OF_BASIC_ENERGY:
            return types_of(state, model)
        roster = state.side(model.seat).roster
        types: i64 = 0
        for index in members(model.attached & roster.basic_energy, 0):
            types |= roster.cards[index].types
        return types

    def names(self, state: State, context: Context) -> list[str]:
        models = state.in_play(self.group.places(state, context))
        return [model.card.name for model in models] if self.likeness == SAME_NAME else []

    def _matches(self, state: State, context: Context, name: str, types: i64) -> bool:
        for model in state.in_play(self.group.places(state, context)):
            if self.likeness == SAME_NAME:
                if model.card.name == name:
                    return True
            elif self._types(state, model) & types:
                return True
        return False

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        weak = self.likeness == WEAK_TO_TYPE
        types = weakness_of(state, pokemon) if weak else types_of(state, pokemon)
        return self._matches(state, context, pokemon.card.name, types)

    def among(self, state: State, context: Context, seat: i64) -> i64:
        mask: i64 = 0
        for index, card in enumerate(state.side(seat).roster.cards):
            if card.traits & t.IS_POKEMON and self._matches(state, context, card.name, card.types):
                mask |= single(index)
        return mask


@dataclass(eq=False, repr=False)
class IsThisCard(Description):
    def among(self, state: State, context: Context, seat: i64) -> i64:
        return card_bit(context.card) if card_seat(context.card) == seat else 0


@dataclass(eq=False, repr=False)
class JustMoved(Description):
    """One of the cards of the last step."""

    def among(self, state: State, context: Context, seat: i64) -> i64:
        return mask_of(context.cards, seat)
