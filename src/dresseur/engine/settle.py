"""What the rules do after each card or attack, in their order (R68, R69).

`settle` reads all it needs from the state, so a procedure calls it until it has nothing to do.
"""

from __future__ import annotations

from typing import Final

from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, has_gap, has_several, lowest, without_lowest
from dresseur.engine.board import close_gaps, switch
from dresseur.engine.ending import judge
from dresseur.engine.frames import Frame, procedure
from dresseur.engine.ids import slots_of
from dresseur.engine.index import settle_locks
from dresseur.engine.knock_outs import doomed_places, start_knock_outs
from dresseur.engine.limits import cut_bench, tidy
from dresseur.engine.nodes import Program, Step
from dresseur.engine.prizes import TAKE_PRIZES
from dresseur.engine.rules import FULL_RULES
from dresseur.engine.state import State
from dresseur.engine.stats import max_hp
from dresseur.engine.waiting import start_pending


def settle(state: State) -> bool:
    """Start the next thing that is due, if any. True if the caller must wait for it."""
    if state.may_answer(q.NO_ABILITIES):  # damage or Energy may decide which lock is locked
        settle_locks(state)
    due = not _is_calm(state) and (
        start_pending(state)
        or tidy(state)
        or (not _owed(state) and cut_bench(state))
        or _replace_leaver(state)
        or start_knock_outs(state)
        or _take_prizes(state)
        or (not _may_break_tie(state) and judge(state))
        or _promote(state)
    )
    if not due:
        state.knocking_out = False
    return due


def _is_calm(state: State) -> bool:
    """A quick look that spares most moves the full round of checks."""
    a = state.a
    b = state.b
    if len(state.pending) > 0 or a.prizes_owed or b.prizes_owed or not a.prizes or not b.prizes:
        return False
    mine = slots_of(state.present, 0)
    theirs = slots_of(state.present, 1)
    if not mine or not theirs or has_gap(mine) or has_gap(theirs):
        return False
    if state.rules is not FULL_RULES or state.may_answer(q.BENCH_SIZE):
        return False
    if has(mine | theirs, state.rules.bench_places + 1):
        return False
    places = state.present
    while places:
        pokemon = state.board[lowest(places)]
        places = without_lowest(places)
        if pokemon.knocked_out or pokemon.struck_down:
            return False
        if pokemon.damage and pokemon.damage >= max_hp(state, pokemon):
            return False
        if pokemon.conditions and state.may_answer(q.IMMUNE):
            return False
        if pokemon.attached:
            roster = b.roster if pokemon.seat else a.roster
            tools = pokemon.attached & roster.tools
            if has_several(tools) or pokemon.attached & roster.restricted:
                return False
    return True


def _owed(state: State) -> bool:
    return state.a.prizes_owed > 0 or state.b.prizes_owed > 0


def _replace_leaver(state: State) -> bool:
    """An Active Spot that an effect emptied is filled before any Knock Out is handled (R73)."""
    if state.knocking_out or state.present & t.ACTIVE_PLACES == t.ACTIVE_PLACES:
        return False
    doomed = doomed_places(state)
    for seat in (state.seat ^ 1, state.seat):
        if doomed and not state.has_active(seat) and state.bench_of(seat) & ~doomed:
            state.stack.append(procedure(PROMOTE, seat))
            return True
    return False


def _take_prizes(state: State) -> bool:
    if not _owed(state):
        return False
    other = state.seat ^ 1
    taker = other if state.side(other).prizes_owed > 0 else state.seat  # R71
    state.stack.append(procedure(TAKE_PRIZES, taker))
    return True


def _may_break_tie(state: State) -> bool:
    """When both take their last Prize card, what a promotion sets off may still decide (R77)."""
    if state.a.prizes or state.b.prizes or not state.events & q.ON_MOVED_UP:
        return False
    both_stand = state.places_of(0) != 0 and state.places_of(1) != 0
    return both_stand and state.present & t.ACTIVE_PLACES != t.ACTIVE_PLACES


def _promote(state: State) -> bool:
    for seat in (state.seat ^ 1, state.seat):  # R71
        if not state.has_active(seat):
            state.stack.append(procedure(PROMOTE, seat))
            return True
    close_gaps(state, 0)
    close_gaps(state, 1)
    return False


class Promote(Step):
    def run(self, state: State, frame: Frame) -> None:
        bench = state.bench_of(frame.seat)
        standing = bench & ~doomed_places(state)
        places = o.pick_pokemon(state, frame, frame.seat, "promote", standing or bench, 1, 1)
        if places != o.ASKED:
            switch(state, state.first_of(places), "promote")
            frame.finish(True)


PROMOTE: Final[Program] = Program([Promote()])
