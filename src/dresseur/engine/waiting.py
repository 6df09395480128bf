"""Triggered effects that wait for their turn: which are still in force, and which comes next."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, single
from dresseur.engine.frames import Frame, procedure
from dresseur.engine.ids import has_card, place_seat
from dresseur.engine.modifiers import holds, power_lock, special_energy_is_plain
from dresseur.engine.nodes import Program, Step
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left

PLAYED_FROM_HAND: Final = q.ON_BENCHED_FROM_HAND | q.ON_EVOLVED_FROM_HAND
AT_CHECKUP: Final = q.ON_CHECKUP | q.ON_STILL_ASLEEP
# The cards that these events concern are out of play, or on their way out.
AS_IT_LEAVES: Final = (
    q.ON_KNOCKED_OUT_BY_DAMAGE
    | q.ON_THIS_SPENT
    | q.ON_THIS_MILLED
    | q.ON_THIS_TAKEN_AS_PRIZE
    | q.ON_THIS_DRAWN
    | q.ON_THIS_DISCARDED_FROM_HAND
)


def start_pending(state: State) -> bool:
    """Start the next waiting effect, or the choice of it. False if none is left."""
    if len(state.pending) == 0:
        return False
    state.pending = [frame for frame in state.pending if not _has_lapsed(state, frame)]
    due = _due(state)
    if len(due) == 1:
        _start(state, due[0])
    elif len(due) > 1:
        state.stack.append(procedure(ORDER, _orderer(state, state.pending[due[0]])))
    return len(due) > 0


def _has_lapsed(state: State, frame: Frame) -> bool:
    """An effect must still be in force when its turn comes."""
    if frame.cause == t.BY_RULE or frame.event & AS_IT_LEAVES:
        return False
    if frame.power == t.NOWHERE:
        return frame.event == q.ON_DAMAGED and frame.bound and not _still_lasts(state, frame)
    if frame.cause == t.BY_STADIUM:
        return state.stadium != frame.card
    if frame.this == t.NOWHERE or not has(state.present, frame.this):
        return True
    holder = state.board[frame.this]
    if frame.event == q.ON_ENERGY_FROM_HAND and not _still_holds(state, frame):
        return True
    if frame.cause != t.BY_ABILITY:
        if not has_card(holder.attached, frame.card):
            return True
        if frame.event == q.ON_END_OF_TURN and not _still_holds(state, frame):
            return True
        if frame.cause == t.BY_ENERGY:
            return special_energy_is_plain(state, frame.seat)
        return holds(state, q.NO_TOOL_EFFECTS, holder)
    if holder.top != frame.card:
        return True
    if power_lock(state, holder, frame.source.powers[frame.power]) is not None:
        return True
    played = frame.event & PLAYED_FROM_HAND != 0 and frame.it == single(frame.this)
    return played and hp_left(state, holder) <= 0  # R95


def _still_holds(state: State, frame: Frame) -> bool:
    trigger = frame.source.powers[frame.power].trigger
    return trigger is None or trigger.when is None or trigger.when.holds(state, frame)


def _still_lasts(state: State, frame: Frame) -> bool:
    if frame.this != t.NOWHERE:
        for lasting in state.board[frame.this].lasting:
            trigger = lasting.power.trigger
            if trigger is not None and trigger.program is frame.program:
                return True
    return False


def _due(state: State) -> list[int]:
    """What an attack's effects set off comes before the answers to its damage (R43)."""
    pending = state.pending
    sooner = [index for index in range(len(pending)) if not _comes_last(pending[index])]
    return sooner if len(sooner) > 0 else list(range(len(pending)))


def _comes_last(frame: Frame) -> bool:
    if frame.event == q.ON_KNOCKED_OUT_BY_DAMAGE:  # going elsewhere replaces the discard (R69)
        return any(step.removes_pokemon() for step in frame.program.code)
    return frame.event == q.ON_DAMAGED


def _start(state: State, index: i64) -> None:
    pending = state.pending.copy()
    state.stack.append(pending.pop(index))
    state.pending = pending


def _orderer(state: State, frame: Frame) -> i64:
    if frame.event == q.ON_DAMAGED and frame.it:  # R53
        return place_seat(lowest(frame.it))
    return state.seat ^ 1 if frame.event & AT_CHECKUP else state.seat  # R64, R62, R69, R96


class Order(Step):
    """Lets a player say which of several triggered effects comes first."""

    def run(self, state: State, frame: Frame) -> None:
        options: list[int] = []
        for index in _due(state):
            if _orderer(state, state.pending[index]) == frame.seat and not _repeats(state, index):
                options.append(o.numbered(o.TRIGGER, index))
        code = o.choose(state, frame, frame.seat, "order", options)
        if code != o.ASKED:
            frame.finish(True)
            _start(state, o.index_of(code))


def _repeats(state: State, index: i64) -> bool:
    """Whether an earlier effect is the same one, and the order of the two cannot matter."""
    frame = state.pending[index]
    for earlier in state.pending[:index]:
        if earlier.program is frame.program and earlier.seat == frame.seat:
            if earlier.this == frame.this or frame.event == q.ON_CHECKUP or earlier.it == frame.it:
                return earlier.this == frame.this or not _is_optional(frame)
    return False


def _is_optional(frame: Frame) -> bool:
    trigger = None if frame.power == t.NOWHERE else frame.source.powers[frame.power].trigger
    return trigger is not None and trigger.optional


ORDER: Final[Program] = Program([Order()])
