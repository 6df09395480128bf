"""The round of turns (R16): the frame at the bottom of the stack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.another_turn import skip_turn
from dresseur.engine.bits import lowest, single, without_lowest
from dresseur.engine.checkup import begin_checkup
from dresseur.engine.ending import end_game
from dresseur.engine.events import record, record_cards
from dresseur.engine.frames import NO_CARDS, Frame, Lasting, procedure
from dresseur.engine.ids import card_bit
from dresseur.engine.index import reindex
from dresseur.engine.knowledge import learn_places
from dresseur.engine.limits import KEEP_LIMITS
from dresseur.engine.moves import perform
from dresseur.engine.nodes import Program, Step
from dresseur.engine.offers import main_options
from dresseur.engine.settle import settle
from dresseur.engine.state import NO_DEFS, NO_NAMES, NOBODY, Side, State
from dresseur.engine.stats import bench_room
from dresseur.engine.triggers import fire, fire_card
from dresseur.engine.zones import draw, lift, put, shuffle_if_due

BEGINNING: Final = 0
ACTING: Final = 1
ENDING: Final = 2
ENDED: Final = 3
IN_CHECKUP: Final = 4


class Turns(Step):
    """Each turn in its phases. ENDING and IN_CHECKUP are skipped when nothing is to be settled."""

    def run(self, state: State, frame: Frame) -> None:
        phase = frame.phase
        if phase == BEGINNING:
            frame.enter(ACTING)
            _begin(state)
        elif len(frame.picks) > 0:
            code: i64 = frame.picks[0]
            frame.enter(ACTING)
            perform(state, code)
        elif phase != ENDED and settle(state):
            return
        elif phase == ACTING:
            if state.turn_ends:
                fire(state, q.ON_END_OF_TURN, NOBODY, NOBODY, 0)
                frame.enter(ENDING if len(state.pending) > 0 else ENDED)
            else:
                state.cuts_first = state.seat
                listed = state.only_turn == t.NOWHERE or state.only_turn == state.turn
                o.ask(state, frame, state.seat, "main", main_options(state) if listed else NO_CARDS)
        elif phase != IN_CHECKUP and state.rules.special_conditions and not state.another_turn:
            state.in_checkup = True
            if state.has_lasting:
                reindex(state)
            begin_checkup(state)
            if state.has_lasting and len(state.pending) > 0:  # a lock may have ended (R67)
                state.stack.append(procedure(KEEP_LIMITS, state.seat))
            frame.enter(IN_CHECKUP if len(state.pending) > 0 or state.has_lasting else BEGINNING)
        else:
            frame.enter(BEGINNING)


def _unexpired(effects: list[Lasting], turn: i64) -> list[Lasting]:
    return effects if len(effects) == 0 else [kept for kept in effects if kept.last >= turn]


def _begin(state: State) -> None:
    if state.turn >= t.TURN_CAP:
        end_game(state, t.NOWHERE, "turn_cap")
        return
    if state.another_turn:
        skip_turn(state)
    state.turn += 1
    turn = state.turn
    seat = state.player_of(turn)
    state.seat = seat
    state.in_checkup = False
    state.turn_ends = False
    state.spent = 0
    state.played = NO_DEFS
    state.decisions = 0
    places = state.present
    while places:
        pokemon = state.board[lowest(places)]
        places = without_lowest(places)
        pokemon.deeds = 0
        pokemon.used = 0
        if state.has_lasting:
            pokemon.lasting = _unexpired(pokemon.lasting, turn)
    side = state.side(seat)
    other = state.side(seat ^ 1)
    side.used_names = NO_NAMES
    other.used_names = NO_NAMES
    side.prizes_last_turn = 0
    side.retreated = NO_CARDS
    side.moved_up = NO_CARDS
    other.lost = NO_DEFS
    other.lost_to_damage = NO_DEFS
    other.lost_extra_types = 0
    if state.has_lasting:
        side.lasting = _unexpired(side.lasting, turn)
        other.lasting = _unexpired(other.lasting, turn)
        reindex(state)
    record(state, "turn", seat)
    if side.roster.events & q.ON_THIS_DRAWN and _may_use_drawn_card(state, side):
        state.stack.append(procedure(FIRST_DRAW, seat))
    elif not draw(state, seat, 1):
        end_game(state, seat ^ 1, "deck_out")


def _may_use_drawn_card(state: State, side: Side) -> bool:
    return side.deck != 0 and state.rules.abilities and bench_room(state, side.seat) > 0


class FirstDraw(Step):
    """The draw of a turn, for a list with a card that acts as it is drawn.

    The player is asked whatever the card, so that asking tells nothing.
    """

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.seat)
        shuffle_if_due(state, side)
        card: i64 = side.order[-1]
        if len(frame.picks) == 0:
            learn_places(side, card_bit(card), side.deck, single(side.seat))
            has_it = any(power.event & q.ON_THIS_DRAWN for power in state.card(card).passives)
            o.ask(state, frame, side.seat, "draw_ability", o.YES_OR_NO if has_it else [o.NO])
            state.shown = card_bit(card)
            state.shown_seat = side.seat
            return
        if frame.picks[0] == o.YES:
            put(state, card, t.ASIDE, lift(state, card, t.EVERYONE))
            record_cards(state, "draw", [card], t.EVERYONE, t.DECK, t.HAND)
            fire_card(state, q.ON_THIS_DRAWN, card, NOBODY)
        else:
            draw(state, side.seat, 1)
        frame.finish(True)


TURNS: Final[Program] = Program([Turns()])
FIRST_DRAW: Final[Program] = Program([FirstDraw()])
