"""Decks as the pages list them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dresseur import Card
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.legality import FORMATS, Check, Entry, check_entries
from dresseur.decks.problems import DeckError
from dresseur.decks.reading import ListReading, read_list
from dresseur.i18n.messages import Domain
from dresseur.records.store import SavedDeck
from dresseur.web.decks.saving import unused_name

_ = Domain("web_decks")


class Readiness(NamedTuple):
    size: int
    ready: bool  # to be played here
    format: str  # the narrowest in which it is legal, or else ""
    cover: str | None  # the card that stands for the deck


class Shelved(NamedTuple):
    source: str  # builtin or saved
    id: str
    title: str
    description: str
    standing: Readiness


def entries_of(reading: ListReading) -> list[Entry]:
    return [Entry(n.copies, n.card, n.print_id, n.number) for n in reading.lines if n.card]


def checked(reading: ListReading, deck_format: str) -> Check:
    return check_entries(entries_of(reading), deck_format, (), reading.problems, reading.cards)


def narrowest_format(reading: ListReading) -> str:
    return next((name for name in FORMATS if not checked(reading, name).problems), "")


@lru_cache(1000)
def standing_of(text: str, words: str = "") -> Readiness:
    """The cover is the Pokémon that `words` name, or else the sturdiest of those played twice."""
    try:
        reading = read_list(text)
    except DeckError:
        return Readiness(0, False, "", None)
    entries = entries_of(reading)
    legal_in = narrowest_format(reading)
    copies = Counter(e.card for e in entries for _ in range(e.copies) if e.card.facts.hp)
    cover = max(copies, key=lambda c: (c.name in words, copies[c] > 1, c.facts.hp), default=None)
    return Readiness(reading.cards, bool(legal_in), legal_in, cover.id if cover else None)


def name_for(text: str, lang: str) -> str:
    """For a deck that is saved with no name."""
    cover = standing_of(text).cover
    if cover is None:
        return _("My deck").text(lang)
    facts = Card.find(cover).facts
    return _("My {pokemon} deck", pokemon=facts.name_fr if lang == "fr" else facts.name).text(lang)


def shelves(saved: Sequence[SavedDeck], lang: str) -> dict[str, list[Shelved]]:
    found: dict[str, list[Shelved]] = {"saved": [], "learners": [], "competitive": []}
    titles: dict[str, str] = {}  # release 0.1.0 let two decks have one name
    for deck in sorted(saved):
        titles[deck.id] = unused_name(deck.name, titles.values())
    for deck in saved:
        standing = standing_of(deck.text, deck.name)
        found["saved"].append(Shelved("saved", deck.id, titles[deck.id], "", standing))
    for name, built_in in built_in_decks().items():
        title, description = built_in.title, built_in.description
        standing = standing_of(
            built_in.text(), str(description if built_in.for_learners else title)
        )
        found["learners" if built_in.for_learners else "competitive"].append(
            Shelved("builtin", name, title.text(lang), description.text(lang), standing)
        )
    return found
