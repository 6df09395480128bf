"""Tries options as `expert` does."""

import numpy as np

from dresseur.bots.heuristics.playouts import Intention, Playout
from dresseur.bots.network.network import CERTAIN, WORTH, Floats
from dresseur.bots.network.outlook import expert_outlooks
from dresseur.engine.state import State


def expert_worths(state: State, indices: list[int]) -> Floats:
    """The worth of each option when greedy finishes the turn."""
    playouts = [Playout(state) for _index in indices]
    for playout, index in zip(playouts, indices, strict=True):
        playout.follow(Intention([state.options[index]]))
    ends = [playout.state for playout in playouts]
    worths = expert_outlooks(ends, [state.chooser] * len(ends))[:, WORTH]
    return np.asarray(worths / CERTAIN, np.float32)
