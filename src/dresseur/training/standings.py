"""How each archetype of a league has fared lately, and so how much practice it needs."""

EVEN = 0.5
ASSUMED_GAMES = 20  # at an even score, before any is played
REMEMBERED_GAMES = 300
DOUBLING_GAP = 0.08  # of score
MOST_NEED = 5.0
MOST_THREAT = 2.0


class Standings:
    def __init__(self, archetypes: int) -> None:
        self.scores = [EVEN] * archetypes
        self._games = [ASSUMED_GAMES] * archetypes

    def add(self, archetype: int, score: float) -> None:
        self._games[archetype] = min(self._games[archetype] + 1, REMEMBERED_GAMES)
        self.scores[archetype] += (score - self.scores[archetype]) / self._games[archetype]

    def need(self, archetype: int) -> float:
        """1 at an even score, and more below it. Some decks are just weak, hence the limit."""
        return min(MOST_NEED, float(2 ** ((EVEN - self.scores[archetype]) / DOUBLING_GAP)))

    def threat(self, archetype: int) -> float:
        """1, and more above an even score: the others have yet to learn how to face it."""
        return min(MOST_THREAT, max(1, 1 / self.need(archetype)))
