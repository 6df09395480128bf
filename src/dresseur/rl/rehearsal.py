# mypyc: skip
"""The games that setup.py has GCC watch, to learn which paths of the compiled code are hot.

It runs while the wheel is built, so it must import nothing but Dresseur and the standard library.
"""

from random import Random

from dresseur.api.game import Game, state_of
from dresseur.bots.heuristics.expert import ExpertBot
from dresseur.bots.moving import move
from dresseur.bots.network.appraisal import appraise
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.deck import Deck
from dresseur.encoding.encoder import deciders
from dresseur.rl.encoding import BYTES, write_all

GAMES = 1000
STUDIED_SHARE = 0.05  # of the decisions: these are also copied, encoded and given to bots
SEARCHED_SHARE = 0.02  # of those


def rehearse(games: int = GAMES) -> None:
    chance = Random(0)
    decks = [Deck.parse(deck.text()) for deck in built_in_decks().values()]
    for seed in range(games):
        game = Game(chance.choice(decks), chance.choice(decks), seed)
        while not game.over:
            if chance.random() < STUDIED_SHARE:
                _study(game, chance)
            game.choose(chance.randrange(len(game.decision.options)))


def _study(game: Game, chance: Random) -> None:
    states = [state_of(game.clone().redeal(game.decision.seat, chance.getrandbits(32)))]
    write_all(bytearray(BYTES), states, [game.decision.seat], False)
    deciders(states, False, True)
    appraise(states)
    if chance.random() < SEARCHED_SHARE:
        move(ExpertBot(0), game)


if __name__ == "__main__":
    rehearse()
