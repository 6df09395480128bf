"""The games of a matchup. Each depends on the matchup and its number alone, wherever it runs."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from typing import Final, NamedTuple

from dresseur.api.card import Card
from dresseur.api.game import Game, with_roster
from dresseur.bots import Bot, make_bot, move
from dresseur.cards.catalogue import definition
from dresseur.engine.cards import Roster
from dresseur.lab.bot_names import has_network, is_ours, local_name
from dresseur.lab.watching import Sightings, Watcher

LONGEST_ERROR: Final = 300
LONGEST_TRACE: Final = 4000
MATCH_LENGTHS: Final = (1, 3)


class Matchup(NamedTuple):
    """The first deck and bot always sit in seat 0, and start the matches of even number.

    With `in_place`, the first deck is shuffled from the order given, so that lists that differ
    by a card in one place are dealt alike. A record cannot replay such a game.
    """

    decks: tuple[tuple[Card, ...], tuple[Card, ...]]
    bots: tuple[str, str]
    seed: int
    best_of: int = 1
    watched: bool = False  # its outcomes have `sightings`
    in_place: bool = False


class Outcome(NamedTuple):
    """A game, or a match of several `legs`.

    `winner` is None for a tie, or for a game that failed with `error`, which ends its match.
    """

    number: int
    winner: int | None
    reason: str
    turns: int
    choices: tuple[int, ...] = ()
    error: str = ""
    trace: str = ""
    sightings: tuple[Sightings, ...] = ()  # by seat
    leg: int = 0  # the game's place in its match
    starter: int | None = None  # of a later leg
    legs: tuple[Outcome, ...] = ()

    @property
    def first(self) -> int:
        return self.number % 2 if self.starter is None else self.starter

    @property
    def score(self) -> float:
        """That of seat 0."""
        return 0.5 if self.winner is None else 1.0 - self.winner

    @property
    def games(self) -> tuple[Outcome, ...]:
        return self.legs or (self,)


def derived_seed(*parts: object, size: int = 8) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=size).digest(), "big")


def game_seed(matchup: Matchup, number: int, leg: int = 0) -> int:
    return derived_seed(*_key(matchup, number, leg))


def new_game(matchup: Matchup, number: int, leg: int = 0, first: int | None = None) -> Game:
    seed = game_seed(matchup, number, leg)
    game = Game(*matchup.decks, seed, first=number % 2 if first is None else first)
    return with_roster(game, _roster_in_place(matchup.decks[0])) if matchup.in_place else game


def play_matches(matches: Sequence[tuple[Matchup, int]]) -> list[Outcome]:
    """The outcome of each matchup's match of that number."""
    played: list[list[Outcome]] = [[] for _match in matches]
    while going := [n for n, legs in enumerate(played) if not _is_over(matches[n][0], legs)]:
        legs = [_Leg(*matches[n], played[n]) for n in going]
        for n, outcome in zip(going, _play(legs), strict=True):
            played[n].append(outcome)
    return [_summed(matchup, legs) for (matchup, _n), legs in zip(matches, played, strict=True)]


def _is_over(matchup: Matchup, legs: Sequence[Outcome]) -> bool:
    winners = [leg.winner for leg in legs]
    won = 2 * max(winners.count(0), winners.count(1)) > matchup.best_of
    return won or len(legs) == matchup.best_of or any(leg.error for leg in legs)


def _summed(matchup: Matchup, legs: Sequence[Outcome]) -> Outcome:
    if matchup.best_of == 1 or legs[-1].error:
        return legs[-1]
    lead = sum(leg.score - 0.5 for leg in legs)
    return Outcome(legs[0].number, int(lead < 0) if lead else None, "", 0, legs=tuple(legs))


class _Leg:
    """The next game of a match."""

    def __init__(self, matchup: Matchup, number: int, before: Sequence[Outcome]) -> None:
        self.matchup = matchup
        self._names = [local_name(bot) for bot in matchup.bots]
        self._before = before[-1] if before else None
        self._blank = Outcome(number, None, "", 0, leg=len(before))
        self._choices: list[int] = []

    @property
    def can_share_a_network(self) -> bool:
        return any(map(has_network, self._names)) and all(map(is_ours, self._names))

    def start(self) -> tuple[Game, list[Bot]]:
        self._choices = []
        if self._before is not None:
            self._blank = self._blank._replace(starter=self._starter(self._before))
        blank = self._blank
        self._game = new_game(self.matchup, blank.number, blank.leg, blank.first)
        self._watcher = Watcher(self._game) if self.matchup.watched else None
        return self._game, [self._bot(0), self._bot(1)]

    def before_move(self, index: int) -> None:
        self._choices.append(index)
        if self._watcher is not None:
            self._watcher.look()

    def outcome(self) -> Outcome:
        result = self._game.result
        assert result is not None
        return self._blank._replace(
            winner=result.winner,
            reason=result.reason,
            turns=self._game.turn,
            choices=tuple(self._choices),
            sightings=self._watcher.sightings() if self._watcher else (),
        )

    def play_alone(self) -> Outcome:
        try:
            game, bots = self.start()
            while not game.over:
                index = move(bots[game.decision.seat], game)
                self.before_move(index)
                game.choose(index)
            return self.outcome()
        except (Exception, SystemExit) as error:  # noqa: BLE001 (it is counted and saved)
            return self._blank._replace(
                choices=tuple(self._choices),
                error=f"{type(error).__name__}: {error}"[:LONGEST_ERROR],
                trace=traceback.format_exc()[-LONGEST_TRACE:],
            )

    def _bot(self, seat: int) -> Bot:
        key = _key(self.matchup, self._blank.number, self._blank.leg)
        # Four bytes, the most that some libraries take for a seed.
        return make_bot(self._names[seat], derived_seed(*key, seat, size=4))

    def _starter(self, before: Outcome) -> int:
        """The loser chooses, as it would on winning the toss. After a tie, the other starts."""
        if before.winner is None:
            return 1 - before.first
        loser = 1 - before.winner
        tosses = (Game(*self.matchup.decks, seed) for seed in count())
        toss = next(game for game in tosses if game.decision.seat == loser)
        answer = toss.decision.options[move(self._bot(loser), toss)]
        return loser if answer.verb == "yes" else before.winner


def _play(legs: Sequence[_Leg]) -> list[Outcome]:
    sharing = [leg for leg in legs if leg.can_share_a_network]
    ended = _play_together(sharing) if sharing else {}
    return [ended.get(leg) or leg.play_alone() for leg in legs]


def _play_together(legs: Sequence[_Leg]) -> dict[_Leg, Outcome]:
    """Nothing if one game fails: playing each alone tells which."""
    from dresseur.bots.together import play_together

    with suppress(Exception):
        games, bots = zip(*(leg.start() for leg in legs), strict=True)
        leg_of = dict(zip(map(id, games), legs, strict=True))
        play_together(games, bots, lambda game, index: leg_of[id(game)].before_move(index))
        return {leg: leg.outcome() for leg in legs}
    return {}


def _key(matchup: Matchup, number: int, leg: int) -> tuple[object, ...]:
    return (matchup.seed, number, f"leg {leg}") if leg else (matchup.seed, number)


@lru_cache(maxsize=64)
def _roster_in_place(cards: tuple[Card, ...]) -> Roster:
    return Roster([definition(card.facts.number) for card in cards], keep_order=True)
