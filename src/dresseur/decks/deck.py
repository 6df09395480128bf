"""A deck of cards, read from a list or a file."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from dresseur.api.card import Card
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.legality import Check, Entry, check_entries
from dresseur.decks.live import section, write_live
from dresseur.decks.problems import DeckError, Problem, unreadable
from dresseur.decks.reading import read_list
from dresseur.decks.source import read_file, read_standard_input
from dresseur.i18n.messages import Domain, Listed

_ = Domain("decks")


class Deck:
    """A deck of any number of cards: `check` says whether it is legal.

    Iterating yields each copy, Pokémon first, then Trainers, then Energy. Two decks are equal when
    they hold the same cards, whatever their order, prints and names.
    """

    def __init__(self, cards: Iterable[Card] = (), name: str = "") -> None:
        self.name = name
        self.notes: tuple[Problem, ...] = ()  # how the list was read, to show to its owner
        self._entries = _in_sections(Entry(n, card) for card, n in Counter(cards).items())

    @staticmethod
    def parse(text: str | bytes, name: str = "") -> Deck:
        """Read a list. Raises DeckError, naming every line that is not understood."""
        reading = read_list(text)
        if reading.problems:
            raise DeckError(*reading.problems)
        deck = Deck(name=name)
        deck.notes = reading.notes
        deck._entries = _in_sections(
            Entry(line.copies, line.card, line.print_id, line.number)
            for line in reading.lines
            if line.card
        )
        return deck

    @staticmethod
    def load(source: str | os.PathLike[str]) -> Deck:
        """Read a file, the built-in deck of that name, or standard input for "-"."""
        return Deck.parse(*read_source(source))

    def check(self, deck_format: str = "standard") -> Check:
        """Whether the deck is legal in "standard" or "open", and whether it is playable."""
        return check_entries(self._entries, deck_format, self.notes)

    def to_live(self) -> str:
        """The list in the format of Pokémon TCG Live."""
        return write_live(self._entries)

    def __iter__(self) -> Iterator[Card]:
        return (entry.card for entry in self._entries for _copy in range(entry.copies))

    def __len__(self) -> int:
        return sum(entry.copies for entry in self._entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and Counter(self) == Counter(other)

    def __hash__(self) -> int:
        return hash(frozenset(Counter(self).items()))

    def __repr__(self) -> str:
        return f"<Deck {self.name!r} of {len(self)} cards>"


def read_source(source: str | os.PathLike[str]) -> tuple[str | bytes, str]:
    """The unread list that `Deck.load` would parse, and its name. A file hides a built-in deck."""
    if source == "-":
        return read_standard_input(), ""
    path = Path(source)
    # os.path answers False where pathlib raises, as for a whole list passed by mistake.
    exists = os.path.exists(path)  # noqa: PTH110
    if isinstance(source, str) and (not exists or path.is_dir()):
        built_in = built_in_decks().get(source.lower())
        if built_in is not None:
            return built_in.text(), built_in.name
    if not exists:
        message = _(
            "There is no file or built-in deck named “{name}”. The built-in decks are: {names}.",
            name=os.fspath(source)[:200],
            names=Listed(built_in_decks()),
        )
        raise unreadable(message)
    if path.is_dir():
        raise unreadable(_("{path} is a folder, not a deck list.", path=path))
    return read_file(path), path.stem


def _in_sections(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: section(entry.card)))
