"""The deck editor's search: by name, text, kind, type and legality."""

from functools import cache

from dresseur import Card
from dresseur.cards.facts import Facts, all_facts
from dresseur.decks.legality import is_admitted
from dresseur.decks.names import name_key
from dresseur.decks.popularity import popularity
from dresseur.decks.search import LONGEST_QUERY, search_cards, word_keys
from dresseur.engine.rules import FORMATS
from dresseur.i18n.messages import LANGUAGES
from dresseur.wording.cards import card_parts


def find_cards(name: str, text: str, kind: str, type_letter: str, deck_format: str) -> list[str]:
    """An empty criterion admits every card. Words may be in either language, without accents."""
    words = [name_key(word) for word in text[:LONGEST_QUERY].split()]
    return [
        facts.prints[0]
        for facts in (search_cards(name) if name.strip() else _most_played_first())
        if kind in ("", facts.kind)
        and type_letter in ("", facts.type)
        and is_admitted(Card(facts), FORMATS[deck_format])
        and (not words or any(all(w in said for w in words) for said in _texts(facts.number)))
    ]


@cache
def _most_played_first() -> list[Facts]:
    return sorted(all_facts(), key=popularity, reverse=True)


@cache
def _texts(number: int) -> list[str]:
    facts = all_facts()[number]
    return [
        word_keys(" ".join(f"{part.name} {part.text}" for part in card_parts(facts, lang)))
        for lang in LANGUAGES
    ]
