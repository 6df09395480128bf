"""What attached Energy provides, and what attacks cost."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has_several, larger, lowest, only_lowest, size, without_lowest
from dresseur.engine.cards import Attack
from dresseur.engine.costs import (
    colorless_symbols,
    one_symbol,
    packed_cost,
    packed_supply,
    supplied_types,
    supplied_units,
    symbols,
    symbols_of,
    typed_part,
    with_colorless,
)
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_id, card_index
from dresseur.engine.modifier_kinds import (
    BY_COLORLESS,
    FIXED,
    LESS_OF_ANY_TYPE,
    NO_COLORLESS,
    CostChange,
    Supply,
    TypeChange,
)
from dresseur.engine.modifiers import amount_of, gather, modifier_of, special_energy_is_plain
from dresseur.engine.state import NOBODY, Pokemon, State


def provided(state: State, pokemon: Pokemon, index: i64) -> i64:
    """What one attached card provides, as a packed supply."""
    card = state.side(pokemon.seat).roster.cards[index]
    if card.traits & t.IS_BASIC_ENERGY:
        units: i64 = 2 if _doubled_types(state, pokemon) & card.types else 1
        return packed_supply(card.types, units)
    if special_energy_is_plain(state, pokemon.seat):
        return packed_supply(t.COLORLESS, 1)
    result: i64 = 0
    for power in card.powers:
        modifier = power.modifier
        if isinstance(modifier, Supply):
            when = modifier.when
            if when is None or when.holds(state, _context(pokemon, index)):
                result = packed_supply(modifier.types, modifier.units)
    return result


def _context(pokemon: Pokemon, index: i64) -> Context:
    seat = pokemon.seat
    return Context(seat, pokemon.card, card_id(seat, index), pokemon.place, t.BY_ENERGY)


def _doubled_types(state: State, pokemon: Pokemon) -> i64:
    types: i64 = 0
    if state.may_answer(q.DOUBLES_ENERGY):
        for ongoing in gather(state, q.DOUBLES_ENERGY, pokemon, NOBODY):
            types |= cast("TypeChange", modifier_of(ongoing)).types
    return types


def units(state: State, pokemon: Pokemon, cards: i64) -> i64:
    """The amount of Energy that these attached cards provide (R28)."""
    roster = state.side(pokemon.seat).roster
    cards &= roster.energy
    count: i64 = 0
    if not state.may_answer(q.DOUBLES_ENERGY):
        count = size(cards & roster.basic_energy)
        cards &= ~roster.basic_energy
    while cards:
        count += supplied_units(provided(state, pokemon, lowest(cards)))
        cards = without_lowest(cards)
    return count


def providing(state: State, pokemon: Pokemon, types: i64) -> i64:
    """The attached cards that provide one of these types (R27)."""
    found: i64 = 0
    cards = pokemon.attached & state.side(pokemon.seat).roster.energy
    while cards:
        if provided(state, pokemon, lowest(cards)) & types:
            found |= only_lowest(cards)
        cards = without_lowest(cards)
    return found


def _may_be_discounted(state: State) -> bool:
    for ongoing in state.modifiers:
        change = ongoing.power.modifier
        if isinstance(change, CostChange) and change.how == LESS_OF_ANY_TYPE:
            return True
    return False


def attack_cost(state: State, pokemon: Pokemon, attack: Attack) -> i64:
    """The packed cost after every change (R30), except reductions of any type."""
    when = attack.text.cost_when
    if when is not None and when.holds(state, _context(pokemon, card_index(pokemon.top))):
        return packed_cost(attack.text.cost)
    cost = attack.cost
    if not state.may_answer(q.ATTACK_COST):
        return cost
    colorless = colorless_symbols(cost)
    waived = False
    for ongoing in gather(state, q.ATTACK_COST, pokemon, NOBODY):
        change = cast("CostChange", modifier_of(ongoing))
        if change.attack == "" or change.attack == attack.name:
            if change.how == FIXED:
                return packed_cost(change.cost)
            if change.how == NO_COLORLESS:
                waived = True
            elif change.how == BY_COLORLESS:
                colorless += amount_of(state, ongoing)
    return with_colorless(cost, 0 if waived else larger(0, colorless))


def discount(state: State, pokemon: Pokemon) -> i64:
    count: i64 = 0
    for ongoing in gather(state, q.ATTACK_COST, pokemon, NOBODY):
        if cast("CostChange", modifier_of(ongoing)).how == LESS_OF_ANY_TYPE:
            count += amount_of(state, ongoing)
    return count


def missing_energy(state: State, pokemon: Pokemon, attack: Attack) -> i64:
    """How many more units the Pokémon needs for this attack (R26)."""
    cost = attack_cost(state, pokemon, attack)
    short = symbols(cost) - units(state, pokemon, pokemon.attached)
    if typed_part(cost):
        short = larger(short, _unmatched(state, pokemon, typed_part(cost)))
    if short > 0 and state.may_answer(q.ATTACK_COST) and _may_be_discounted(state):
        short -= discount(state, pokemon)
    return larger(0, short)


def _unmatched(state: State, pokemon: Pokemon, typed: i64) -> i64:
    """Match typed symbols to units, spending those of fewest types first."""
    cards = pokemon.attached & state.side(pokemon.seat).roster.energy
    wild: i64 = 0
    dual: i64 = 0
    while cards and typed:
        supply = provided(state, pokemon, lowest(cards))
        types = supplied_types(supply)
        if types == t.EVERY_TYPE:
            wild += supplied_units(supply)
        elif has_several(types):
            dual |= only_lowest(cards)
        else:
            typed = _covered(typed, supply)
        cards = without_lowest(cards)
    while dual:
        typed = _covered(typed, provided(state, pokemon, lowest(dual)))
        dual = without_lowest(dual)
    return symbols(typed) - wild


def _covered(typed: i64, supply: i64) -> i64:
    left = supplied_units(supply)
    types = supplied_types(supply) & ~t.COLORLESS
    while types:
        index = lowest(types)
        while left and symbols_of(typed, index):
            typed -= one_symbol(index)
            left -= 1
        types = without_lowest(types)
    return typed
