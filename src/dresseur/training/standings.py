"""How each archetype of a league has fared lately, and so how much practice it needs."""

from collections.abc import Sequence
from statistics import fmean

EVEN = 0.5
ASSUMED_GAMES = 60  # at an even score, before any is played
REMEMBERED_GAMES = 1000
MUCH_PLAYED = 0.6  # the most played archetypes that together have this share
DOUBLING_GAP = 0.03  # of score
LEAST_NEED, MOST_NEED = 0.5, 10.0
MOST_THREAT = 4.0


class Standings:
    """Players leave a deck that loses. So when a much-played one loses here, its pilot is at fault.

    Of the others, the score says nothing: they may just be weak.
    """

    def __init__(self, shares: Sequence[float]) -> None:
        self.scores = [EVEN] * len(shares)
        self._games = [ASSUMED_GAMES] * len(shares)
        self._much_played: dict[int, float] = {}
        for archetype in sorted(range(len(shares)), key=lambda n: -shares[n]):
            if sum(self._much_played.values()) < MUCH_PLAYED * sum(shares):
                self._much_played[archetype] = shares[archetype]

    def add(self, archetype: int, score: float) -> None:
        self._games[archetype] = min(self._games[archetype] + 1, REMEMBERED_GAMES)
        self.scores[archetype] += (score - self.scores[archetype]) / self._games[archetype]

    def needs(self) -> list[float]:
        """For each archetype: 1, or more if it loses, or less if it wins."""
        return [min(MOST_NEED, max(LEAST_NEED, 2**lag)) for lag in self._lags()]

    def threats(self) -> list[float]:
        """1, and more for those that win: the others have yet to learn how to face them."""
        return [min(MOST_THREAT, max(1, 2 ** (-lag / 2))) for lag in self._lags()]

    def _lags(self) -> list[float]:
        """In gaps behind the mean of the much played; 0 for the others."""
        par = fmean([self.scores[n] for n in self._much_played], [*self._much_played.values()])
        return [
            (par - score) / DOUBLING_GAP * (archetype in self._much_played)
            for archetype, score in enumerate(self.scores)
        ]
