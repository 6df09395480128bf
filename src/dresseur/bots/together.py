"""Plays many games at once, so that one pass of a network serves them all."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from dresseur.api.game import Game, state_of
from dresseur.bots.bot import Bot
from dresseur.bots.moving import move
from dresseur.bots.network.instinct import InstinctBot, best_options
from dresseur.bots.network.network import Network
from dresseur.bots.search.master import MasterBot, searched_options


def play_together(
    games: Sequence[Game],
    bots: Sequence[Sequence[Bot]],
    before_move: Callable[[Game, int], None] | None = None,
) -> None:
    """Play each game to its end with its two bots, with the same moves as one by one.

    `before_move` is told each game and the index that is about to be chosen in it.
    """
    running = list(range(len(games)))
    while running := [number for number in running if not games[number].over]:
        playing = [games[number] for number in running]
        players = [bots[number][state_of(games[number]).chooser] for number in running]
        for position, index in enumerate(moves(players, playing)):
            if before_move is not None:
                before_move(playing[position], index)
            playing[position].choose(index)


def moves(bots: Sequence[Bot], games: Sequence[Game]) -> list[int]:
    """Each bot's choice in its game."""
    choices: dict[int, int] = {}
    instincts: defaultdict[Network, list[int]] = defaultdict(list)
    masters: defaultdict[Network, dict[int, int]] = defaultdict(dict)
    for number, bot in enumerate(bots):
        if type(bot) is InstinctBot:  # a subclass may choose in its own way
            instincts[bot.network].append(number)
        elif type(bot) is MasterBot:
            masters[bot.network][number] = bot.seed
        else:
            choices[number] = move(bot, games[number])
    for network, numbers in instincts.items():
        found = best_options(network, [state_of(games[number]) for number in numbers])
        choices.update(zip(numbers, found, strict=True))
    for network, seeds in masters.items():
        states = [state_of(games[number]) for number in seeds]
        found = searched_options(network, states, list(seeds.values()))
        choices.update(zip(seeds, found, strict=True))
    return [choices[number] for number in range(len(games))]
