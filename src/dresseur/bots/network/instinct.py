# mypyc: skip
"""The bot that plays the option that the network scores highest, with no search."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dresseur.bots.network.appraisal import ADVISED, APPRAISAL, appraise
from dresseur.bots.network.network import Floats, Network, Reading
from dresseur.bots.network.weights import SHIPPED, read_weights
from dresseur.bots.seat import Seat, state_behind
from dresseur.encoding.observations import Bytes, Indices, cards_in, observe_deciders
from dresseur.encoding.option_rows import OPTION
from dresseur.engine.state import State

# A turn this long is going round in a circle.
ENDLESS_TURN = 200
# In logits. The network neglects cards that it never trained on, whose trees greedy can read.
DEFERENCE = np.float32(4)


class Thought(NamedTuple):
    reading: Reading
    appraisals: Bytes
    scores: Floats

    @property
    def advice(self) -> Indices:
        """The index of greedy's choice in each game."""
        return self.reading.observations.options.positions()[self.appraisals[:, ADVISED] > 0]


class InstinctBot:
    """Plays by the shipped network, or by `network`. It has no memory and no chance."""

    def __init__(self, seed: int = 0, network: Network | None = None) -> None:
        self.network = network or load_network()

    def choose(self, seat: Seat) -> int:
        return best_options(self.network, [state_behind(seat)])[0]


_network_of = lru_cache(maxsize=8)(Network)


def load_network(path: Path = SHIPPED) -> Network:
    """Raises WeightsError."""
    return _network_of(read_weights(path))


def is_open(state: State) -> bool:
    """Whether a decision is for the network; if not, it takes `way_out`."""
    return len(state.options) > 1 and state.decisions < ENDLESS_TURN


def way_out(state: State) -> int:
    """The last option always leads on: end, done or no."""
    return len(state.options) - 1


def think(network: Network, states: list[State], *, defers: bool = True) -> Thought:
    """One pass over the pending decisions of several games.

    If it `defers`, greedy's choice counts for more where it names an untrained card.
    """
    reading = network.read(observe_deciders(states))
    appraisals = np.frombuffer(appraise(states), np.uint8).reshape(-1, APPRAISAL.width)
    thought = Thought(reading, appraisals, network.scores(reading, appraisals))
    if defers:
        options, advice = reading.observations.options, thought.advice
        cards = cards_in(options.data[options.starts() + advice], OPTION)[:, 0]
        thought.scores[np.arange(len(states)), advice] += DEFERENCE * network.untrained[cards]
    return thought


def best_options(network: Network, states: list[State]) -> list[int]:
    """The network's choice in each game."""
    choices = [way_out(state) for state in states]
    if asked := [number for number, state in enumerate(states) if is_open(state)]:
        scores = think(network, [states[number] for number in asked]).scores
        for number, index in zip(asked, scores.argmax(axis=1).tolist(), strict=True):
            choices[number] = index
    return choices
