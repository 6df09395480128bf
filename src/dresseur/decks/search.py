"""Searches the catalogue in English and French, whatever the capitals, accents and punctuation."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from dresseur.cards.facts import Facts, all_facts
from dresseur.decks.names import keys_of, name_key, names_of
from dresseur.decks.popularity import popularity
from dresseur.decks.set_codes import our_print

LONGEST_QUERY: Final = 200


class _Searchable(NamedTuple):
    facts: Facts
    keys: set[str]
    endings: set[str]
    names: set[str]  # this and `parts` are as `word_keys` gives them
    parts: set[str]


def search_cards(query: str) -> list[Facts]:
    """The cards with that print, or with every word in a name, an attack's or an Ability's.

    Whole names come first, then the start of any word of one, then the rest; the most played first.
    """
    whole = name_key(query[:LONGEST_QUERY])
    if not whole or len(query) > LONGEST_QUERY:
        return []
    words = query.split()
    printed = _printed(words[-2:])
    if printed is not None:
        named = search_cards(" ".join(words[:-2]))
        return [printed] if printed in named else [printed, *named]
    keys = [name_key(word) for word in words]
    ranked: list[tuple[int, Facts]] = []
    for facts, wholes, endings, names, parts in _searchable():
        if whole in wholes:
            ranked.append((0, facts))
        elif any(ending.startswith(whole) for ending in endings):
            ranked.append((1, facts))
        elif any(_has_words(name, keys) for name in names):
            ranked.append((2, facts))
        elif any(_has_words(part, keys) for part in parts):
            ranked.append((3, facts))
    return [facts for _rank, facts in sorted(ranked, key=lambda found: found[0])]


def word_keys(text: str) -> str:
    """The key of each word, with spaces between, so that nothing is found across two words."""
    return " ".join(map(name_key, text.split()))


def _has_words(name: str, keys: list[str]) -> bool:
    return all(key in name for key in keys) or name.replace(" ", "") == "".join(keys)


def _printed(words: list[str]) -> Facts | None:
    if len(words) < 2:
        return None
    return _prints().get(our_print(words[0].upper(), words[1].upper().split("/")[0]))


@cache
def _prints() -> dict[tuple[str, str], Facts]:
    return {(p.split()[0], p.split()[1]): facts for facts in all_facts() for p in facts.prints}


@cache
def _searchable() -> list[_Searchable]:
    likeliest = sorted(all_facts(), key=popularity, reverse=True)
    return [
        _Searchable(
            facts,
            keys_of(facts),
            _endings(facts),
            set(map(word_keys, names_of(facts))),
            _part_keys(facts),
        )
        for facts in likeliest
    ]


def _endings(facts: Facts) -> set[str]:
    """The keys of its names, from each of their words on."""
    names = (facts.name.split(), facts.name_fr.split())
    later = (" ".join(words[start:]) for words in names for start in range(1, len(words)))
    return keys_of(facts) | set(map(name_key, later))


def _part_keys(facts: Facts) -> set[str]:
    names = [(attack.name, attack.name_fr) for attack in facts.attacks]
    return {word_keys(name) for pair in [*names, *facts.abilities] for name in pair}
