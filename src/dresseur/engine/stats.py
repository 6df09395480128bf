"""A Pokémon's or a player's current figures, with every modifier applied."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, size, smaller
from dresseur.engine.cards import type_bits
from dresseur.engine.modifier_kinds import NO_COLORLESS, CostChange, TypeChange
from dresseur.engine.modifiers import amount_of, concerns_player, first, gather, modifier_of, total
from dresseur.engine.state import NOBODY, Pokemon, State


def max_hp(state: State, pokemon: Pokemon) -> i64:
    return pokemon.card.hp + total(state, q.HP, pokemon)


def hp_left(state: State, pokemon: Pokemon) -> i64:
    return max_hp(state, pokemon) - pokemon.damage


def types_of(state: State, pokemon: Pokemon) -> i64:
    if state.may_answer(q.TYPES):
        # Only a Pokémon's own text changes its type; asking no further avoids circles.
        if pokemon.card.has_rule(q.TYPES):
            ongoing = first(state, q.TYPES, pokemon, NOBODY)
            if ongoing is not None:
                return cast("TypeChange", modifier_of(ongoing)).types
    return pokemon.card.types


def weakness_of(state: State, pokemon: Pokemon) -> i64:
    """Of two changes the newer wins, but having no Weakness wins over both (R48)."""
    weakness = pokemon.card.weakness
    by_newer_ability: i64 = 0
    for ongoing in gather(state, q.WEAKNESS, pokemon, NOBODY):
        modifier = cast("TypeChange", modifier_of(ongoing))
        if modifier.amount is not None:
            continue
        types = type_bits(ongoing.detail) if modifier.chosen else modifier.types
        if not types:
            return 0
        if ongoing.lasting:
            weakness = types
        elif not _is_outranked(state.board[ongoing.this], pokemon):
            by_newer_ability = types
    return by_newer_ability if by_newer_ability else weakness


def _is_outranked(holder: Pokemon, subject: Pokemon) -> bool:
    return any(holder.serial in lasting.outranks for lasting in subject.lasting)


def weakness_factor(state: State, pokemon: Pokemon, attacker: Pokemon) -> i64:
    factor: i64 = 0
    for ongoing in gather(state, q.WEAKNESS, pokemon, attacker):
        if modifier_of(ongoing).amount is not None:
            factor = larger(factor, amount_of(state, ongoing))  # R48
    return factor if factor else state.rules.weakness_factor


def retreat_cost(state: State, pokemon: Pokemon) -> i64:
    if pokemon.card.traits & t.IS_ITEM:  # R25
        return 0
    cost = pokemon.card.retreat
    for ongoing in gather(state, q.RETREAT_COST, pokemon, NOBODY):
        if cast("CostChange", modifier_of(ongoing)).how == NO_COLORLESS:  # R30
            return 0
        cost += amount_of(state, ongoing)
    return larger(0, cost)


def tool_places(state: State, pokemon: Pokemon) -> i64:
    places: i64 = 1
    for ongoing in gather(state, q.TOOL_PLACES, pokemon, NOBODY):
        places = larger(places, amount_of(state, ongoing))
    return places


def has_room_for_tool(state: State, pokemon: Pokemon) -> bool:
    tools = pokemon.attached & state.side(pokemon.seat).roster.tools
    return not tools or size(tools) < tool_places(state, pokemon)


def bench_size(state: State, seat: i64) -> i64:
    found: i64 = 0
    if state.may_answer(q.BENCH_SIZE):
        for ongoing in state.modifiers:
            if ongoing.question == q.BENCH_SIZE and concerns_player(state, ongoing, seat):
                places = amount_of(state, ongoing)
                found = smaller(found, places) if found else places  # R100
    return found if found else state.rules.bench_places


def bench_room(state: State, seat: i64) -> i64:
    return bench_size(state, seat) - size(state.bench_of(seat))


def is_first_turn(state: State) -> bool:
    """Whether this is the first turn of the player whose turn it is (R18)."""
    return state.turn <= 2
