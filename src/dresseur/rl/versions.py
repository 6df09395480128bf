# mypyc: skip
"""What an environment needs of each version of the observations."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dresseur import Game
from dresseur.rl import layout, observing, version_1
from dresseur.rl.observing import Observation


class Version(NamedTuple):
    size: int
    observe: Callable[[Game, int], Observation]
    observe_fully: Callable[[Game, int], Observation]
    masks_of: Callable[[Observation], NDArray[np.bool_]]


def _masks_of_version_0(observations: Observation) -> NDArray[np.bool_]:
    """Named, so that an environment can be pickled."""
    masks: NDArray[np.bool_] = observing.verbs_of(observations) != 0
    return masks


VERSIONS = (
    Version(
        layout.SIZE,
        observing.observe,
        observing.observe_with_full_information,
        _masks_of_version_0,
    ),
    Version(
        version_1.SIZE,
        version_1.observe,
        version_1.observe_with_full_information,
        version_1.masks_of,
    ),
)


def version_numbered(number: int) -> Version:
    if number not in range(len(VERSIONS)):
        raise ValueError(f"an observation's version is 0 or 1, not {number!r}")
    return VERSIONS[number]


def refuse_rendering(render_mode: str | None) -> None:
    if render_mode is not None:
        raise ValueError("there is no render mode: `game.view(seat)` shows the board as data")
