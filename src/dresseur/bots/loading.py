# mypyc: skip
"""Finds a bot by its name. NumPy is imported only for those that need it."""

from __future__ import annotations

import inspect
import operator
import os
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

from dresseur.api.card import Card
from dresseur.api.game import Game
from dresseur.bots.bot import Bot
from dresseur.bots.heuristics.expert import ExpertBot
from dresseur.bots.heuristics.gentle import GentleBot
from dresseur.bots.heuristics.greedy import GreedyBot
from dresseur.bots.moving import move
from dresseur.bots.random_bot import RandomBot
from dresseur.i18n.messages import Domain, Text

if TYPE_CHECKING:
    from dresseur.bots.network.network import Network

_ = Domain("bots")

HAND_WRITTEN: dict[str, Callable[[int], Bot]] = {
    "gentle": GentleBot,
    "greedy": GreedyBot,
    "expert": ExpertBot,
    "random": RandomBot,
}
LEARNED = ("instinct", "master")
BOT_NAMES = (*HAND_WRITTEN, *LEARNED)
WITH_SEARCH = "master="  # before the path of a weights file


class UnknownBotError(ValueError):
    """A name gives no bot. `message` says why, in either language."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


def make_bot(name: str | os.PathLike[str], seed: SupportsIndex) -> Bot:
    """A built-in bot, a weights file, or `module:Class`, which runs that module.

    Never pass it a visitor's text. The class is given `seed` if its constructor has a parameter of
    that name.
    """
    name, seed = os.fspath(name), operator.index(seed)
    if name in HAND_WRITTEN:
        return HAND_WRITTEN[name](seed)
    network = network_of(name)
    if network is None:
        return _imported(name, seed)
    from dresseur.bots.network.instinct import InstinctBot
    from dresseur.bots.search.master import MasterBot

    return MasterBot(seed, network) if asks_for_search(name) else InstinctBot(seed, network)


def asks_for_search(name: str) -> bool:
    return name == "master" or name.startswith(WITH_SEARCH)


def hint(game: Game) -> int:
    """The index of the option that `master` would choose for the seat to play."""
    return move(make_bot("master", 0), game)


def weights_file(name: str) -> str | None:
    """The weights file that a bot's name stands for, if it is not built in."""
    # A shell leaves a ~ as it is after a comma or an equals sign.
    path = os.path.expanduser(name.removeprefix(WITH_SEARCH))  # noqa: PTH111
    # os.path answers False where pathlib raises, as for a name that is too long.
    return path if name not in BOT_NAMES and os.path.isfile(path) else None  # noqa: PTH113


def untrained_cards(name: str | os.PathLike[str], deck: Iterable[Card]) -> list[Card]:
    """The different cards of a deck that this bot's network hardly trained on, if it has one."""
    name = os.fspath(name)
    network = network_of(name)
    if network is None and name not in HAND_WRITTEN:
        _module_and_class(name)  # a mistyped name must not pass for a bot that knows every card
    return [] if network is None else network.untrained_among(deck)


def network_of(name: str) -> Network | None:
    """Raises UnknownBotError for a file that is not sound weights."""
    path = weights_file(name)
    if path is None and name not in LEARNED:
        return None
    from dresseur.bots.network.instinct import load_network
    from dresseur.bots.network.weights import WeightsError

    try:
        return load_network() if path is None else load_network(Path(path))
    except WeightsError as error:
        raise UnknownBotError(error.message) from None


def _module_and_class(name: str) -> tuple[str, str]:
    module, _colon, attribute = name.partition(":")
    if not module or not attribute.isidentifier():
        raise UnknownBotError(
            _(
                "There is no bot or weights file called {name}. Choose among {names}, "
                "or write module:Class.",
                name=name,
                names=", ".join(BOT_NAMES),
            )
        )
    return module, attribute


def _imported(name: str, seed: int) -> Bot:
    module, attribute = _module_and_class(name)
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        kind = getattr(import_module(module), attribute)
        bot: Bot = kind(seed=seed) if _takes_seed(kind) else kind()
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise UnknownBotError(
            _("The bot {name} cannot be loaded. {cause}", name=name, cause=cause)
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise UnknownBotError(_("The bot {name} has no method choose(seat).", name=name))
    return bot


def _takes_seed(kind: Any) -> bool:
    ancestors = getattr(kind, "__mro__", ())
    if any(base in HAND_WRITTEN.values() for base in ancestors) and "__init__" not in vars(kind):
        # A compiled constructor shows only (*args, **kwargs).
        inherited = inspect.signature(kind.__init__).parameters.values()
        return any(one.name == "seed" or one.kind is one.VAR_KEYWORD for one in inherited)
    return "seed" in inspect.signature(kind).parameters
