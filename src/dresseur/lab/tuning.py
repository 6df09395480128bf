"""Looks for swaps of a card or two that help a list against a field, then tests them afresh."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from random import Random
from typing import Final, NamedTuple

import numpy as np

from dresseur.api.card import Card
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.deck import Deck
from dresseur.decks.legality import is_standard
from dresseur.i18n.messages import Listed
from dresseur.lab.games import derived_seed
from dresseur.lab.gauntlet import Gauntlet, Runner, WeighedLists
from dresseur.lab.intervals import RISK, Estimate, z_for
from dresseur.lab.running import Series
from dresseur.lab.study import Entrant, Pilot
from dresseur.lab.swaps import DOUBT, Swap, SwapOptions, Worths

DEFAULT_GAMES: Final = 40_000
SURVEY_SHARE: Final = 0.04
SEARCH_SHARE: Final = 0.26  # the rest of the games confirm
SWAPS_A_ROUND: Final = 10
MOST_ROUNDS: Final = 6
FINALISTS: Final = 3
MOST_NAMED: Final = 10
_FEWEST_GAMES: Final = 60  # of each swap, for a round to be worth adding
_LOOKS: Final = (8, 4, 2, 1)  # at a finalist: after an eighth of its games, a quarter...
_EARLY_RISK: Final = 0.06  # the part of a finalist's risk that each early look takes
# How many times the games of another finalist the first may play, with misfits to cut or none.
_FIRST_PORTIONS: Final = (8, 2)
_NOISE: Final = 0.13  # the variance of a game's score, about that of other swaps on its seed


class Finding(NamedTuple):
    """A swap as the fresh seeds judged it."""

    swap: Swap
    gain: Estimate
    games: int

    @property
    def confirmed(self) -> bool:
        return self.gain.low > 0


class _Trial(NamedTuple):
    runner: Runner
    risk: float  # that the interval of its latest look misses


class Tuning(Gauntlet):
    """About `games` in all: a survey of the list, a search among swaps, then a final on new seeds.

    A list that is legal in Standard stays so, unless a `named` card is not.
    """

    def __init__(
        self,
        entrant: Entrant,
        field: WeighedLists,
        games: int,
        bots: tuple[str, str],
        seed: int,
        best_of: int = 1,
        named: Sequence[Card] = (),
        deck_format: str = "open",
    ) -> None:
        super().__init__(field, bots, seed, best_of)
        self.entrant = entrant
        known = dict.fromkeys([*_built_in_lists(), *(Deck(one.cards) for one in self.opponents)])
        # A copy of the list itself would vouch for each of its cards.
        known.pop(Deck(entrant.cards), None)
        self.options = SwapOptions(
            entrant.cards, known, named, _narrowest(deck_format, entrant.cards, named)
        )
        self.tried: set[Swap] = set()
        self._survey = self._enter(entrant, "survey")
        self._own = self._enter(entrant, "final", watched=False)
        self._trials: dict[Swap, _Trial] = {}
        self._misfits: list[Card] = []
        self._survey_games = int(SURVEY_SHARE * games)
        search = int(SEARCH_SHARE * games) // (SWAPS_A_ROUND + 1)
        self._search_rounds = max(1, min(MOST_ROUNDS, search // self._rounded(_FEWEST_GAMES)))
        self._search_games = search // self._search_rounds
        self._final_games = int((1 - SURVEY_SHARE - SEARCH_SHARE) * games)
        self.planned = (
            self._rounded(self._survey_games)
            + self._search_rounds * (SWAPS_A_ROUND + 1) * self._rounded(self._search_games)
            + self._final_games
        )

    def rounds(self) -> Iterator[list[Series]]:
        yield self._round([self._survey], self._survey_games)
        usage = self.usage[Pilot(self.entrant, self.bots[0])]
        beliefs = _Beliefs(*self.options.guesses(usage))
        self._misfits = self.options.misfits(usage)
        chance = Random(derived_seed(self.seed, "search"))
        for number in range(self._search_rounds):
            swaps = self._worth_trying(beliefs, chance, self.options.named if not number else [])
            self.tried.update(swaps)
            own = self._enter(self.entrant, "search", number, watched=False)
            runners = {swap: self._enter_with(swap, "search", number) for swap in swaps}
            yield self._round([own, *runners.values()], self._search_games)
            gains = {swap: self.gain(runner, own) for swap, runner in runners.items()}
            beliefs.learn({swap: gain.value for swap, gain in gains.items() if gain}, own.games)
        yield from self._confirm(self._finalists(beliefs))
        self.planned = self.games

    def rate(self) -> Estimate | None:
        """That of the list as it is."""
        return self.rate_of(max(self._survey, self._own, key=lambda runner: runner.games))

    def findings(self) -> list[Finding]:
        """The best first. Their intervals allow for their number, and for the early looks."""
        found = [
            Finding(swap, gain, runner.games)
            for swap, (runner, risk) in self._trials.items()
            if (gain := self.gain(runner, self._own, z=z_for(1, risk)))
        ]
        return sorted(found, key=lambda one: (not one.confirmed, -one.gain.value))

    def _worth_trying(self, beliefs: _Beliefs, chance: Random, named: list[Card]) -> list[Swap]:
        """Thompson's sampling: each swap is the best for worths that could be the true ones.

        Two swaps in three cut the two worst misfits, if there are any.
        """
        swaps = self._adding(named, beliefs)
        for number in range(SWAPS_A_ROUND - len(swaps)):
            kept, added = beliefs.worths(chance)
            cut = self._misfits[:2] if number % 3 < 2 else []
            best = chain(self.options.replacing(cut, added), self.options.best(kept, added))
            swaps += islice((swap for swap in best if swap not in swaps), 1)
        return swaps

    def _finalists(self, beliefs: _Beliefs) -> list[Swap]:
        """The misfits go first, two at a time, and each named card is given an answer."""
        kept, added = beliefs.worths()
        first, second = self._misfits[:2], self._misfits[2:4]
        # With three, the games alone can tell which two are the worst.
        pairs = [[one, *second] for one in first] if len(second) == 1 else [second]
        cuts = (self.options.replacing(pair, added) for pair in (first, *pairs))
        best = list(dict.fromkeys(swap for swaps in cuts for swap in islice(swaps, 1)))
        others = (swap for swap in self.options.best(kept, added) if swap not in best)
        best = [*best, *islice(others, FINALISTS - len(best))]
        left_out = [c for c in self.options.named if all(c not in swap.added for swap in best)]
        return best + self._adding(left_out, beliefs)

    def _adding(self, cards: list[Card], beliefs: _Beliefs) -> list[Swap]:
        worths = beliefs.worths()
        addable = [card for card in cards if card in self.options.addable]
        return [next(self.options.best(*worths, adding=card)) for card in addable]

    def _confirm(self, swaps: list[Swap]) -> Iterator[list[Series]]:
        """One after the other, on the same seeds. What one leaves unplayed goes to the next.

        The first has a whole 95% interval, and the others share one. Each interval misses on the
        low side half as often, so a gain that is none is reported in at most one run of 20.
        """
        self.tried.update(swaps)
        portions = _FIRST_PORTIONS[not self._misfits]
        most = self._final_games * portions // (2 * portions + max(0, len(swaps) - 1))
        for rank, swap in enumerate(swaps):
            if rank:
                left, sharing = self.planned - self.games, len(swaps) - rank
                # Past the games that the list itself has played, it must play too.
                fair = min(left // sharing, (left + self._own.games) // (sharing + 1))
                yield from self._test(swap, min(most, fair), RISK / (len(swaps) - 1))
            else:
                yield from self._test(swap, most, RISK)

    def _test(self, swap: Swap, games: int, risk: float) -> Iterator[list[Series]]:
        """It ends early for a gain that is plain, or one that is unlikely to become so."""
        runner = self._enter_with(swap, "final")
        looks = [games // part for part in _LOOKS if part == 1 or games // part >= _FEWEST_GAMES]
        for played in looks:
            share = _EARLY_RISK if played < games else 1 - _EARLY_RISK * (len(looks) - 1)
            self._trials[swap] = _Trial(runner, share * risk)
            yield self._round([self._own], played)
            yield self._round([runner], played)
            gain = self.gain(runner, self._own, z=z_for(1, share * risk))
            if gain is None or gain.low > 0 or _is_hopeless(gain, played / games):
                return

    def _enter_with(self, swap: Swap, *key: object) -> Runner:
        changes = [f"-{card.id}" for card in swap.removed] + [f"+{card.id}" for card in swap.added]
        name, title, cards = self.entrant
        variant = Entrant(
            " ".join([name, *changes]), Listed([title, *changes], " "), swap.applied(cards)
        )
        return self._enter(variant, *key, watched=False, in_place=True)


def _is_hopeless(gain: Estimate, progress: float) -> bool:
    """Behind at half way; before that, by a margin that narrows."""
    return gain.value < (gain.low - gain.value) * max(0, 0.5 - progress)


class _Beliefs:
    """What each card is worth, as a normal law. A swap gains what it adds, less what it removes."""

    def __init__(self, kept: Worths, added: Worths) -> None:
        self._kept, self._added = list(kept), list(added)
        self._precision = np.eye(len(kept) + len(added)) / DOUBT**2
        self._evidence = np.array([*kept.values(), *added.values()]) / DOUBT**2

    def learn(self, gains: dict[Swap, float], games: int) -> None:
        """From swaps that played the same seeds as the list itself, whose gain is zero."""
        changes = np.array([self._changes(swap) for swap in (Swap((), ()), *gains)], float)
        changes -= changes.mean(axis=0)  # the luck of those seeds is common to all
        self._precision += games / _NOISE * changes.T @ changes
        self._evidence += games / _NOISE * changes.T @ np.array([0, *gains.values()])

    def worths(self, chance: Random | None = None) -> tuple[Worths, Worths]:
        """The likeliest, or a draw."""
        values = np.linalg.solve(self._precision, self._evidence)
        if chance is not None:
            draws = np.array([chance.gauss() for _value in values])
            values += np.linalg.solve(np.linalg.cholesky(self._precision).T, draws)
        split = len(self._kept)
        return (
            dict(zip(self._kept, values[:split].tolist(), strict=True)),
            dict(zip(self._added, values[split:].tolist(), strict=True)),
        )

    def _changes(self, swap: Swap) -> list[int]:
        return [-swap.removed.count(c) for c in self._kept] + list(
            map(swap.added.count, self._added)
        )


@cache
def _built_in_lists() -> list[Deck]:
    return [Deck.parse(one.text()) for one in built_in_decks().values()]


def _narrowest(deck_format: str, cards: Sequence[Card], named: Sequence[Card]) -> str:
    standard = all(map(is_standard, [*cards, *named]))
    return "standard" if deck_format == "open" and standard else deck_format
