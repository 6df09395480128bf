"""Which card a name stands for, where several bear it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from dresseur.cards.catalogue import definition
from dresseur.cards.facts import Facts, all_facts, by_name
from dresseur.decks.builtin import competitive_decks
from dresseur.decks.deck import Deck
from dresseur.engine.cards import CardDef
from dresseur.live_import.log import Log, LoggedCard
from dresseur.live_import.parse.naming import english_names, parts_of

Key = tuple[int, LoggedCard]  # a seat, and a name in that seat's list


@cache
def known_lists() -> list[Counter[int]]:
    decks = (Deck.parse(deck.text()) for deck in competitive_decks())
    return [Counter(card.facts.number for card in deck) for deck in decks]


class Prints:
    """A name stands for one card of a list, unless its attacks or `settled` call for several."""

    def __init__(self, log: Log, lists: Sequence[Counter[int] | None]) -> None:
        self._lists = lists
        self._used: dict[tuple[int | None, str], set[frozenset[str]]] = {}
        for move in log.moves:
            head = move.head
            if head is not None and head.card is not None and head.name:
                self._used.setdefault((head.seat, head.card.name), set()).add(
                    english_names(head.name)
                )
        self._borrowed = {name for move in log.moves for name in move.chosen}
        for (_seat, name), used in self._used.items():
            own = {part for card in by_name(name) for part in parts_of(card)}
            self._borrowed.update(*(names for names in used if not names & own))
        self.settled: Mapping[Key, tuple[int, ...]] = {}
        self.asked: dict[Key, tuple[int, ...]] = {}

    def cards(self, seat: int, mention: LoggedCard) -> list[CardDef]:
        key = (seat, mention)
        if key not in self.asked:
            self.asked[key] = next(self.readings(key))
        return [definition(number) for number in self.settled.get(key) or self.asked[key]]

    def basic_energy(self, seat: int) -> list[CardDef]:
        """Those that the seat's list may hold."""
        numbers = self._lists[seat] or range(len(all_facts()))
        return [definition(n) for n in numbers if all_facts()[n].kind == "Basic Energy"]

    def readings(self, key: Key) -> Iterator[tuple[int, ...]]:
        """The sets of cards that the name may stand for, likeliest first."""
        seat, mention = key
        listed = self._lists[seat] or ()
        numbers = [number for number in mention.numbers if number in listed] or mention.numbers
        cards = sorted((all_facts()[number] for number in numbers), key=self._rank)
        used = self._used.get((seat, mention.name), set())
        used = {names for names in used if any(names & parts_of(card) for card in cards)}
        whole = [card for card in cards if all(names & parts_of(card) for names in used)]
        yield from ((card.number,) for card in whole)
        if not whole:
            yield tuple(
                card.number for card in cards if any(names & parts_of(card) for names in used)
            )
        if len(cards) > 1:
            yield tuple(card.number for card in whole + [c for c in cards if c not in whole])

    def _rank(self, card: Facts) -> tuple[bool, bool]:
        played = any(card.number in cards for cards in known_lists())
        return not self._borrowed & parts_of(card), not played
