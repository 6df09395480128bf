"""The compiled loop of a batch of games."""

from __future__ import annotations

from collections.abc import Callable

from dresseur.engine.machine import answer
from dresseur.engine.state import State
from dresseur.rl.encoding import is_legal, option_index


def first_illegal(states: list[State], actions: list[int]) -> int:
    """The index of the first game whose action is not on offer, or -1."""
    for index in range(len(states)):
        if not is_legal(states[index], actions[index]):
            return index
    return -1


def step_all(
    states: list[State], actions: list[int], next_game: Callable[[int], State]
) -> list[tuple[int, int]]:
    """Replaces the games that end, and returns the index and the winner of each."""
    ended: list[tuple[int, int]] = []
    for index in range(len(states)):
        state = states[index]
        answer(state, option_index(state, actions[index]))
        if state.over:
            winner: int = state.winner
            ended.append((index, winner))
            states[index] = next_game(index)
    return ended
