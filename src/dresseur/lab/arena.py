"""Rates bots: each meets each other one, in games where both play the same list."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final

import numpy as np

from dresseur.lab.intervals import Z_95, Estimate, wilson
from dresseur.lab.study import Entrant, Pilot, Study, shares, told_apart
from dresseur.lab.tally import Tally

ELO: Final = 400 / math.log(10)  # points for one unit of log-odds
_STEPS: Final = 200


class Arena(Study):
    """A round robin of bots.

    Each pair of bots plays `games` in all, shared evenly among the decks.
    """

    def __init__(
        self, bots: Sequence[str], decks: Sequence[Entrant], games: int, seed: int
    ) -> None:
        super().__init__(bots, seed)
        self.decks = told_apart(decks)
        self._tallies: dict[tuple[int, int], list[Tally]] = {}
        by_deck = shares(games, [1 / len(decks)] * len(decks))
        for (row, a), (column, b) in combinations(enumerate(bots), 2):
            for place, deck in enumerate(self.decks):
                contest = self._contest(Pilot(deck, a), Pilot(deck, b), (row, column, place))
                self._plan([contest], by_deck[place])
                self._tallies.setdefault((row, column), []).append(contest.tally)
        self.planned = sum(by_deck) * len(self._tallies)

    def results(self, row: int, column: int | None = None, deck: int | None = None) -> list[int]:
        """A bot's wins, losses and ties: against one other or all, with one deck or all."""
        found = [0, 0, 0]
        for pair, tallies in self._tallies.items():
            if row in pair and column in (None, sum(pair) - row):
                seat = pair.index(row)
                for tally in tallies if deck is None else [tallies[deck]]:
                    counts = tally.results()
                    for n, kind in enumerate((seat, 1 - seat, 2)):
                        found[n] += counts[kind]
        return found

    def rate(self, row: int, column: int | None = None, deck: int | None = None) -> Estimate | None:
        wins, losses, ties = self.results(row, column, deck)
        return wilson(wins + ties / 2, wins + losses + ties)

    def ratings(self) -> dict[int, Estimate]:
        """By row. A bot that finished no game has none."""
        rows = [row for row in range(len(self.bots)) if any(self.results(row))]
        pairs = combinations(range(len(rows)), 2)
        results = {(a, b): self.results(rows[a], rows[b]) for a, b in pairs}
        return dict(zip(rows, ratings(len(rows), results), strict=True)) if rows else {}


def ratings(players: int, results: Mapping[tuple[int, int], Sequence[int]]) -> list[Estimate]:
    """Bradley and Terry's, in Elo points about their mean, from each pair's wins, losses and ties.

    A tie is added to each pair, so that a player that never loses has a finite rating.
    """
    points = np.zeros((players, players))
    for (a, b), (wins, losses, ties) in results.items():
        points[a, b], points[b, a] = wins + (ties + 1) / 2, losses + (ties + 1) / 2
    games = points + points.T
    strength = np.zeros(players)
    for _step in range(_STEPS):  # Newton's method, in short steps
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        spread = games * expected * expected.T
        # The information is singular, since only differences count: 1/n pins their mean.
        pinned = np.diag(spread.sum(axis=1)) - spread + 1 / players
        covariance = np.linalg.inv(pinned) - 1 / players
        step = covariance @ (points - games * expected).sum(axis=1)
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-10:
            break
    reaches = Z_95 * np.sqrt(np.diag(covariance))
    return [
        Estimate(ELO * value, ELO * (value - reach), ELO * (value + reach))
        for value, reach in zip(strength.tolist(), reaches.tolist(), strict=True)
    ]
