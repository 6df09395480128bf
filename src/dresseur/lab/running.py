"""Shares games among workers. What is played never depends on who plays it, or when."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from time import perf_counter
from typing import Final, NamedTuple

from dresseur.lab.bot_names import has_network, is_network_alone
from dresseur.lab.games import Matchup, Outcome, play_matches
from dresseur.lab.workers import JOBS_AHEAD, Workers

BATCH_SECONDS: Final = 0.5  # long enough to be worth sending, short enough for a progress bar
NETWORK_SECONDS: Final = 4.0  # a network's pass costs little more for many games than for one
LARGEST_BATCH: Final = 128  # in games
FIRST_NETWORK_BATCH: Final = 32
DIED: Final = "WorkerDied: the process that played this game ended, twice"


class Series(NamedTuple):
    """Games `start` to `games` - 1 of each matchup: one, or several that are paired."""

    matchups: tuple[Matchup, ...]
    games: int
    start: int = 0


class SeriesNumber(NamedTuple):
    """A number of a series, which is played in every one of its matchups."""

    series: int
    matchups: tuple[Matchup, ...]
    number: int


class PlayedBatch(NamedTuple):
    outcomes: list[tuple[int, tuple[Outcome, ...]]]  # after their series
    seconds: float = 0


def outcomes(
    series: Sequence[Series], workers: Workers
) -> Iterator[tuple[int, tuple[Outcome, ...]]]:
    """Yields a series' index and its next outcomes. All series advance at the same pace.

    Outcomes come in the order of their numbers, not as they end: stopping early would otherwise
    favour whoever wins short games.
    """
    bots = {bot for one in series for matchup in one.matchups for bot in matchup.bots}
    seconds = NETWORK_SECONDS if any(map(has_network, bots)) else BATCH_SECONDS
    size = first_size = FIRST_NETWORK_BATCH if all(map(is_network_alone, bots)) else 1

    def batches() -> Iterator[list[SeriesNumber]]:
        left = sum(len(one.matchups) * max(0, one.games - one.start) for one in series)
        processes = max(1, workers.room() // JOBS_AHEAD)
        batch: list[SeriesNumber] = []
        games = 0
        for deal in _deals(series):
            batch.append(deal)
            games += len(deal.matchups)
            # The last batches are smaller, so that no process waits long for another.
            if games >= min(left, size, max(first_size, left // processes)):
                yield batch
                batch, games, left = [], 0, left - games

    for played in workers.map(play_batch, batches(), partial(_one_by_one, workers)):
        if played.seconds:
            games = sum(len(together) for _series, together in played.outcomes)
            size = max(1, min(int(seconds * games / played.seconds), 2 * size, LARGEST_BATCH))
        yield from played.outcomes


def _deals(series: Sequence[Series]) -> Iterator[SeriesNumber]:
    behind = [(0.0, n, one.start) for n, one in enumerate(series) if one.games > one.start]
    while behind:
        _share, index, number = heapq.heappop(behind)
        matchups, games, first = series[index]
        if number + 1 < games:
            heapq.heappush(behind, ((number + 1 - first) / (games - first), index, number + 1))
        yield SeriesNumber(index, matchups, number)


def play_batch(batch: Sequence[SeriesNumber]) -> PlayedBatch:
    start = perf_counter()
    found = iter(play_matches([(one, deal.number) for deal in batch for one in deal.matchups]))
    grouped = [(deal.series, tuple(islice(found, len(deal.matchups)))) for deal in batch]
    return PlayedBatch(grouped, perf_counter() - start)


def _one_by_one(workers: Workers, batch: Sequence[SeriesNumber]) -> PlayedBatch:
    """Tells a game that kills its process from those that were merely beside it."""

    def alone(deal: SeriesNumber, matchup: Matchup) -> Outcome:
        (played,) = workers.map(play_batch, [[deal._replace(matchups=(matchup,))]], _died)
        ((_series, (outcome,)),) = played.outcomes
        return outcome

    return PlayedBatch(
        [(one.series, tuple(map(partial(alone, one), one.matchups))) for one in batch]
    )


def _died(batch: Sequence[SeriesNumber]) -> PlayedBatch:
    return PlayedBatch(
        [(one.series, (Outcome(one.number, None, "", 0, error=DIED),)) for one in batch]
    )
