"""What the lab can tell of a bot from its name, on this machine or on a cluster's worker."""

from __future__ import annotations

from dresseur.bots.loading import BOT_NAMES, LEARNED, WITH_SEARCH, weights_file
from dresseur.lab.workers import carried

DEFAULT_BOT = "instinct"


def local_name(bot: str) -> str:
    """Within a job: the same bot, with its weights file where this worker has it."""
    path = bot.removeprefix(WITH_SEARCH)
    return bot.removesuffix(path) + carried(path)


def has_network(bot: str) -> bool:
    """Whether it plays by a network, and so faster in many games at once."""
    return bot in LEARNED or weights_file(bot) is not None


def is_network_alone(bot: str) -> bool:
    """Whether it plays by a network with no search."""
    return bot == "instinct" or weights_file(bot) == bot


def is_ours(bot: str) -> bool:
    """A user's class may expect one game at a time, and may not fail the same way twice."""
    return bot in BOT_NAMES or has_network(bot)
