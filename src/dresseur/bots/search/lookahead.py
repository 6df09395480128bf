# mypyc: skip
"""Plays options out with the network, on copies that the deciding seat could not tell apart."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.heuristics.playouts import Playout
from dresseur.bots.network.instinct import best_options
from dresseur.bots.network.network import Network
from dresseur.bots.network.outlook import expert_outlooks, outlooks
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State


def outlooks_after(
    network: Network, state: State, options: Sequence[int], seeds: Iterable[int], reply: bool
) -> NDArray[np.int64]:
    """The deciding seat's outlook: by option, then by each seed's deal, then CHANCE and WORTH.

    Each option is played to the end of the seat's turn. With `reply`, the opponent's turn is
    played too, and the outlooks before and after it are averaged.
    """
    seat = state.chooser
    deals = [redeal(state, seat, seed) for seed in seeds]
    playouts = [Playout(deal) for _option in options for deal in deals]
    for number, playout in enumerate(playouts):
        playout.answer(options[number // len(deals)])
    states = [playout.state for playout in playouts]
    _play_until_turn_of(network, playouts, seat ^ 1, state.turn)
    found = _judged(network, states, seat)
    if reply:
        _play_until_turn_of(network, playouts, seat, state.turn)
        found = (found + _judged(network, states, seat)) // 2
    return found.reshape(len(options), len(deals), -1)


def _judged(network: Network, states: list[State], seat: int) -> NDArray[np.int64]:
    """In the shares that best foretell who wins."""
    own, second = outlooks(network, states, seat), expert_outlooks(states, [seat] * len(states))
    return (3 * own + second) // 4


def _play_until_turn_of(network: Network, playouts: list[Playout], seat: int, after: int) -> None:
    def goes_on(state: State) -> bool:
        arrived = state.purpose == "main" and state.seat == seat and state.turn > after
        return not state.over and not arrived

    while playouts := [playout for playout in playouts if goes_on(playout.state)]:
        choices = best_options(network, [playout.state for playout in playouts])
        for playout, index in zip(playouts, choices, strict=True):
            playout.answer(index)
