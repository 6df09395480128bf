"""The worth of each option of a decision that is not a main one. "Done" and "no" are near 0."""

from __future__ import annotations

from typing import Final

from dresseur.bots.heuristics.card_flow import FUEL, awaits_top_card, placing_value
from dresseur.bots.heuristics.forecast import Forecast
from dresseur.bots.heuristics.needs import Needs
from dresseur.bots.heuristics.worth import attached_value, deck_risk, hand_value, harm, investment
from dresseur.effects.damage_steps import Spread
from dresseur.effects.flow import AskWhether, AskWhich, ForEach
from dresseur.effects.moving import MoveCards
from dresseur.effects.placing import Place
from dresseur.effects.pokemon_steps import OnPokemon
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import has, single, size
from dresseur.engine.frames import Frame
from dresseur.engine.ids import card_id, card_index, card_seat
from dresseur.engine.modifiers import is_protected
from dresseur.engine.nodes import Step
from dresseur.engine.state import Pokemon
from dresseur.engine.stats import retreat_cost

LONG_TURN: Final = 120  # decisions, after which nothing optional is begun: no loop can last


def pick_value(needs: Needs, code: int) -> int:
    state = needs.state
    frame = state.stack[-1]
    step = frame.program.code[frame.position]
    verb = o.verb_of(code)
    if verb == o.CARD:
        return _card(needs, frame, step, code)
    if verb == o.POKEMON:
        return _pokemon(needs, frame, step, state.board[o.place_of(code)])
    if verb == o.YES or verb == o.NO:
        return _yes_or_no(needs, frame, step, verb == o.YES)
    index: int = o.index_of(code)
    if verb == o.ATTACK:
        source = state.card(o.card_of(code))
        attack = source.attacks[index]
        if state.purpose == "name_attack" or frame.seat != needs.seat:
            return attack.damage if frame.seat == needs.seat else -attack.damage
        return Forecast(needs).attack(state.board[frame.this], source, attack, state.attack)
    if verb == o.BRANCH and isinstance(step, AskWhich):
        return _after(needs, frame, step.starts[index], frame.count)
    if state.purpose == "guess_hp":
        theirs = state.side(needs.seat ^ 1).roster.cards
        return len([card for card in theirs if card.name == frame.detail and card.hp == index])
    if verb == o.NUMBER:
        return (
            _after(needs, frame, frame.position + 1, index) if state.purpose == "number" else index
        )
    if verb == o.TYPE:
        opposing = state.in_play(state.places_of(needs.seat ^ 1))
        return len([pokemon for pokemon in opposing if has(pokemon.card.types, index)])
    return 0


def _after(needs: Needs, frame: Frame, position: int, count: int) -> int:
    """The worth of the rest of the running program, once a step has counted so many."""
    sketch = frame.clone()
    sketch.count = count
    sketch.happened = count > 0
    sketch.cards = []
    depth = 1 if frame.cause == t.BY_ATTACK else 0
    return Forecast(needs, depth=depth).rest_of(sketch, position)


def _yes_or_no(needs: Needs, frame: Frame, step: Step, yes: bool) -> int:
    state = needs.state
    if isinstance(step, AskWhether):
        if not yes:
            return _after(needs, frame, step.target, 0)
        return (
            -1000
            if state.decisions > LONG_TURN
            else _after(needs, frame, frame.position + 1, frame.count)
        )
    if not yes:
        return 0
    if state.purpose == "use":
        return _after(needs, frame, frame.position + 1, frame.count)
    if state.purpose == "flip_again":
        return 1 if frame.tails > frame.heads else -1
    return 1


def _card(needs: Needs, frame: Frame, step: Step, code: int) -> int:
    state = needs.state
    purpose = state.purpose
    card: int = o.card_of(code)
    index = card_index(card)
    place: int = o.place_of(code)
    if card_seat(card) != needs.seat:
        return _opposing_card(needs, card, place)
    picked: int = o.picked_cards(frame, needs.seat)
    hand: int = needs.side.hand
    if purpose == "start_active":
        return _as_starter(needs, index)
    if purpose == "start_bench" or purpose == "to_bench":
        waits = purpose == "start_bench" and needs.profiles[index].acts_on_arrival
        return (
            -1
            if waits and len(needs.side.face_down) + size(picked) > 1
            else needs.bench_value(index, picked)
        )
    if isinstance(step, Place):
        return _to_place(needs, frame, step, index, picked)
    if purpose == "to_top" and awaits_top_card(needs):
        return 1 + needs.profiles[index].lends_from_top
    if place != t.NOWHERE:
        loss = attached_value(needs, index, state.board[place])
    elif has(hand, index):
        loss = 0 if purpose == "reveal" else hand_value(needs.want(index, hand & ~picked))
    elif purpose == "discard" or purpose == "to_bottom":
        loss = needs.want(index, hand) // 10
    else:
        deck = len(needs.side.order) - size(picked)
        if has(needs.side.aside, index) and has(needs.roster.energy, index):
            return _kept_from_aside(needs, index)
        thins = purpose == "to_hand" and has(state.shown, index)
        return (
            1
            + needs.want(index, hand | picked)
            - (deck_risk(deck - 1) - deck_risk(deck) if thins else 0)
        )
    if purpose == "discard" and has(needs.roles.fuel, index):
        loss -= FUEL
    return _payoff(needs, frame, step) - loss


