"""Fits the last layer of the win chance to new games. See docs/training.md.

    python scripts/calibrate_network.py ../shared --from WEIGHTS --out FILE

No move of instinct or master changes, since neither reads the win chance.
"""

import argparse
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from train_network import archetypes

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.bots.network.instinct import InstinctBot, load_network
from dresseur.bots.network.network import CERTAIN, CHANCE, Floats
from dresseur.bots.network.outlook import final_outlook
from dresseur.bots.network.shape import CHOICE, ONE, QUERY, WEIGHT_ONE
from dresseur.bots.network.together import play_together
from dresseur.bots.network.weights import read_weights
from dresseur.encoding.observations import observe_boards
from dresseur.engine.state import State
from dresseur.lab.workers import Processes, all_cores
from dresseur.training.self_play import Cards

GAMES_A_JOB = 200
SAMPLED_SHARE = 0.08  # of the decisions
STIFFNESS = 300  # holds the layer near what training found, from far more games
NEWTON_STEPS = 5


class Job(NamedTuple):
    weights: Path
    pairs: list[tuple[Cards, Cards]]
    seed: int


def judged_positions(job: Job) -> tuple[Floats, Floats]:
    """The last layer's inputs and the game's score: for a seat to decide, and one that waits."""
    network, chance = load_network(job.weights), Random(job.seed)
    games = [Game(*pair, seed=chance.getrandbits(62)) for pair in job.pairs]
    turns = defaultdict[Game, int](int)
    taken: list[tuple[Game, State, int]] = []

    def watch(game: Game, _index: int) -> None:
        state = state_of(game)
        if state.purpose == "main" and state.turn > turns[game]:
            turns[game] = state.turn
            taken.append((game, state.clone(), state.seat ^ 1))
        if chance.random() < SAMPLED_SHARE:
            taken.append((game, state.clone(), state.chooser))

    play_together(games, [[InstinctBot(network=network)] * 2] * len(games), watch)
    observations = observe_boards([one[1] for one in taken], [one[2] for one in taken])
    inputs = network.read(observations).context[:, CHOICE + QUERY :].clip(min=0) / ONE
    scores = [final_outlook(state_of(game), seat)[CHANCE] / CERTAIN for game, _state, seat in taken]
    return np.pad(inputs, ((0, 0), (0, 1)), constant_values=1), np.array(scores, np.float32)


def fitted(trained: Floats, inputs: Floats, scores: Floats) -> Floats:
    """Logistic regression, with a penalty on leaving the trained numbers."""
    numbers = trained.copy()
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ numbers))
        slope = inputs.T @ (chances - scores) + STIFFNESS * (numbers - trained)
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs
        numbers -= np.linalg.solve(curvature + STIFFNESS * np.eye(len(numbers)), slope)
    return numbers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path)
    parser.add_argument("--from", dest="start", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", type=int, default=10_000)
    asked = parser.parse_args()
    chance = Random(0)
    lists, shares = zip(*archetypes(asked.reference).values(), strict=True)

    def pair() -> tuple[Cards, Cards]:
        first, second = map(chance.choice, chance.choices(lists, shares, k=2))
        return first, second

    jobs = (
        Job(asked.start, [pair() for _ in range(GAMES_A_JOB)], seed)
        for seed in range(asked.games // GAMES_A_JOB)
    )
    with closing(Processes(all_cores())) as workers:
        inputs, scores = map(np.concatenate, zip(*workers.map(judged_positions, jobs), strict=True))
    weights = read_weights(asked.start)
    layer = weights.layers["outlook"].copy()
    trained = np.divide(layer[:, CHANCE], WEIGHT_ONE, dtype=np.float32)
    layer[:, CHANCE] = np.rint(WEIGHT_ONE * fitted(trained, inputs, scores))
    asked.out.write_bytes(replace(weights, layers=weights.layers | {"outlook": layer}).to_bytes())


if __name__ == "__main__":
    main()
