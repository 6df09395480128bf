"""Works out which card was where, from an attempt's trail.

Between two shuffles, each card makes a *trip*, and the log names some trips. What goes into a
shuffle must come out of it, so a name that comes out is traced back along unnamed trips to a
shuffle that it went into, or else to the list. Lists thus hold as few copies as the log needs.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from dresseur.engine import options as o
from dresseur.engine.ids import card_id
from dresseur.engine.rules import FULL_RULES
from dresseur.live_import.solve.attempt import Chosen, Dealt, Mixed, NamedCard, Note

_LIST: Final = 0  # where the first trips start
_NEVER: Final = -1
_TRIES: Final = 40


@dataclass(eq=False)
class Trip:
    start: int
    end: int = _NEVER
    seen: int | None = None  # the card's number, if the log shows it
    line: int = 0
    number: int | None = None  # as worked out


class TooManyCardsError(ValueError):
    """No 60 cards can be where the log shows them."""

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.line)
        self.trip = trip


class Ledger:
    """One seat's cards. `scripts` and `chosen` hold trips, which have their numbers once filled."""

    def __init__(self, seat: int, notes: Sequence[Note]) -> None:
        self.trips = [Trip(_LIST) for _card in range(FULL_RULES.deck_size)]
        self.scripts: dict[str, list[list[Trip]]] = {"shuffles": [], "at_random": []}
        self.chosen: dict[int, Trip] = {}  # by the index of the note
        self._into: list[list[Trip]] = [[]]
        self._out_of = [self.trips.copy()]
        now = dict(enumerate(self.trips, card_id(seat, 0)))
        for index, note in enumerate(notes):
            if isinstance(note, NamedCard) and note.card in now:
                now[note.card].seen, now[note.card].line = note.number, note.line
            elif isinstance(note, Mixed) and note.cards[0] in now:
                now.update(zip(note.cards, self._mix([now[c] for c in note.cards]), strict=True))
            elif isinstance(note, Dealt) and note.seat == seat:
                self.scripts[note.key].append([now[card] for card in note.cards])
            elif isinstance(note, Chosen) and o.card_of(note.code) in now:
                self.chosen[index] = now[o.card_of(note.code)]

    def _mix(self, ended: list[Trip]) -> list[Trip]:
        shuffle = len(self._into)
        for trip in ended:
            trip.end = shuffle
        started = [Trip(shuffle) for _trip in ended]
        self._into.append(ended)
        self._out_of.append(started)
        self.trips += started
        return started

    def shown(self, listed: Counter[int] | None = None) -> Counter[int]:
        """The cards that the list must hold. Raises TooManyCardsError.

        Tracing one name can block another, so what was blocked goes first in the next try.
        """
        order = sorted(
            (trip for trip in self.trips if trip.seen is not None), key=lambda t: t.start
        )
        first_blocked = None
        for _try in range(_TRIES):
            blocked = self._trace_all(order, listed)
            if blocked is None:
                return Counter(
                    trip.number for trip in self._out_of[_LIST] if trip.number is not None
                )
            first_blocked = first_blocked or blocked
            order.sort(key=lambda trip: trip.seen != blocked.seen)
        assert first_blocked is not None
        raise TooManyCardsError(first_blocked)

    def _trace_all(self, order: list[Trip], listed: Counter[int] | None) -> Trip | None:
        spare: Counter[tuple[int, int | None]] = Counter()  # what a shuffle takes in and keeps
        for trip in self.trips:
            trip.number = trip.seen
            spare[trip.end, trip.seen] += 1
            spare[trip.start, trip.seen] -= 1
        for trip in order:
            if trip.start != _LIST and spare[trip.start, trip.seen] < 0:
                way = self._way_back(trip, spare)
                if not way:
                    return trip
                for earlier in way:
                    earlier.number = trip.seen
                spare[trip.start, trip.seen] += 1
                spare[way[-1].start, trip.seen] -= 1
            if listed is not None and -spare[_LIST, trip.seen] > listed[trip.seen or 0]:
                return trip
        return None

    def _way_back(self, trip: Trip, spare: Counter[tuple[int, int | None]]) -> list[Trip]:
        ways: dict[int, list[Trip]] = {trip.start: []}
        waiting = deque([trip.start])
        while waiting:
            shuffle = waiting.popleft()
            for earlier in self._into[shuffle]:
                if earlier.number is None and earlier.start not in ways:
                    ways[earlier.start] = [*ways[shuffle], earlier]
                    if earlier.start != _LIST and spare[earlier.start, trip.seen] > 0:
                        return ways[earlier.start]
                    waiting.append(earlier.start)
        return ways.get(_LIST, [])

    def fill(self, guesses: Counter[int], luck: Random) -> None:
        """After `shown`: gives unnamed trips the rest of the list, or what their shuffle kept."""
        for shuffle, started in enumerate(self._out_of):
            kept = Counter(trip.number for trip in self._into[shuffle])
            kept.subtract(trip.number for trip in started if trip.number is not None)
            cards = list((kept if shuffle else guesses).elements())
            luck.shuffle(cards)
            for trip in started:
                if trip.number is None:
                    trip.number = cards.pop()
