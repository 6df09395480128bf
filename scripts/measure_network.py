"""Measures the figures of docs/bots.md for instinct and master, on the compiled build.

    python scripts/measure_network.py ../shared strength archetypes field misplays calibration time

With master, a thousand games take about an hour of one core: --searched sets how many it plays.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from misplays import Misplays
from train_network import LEARNERS_DECKS, archetypes, weak_lists

from dresseur import Card, Deck, Game
from dresseur.api.game import state_of
from dresseur.bots import make_bot, move
from dresseur.bots.network.instinct import load_network
from dresseur.bots.network.network import CERTAIN, CHANCE
from dresseur.bots.network.outlook import outlooks
from dresseur.bots.network.weights import SHIPPED
from dresseur.bots.together import play_together
from dresseur.decks.fields import Field
from dresseur.lab.intervals import wilson
from dresseur.lab.workers import Processes, all_cores
from dresseur.training.lists import generated

Cards = tuple[Card, ...]
Pair = tuple[Cards, Cards]
GAMES_A_JOB = 200
SEARCHED_A_JOB = 10


class Job(NamedTuple):
    bots: tuple[str, str]
    pairs: Sequence[Pair]
    numbers: range

    def games(self) -> list[Game]:
        pairs = self.pairs
        return [Game(*pairs[n // 2 % len(pairs)], seed=n, first=n % 2) for n in self.numbers]

    def play(self, games: list[Game], watch: Callable[[Game, int], None] | None = None) -> None:
        bots = [[make_bot(name, n) for name in self.bots] for n in self.numbers]
        play_together(games, bots, watch)


def wins_by_start(job: Job) -> tuple[int, int]:
    """Seat 0's, when it starts and when it does not."""
    job.play(games := job.games())
    starters = Counter(state.starter for state in map(state_of, games) if state.winner == 0)
    return starters[0], starters[1]


def wins(job: Job) -> int:
    return sum(wins_by_start(job))


def misplays_in(job: Job) -> Counter[tuple[str, bool]]:
    pairs, misplays = job.pairs, Misplays()
    games = [Game(*pairs[n % len(pairs)], seed=n) for n in job.numbers]  # the coin decides
    job.play(games, misplays.watch)
    return misplays.counts(games)


def _contents(cards: Cards) -> tuple[int, ...]:
    return tuple(sorted(card.facts.number for card in cards))


