"""Plays plans out with the network, many at once, and says what chance each leaves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.heuristics.greedy import best_option
from dresseur.bots.heuristics.playouts import NO_MOVE, Playout, position_of
from dresseur.bots.network.instinct import is_open, think, way_out
from dresseur.bots.network.network import CERTAIN, CHANCE, Network
from dresseur.bots.network.outlook import outlooks
from dresseur.engine.state import State
from dresseur.review.dilemma import Deal, Dilemma, Plan, is_barred

Chances = NDArray[np.float64]

BATCH: Final = 384
LONG_TURN: Final = 45  # decisions: the network may be going round in a circle, so greedy finishes
_OUT_OF_THE_QUESTION: Final = 1e6


class Horizon(NamedTuple):
    """The chance is averaged over the starts of these later turns; 1 is the opponent's next."""

    first: int
    last: int


NEAR: Final = Horizon(1, 2)
MIDWAY: Final = Horizon(2, 4)
FAR: Final = Horizon(3, 6)  # a poor set-up costs little at first sight


class Run:
    """A plan on one deal. Where the plan has no move, someone else must `answer`."""

    def __init__(self, deal: Deal, plan: Plan) -> None:
        self.playout = Playout(deal.state)
        self.state = self.playout.state
        self.seat = self.state.chooser
        self.turn = self.state.turn
        self.barred = deal.barred
        self.wishes = list(reversed(plan))

    @property
    def is_own_decision(self) -> bool:
        return self.state.chooser == self.seat and self.state.turn == self.turn

    def wished(self) -> int | None:
        """The plan's next move. One that is not on offer at a main decision ends the plan."""
        state, wishes = self.state, self.wishes
        if not wishes or not self.is_own_decision:
            return None
        while state.purpose == "main" and wishes and wishes[-1].purpose != "main":
            wishes.pop()  # this deal did not ask it
        if not wishes or wishes[-1].purpose != state.purpose:
            return None
        index = position_of(state, wishes[-1].code)
        if index != NO_MOVE:
            wishes.pop()
            return index
        if state.purpose == "main":
            wishes.clear()
        return None

    def answer(self, index: int) -> None:
        self.playout.answer(index)


def play(network: Network, runs: Sequence[Run], goes_on: Callable[[Run], bool]) -> None:
    """`goes_on` is asked once before each decision."""
    while runs := [run for run in runs if _reaches_a_choice(run, goes_on)]:
        scores = think(network, [run.state for run in runs]).scores
        for line, run in zip(scores, runs, strict=True):
            if run.barred and run.is_own_decision:
                for index, code in enumerate(run.state.options):
                    if is_barred(run.state, code, run.barred):
                        line[index] -= _OUT_OF_THE_QUESTION
        for run, index in zip(runs, scores.argmax(axis=1).tolist(), strict=True):
            run.answer(index)


def _reaches_a_choice(run: Run, goes_on: Callable[[Run], bool]) -> bool:
    state = run.state
    while not state.over and goes_on(run):
        index = run.wished()
        if index is None and is_open(state):
            if state.decisions < LONG_TURN:
                return True
            index = best_option(state)
        run.answer(way_out(state) if index is None else index)
    return False


def chances_of(network: Network, states: Sequence[State], seat: int) -> Chances:
    """From what that seat knows."""
    batches = (states[start : start + BATCH] for start in range(0, len(states), BATCH))
    parts = [outlooks(network, batch, [seat] * len(batch))[:, CHANCE] for batch in batches]
    return np.concatenate(parts) / CERTAIN if parts else np.zeros(0)


def first_seat_chances(network: Network, states: Sequence[State]) -> Chances:
    """Seat 0's, as the mean of what the two seats make of it."""
    return (chances_of(network, states, 0) + 1 - chances_of(network, states, 1)) / 2


class Trial(NamedTuple):
    dilemma: Dilemma
    plans: Sequence[Plan]
    deals: range


def tried(network: Network, trials: Sequence[Trial], horizon: Horizon) -> list[Chances]:
    """For each trial, the deciding seat's chances by plan, then by deal."""
    runs = (
        Run(deal, plan)
        for trial in trials
        for deal in map(trial.dilemma.deal, trial.deals)
        for plan in trial.plans
    )
    found: list[float] = []
    while batch := list(islice(runs, BATCH)):
        found += _values(network, batch, horizon)
    values = iter(found)
    return [_table(values, trial) for trial in trials]


def _table(values: Iterable[float], trial: Trial) -> Chances:
    count = len(trial.deals) * len(trial.plans)
    return np.fromiter(islice(values, count), float).reshape(len(trial.deals), -1).T


def _values(network: Network, runs: list[Run], horizon: Horizon) -> list[float]:
    wanted = horizon.last - horizon.first + 1
    # A seat that decides in the opponent's turn has its own turn to play first.
    firsts = {run: run.turn + horizon.first + (run.state.seat != run.seat) for run in runs}
    stops: dict[Run, list[State]] = {run: [] for run in runs}

    def goes_on(run: Run) -> bool:
        state, made = run.state, stops[run]
        if state.purpose == "main" and state.turn >= firsts[run] + len(made):
            made.append(state.clone())
        return len(made) < wanted

    play(network, runs, goes_on)
    states = [stop for run in runs for stop in (stops[run] + [run.state] * wanted)[:wanted]]
    means = first_seat_chances(network, states).reshape(len(runs), wanted).mean(axis=1)
    return [1 - mean if run.seat else mean for run, mean in zip(runs, means.tolist(), strict=True)]


class Gap(NamedTuple):
    mean: float
    error: float  # the standard error of the mean


def gap_between(chances: Chances, others: Chances) -> Gap:
    """Of two plans on the same deals."""
    leads = chances - others
    return Gap(float(leads.mean()), float(leads.std(ddof=1) / np.sqrt(len(leads))))
