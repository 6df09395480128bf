"""Deals afresh all that a seat cannot know. The result depends on nothing that was hidden."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.engine import setup
from dresseur.engine.bits import size, without_lowest
from dresseur.engine.chance import Stream, streams
from dresseur.engine.frames import NO_CARDS
from dresseur.engine.ids import card_bit, card_ids, has_card
from dresseur.engine.machine import advance
from dresseur.engine.state import NO_SCRIPT, Side, State
from dresseur.engine.zones import mask_of


def redeal(real: State, seat: i64, seed: int) -> State:
    return redeal_with(real, seat, streams(seed))


def redeal_with(real: State, seat: i64, chance: tuple[Stream, Stream, Stream]) -> State:
    state = real.clone()
    state.coins, state.a.shuffles, state.b.shuffles = chance
    state.coin_script = ""
    state.decisions = 0
    _redeal_own(state.side(seat))
    _redeal_other(state, state.side(seat ^ 1))
    if state.purpose == "guess_hp" and state.chooser == seat and not state.over:
        _hide_named_card(state, state.side(seat ^ 1))
    if state.waiting and state.chooser != seat:
        # The opponent's pending choice is asked again, of the cards they now hold.
        state.stack[-1].picks = NO_CARDS
        state.waiting = False
        advance(state)
    return state


def _shuffled(side: Side, mask: i64) -> list[int]:
    cards = card_ids(mask, side.seat)
    side.shuffles.shuffle(cards)
    return cards


def _redeal_own(side: Side) -> None:
    loose = (side.deck | side.prizes) & ~side.known_own
    pool = _shuffled(side, loose)
    _deal_prizes_and_deck(side, pool, loose, side.known_own, side.placed_own, side.sunk)
    # What the opponent saw of this deck could tell its owner something, so it is forgotten.
    side.placed_other &= side.face_up
    side.known_other &= side.hand | side.face_up


def _redeal_other(state: State, side: Side) -> None:
    seat = side.seat
    known = side.known_other
    face_down = mask_of(side.face_down, seat)
    loose = (side.deck | side.prizes | side.hand | face_down) & ~known
    pool = _shuffled(side, loose)
    if face_down:
        allowed = setup.benchable(side)
        bench = [_take(pool, allowed) for _ in side.face_down[1:]]
        side.face_down = [_take(pool, setup.starters(state, side)), *bench]
    hidden = side.hand & ~known
    side.hand &= known
    allowed = side.roster.everything
    if side.must_mulligan:
        allowed &= ~side.roster.basics
    elif state.turn == 0 and hidden and not face_down:
        side.hand |= card_bit(_take(pool, setup.starters(state, side)))
        hidden = without_lowest(hidden)
    while hidden:
        side.hand |= card_bit(_take(pool, allowed))
        hidden = without_lowest(hidden)
    loose &= ~(side.hand | mask_of(side.face_down, seat))
    _deal_prizes_and_deck(side, pool, loose, known, side.placed_other, 0)
    side.sunk = 0
    side.known_own = known & ~side.hand
    side.placed_own = side.face_up


def _hide_named_card(state: State, side: Side) -> None:
    """The seat has heard the name of a card in this hand, but not which print it is."""
    frame = state.stack[-1]
    frame.cards = NO_CARDS
    hand = card_ids(side.hand, side.seat)
    unknown = [card for card in hand if not _has(side.known_other, card)]
    if len(unknown) == 0 or any(state.card(card).name == frame.detail for card in hand):
        return
    for card in _shuffled(side, (side.deck | side.prizes) & ~side.known_other):
        if state.card(card).name == frame.detail:
            side.order = [unknown[0] if one == card else one for one in side.order]
            side.prize_order = [unknown[0] if one == card else one for one in side.prize_order]
            side.hand ^= mask_of([card, unknown[0]], side.seat)
            side.deck = mask_of(side.order, side.seat)
            side.prizes = mask_of(side.prize_order, side.seat)
            return


def _take(pool: list[int], allowed: i64) -> i64:
    position: i64 = len(pool) - 1
    while not has_card(allowed, pool[position]):
        position -= 1
    return pool.pop(position)


def _deal_prizes_and_deck(
    side: Side, pool: list[int], loose: i64, known: i64, placed: i64, sunk: i64
) -> None:
    """`pool` holds the cards of the mask `loose`, shuffled."""
    side.script = NO_SCRIPT
    side.random_script = NO_SCRIPT
    known_in_deck = side.deck & known & ~placed & ~sunk
    left: i64 = len(pool) - size(side.prizes & ~known)
    drawn = pool[left:]
    del pool[left:]
    side.prize_order = _among_known(side, drawn, known, placed) if side.prizes & known else drawn
    side.prizes = mask_of(side.prize_order, side.seat)
    loose = loose & ~side.prizes | known_in_deck
    if known_in_deck:
        pool = _shuffled(side, loose)
    if side.deck & (placed | sunk):
        under = _shuffled(side, sunk)
        pool = [
            card if _has(placed, card) else under.pop() if _has(sunk, card) else pool.pop()
            for card in side.order
        ]
        loose = mask_of(pool, side.seat)
    side.order = pool
    side.deck = loose


def _among_known(side: Side, drawn: list[int], known: i64, placed: i64) -> list[int]:
    """The Prize cards, with those `drawn` in place of the unknown ones."""
    loose = _shuffled(side, side.prizes & known & ~placed)
    drawn.reverse()
    loose.extend(drawn)
    if side.prizes & known & ~placed and side.prizes & ~known:
        side.shuffles.shuffle(loose)
    return [card if _has(placed, card) else loose.pop() for card in side.prize_order]


def _has(mask: i64, card: i64) -> bool:
    return has_card(mask, card)
