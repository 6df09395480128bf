# mypyc: skip
"""Writes a game as a position. What has its default value is left out."""

from collections.abc import Iterable
from typing import Any

from dresseur.api.notation import MOVES, SEATS, effect_entry, names_of
from dresseur.api.view import ids
from dresseur.engine import terms as t
from dresseur.engine.bits import has
from dresseur.engine.frames import Lasting
from dresseur.engine.ids import card_index, card_seat, has_card
from dresseur.engine.rules import FULL_RULES
from dresseur.engine.state import Pokemon, Side, State

Json = dict[str, Any]


def _filled(**entries: Any) -> Json:
    return {key: value for key, value in entries.items() if value}


def write(state: State) -> Json:
    if state.over or state.purpose != "main":
        raise ValueError("a position stands at a main decision")
    stadium = state.stadium
    streams = (state.coins, state.a.shuffles, state.b.shuffles)
    return _filled(
        turn=state.turn,
        started=SEATS[state.starter],
        rules=state.rules is not FULL_RULES and state.rules.name,
        stadium=stadium != t.NOWHERE
        and {"card": state.card(stadium).id, "owner": SEATS[card_seat(stadium)]},
        spent=names_of(state.spent, t.SPENT_NAMES),
        played=[card.id for card in state.played],
        decisions=state.decisions,
        last_id=state.serials,
        coins=state.coin_script,
        chance=[word for stream in streams for word in (stream.low, stream.high)],
        a=_side(state, state.a),
        b=_side(state, state.b),
    )


def _in_order(side: Side, cards: Iterable[int]) -> list[str]:
    return [side.roster.cards[card_index(card)].id for card in cards]


def _positions(cards: Iterable[int], mask: int) -> list[int]:
    return [position for position, card in enumerate(cards) if has_card(mask, card)]


def _knowledge(side: Side, known: int, placed: int, sunk: int) -> Json:
    vague = known & ~placed & ~sunk
    return _filled(
        hand=ids(side, side.hand & vague),
        deck=ids(side, side.deck & vague),
        prizes=ids(side, side.prizes & vague),
        deck_places=_positions(reversed(side.order), placed),
        prize_places=_positions(side.prize_order, placed),
        shuffled_under=_positions(reversed(side.order), sunk),
    )


def _effect(lasting: Lasting) -> Json:
    serials = _filled(spared=list(lasting.spared), outranks=list(lasting.outranks))
    return effect_entry(lasting) | serials


def _side(state: State, side: Side) -> Json:
    return {
        "active": _pokemon(side, state.active(side.seat)),
        "bench": [_pokemon(side, pokemon) for pokemon in state.in_play(state.bench_of(side.seat))],
        "hand": ids(side, side.hand),
        "discard": ids(side, side.discard),
        "deck": _in_order(side, reversed(side.order)),
        "prizes": _in_order(side, side.prize_order),
    } | _filled(
        lost_zone=ids(side, side.lost_zone),
        vstar_used=side.vstar_used,
        face_up=_positions(side.prize_order, side.face_up),
        known_to_owner=_knowledge(side, side.known_own, side.placed_own, side.sunk),
        known_to_opponent=_knowledge(side, side.known_other, side.placed_other, 0),
        effects=[_effect(lasting) for lasting in side.lasting],
        used=list(side.used_names),
        used_for_good=list(side.used_for_good),
        lost=[card.id for card in side.lost],
        lost_to_damage=[card.id for card in side.lost_to_damage],
        lost_extra_types=names_of(side.lost_extra_types, t.TYPE_LETTERS),
        last_attack=side.attack
        and {"card": side.attacker.id, "name": side.attack, "turn": side.attack_turn},
        prizes_taken_in_turn=side.prizes_last_turn,
        shuffles=[[card.id for card in top] for top in side.script],
        at_random=[[card.id for card in first] for first in side.random_script],
    )


def _pokemon(side: Side, pokemon: Pokemon) -> Json:
    conditions = pokemon.conditions
    return _filled(
        card=pokemon.card.id,
        id=pokemon.serial,
        under=ids(side, pokemon.under),
        attached=ids(side, pokemon.attached),
        damage=pokemon.damage,
        conditions=names_of(conditions, t.CONDITION_NAMES),
        poison=conditions & t.POISONED and side.poison,
        burn=conditions & t.BURNED and side.burn,
        confusion=conditions & t.CONFUSED and side.confusion,
        sleep_coins=conditions & t.ASLEEP and side.sleep_coins,
        this_turn=names_of(pokemon.deeds, t.DEED_NAMES),
        used=sorted(
            {power.name for power in pokemon.card.powers if has(pokemon.used, power.index)}
        ),
        moves=[
            name
            for name, serials in zip(MOVES, (side.retreated, side.moved_up), strict=True)
            if pokemon.serial in serials
        ],
        locking=pokemon.locking,
        effects=[_effect(lasting) for lasting in pokemon.lasting],
        last_attack=pokemon.attack and {"name": pokemon.attack, "turn": pokemon.attack_turn},
        last_damage=pokemon.damage_taken
        and {"amount": pokemon.damage_taken, "turn": pokemon.damage_turn},
    )
