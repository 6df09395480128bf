"""What a seat knows and saw happen, as JSON data. Cards are named by print, never by copy."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from dresseur.api.notation import effect_entry, letters, names_of
from dresseur.engine import energy, stats
from dresseur.engine import terms as t
from dresseur.engine.bits import has, members, size
from dresseur.engine.costs import cost_letters, supplied_types, supplied_units
from dresseur.engine.damage import Blow, printed_damage, work_out
from dresseur.engine.health import usual_conditions
from dresseur.engine.ids import card_index, card_seat, has_card, is_active, place_slot
from dresseur.engine.legality import lenders
from dresseur.engine.modifiers import has_ability
from dresseur.engine.purposes import KINDS
from dresseur.engine.state import Event, Pokemon, Side, State
from dresseur.engine.zones import mask_of

Json = dict[str, Any]


def view_for(state: State, seat: int) -> Json:
    return _view(state, seat, _public(state, state.a), _public(state, state.b))


def all_views(state: State) -> dict[int | None, Json]:
    """Each seat's view and a spectator's. They share their public parts: change none."""
    a, b = _public(state, state.a), _public(state, state.b)
    return {0: _view(state, 0, a, b), 1: _view(state, 1, a, b), None: _view(state, t.NOWHERE, a, b)}


def _view(state: State, seat: int, a: Json, b: Json) -> Json:
    stadium = state.stadium
    mechanics = _known_mechanics(state, seat)
    return {
        "seat": None if seat == t.NOWHERE else seat,
        "rules": state.rules.name,
        "turn": state.turn,
        "turn_of": state.seat if state.turn else None,
        "checkup": state.in_checkup,
        "spent": names_of(state.spent, t.SPENT_NAMES),
        "stadium": (
            None
            if stadium == t.NOWHERE
            else {"card": state.card(stadium).id, "owner": card_seat(stadium)}
        ),
        "players": [
            a | _hidden(state.a, seat) | _extras(state.a, mechanics),
            b | _hidden(state.b, seat) | _extras(state.b, mechanics),
        ],
        "decision": None if state.over else {"seat": state.chooser, "kind": KINDS[state.purpose]},
        "result": (
            {"winner": None if state.winner == t.NOWHERE else state.winner, "reason": state.reason}
            if state.over
            else None
        ),
    }


def _known_mechanics(state: State, seat: int) -> int:
    """Those of the seat's own list and of the table: the opponent's list is a secret."""
    found = 0 if seat == t.NOWHERE else state.side(seat).roster.mechanics
    for side in (state.a, state.b):
        found |= t.USES_LOST_ZONE if side.lost_zone else 0
        found |= t.USES_VSTAR_POWER if side.vstar_used else 0
        if side.roster.mechanics & ~found:
            hidden = side.deck | side.hand | side.prizes | mask_of(side.face_down, side.seat)
            for index in members(side.roster.everything & ~hidden, 0):
                found |= side.roster.cards[index].mechanics
    return found


def _extras(side: Side, mechanics: int) -> Json:
    extras: Json = {}
    if mechanics & t.USES_LOST_ZONE:
        extras["lost_zone"] = ids(side, side.lost_zone)
    if mechanics & t.USES_VSTAR_POWER:
        extras["vstar_used"] = side.vstar_used
    return extras


def ids(side: Side, cards: int) -> list[str]:
    roster = side.roster.cards
    return [roster[index].id for index in members(cards, 0)] if cards else []


def _placed(side: Side, cards: Iterable[int], placed: int) -> list[str | None]:
    return [side.roster.cards[card_index(c)].id if has_card(placed, c) else None for c in cards]


def _end(cards: Sequence[str | None]) -> list[str | None]:
    """The run of known cards that a list starts with."""
    return list(cards[: cards.index(None)] if None in cards else cards)


def _public(state: State, side: Side) -> Json:
    active = state.active(side.seat) if state.has_active(side.seat) else None
    return {
        "active": None if active is None else _pokemon(state, active),
        "bench": [_pokemon(state, pokemon) for pokemon in state.in_play(state.bench_of(side.seat))],
        "bench_size": stats.bench_size(state, side.seat),
        "must_mulligan": side.must_mulligan,
        "hand_count": size(side.hand),
        "deck_count": len(side.order),
        "discard": ids(side, side.discard),
        "aside": ids(side, side.aside),
        "effects": [effect_entry(lasting) for lasting in side.lasting],
    }


def _hidden(side: Side, seat: int) -> Json:
    if seat == side.seat:
        known, placed = side.known_own | side.hand, side.placed_own
    elif seat == t.NOWHERE:
        known = placed = side.face_up
    else:
        known, placed = side.known_other, side.placed_other
    deck = _placed(side, reversed(side.order), placed) if placed & side.deck else []
    own = side.roster.everything if seat == side.seat else 0
    return {
        "face_down": _placed(side, side.face_down, own),
        "hand": ids(side, side.hand & known),
        "deck": ids(side, side.deck & known),
        "deck_top": _end(deck),
        "deck_bottom": _end(deck[::-1]),
        "prizes": _placed(side, side.prize_order, placed),
    }


def _pokemon(state: State, pokemon: Pokemon) -> Json:
    side = state.side(pokemon.seat)
    card = pokemon.card
    supplies = [
        energy.provided(state, pokemon, i)
        for i in members(pokemon.attached & side.roster.energy, 0)
    ]
    shown: Json = {
        "id": pokemon.serial,
        "slot": place_slot(pokemon.place),
        "card": card.id,
        "under": ids(side, pokemon.under),
        "attached": ids(side, pokemon.attached),
        "energy": [letters(supplied_types(s)) for s in supplies for _ in range(supplied_units(s))],
        "hp": stats.max_hp(state, pokemon),
        "damage": pokemon.damage,
        "types": letters(stats.types_of(state, pokemon)),
        "weakness": letters(stats.weakness_of(state, pokemon)),
        "retreat_cost": stats.retreat_cost(state, pokemon),
        "conditions": names_of(pokemon.conditions, t.CONDITION_NAMES),
        "this_turn": names_of(pokemon.deeds, t.DEED_NAMES),
        "abilities": [
            {
                "name": name,
                "working": has_ability(state, pokemon, name),
                "used": any(p.name == name and has(pokemon.used, p.index) for p in card.powers),
            }
            for name in card.abilities
        ],
        "attacks": _attacks(state, pokemon),
        "effects": [effect_entry(lasting) for lasting in pokemon.lasting],
    }
    if pokemon.conditions and (unusual := pokemon.conditions & ~usual_conditions(state, pokemon)):
        shown["severity"] = _severity(side, unusual)
    return shown


def _severity(side: Side, conditions: int) -> Json:
    levels = {
        "asleep": side.sleep_coins,
        "burned": side.burn,
        "confused": side.confusion,
        "poisoned": side.poison,
    }
    return {name: levels[name] for name in names_of(conditions, t.CONDITION_NAMES)}


def _attacks(state: State, pokemon: Pokemon) -> list[Json]:
    """`damage` is the printed figure after modifiers, against the opposing Active Pokémon."""
    found = []
    opposing = pokemon.seat ^ 1
    for card in [pokemon.top, *lenders(state, pokemon)]:
        for attack in state.card(card).attacks:
            damage = printed_damage(state, pokemon, attack.name, attack.damage)
            if is_active(pokemon.place) and state.has_active(opposing):
                blow = Blow(pokemon, state.active(opposing), attack.name, False)
                damage = work_out(state, blow, damage, attack.ignores)
            found.append(
                {
                    "name": attack.name,
                    "card": state.card(card).id,
                    "cost": _cost_letters(energy.attack_cost(state, pokemon, attack)),
                    "missing": energy.missing_energy(state, pokemon, attack),
                    "damage": damage,
                }
            )
    return found


@cache
def _cost_letters(cost: int) -> str:
    return cost_letters(cost)


def event_for(event: Event, seat: int) -> Json:
    """Unused keys are left out, and so are `cards` that the seat did not see."""
    data: Json = {
        "kind": event.kind,
        "turn": event.turn,
        "seat": None if event.seat == t.NOWHERE else event.seat,
    }
    if event.cards:
        data["count"] = len(event.cards)
        if event.seen == t.EVERYONE or (seat != t.NOWHERE and has(event.seen, seat)):
            data["cards"] = [card.id for card in event.cards]
        data["from"] = t.ZONE_NAMES[event.origin]
        data["to"] = t.ZONE_NAMES[event.destination]
    if event.pokemon is not None:
        pokemon = event.pokemon
        data["pokemon"] = {
            "id": pokemon.serial,
            "card": pokemon.card.id,
            "seat": pokemon.seat,
            "slot": place_slot(pokemon.place),
        }
    if event.source.id:
        data["source"] = event.source.id
    if event.amount or event.kind in ("damage", "knock_out"):
        data["amount"] = event.amount
    if event.detail:
        data["detail"] = event.detail
    if event.parts:
        data["parts"] = [
            {"step": step, "change": change, "source": source.id or None}
            for step, change, source in event.parts
        ]
    return data
