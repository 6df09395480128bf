# mypyc: skip
"""A seat's prospects: the network's judgement, or the result once the game has ended."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.heuristics.evaluation import UNIT, shipped
from dresseur.bots.network.network import CERTAIN, LOGIT_ONE, Network, chances_of
from dresseur.encoding.observations import observe_boards
from dresseur.engine import terms as t
from dresseur.engine.state import State

TIE_WORTH = 3000  # less than half a win, so that stalling is not learned
PRIZE_WORTH = 200  # lets a side that is losing still learn to take Prize cards
MOST_PRIZES = 6


def outlooks(network: Network, states: Sequence[State], seats: Sequence[int]) -> NDArray[np.int64]:
    """A line for each game, as `Network.outlooks` gives them, from what its seat knows."""
    found = np.array([*map(final_outlook, states, seats)], np.int64)
    going = [number for number, state in enumerate(states) if not state.over]
    if going:
        observations = observe_boards([states[n] for n in going], [seats[n] for n in going])
        found[going] = network.outlooks(network.read(observations))
    return found


def expert_outlooks(states: Sequence[State], seats: Sequence[int]) -> NDArray[np.int64]:
    """The same by expert's judge, at the start of a turn. It reads both hands.

    It is cruder than the network but errs in other ways, so the two together beat either.
    """
    values = np.array([*map(shipped().value, states, seats)], np.intp)
    chances = chances_of(values * LOGIT_ONE // UNIT)
    conceded = PRIZE_WORTH * MOST_PRIZES // 2
    found = np.stack([chances, conceded + chances * (CERTAIN - 2 * conceded) // CERTAIN], axis=1)
    for number, state in enumerate(states):
        if state.over:
            found[number] = final_outlook(state, seats[number])
    return found


def final_outlook(state: State, seat: int) -> tuple[int, int]:
    """The chance and the worth of a game that stops here. One that is not over is a tie."""
    if not state.over or state.winner == t.NOWHERE:
        return CERTAIN // 2, TIE_WORTH
    winner = state.winner
    # The margin never turns against the winner: decking an opponent out is a whole win.
    lead = len(state.side(winner ^ 1).prize_order) - len(state.side(winner).prize_order)
    conceded = PRIZE_WORTH * (MOST_PRIZES - min(max(lead, 0), MOST_PRIZES))
    return (CERTAIN, CERTAIN - conceded) if winner == seat else (0, conceded)
