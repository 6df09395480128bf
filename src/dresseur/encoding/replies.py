"""How an attack changes the blow that the Pokémon it leaves standing could strike back."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.encoding.reach import Reach
from dresseur.encoding.rows import Layout, flag, put
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left


class ReplyColumns:
    def __init__(self, layout: Layout) -> None:
        self.grows = layout.figure("reply_grows", 8)
        self.shrinks = layout.figure("reply_shrinks", 8)
        self.knocks_out = layout.figure("reply_knocks_out")

    def fill(self, row: bytearray, before: State, after: State, threat: i64) -> None:
        """`threat` is that blow before the attack, in tens."""
        seat = before.chooser
        if after.turn == before.turn or not (_faced(before) and _faced(after)):
            return
        if after.active(seat ^ 1).serial == before.active(seat ^ 1).serial:
            reply = _blow(after, seat)
            change = reply // 10 - threat
            put(row, self.grows, change)
            put(row, self.shrinks, -change)
            flag(row, self.knocks_out, reply >= hp_left(after, after.active(seat)))


def _faced(state: State) -> bool:
    return not state.over and state.has_active(0) and state.has_active(1)


def _blow(state: State, seat: i64) -> i64:
    """What the seat's Active Pokémon would take from the other one, given one more Energy."""
    rival = Reach(state, state.active(seat ^ 1))
    return rival.against(state, state.active(seat), rival.soon)
