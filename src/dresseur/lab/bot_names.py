"""What the lab can tell of a bot from its name, on this machine or on a cluster's worker."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dresseur.bots.loading import (
    BOT_NAMES,
    LEARNED,
    WITH_SEARCH,
    UnknownBotError,
    asks_for_search,
    network_of,
    weights_file,
)
from dresseur.lab.workers import StoppedError, Workers, carried

if TYPE_CHECKING:
    from dresseur.bots.network.network import Network

DEFAULT_BOT = "instinct"


def carry_weights(bots: Iterable[str], workers: Workers) -> dict[str, Network]:
    """Reads each weights file once, since a training may save over it during the games."""
    try:
        read = {bot: network_of(bot) for bot in bots if bot not in BOT_NAMES}
    except UnknownBotError as error:
        raise StoppedError(error.message) from None
    networks = {bot: network for bot, network in read.items() if network is not None}
    files = {bot.removeprefix(WITH_SEARCH): network for bot, network in networks.items()}
    for name, network in files.items():
        workers.carry(name, network.weights.to_bytes())
    return networks


def local_name(bot: str) -> str:
    """Within a job: the same bot, with its weights file where this worker has it."""
    path = bot.removeprefix(WITH_SEARCH)
    return bot.removesuffix(path) + carried(path)


def has_network(bot: str) -> bool:
    """Whether it plays by a network, and so faster in many games at once."""
    return bot in LEARNED or weights_file(bot) is not None


def is_network_alone(bot: str) -> bool:
    """Whether it plays by a network with no search."""
    return has_network(bot) and not asks_for_search(bot)


def is_ours(bot: str) -> bool:
    """A user's class may expect one game at a time, and may not fail the same way twice."""
    return bot in BOT_NAMES or has_network(bot)
