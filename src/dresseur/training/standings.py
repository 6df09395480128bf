"""How each archetype of a league has fared lately, and so how much practice it needs."""

from collections.abc import Sequence
from statistics import fmean

EVEN = 0.5
ASSUMED_GAMES = 60  # at an even score, before any is played
REMEMBERED_GAMES = 1000
DOUBLING_GAP = 0.03  # of score
LEAST_NEED, MOST_NEED = 0.5, 10.0


class Standings:
    """Players leave a deck that loses. So when a much-played one loses here, its pilot is at fault.

    Of the others, the score says nothing: they may just be weak.
    """

    def __init__(self, shares: Sequence[float]) -> None:
        self.scores = [EVEN] * len(shares)
        self._games = [ASSUMED_GAMES] * len(shares)
        usual = fmean(shares)
        self._much_played = {n: share for n, share in enumerate(shares) if share >= usual}

    def add(self, archetype: int, score: float) -> None:
        self._games[archetype] = min(self._games[archetype] + 1, REMEMBERED_GAMES)
        self.scores[archetype] += (score - self.scores[archetype]) / self._games[archetype]

    def needs(self) -> list[float]:
        """For each archetype: 1, or more below the mean of the much played, or less above it."""
        par = fmean([self.scores[n] for n in self._much_played], [*self._much_played.values()])
        needs = [1.0] * len(self.scores)
        for archetype in self._much_played:
            need = 2 ** ((par - self.scores[archetype]) / DOUBLING_GAP)
            needs[archetype] = min(MOST_NEED, max(LEAST_NEED, need))
        return needs

    def threats(self) -> list[float]:
        """1, and more for those that win: the others have yet to learn how to face them."""
        return [max(1, 1 / need) for need in self.needs()]
