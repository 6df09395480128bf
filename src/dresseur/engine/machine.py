"""Runs the stack of frames from one decision to the next."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine import (
    attack,
    checkup,
    knock_outs,
    limits,
    moves,
    prizes,
    settle,
    setup,
    turn,
    waiting,
)
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import first_few
from dresseur.engine.cards import Roster
from dresseur.engine.chance import streams
from dresseur.engine.ending import end_game
from dresseur.engine.frames import Frame, procedure
from dresseur.engine.ids import card_ids, card_seat, has_card
from dresseur.engine.rules import FULL_RULES, Rules
from dresseur.engine.state import NOBODY, Side, State, blank_state
from dresseur.engine.zones import move, shuffle_if_due

PROCEDURES: Final = (
    turn.TURNS,
    setup.SET_UP,
    attack.ATTACK,
    checkup.CONDITIONS,
    moves.RETREAT,
    prizes.TAKE_PRIZES,
    waiting.ORDER,
    limits.DROP_TOOL,
    limits.CUT_BENCH,
    knock_outs.KNOCK_OUT,
    settle.PROMOTE,
    limits.KEEP_LIMITS,
    turn.FIRST_DRAW,
)


def _set_up_from(phase: i64) -> list[Frame]:
    frame = procedure(setup.SET_UP, 0)
    frame.phase = phase
    return [procedure(turn.TURNS, 0), frame]


# Shared by the first state of every game, which is only ever cloned.
UNSHUFFLED: Final = [card_ids(first_few(FULL_RULES.deck_size), seat) for seat in range(2)]
EMPTY_BOARD: Final = [NOBODY] * 32
AT_THE_TOSS: Final = _set_up_from(setup.TOSS)
AT_THE_DEAL: Final = _set_up_from(setup.DEAL)


def new_game(a: Roster, b: Roster, seed: int, rules: Rules, starter: i64) -> State:
    """A game before its first step, to be cloned. `starter` is NOWHERE to toss for it."""
    state = blank_state(a, b, streams(seed), rules)
    for side in (state.a, state.b):
        side.deck = side.roster.everything
        usual = rules.deck_size == FULL_RULES.deck_size
        side.order = UNSHUFFLED[side.seat] if usual else card_ids(side.deck, side.seat)
        side.shuffle_due = True
    state.board = EMPTY_BOARD
    state.starter = 0 if starter == t.NOWHERE else starter
    state.stack = AT_THE_TOSS if starter == t.NOWHERE else AT_THE_DEAL
    return state


def stand_at_set_up(state: State, starter: i64) -> None:
    state.starter = 0 if starter == t.NOWHERE else starter
    state.stack = _set_up_from(setup.TOSS if starter == t.NOWHERE else setup.DEAL)


def stand_at_main_decision(state: State) -> None:
    frame = procedure(turn.TURNS, 0)
    frame.phase = turn.ACTING
    state.stack = [frame]


def advance(state: State) -> None:
    while not state.waiting and not state.over:
        step(state)


def step(state: State) -> None:
    """Run one instruction, or leave a frame that has none left."""
    stack = state.stack
    frame = stack[len(stack) - 1]
    code = frame.program.code
    if frame.position < len(code):
        code[frame.position].run(state, frame)
    else:
        stack.pop()
        _wind_up(state, frame)


def _wind_up(state: State, frame: Frame) -> None:
    if frame.cause == t.BY_RULE:
        return
    _close_deck(state, state.a)
    _close_deck(state, state.b)
    card = frame.card
    if card != t.NOWHERE and has_card(state.side(card_seat(card)).aside, card):
        for_hand = frame.event & (q.ON_THIS_TAKEN_AS_PRIZE | q.ON_THIS_DRAWN)
        move(state, [card], t.HAND if for_hand else t.DISCARD, t.EVERYONE)  # R19


def _close_deck(state: State, side: Side) -> None:
    side.window = 0
    side.window_revealed = False
    shuffle_if_due(state, side)


def answer(state: State, index: i64) -> None:
    """Choose the option at a valid index, and run to the next decision."""
    frame = state.stack[len(state.stack) - 1]
    code = state.options[index]
    frame.picks = [code] if len(frame.picks) == 0 else frame.picks + [code]
    state.waiting = False
    state.decisions += 1
    if state.decisions > t.DECISIONS_A_TURN_CAP:
        end_game(state, t.NOWHERE, "move_cap")
    advance(state)
