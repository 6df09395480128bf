"""Which games to train on: a player's own lists, or a league of all lists."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Protocol

from dresseur.bots.network.weights import Weights
from dresseur.training.lists import generated, mutated
from dresseur.training.self_play import Cards, Method, Opponent, Session
from dresseur.training.standings import Standings

GAMES_A_SESSION = 128  # enough for each pass of the network to be shared widely
MUTATED_SHARE = 0.2  # of the lists that are not generated
GENERATED_SHARE = 0.04
GENERATED_FRIENDLIES = 0.4
PAST_VERSIONS = 8
SESSIONS_A_VERSION = 100
# Of each cycle of a league's sessions, one is against greedy and one against a past version.
CYCLE, AGAINST_GREEDY, AGAINST_PAST = 16, 0, 8


class Curriculum(Protocol):
    def session(self, weights: Weights, chance: Random) -> Session:
        """The next games for these weights to play."""

    def note(self, session: Session, scores: Sequence[float]) -> None:
        """How seat 0 scored in each game of a session."""


class Practice:
    """Some lists against others, each with its weight, which a fixed opponent plays."""

    def __init__(
        self,
        decks: Sequence[Cards],
        against: Sequence[tuple[Cards, float]],
        opponent: Opponent,
        games: int = GAMES_A_SESSION,
    ) -> None:
        self._decks = decks
        self._against = against
        self._opponent = opponent
        self._games = games

    def session(self, weights: Weights, chance: Random) -> Session:
        others, shares = zip(*self._against, strict=True)
        drawn = chance.choices(others, shares, k=self._games)
        pairs = [(chance.choice(self._decks), other) for other in drawn]
        return Session(weights, pairs, chance.getrandbits(32), self._opponent, on_curve=True)

    def note(self, session: Session, scores: Sequence[float]) -> None:
        pass


class League:
    """Every archetype against every other, in proportion to their `shares`.

    Seat 0 goes more often to those that lose: simple decks are soon learned, and the others need
    the games. Seat 1 goes more often to those that win. The network mostly plays itself; its past
    versions and greedy keep it from forgetting how to beat other styles.
    """

    def __init__(
        self, archetypes: Sequence[Sequence[Cards]], shares: Sequence[float], method: Method
    ) -> None:
        self._archetypes = archetypes
        self._shares = shares
        self.method = method
        self._past: deque[Weights] = deque(maxlen=PAST_VERSIONS)
        self._sessions = 0
        self._standings = Standings(shares)
        self._pupils: dict[int, list[int]] = {}  # seat 0's archetypes, by the session's seed

    def session(self, weights: Weights, chance: Random) -> Session:
        if self._sessions % SESSIONS_A_VERSION == 0:
            self._past.append(weights)
        turn = self._sessions % CYCLE
        self._sessions += 1
        opponent: Opponent | None = None
        if turn in (AGAINST_GREEDY, AGAINST_PAST):
            opponent = "greedy" if turn == AGAINST_GREEDY else chance.choice(self._past)
        pupils = self._draw(self._standings.needs(), chance)
        rivals = self._draw(self._standings.threats(), chance)
        pairs = [
            (self._list(pupil, chance), self._list(rival, chance))
            for pupil, rival in zip(pupils, rivals, strict=True)
        ]
        seed = chance.getrandbits(32)
        if opponent is None:
            self._pupils[seed] = pupils
        return Session(weights, pairs, seed, opponent, opponent == "greedy", self.method)

    def note(self, session: Session, scores: Sequence[float]) -> None:
        for archetype, score in zip(self._pupils.pop(session.seed, ()), scores, strict=False):
            self._standings.add(archetype, score)

    def _draw(self, factors: Sequence[float], chance: Random) -> list[int]:
        shares = [share * factor for share, factor in zip(self._shares, factors, strict=True)]
        return chance.choices(range(len(shares)), shares, k=GAMES_A_SESSION)

    def _list(self, archetype: int, chance: Random) -> Cards:
        cards = chance.choice(self._archetypes[archetype])
        donor = chance.choice(chance.choices(self._archetypes, self._shares)[0])
        if chance.random() < GENERATED_SHARE:
            return generated(donor, chance)
        return _varied(cards, donor, chance)


class Friendlies:
    """A league, with a `share` of its sessions given to weak lists, each against its own kind.

    A tournament list crushes them whatever they choose, so those games would teach them little.
    The lists drawn from the catalogue take their Trainer cards from `donors`.
    """

    def __init__(
        self,
        league: League,
        share: float,
        kinds: Sequence[Sequence[Cards]],
        donors: Sequence[Cards],
    ) -> None:
        self._league = league
        self._share = share
        self._kinds = kinds
        self._donors = donors

    def session(self, weights: Weights, chance: Random) -> Session:
        if chance.random() >= self._share:
            return self._league.session(weights, chance)
        pairs = [self._pair(chance) for _ in range(GAMES_A_SESSION)]
        return Session(weights, pairs, chance.getrandbits(32), method=self._league.method)

    def note(self, session: Session, scores: Sequence[float]) -> None:
        self._league.note(session, scores)

    def _pair(self, chance: Random) -> tuple[Cards, Cards]:
        if not self._kinds or chance.random() < GENERATED_FRIENDLIES:
            own, other = chance.choices(self._donors, k=2)
            return generated(own, chance), generated(other, chance)
        own, other, donor = chance.choices(chance.choice(self._kinds), k=3)
        return _varied(own, donor, chance), _varied(other, donor, chance)


def _varied(cards: Cards, donor: Cards, chance: Random) -> Cards:
    return mutated(cards, donor, chance) if chance.random() < MUTATED_SHARE else cards