def _kept_from_aside(needs: Needs, index: int) -> int:
    """What is not taken is attached at once, so the card that can best wait is taken."""
    return 1000 - needs.best_home(index)


def _payoff(needs: Needs, frame: Frame, step: Step) -> int:
    """What giving up one more card brings to the rest of the text, looking a few cards ahead."""
    state = needs.state
    if state.options[-1] != o.DONE or state.purpose == "retreat_cost":
        return 0
    if not isinstance(step, MoveCards):
        return 1
    count = len(frame.picks)
    now = _after(needs, frame, frame.position + 1, count)
    best = 0
    for more in range(1, min(5, state.most - count + 1)):
        best = max(best, (_after(needs, frame, frame.position + 1, count + more) - now) // more)
    return best


def _opposing_card(needs: Needs, card: int, place: int) -> int:
    if place != t.NOWHERE:
        return attached_value(needs, card_index(card), needs.state.board[place])
    source = needs.state.card(card)
    if needs.state.purpose == "to_bench":
        return 400 - source.hp
    return 30 if source.traits & t.IS_SUPPORTER else 20 if source.traits & t.IS_EVOLUTION else 10


def _as_starter(needs: Needs, index: int) -> int:
    profile = needs.profiles[index]
    card = profile.card
    value: int = card.hp // 10 - 6 * card.retreat + 3 * profile.copies
    value -= (25 if profile.acts_on_arrival else 0) + (12 if len(card.abilities) > 0 else 0)
    value -= 20 if profile.lends > profile.strength else 0
    return value + (-8 if card.traits & t.IS_EX else 0) + profile.strength // 15


def _to_place(needs: Needs, frame: Frame, step: Place, index: int, picked: int) -> int:
    state = needs.state
    best = -1000
    for host in state.in_play(step.target.places(state, frame) & state.places_of(needs.seat)):
        if step.accepts(state, card_id(needs.seat, index), host):
            best = max(
                best, placing_value(needs, frame, step, index, host, picked & needs.roster.energy)
            )
    return best + 1


def _pokemon(needs: Needs, frame: Frame, step: Step, pokemon: Pokemon) -> int:
    state = needs.state
    purpose = state.purpose
    own = pokemon.seat == needs.seat
    forecast = Forecast(needs)
    if purpose == "promote" or purpose == "retreat" or purpose == "switch":
        if not own:
            return forecast.as_target(pokemon) + retreat_cost(state, pokemon)
        return forecast.as_active(pokemon) + (
            10 if retreat_cost(state, pokemon) == 0 and purpose == "promote" else 0
        )
    if isinstance(step, Place):
        card: int = frame.placing
        return (
            placing_value(needs, frame, step, card_index(card), pokemon, 0)
            if own
            else -investment(state, pokemon)
        )
    if isinstance(step, OnPokemon):
        return forecast.on_pokemon(frame.clone(), step, pokemon)
    if isinstance(step, Spread):
        given = len([code for code in frame.picks if o.place_of(code) == pokemon.place])
        return forecast.spread_target(frame, step, pokemon, given, state.most - len(frame.picks))
    if isinstance(step, ForEach):
        sketch = frame.clone()
        sketch.remaining = single(pokemon.place)
        return 1 + _after(needs, sketch, frame.position + 1, frame.count)
    if purpose == "counters_from":
        return (min(30, pokemon.damage) * 10 + investment(state, pokemon)) * (1 if own else -1)
    if purpose == "counters" and not is_protected(state, frame, pokemon):
        return harm(state, pokemon, 10 * frame.count) * (-1 if own else 1)
    return pokemon.damage // 2 - investment(state, pokemon) if purpose == "bench_limit" else 0
