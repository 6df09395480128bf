"""The swaps of a card or two that a list allows, and a first guess of what each card is worth.

The guesses only decide what is tried first. They are in win rate, for one copy, against a blank.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

from dresseur.api.card import Card
from dresseur.decks.deck import Deck
from dresseur.decks.popularity import popularity
from dresseur.decks.problems import Problem
from dresseur.lab.usage import ALMOST_NEVER, Usage

DOUBT: Final = 0.008  # the standard deviation of a guess
_IF_PLAYED: Final = 0.008  # a card that is played whenever it is drawn
_IF_AGREED: Final = 0.008  # a copy that all similar lists play
_IF_KNOWN: Final = 0.004  # a card that many tournament lists play
_MANY_LISTS: Final = 20
_UNSEEN_USE: Final = 0.6  # how often a card from outside is expected to be played
_FROM_OPENING: Final = 0.2  # a copy's worth, for each point that it adds to an opening hand
_LIKENESS_POWER: Final = 6  # a list with twice the cards in common counts 64 times as much
_LEAST_AGREEMENT: Final = 0.1
_USUAL: Final = 0.5  # the agreement of a card that belongs to the archetype
_MAIN_ENERGY: Final = 4  # so many copies are there to pay Colorless costs
_IN_THE_WAY: Final = -0.25  # the use of a Pokémon that only fills the Bench
_MOST_BORROWED: Final = 16
_WIDTH: Final = 8  # the best cards to take out, and to put in, that swaps are made from

Worths = Mapping[Card, float]


class Swap(NamedTuple):
    """A card is named once for each copy."""

    removed: tuple[Card, ...]
    added: tuple[Card, ...]

    def applied(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """In the engine's order, with each new card in the place of an old one."""
        places = sorted(cards, key=_number)
        for old, new in zip(self.removed, self.added, strict=True):
            places[places.index(old)] = new
        return tuple(places)


