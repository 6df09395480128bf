"""From the toss to the first turn (R9-R15). A seat's `face_down` starts with its Active Pokémon."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import single, smaller
from dresseur.engine.board import enter
from dresseur.engine.coins import flip
from dresseur.engine.events import record, record_cards
from dresseur.engine.frames import NO_CARDS, Frame
from dresseur.engine.ids import active_place, card_ids
from dresseur.engine.index import reindex
from dresseur.engine.nodes import Program, Step
from dresseur.engine.payment import picked
from dresseur.engine.state import Side, State
from dresseur.engine.zones import deck_end, draw, lift, move, move_mask, put

TOSS: Final = 0
WHO_STARTS: Final = 1
DEAL: Final = 2
NEXT_PLAYER: Final = 3
PLACE_ACTIVE: Final = 4
PLACE_BENCH: Final = 5
EXTRA_CARDS: Final = 6
BENCH_MORE: Final = 7
TURN_UP: Final = 8


def starters(state: State, side: Side) -> i64:
    return side.roster.basics | (side.roster.optional_starters if state.rules.full_set_up else 0)


def benchable(side: Side) -> i64:
    """Of the cards that start only by their own text, those that are not Pokémon may be benched."""
    return side.roster.basics | (side.roster.optional_starters & ~side.roster.having(t.IS_POKEMON))


class SetUp(Step):
    """The set-up of a game. `frame.seat` is the player being dealt with."""

    def run(self, state: State, frame: Frame) -> None:
        phase = frame.phase
        side = state.side(frame.seat)
        if phase == TOSS:
            frame.seat = 0 if flip(state, 0) else 1
            record(state, "toss", frame.seat)
            frame.enter(WHO_STARTS)
        elif phase == WHO_STARTS:
            answer = o.choose(state, frame, frame.seat, "go_first", o.YES_OR_NO)
            if answer != o.ASKED:
                state.starter = frame.seat if answer == o.YES else frame.seat ^ 1
                frame.enter(DEAL)
        elif phase == DEAL:
            _deal(state, frame)
        elif phase == NEXT_PLAYER:
            _next_player(state, frame)
        elif phase == PLACE_ACTIVE:
            _place_active(state, frame, side)
        elif phase == EXTRA_CARDS:
            _draw_extra(state, frame, side)
        elif phase == TURN_UP:
            _turn_up(state)
            frame.finish(True)
        elif _place_bench(state, frame, side):
            if phase == PLACE_BENCH:
                _set_prizes(state, side)
            frame.enter(NEXT_PLAYER if phase == PLACE_BENCH else TURN_UP)


def _deal(state: State, frame: Frame) -> None:
    state.seat = state.starter
    record(state, "starter", state.starter)
    for seat in (state.starter, state.starter ^ 1):
        side = state.side(seat)
        log = state.log
        if not state.rules.full_set_up:
            # The basic rules have no mulligan: hands without a Basic Pokémon are never dealt.
            state.log = None
            draw(state, seat, state.rules.opening_hand)
            while not side.hand & side.roster.basics:
                move(state, card_ids(side.hand, seat), t.DECK, 0)
                draw(state, seat, state.rules.opening_hand)
            side.known_own = 0
            state.log = log
            record_cards(state, "draw", card_ids(side.hand, seat), single(seat), t.DECK, t.HAND)
        else:
            draw(state, seat, state.rules.opening_hand)
    for seat in (state.starter, state.starter ^ 1):
        _judge_hand(state, state.side(seat))
    frame.enter(NEXT_PLAYER)


def _judge_hand(state: State, side: Side) -> None:
    if not side.hand & starters(state, side):
        _call_mulligan(state, side)


def _call_mulligan(state: State, side: Side) -> None:
    side.must_mulligan = True
    record(state, "no_basic", side.seat)


def _next_player(state: State, frame: Frame) -> None:
    first = state.side(state.starter)
    second = state.side(state.starter ^ 1)
    for side in (first, second):
        if not side.must_mulligan and len(side.face_down) == 0:
            frame.seat = side.seat
            frame.enter(PLACE_ACTIVE)
            return
    if first.must_mulligan or second.must_mulligan:
        one_sided = first.must_mulligan != second.must_mulligan
        redrawing = [side for side in (second, first) if side.must_mulligan]
        for side in redrawing:
            _mulligan(state, side, one_sided)
        for side in redrawing[::-1]:
            _judge_hand(state, side)
    else:
        frame.seat = first.seat if second.mulligans else second.seat
        frame.enter(EXTRA_CARDS if first.mulligans or second.mulligans else TURN_UP)


def _mulligan(state: State, side: Side, one_sided: bool) -> None:
    hand = card_ids(side.hand, side.seat)
    record_cards(state, "mulligan", hand, t.EVERYONE, t.HAND, t.DECK)
    move_mask(state, side.seat, side.hand, t.DECK)
    draw(state, side.seat, state.rules.opening_hand)
    side.known_own = 0
    side.must_mulligan = False
    if one_sided:
        side.mulligans += 1


def _put_face_down(state: State, side: Side, cards: list[int]) -> None:
    for card in cards:
        lift(state, card, 0)
    side.face_down = [*side.face_down, *cards]
    record_cards(state, "face_down", cards, single(side.seat), t.HAND, t.IN_PLAY)


def _place_active(state: State, frame: Frame, side: Side) -> None:
    basic_rules = not state.rules.full_set_up
    if len(frame.picks) == 0:
        options: list[int] = []
        cards = side.hand & starters(state, side)
        o.offer_cards(state, options, o.CARD, side.seat, cards, t.NOWHERE)
        if not cards & side.roster.basics:
            # R15: a mulligan instead. It is no decision of its own, which the opponent would see.
            options.append(o.DONE)
        o.ask(state, frame, side.seat, "start_active", options)
        return
    if o.is_closed(frame):
        _call_mulligan(state, side)
        frame.enter(NEXT_PLAYER)
        return
    _put_face_down(state, side, picked(frame))
    if basic_rules:
        _set_prizes(state, side)
    frame.enter(NEXT_PLAYER if basic_rules else PLACE_BENCH)


def _place_bench(state: State, frame: Frame, side: Side) -> bool:
    room = state.rules.bench_places + 1 - len(side.face_down)
    if len(frame.picks) < room and not o.is_closed(frame):
        options: list[int] = []
        cards = side.hand & ~o.picked_cards(frame, side.seat)
        cards &= benchable(side) if side.roster.optional_starters else side.roster.basics
        o.offer_cards(state, options, o.CARD, side.seat, cards, t.NOWHERE)
        options.append(o.DONE)
        o.ask(state, frame, side.seat, "start_bench", options)
        state.least = 0
        state.most = room
        return False
    _put_face_down(state, side, picked(frame))
    return True


def _set_prizes(state: State, side: Side) -> None:
    for card in deck_end(side, state.rules.prize_cards):
        put(state, card, t.PRIZES, lift(state, card, 0))
    record(state, "prizes_set", side.seat, None, len(side.prize_order))


def _draw_extra(state: State, frame: Frame, side: Side) -> None:
    most = smaller(state.side(side.seat ^ 1).mulligans, len(side.order))
    options: list[int] = [o.numbered(o.NUMBER, count) for count in range(most + 1)]
    code = o.choose(state, frame, side.seat, "extra_cards", options)
    if code != o.ASKED:
        frame.enter(BENCH_MORE if draw(state, side.seat, o.index_of(code)) else TURN_UP)


def _turn_up(state: State) -> None:
    for seat in (state.starter, state.starter ^ 1):
        side = state.side(seat)
        place = active_place(seat)
        for card in side.face_down:
            pokemon = enter(state, card, place)
            record_cards(state, "turn_up", [card], t.EVERYONE, t.IN_PLAY, t.IN_PLAY, pokemon)
            place += 1
        side.face_down = NO_CARDS
        side.mulligans = 0
    if state.may_answer(q.NO_ABILITIES):
        for pokemon in state.in_play(state.present):
            pokemon.locking = False
        reindex(state)


SET_UP: Final[Program] = Program([SetUp()])
