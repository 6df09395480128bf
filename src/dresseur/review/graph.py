"""The win chance along a game."""

from __future__ import annotations

from dresseur.bots.network.network import Network
from dresseur.review.findings import Mistake
from dresseur.review.rollouts import chances_of, first_seat_chances
from dresseur.review.timeline import Timeline
from dresseur.review.wins import sure_win


def graph(network: Network, timeline: Timeline) -> list[float]:
    """Seat 0's chance after each step. In an imported game, the other hand is left out of it."""
    states = timeline.states
    if timeline.imported:
        chances = chances_of(network, states, 0)
    else:
        chances = first_seat_chances(network, states)
    return [round(chance, 4) for chance in chances.tolist()]


def corrected(timeline: Timeline, chances: list[float], mistakes: list[Mistake]) -> list[float]:
    """The graph, in agreement with what judging the moves has found."""
    chances = _with_sure_wins(timeline, chances, [one.step for one in mistakes if one.missed_win])
    for one in mistakes:  # nobody gives up more than they had, and a loss is the better estimate
        least, most = (0, round(1 - one.loss, 4)) if one.seat else (one.loss, 1)
        chances[one.step - 1] = min(max(chances[one.step - 1], least), most)
    return chances


def _with_sure_wins(timeline: Timeline, chances: list[float], missed: list[int]) -> list[float]:
    """Certain wherever a win was at hand: before the end, and before each miss."""
    chances = chances.copy()
    for last in (*missed, timeline.last):
        for step in range(last, 0, -1):
            state = timeline.states[step - 1]
            if state.turn != timeline.states[last - 1].turn:
                break
            if state.chooser == state.seat:
                if not sure_win(timeline.dilemma(step), timeline.plan(step, whole_turn=True)):
                    break
            elif chances[step] != 1 - state.seat:
                break
            chances[step - 1] = 0.0 if state.seat else 1.0
    return chances
