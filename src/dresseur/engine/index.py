"""Keeps the lists of modifiers and triggers in force, and which Ability locks work."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import lowest, without_lowest
from dresseur.engine.cards import CardDef
from dresseur.engine.frames import Lasting, Ongoing
from dresseur.engine.ids import card_id
from dresseur.engine.modifiers import lock_reaches
from dresseur.engine.state import NO_ONGOING, State


def reindex(state: State) -> None:
    """Call this whenever a card or effect with continuous text arrives, moves or leaves."""
    state.modifiers = []
    state.triggers = NO_ONGOING
    state.hints = 0
    state.events = 0
    state.has_lasting = False
    places = state.present
    while places:
        place = lowest(places)
        places = without_lowest(places)
        pokemon = state.board[place]
        seat = pokemon.seat
        if len(pokemon.card.passives) > 0:
            _add_card(state, pokemon.card, pokemon.top, seat, place)
        roster = state.side(seat).roster
        attached = pokemon.attached & roster.with_passives
        while attached:
            index = lowest(attached)
            attached = without_lowest(attached)
            _add_card(state, roster.cards[index], card_id(seat, index), seat, place)
        for lasting in pokemon.lasting:
            _add_lasting(state, lasting, place)
    if state.stadium != t.NOWHERE:
        # A Stadium is written for "you", and holds for each player in turn.
        _add_card(state, state.card(state.stadium), state.stadium, 0, t.NOWHERE)
        _add_card(state, state.card(state.stadium), state.stadium, 1, t.NOWHERE)
    for lasting in state.a.lasting:
        _add_lasting(state, lasting, t.NOWHERE)
    for lasting in state.b.lasting:
        _add_lasting(state, lasting, t.NOWHERE)
    if state.may_answer(q.NO_ABILITIES):
        settle_locks(state)


def _add_card(state: State, card: CardDef, copy: i64, seat: i64, place: i64) -> None:
    for power in card.passives:
        if power.cause != t.BY_ABILITY or state.rules.abilities:
            _add(state, Ongoing(power, seat, card, copy, place))


def _add_lasting(state: State, lasting: Lasting, place: i64) -> None:
    state.has_lasting = True
    turn = state.turn
    if turn < lasting.first or (state.in_checkup and turn == lasting.last):  # R67
        return
    ongoing = Ongoing(lasting.power, lasting.seat, lasting.source, t.NOWHERE, place)
    ongoing.lasting = not lasting.is_gained_ability()
    if not ongoing.lasting and not state.rules.abilities:
        return
    on = lasting.power.subject
    ongoing.bound = place != t.NOWHERE and on is not None and on.names_one()
    ongoing.detail = lasting.detail
    ongoing.spared = lasting.spared
    _add(state, ongoing)


def _add(state: State, ongoing: Ongoing) -> None:
    if ongoing.question:
        state.modifiers.append(ongoing)
        state.hints |= q.hint_of(ongoing.question)
    else:
        if not state.events:
            state.triggers = []
        state.triggers.append(ongoing)
        state.events |= ongoing.power.event


def settle_locks(state: State) -> None:
    """Decide which Pokémon's locks work when they aim at one another (R98)."""
    state.judging_locks = True
    locks: list[Ongoing] = []
    for ongoing in state.modifiers:
        if (
            ongoing.question == q.NO_ABILITIES
            and ongoing.cause == t.BY_ABILITY
            and not ongoing.lasting
        ):
            locks.append(ongoing)
    # A lock that comes to work may take away what shielded another, or itself. It then flips at
    # each pass, and an even number of them leaves the older lock in force.
    for _pass in range(2 * len(locks) + 2):
        working = [_is_armed(state, lock) and not _is_off(state, lock, locks, 0) for lock in locks]
        changed = False
        for index, lock in enumerate(locks):
            changed |= state.board[lock.this].locking != working[index]
            state.board[lock.this].locking = working[index]
        if not changed:
            break
    state.judging_locks = False


def _is_armed(state: State, lock: Ongoing) -> bool:
    modifier = lock.power.modifier
    assert modifier is not None
    if modifier.when is not None and not modifier.when.holds(state, lock):
        return False
    for ongoing in state.modifiers:
        if ongoing.question == q.NO_ABILITIES and ongoing.cause != t.BY_ABILITY:
            if lock_reaches(state, ongoing, state.board[lock.this], lock.name, 0):
                return False
    return True


def _is_off(state: State, lock: Ongoing, locks: list[Ongoing], depth: i64) -> bool:
    if depth > len(locks):
        return False
    holder = state.board[lock.this]
    for rival in locks:
        if rival is lock or not _is_armed(state, rival):
            continue
        if not lock_reaches(state, rival, holder, lock.name, 0):
            continue
        rival_holder = state.board[rival.this]
        if lock_reaches(state, lock, rival_holder, rival.name, 0):
            if holder.locking != rival_holder.locking:
                if holder.locking:
                    continue
            elif holder.seat == state.starter:
                continue
        if not _is_off(state, rival, locks, depth + 1):
            return True
    return False
