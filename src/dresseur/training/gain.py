"""Measures what a training gained: old and new weights play the same games."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from dresseur.api.game import Game
from dresseur.bots.network.instinct import InstinctBot
from dresseur.bots.network.network import Network
from dresseur.bots.network.weights import Weights
from dresseur.bots.together import play_together
from dresseur.lab.intervals import Estimate, Stratum, paired_difference, wilson
from dresseur.lab.workers import Workers
from dresseur.training.self_play import Cards

GAMES_A_JOB = 100


class Gain(NamedTuple):
    before: Estimate | None
    after: Estimate | None
    difference: Estimate | None


class GainTrial(NamedTuple):
    """Games between decks and their opponents, which the old weights always play."""

    old: Weights
    new: Weights
    decks: Sequence[Cards]
    against: Sequence[tuple[Cards, float]]  # each with its weight
    seed: int
    numbers: range


def measure_gain(trial: GainTrial, workers: Workers) -> Gain:
    starts = range(0, len(trial.numbers), GAMES_A_JOB)
    jobs = (trial._replace(numbers=trial.numbers[n : n + GAMES_A_JOB]) for n in starts)
    scores = [pair for part in workers.map(_scores, jobs) for pair in part]
    return Gain(
        wilson(sum(old for old, _new in scores), len(scores)),
        wilson(sum(new for _old, new in scores), len(scores)),
        paired_difference([Stratum(1, Counter(new - old for old, new in scores))]),
    )


def _scores(trial: GainTrial) -> list[tuple[float, float]]:
    old, new = (InstinctBot(network=Network(weights)) for weights in (trial.old, trial.new))
    olds, news = ([_game(trial, number) for number in trial.numbers] for _side in range(2))
    play_together(olds + news, [(old, old)] * len(olds) + [(new, old)] * len(news))
    return list(zip(map(_score, olds), map(_score, news), strict=True))


def _game(trial: GainTrial, number: int) -> Game:
    pairing, first = divmod(number, 2)
    others, shares = zip(*trial.against, strict=True)
    (against,) = Random(trial.seed + pairing).choices(others, shares)
    return Game(trial.decks[pairing % len(trial.decks)], against, trial.seed + number, first=first)


def _score(game: Game) -> float:
    assert game.result is not None
    return 0.5 if game.result.winner is None else 1 - game.result.winner
