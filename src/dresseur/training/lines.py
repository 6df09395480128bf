"""A line of play: a training game, or a copy of one that tries another option for a turn."""

from __future__ import annotations

from dresseur.bots.heuristics.playouts import Playout
from dresseur.bots.network.instinct import is_open, way_out
from dresseur.bots.network.network import Floats
from dresseur.engine.state import State

LAST_TURN = 80  # a game is stopped here, as a tie


class Line:
    """`rival_of` is the seat whose other option it tries; it then ends with that seat's turn."""

    def __init__(self, state: State, game: int, turn: int = 0, rival_of: int | None = None) -> None:
        self._playout = Playout(state)
        self.state = self._playout.state
        self.answer = self._playout.answer
        self.game = game
        self.turn = turn  # the latest whose start was seen
        self.rival_of = rival_of
        self.running = True
        self._owed: tuple[list[Floats], list[Floats]] = ([], [])

    def advance(self) -> list[State]:
        """Go to the next real decision. Returns the positions on the way that are to be judged."""
        state, passed = self.state, []
        while not is_finished(state):
            if state.turn > self.turn and state.purpose == "main":
                self.turn = state.turn
                if self.rival_of is None:
                    passed.append(state.clone())
                elif self.rival_of != state.seat:
                    break
            if is_open(state):
                return passed
            self.answer(way_out(state))
        self.running = False
        return [*passed, state]

    def owe(self, seat: int, cell: Floats) -> None:
        """Fill this cell when the seat's turn is judged."""
        self._owed[seat].append(cell)

    def settle(self, seat: int, worth: float) -> None:
        for cell in self._owed[seat]:
            cell[:] = worth
        self._owed[seat].clear()


def is_finished(state: State) -> bool:
    return state.over or state.turn >= LAST_TURN
