"""Positions of a real game, for tests of the bots."""

from dresseur import Deck, Game
from dresseur.bots import make_bot, move


def new_game(seed):
    return Game(Deck.load("dragapult"), Deck.load("zoroark"), seed=seed)


def positions(seed):
    """A clone at each decision of a game of greedy against itself."""
    game, bot = new_game(seed), make_bot("greedy", 0)
    while not game.over:
        yield game.clone()
        game.choose(move(bot, game))
