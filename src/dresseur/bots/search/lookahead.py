# mypyc: skip
"""Plays options out with the network, on copies that the deciding seat could not tell apart."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.heuristics.playouts import Playout
from dresseur.bots.network.instinct import best_options, is_open, way_out
from dresseur.bots.network.network import Network
from dresseur.bots.network.outlook import expert_outlooks, outlooks
from dresseur.bots.search.situations import Situation, situation
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State

Outlooks = NDArray[np.int64]

OWN_TURN, REPLY = 0, 1
ASKED = -1  # stands for a choice until the network has made it


class Trial(NamedTuple):
    """Options to play to the end of the deciding seat's turn, each on every seed's deal.

    With `reply`, the opponent's turn is played too, and the outlooks before and after are averaged.
    `settled` gathers the network's choices: a third of a search's decisions come up again.
    """

    state: State
    options: Sequence[int]
    seeds: range
    reply: bool
    settled: dict[Situation, int]


class _Line:
    def __init__(self, trial: Trial, deal: State, option: int) -> None:
        self.seat: int = trial.state.chooser
        self.trial = trial
        self.playout = Playout(deal)
        self.state = self.playout.state
        self.playout.answer(option)

    def goes_on(self, whose: int) -> bool:
        """Whether that turn has yet to give way to the other seat's."""
        state = self.state
        arrived = state.purpose == "main" and state.seat != self.seat ^ whose
        return not state.over and not (arrived and state.turn > self.trial.state.turn)


def outlooks_after(network: Network, trials: Sequence[Trial]) -> list[Outlooks]:
    """For each trial, its deciding seat's outlook: by option, by deal, then CHANCE and WORTH."""
    lines = [line for trial in trials for line in _lines_of(trial)]
    found = _after_a_turn(network, lines, OWN_TURN)
    if replied := [number for number, line in enumerate(lines) if line.trial.reply]:
        later = _after_a_turn(network, [lines[number] for number in replied], REPLY)
        found[replied] = (found[replied] + later) // 2
    shapes = [(len(trial.options), len(trial.seeds)) for trial in trials]
    parts = np.split(found, np.cumsum(np.prod(shapes, axis=1))[:-1])
    return [part.reshape(*shape, -1) for part, shape in zip(parts, shapes, strict=True)]


def _lines_of(trial: Trial) -> list[_Line]:
    deals = [redeal(trial.state, trial.state.chooser, seed) for seed in trial.seeds]
    return [_Line(trial, deal, option) for option in trial.options for deal in deals]


def _after_a_turn(network: Network, lines: list[_Line], whose: int) -> Outlooks:
    going = lines
    while going := [line for line in going if line.goes_on(whose)]:
        _step(network, going)
    states, seats = [line.state for line in lines], [line.seat for line in lines]
    # In the shares that best foretell who wins.
    return (3 * outlooks(network, states, seats) + expert_outlooks(states, seats)) // 4


def _step(network: Network, lines: list[_Line]) -> None:
    deciding: list[tuple[_Line, Situation]] = []
    asking: list[tuple[_Line, Situation]] = []
    for line in lines:
        if not is_open(line.state):
            line.playout.answer(way_out(line.state))
            continue
        seen = situation(line.state)
        deciding.append((line, seen))
        if seen not in line.trial.settled:
            line.trial.settled[seen] = ASKED
            asking.append((line, seen))
    choices = best_options(network, [line.state for line, _seen in asking])
    for (line, seen), index in zip(asking, choices, strict=True):
        line.trial.settled[seen] = index
    for line, seen in deciding:
        line.playout.answer(line.trial.settled[seen])