class Measures:
    def __init__(self, asked: argparse.Namespace, workers: Processes) -> None:
        self._workers = workers
        self._games: int = asked.games
        self._searched: int = asked.searched
        self._weights: Path = asked.weights
        self._instinct, self._master = str(asked.weights), f"master={asked.weights}"
        paths = sorted(asked.reference.glob("decks/standard-more/*.txt"))
        self._lists = [tuple(Deck.load(path)) for path in paths]
        trained = archetypes(asked.reference)
        known = {_contents(cards) for lists, _share in trained.values() for cards in lists}
        self._mirrors = [(cards, cards) for cards in self._lists if _contents(cards) not in known]
        print(f"{len(self._mirrors)} of {len(self._lists)} lists are kept out of training")
        self._field = Field.load("standard").members
        self._weak_lists = weak_lists(trained)

    def strength(self) -> None:
        """On lists that are never trained on."""
        self._match("instinct beats greedy", self._instinct, "greedy", self._mirrors)
        self._match("instinct beats expert", self._instinct, "expert", self._mirrors)

    def search(self) -> None:
        self._match("master beats expert", self._master, "expert", self._mirrors)
        self._match("master beats instinct", self._master, self._instinct, self._mirrors)
        pairs = [(cards, cards) for cards in self._weak_lists[LEARNERS_DECKS]]
        self._match(f"master beats greedy, {LEARNERS_DECKS}", self._master, "greedy", pairs)

    def archetypes(self) -> None:
        for name, cards in self._decks():
            self._match(f"instinct beats greedy, {name}", self._instinct, "greedy", [(cards,) * 2])

    def friendlies(self) -> None:
        """With the weak lists that it trains on, and with new ones drawn from the catalogue."""
        chance = Random(0)
        drawn = [generated(chance.choice(self._lists), chance) for _ in range(self._games // 2)]
        for kind, lists in (self._weak_lists | {"drawn lists": drawn}).items():
            pairs = [(cards, cards) for cards in lists]
            self._match(f"instinct beats greedy, {kind}", self._instinct, "greedy", pairs)

    def headroom(self) -> None:
        """How much search still gains with each deck: train most on those where it gains most."""
        for name, cards in self._decks():
            pairs = [(cards, cards)]
            self._match(f"master beats instinct, {name}", self._master, self._instinct, pairs)

    def field(self) -> None:
        for name, cards in self._decks():
            if name == "slowking":
                pairs = self._against_the_field(cards)
                self._match("Slowking beats the field", self._instinct, self._instinct, pairs)

    def starts(self) -> None:
        """Whether going first is the right choice for each list, as instinct plays it."""
        bots = (self._instinct, self._instinct)
        for name, cards in self._decks():
            jobs = self._jobs(bots, self._against_the_field(cards))
            parts = self._workers.map(wins_by_start, jobs)
            first, second = 2 * np.sum([*parts], axis=0) / self._games
            print(f"{name:24} wins {first:.1%} going first, {second:.1%} going second", flush=True)

    def misplays(self) -> None:
        for name, bot in ("greedy",) * 2, ("instinct", self._instinct), ("master", self._master):
            jobs = self._jobs((bot, bot), self._crossed())
            counts = sum(self._workers.map(misplays_in, jobs), Counter[tuple[str, bool]]())
            for kind in sorted({kind for kind, _made in counts}):
                made = counts[kind, True]
                print(f"{name}: {kind}: {made} of {made + counts[kind, False]}", flush=True)

    def calibration(self) -> None:
        """Each seat's win chance at every twentieth decision, against how the game ended."""
        network = load_network(self._weights)
        job = Job((self._instinct, self._instinct), self._crossed(), range(self._games))
        games, steps, taken = job.games(), Counter[Game](), []

        def watch(game: Game, _index: int) -> None:
            steps[game] += 1
            if steps[game] % 20 == 0:
                taken.append((game, state_of(game).clone()))

        job.play(games, watch)
        states = [state for _game, state in taken]
        said = outlooks(network, states, [state.chooser for state in states])
        chances = said[:, CHANCE] / CERTAIN
        results = np.array([state_of(game).winner == state.chooser for game, state in taken])
        for tenth in range(10):
            these = np.minimum(chances * 10 // 1, 9) == tenth
            print(f"said {chances[these].mean():5.1%}, won {results[these].mean():5.1%}", end="")
            print(f" of {these.sum()} positions")

    def time(self) -> None:
        for name, bot in ("greedy", "greedy"), ("instinct", self._instinct):
            started = time.process_time()
            for job in self._jobs((bot, bot), self._mirrors):
                wins(job)
            print(f"{self._games} games of {name}: {time.process_time() - started:.1f} s")
        master, seconds = make_bot(self._master, 0), []
        for game in Job(("", ""), self._crossed(), range(0, 50, 5)).games():
            while not game.over:
                started, has_choice = time.perf_counter(), len(game.decision.options) > 1
                game.choose(move(master, game))
                seconds += [time.perf_counter() - started] * has_choice
        print(f"95% of master's {len(seconds)} decisions: {np.quantile(seconds, 0.95):.2f} s")

    def _decks(self) -> list[tuple[str, Cards]]:
        return [(member.deck.name, tuple(member.deck)) for member in self._field]

    def _against_the_field(self, cards: Cards) -> list[Pair]:
        others = [tuple(one.deck) for one in self._field for _ in range(round(2 * one.weight))]
        return [(cards, others[n * 37 % len(others)]) for n in range(self._games // 2)]

    def _crossed(self) -> list[Pair]:
        lists = self._lists
        return [
            (a, lists[(n + gap) % len(lists)]) for gap in (3, 7, 11) for n, a in enumerate(lists)
        ]

    def _jobs(self, bots: tuple[str, str], pairs: Sequence[Pair]) -> Iterator[Job]:
        searched = self._master in bots
        numbers = range(self._searched if searched else self._games)
        size = SEARCHED_A_JOB if searched else GAMES_A_JOB
        return (Job(bots, pairs, numbers[n : n + size]) for n in numbers[::size])

    def _match(self, label: str, bot: str, rival: str, pairs: Sequence[Pair]) -> None:
        jobs = list(self._jobs((bot, rival), pairs))
        games = sum(len(job.numbers) for job in jobs)
        share = wilson(sum(self._workers.map(wins, jobs)), games)
        assert share is not None
        interval = f"({share.low:.1%} to {share.high:.1%})"
        print(f"{label:52} {share.value:6.1%} {interval} of {games}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path)
    parser.add_argument("measures", nargs="+", choices=[m for m in vars(Measures) if m[0] != "_"])
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--searched", type=int, default=1000, help="games, when master plays")
    parser.add_argument("--jobs", type=int, default=all_cores())
    asked = parser.parse_args()
    with closing(Processes(asked.jobs)) as workers:
        measures = Measures(asked, workers)
        for name in asked.measures:
            getattr(measures, name)()


if __name__ == "__main__":
    main()
