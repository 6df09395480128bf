# mypyc: skip
"""The bots that play seat 1 of an environment."""

from collections.abc import Sequence
from os import PathLike

from dresseur import Game
from dresseur.bots import Bot, make_bot
from dresseur.bots.together import moves

BotLike = Bot | str | PathLike[str]


def bot_for(bot: BotLike, seed: int) -> Bot:
    """A name gives a new bot for each game; an object plays them all."""
    return make_bot(bot, seed) if isinstance(bot, (str, PathLike)) else bot


def reply(games: Sequence[Game], bots: Sequence[Bot]) -> None:
    """Plays on in each game until seat 0 is to decide, or the game ends."""
    waiting = list(range(len(games)))
    while waiting := [n for n in waiting if not games[n].over and games[n].decision.seat == 1]:
        choices = moves([bots[n] for n in waiting], [games[n] for n in waiting])
        for number, index in zip(waiting, choices, strict=True):
            games[number].choose(index)