class SwapOptions:
    """What may leave a list and what may join it: its own cards, those `named`, and those of the
    most similar of the `known` lists.
    """

    def __init__(
        self,
        cards: Sequence[Card],
        known: Iterable[Iterable[Card]],
        named: Sequence[Card],
        deck_format: str,
    ) -> None:
        self.cards = cards
        self.named = list(dict.fromkeys(named))
        self._copies = Counter(cards)
        self._format = deck_format
        self._known = [Counter(other) for other in known]
        self._likeness = [(one & self._copies).total() ** _LIKENESS_POWER for one in self._known]
        outside = {card for one in self._known for card in one if card not in self._copies}
        ranked = sorted(outside, key=lambda card: (-self._agreement(card, 1), _number(card)))
        borrowed = [
            card
            for card in ranked
            if self._agreement(card, 1) >= _LEAST_AGREEMENT and self._suits(card)
        ]
        offered = dict.fromkeys([*self.named, *self._copies, *borrowed[:_MOST_BORROWED]])
        self.removable = list(self._copies)
        self.addable = [card for card in offered if not self.obstacles(card)]

    def obstacles(self, card: Card) -> tuple[Problem, ...]:
        """Why one more copy of a card cannot replace any other card; nothing if it can."""
        problems: tuple[Problem, ...] = ()
        for old in self._copies:
            if old != card and not (problems := self._problems(Swap((old,), (card,)))):
                break
        return problems

    def allows(self, swap: Swap) -> bool:
        if set(swap.removed) & set(swap.added) or Counter(swap.removed) - self._copies:
            return False
        return not self._problems(swap)

    def guesses(self, usage: Usage) -> tuple[Worths, Worths]:
        """The worth of the last copy of each removable card, and of one more of each addable."""

        def worths(cards: list[Card], more: int) -> Worths:
            return {
                card: self._guess(card, self._copies[card] + more, usage)
                + _opening_effect(_number(card), usage)
                for card in cards
            }

        return worths(self.removable, 0), worths(self.addable, 1)

    def misfits(self, usage: Usage) -> list[Card]:
        """The copies that seem to do nothing and that similar lists do without, the worst first.

        One that is played, though in no other list, only ever makes up a first pair.
        """
        idle = [
            card
            for card in self._copies
            if self._agreement(card, 1) < _USUAL
            and (self._use(card, usage) < ALMOST_NEVER or not self._renown(card))
        ]

        def doubt(card: Card) -> tuple[bool, float]:
            # If other lists keep it on the Bench too, it may have a purpose that the bot misses.
            excused = self._use(card, usage) < 0 < self._renown(card)
            return excused, self._guess(card, 1, usage)

        idle.sort(key=doubt)
        copies = [card for card in idle for _copy in range(self._copies[card])]
        return copies[:2] + [card for card in copies[2:] if self._use(card, usage) < ALMOST_NEVER]

    def replacing(self, cards: Iterable[Card], added: Worths) -> Iterator[Swap]:
        """The legal swaps that take these cards out, the best first."""
        removed = tuple(sorted(cards, key=_number))
        if not removed:
            return iter(())
        ins = sorted(added, key=lambda card: round(-added[card], 9))[:_WIDTH]
        choices = combinations_with_replacement(sorted(ins, key=_number), len(removed))
        ranked = sorted(choices, key=lambda more: round(-sum(map(added.__getitem__, more)), 9))
        return filter(self.allows, (Swap(removed, more) for more in ranked))

    def best(self, kept: Worths, added: Worths, adding: Card | None = None) -> Iterator[Swap]:
        """The legal swaps that these worths favour, the best first; or those `adding` a card."""
        outs = sorted(kept, key=lambda card: round(kept[card], 9))[:_WIDTH]
        ins = sorted(added, key=lambda card: round(-added[card], 9))[:_WIDTH]
        if adding is None:
            swaps = [
                Swap(removed, more)
                for size in (1, 2)
                for removed in combinations_with_replacement(sorted(outs, key=_number), size)
                for more in combinations_with_replacement(sorted(ins, key=_number), size)
            ]
        else:
            swaps = [Swap((old,), (adding,)) for old in kept]

        def loss(swap: Swap) -> float:
            return round(sum(kept[c] for c in swap.removed) - sum(added[c] for c in swap.added), 9)

        return filter(self.allows, sorted(swaps, key=loss))

    def _problems(self, swap: Swap) -> tuple[Problem, ...]:
        return Deck(swap.applied(self.cards)).check(self._format).problems

    def _suits(self, card: Card) -> bool:
        """Not an Evolution with nothing to evolve from, nor an Energy that no card asks for."""
        facts = card.facts
        if facts.kind == "Basic Energy":
            return self._copies[card] >= _MAIN_ENERGY or any(
                _asks_for(own, card) for own in self._copies if own.facts.kind != "Basic Energy"
            )
        return facts.evolves_from in ("", *(own.name for own in self._copies))

    def _agreement(self, card: Card, copies: int) -> float:
        """The share of similar lists that play at least so many copies."""
        lists = zip(self._known, self._likeness, strict=True)
        return sum(n for one, n in lists if one[card] >= copies) / (sum(self._likeness) or 1)

    def _guess(self, card: Card, copies: int, usage: Usage) -> float:
        agreed = (self._agreement(card, copies) + self._agreement(card, 1)) / 2
        return (
            _IF_AGREED * agreed
            + _IF_KNOWN * self._renown(card)
            + _IF_PLAYED * self._use(card, usage)
        )

    def _renown(self, card: Card) -> float:
        """From 0, for a card that no list plays as this one does, to 1."""
        if card.facts.kind == "Basic Energy" and not self._suits(card):
            return 0
        lists = popularity(card.facts)[0] + sum(card in one for one in self._known)
        return min(1, math.log1p(lists) / math.log1p(_MANY_LISTS))

    def _use(self, card: Card, usage: Usage) -> float:
        """How often it is played to some purpose when drawn. Below zero if it is in the way."""
        if card.facts.kind == "Basic Energy" and not self._suits(card):
            return 0
        played = usage.played_when_drawn(_number(card)) if card in self._copies else None
        if played is None:
            return _UNSEEN_USE
        return _IN_THE_WAY if self._only_fills_the_bench(card, usage) else played

    def _only_fills_the_bench(self, card: Card, usage: Usage) -> bool:
        facts = card.facts
        attacked = sum(t.total() for (n, _name), t in usage.attacks.items() if n == facts.number)
        return (
            facts.kind == "Pokemon"
            and not facts.abilities
            and all(own.facts.evolves_from != card.name for own in self._copies)
            and attacked < 4 * ALMOST_NEVER * usage.drawn[facts.number]
        )


def _asks_for(card: Card, energy: Card) -> bool:
    in_a_cost = any(energy.facts.type in attack.cost for attack in card.facts.attacks)
    return in_a_cost or energy.name.removeprefix("Basic ") in card.text()


def _opening_effect(card: int, usage: Usage) -> float:
    """What opening with the card says of its worth, drawn towards zero as far as it is noise."""
    games, points = usage.opening.games(card), usage.opening.points(card)
    others = usage.games - games
    if not games or not others:
        return 0
    effect = _FROM_OPENING * (points / games - (usage.points - points) / others)
    noise = _FROM_OPENING**2 * (1 / games + 1 / others) / 4
    return effect * DOUBT**2 / (DOUBT**2 + 2 * noise)


def _number(card: Card) -> int:
    return card.facts.number
