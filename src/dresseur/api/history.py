"""A game's start and choices. Events and past decisions are replayed from them on demand,
so a game that nobody watches pays nothing for its log.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine.ending import end_game
from dresseur.engine.machine import advance, answer
from dresseur.engine.options import DONE
from dresseur.engine.state import Event, State
from dresseur.engine.terms import NOWHERE

DECLINED: Final = -2  # as a choice: `done`, where only an earlier release offered it


@mypyc_attr(acyclic=True, free_list_len=1)
class History:
    """A game's first state and its choices, from which its events are replayed.

    `origin` is never changed, so clones share it; `state` is the game as it stands.
    """

    def __init__(self, origin: State, choices: list[int], state: State) -> None:
        self.origin = origin
        self.choices = choices
        self.state = state
        self.conceded: i64 = NOWHERE
        self.logged: State | None = None
        self.logged_choices: i64 = 0

    def state_at(self, ply: i64) -> State:
        if ply == len(self.choices) and self.conceded == NOWHERE:
            return self.state
        return replayed(self.origin, self.choices[:ply])

    def concede(self, seat: i64) -> None:
        self.conceded = seat
        end_game(self.state, seat ^ 1, "concession")

    def decline(self) -> None:
        self.choices.append(DECLINED)
        _replay(self.state, DECLINED)

    def events(self) -> list[Event]:
        logged = self.logged
        if logged is None:
            logged = self.logged = self.origin.clone()
            logged.log = []
            advance(logged)
        while self.logged_choices < len(self.choices):
            _replay(logged, self.choices[self.logged_choices])
            self.logged_choices += 1
        if self.conceded != NOWHERE and not logged.over:
            end_game(logged, self.conceded ^ 1, "concession")
        assert logged.log is not None
        return logged.log


def replayed(origin: State, choices: list[int]) -> State:
    state = origin.clone()
    advance(state)
    for choice in choices:
        _replay(state, choice)
    return state


def _replay(state: State, choice: i64) -> None:
    if choice == DECLINED:
        state.options = [DONE]
        choice = 0
    answer(state, choice)


def starting_from(origin: State) -> History:
    return History(origin, [], replayed(origin, []))
