"""Finds cards by an English or French name, whatever its capitals, accents and punctuation."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import Final

from dresseur.cards.facts import Facts, all_facts, by_print
from dresseur.decks.popularity import popularity

TYPE_NAMES: Final = {
    "G": "Grass", "R": "Fire", "W": "Water", "L": "Lightning", "P": "Psychic", "F": "Fighting",
    "D": "Darkness", "M": "Metal", "N": "Dragon", "C": "Colorless", "Y": "Fairy",
}  # fmt: skip
_SYMBOL: Final = re.compile(r"[{\[]([GRWLPFDMNCY])[}\]]", re.IGNORECASE)
_SPELT_OUT: Final = str.maketrans({"œ": "oe", "♀": "f", "♂": "m", "&": "and"})
_SEXES: Final = str.maketrans("♀♂", "fm")
_NO_SEX: Final = str.maketrans("", "", "♀♂")
_NOT_IN_KEY: Final = re.compile(r"[\W_]+")
_LEAST_LIKENESS: Final = 60
_SHORTEST_WORD: Final = 3


def name_key(name: str) -> str:
    """What is left of a name when all that people type differently is taken out."""
    name = _SYMBOL.sub(lambda symbol: TYPE_NAMES[symbol[1].upper()], name).casefold()
    if not name.isascii() or "&" in name:
        name = unicodedata.normalize("NFKD", name.translate(_SPELT_OUT)).replace("ʼ", "")
    return _NOT_IN_KEY.sub("", name)


def typed_keys(name: str) -> tuple[str, ...]:
    """The key of what was typed, then its key without the accents, which may be garbled."""
    key = name_key(name)
    if name.isascii():
        return (key,)
    bare = _ascii_key(name.translate(_SEXES))
    # A name in another alphabet has too little left to go by.
    return (key, bare) if 2 * len(bare) > len(key) else (key,)


def _ascii_key(name: str) -> str:
    return name_key(name.encode("ascii", "ignore").decode())


def keys_of(facts: Facts) -> set[str]:
    """The keys of every name that this card goes by."""
    names = names_of(facts)
    names += [name.translate(_NO_SEX) for name in names]
    return {key for name in names for key in typed_keys(name)}


def names_of(facts: Facts) -> list[str]:
    names = [facts.name, facts.name_fr]
    if facts.kind == "Basic Energy":
        english, french = facts.name.split()[1], facts.name_fr.split()[1]
        for word in (english, french):
            names += [f"{word} Energy", f"Énergie {word}"]
            names += [f"Énergie {word} de base", f"Énergie de base {word}"]
    elif facts.kind == "Special Energy":
        # French lists from Live show the type as a symbol too.
        for basic in _basic_energy():
            english, french = basic.name.split()[1], basic.name_fr.split()[1]
            if english in facts.name.split():
                names.append(facts.name_fr.replace(french, english))
    return names


def cards_named(name: str) -> tuple[Facts, ...]:
    """The cards that bear this name, most played first."""
    index = _index()
    return next((index[key] for key in typed_keys(name) if key in index), ())


def bears(facts: Facts, name: str) -> bool:
    """Whether this is one of the card's names."""
    return not keys_of(facts).isdisjoint(typed_keys(name))


def overlaps(name: str, facts: Facts) -> bool:
    """Whether `name` is a part of one of the card's names, as Poffin is, or holds one whole."""
    typed = name_key(name)
    return any(
        min(len(typed), len(key)) >= _SHORTEST_WORD and (typed in key or key in typed)
        for key in keys_of(facts)
    )


def sounds_foreign(name: str) -> bool:
    """Whether most of its words are in no English or French name of a card or an attack."""
    words = _words(name)
    return 2 * len(words & _vocabulary()) < max(len(words), 1)


def likeness(name: str, facts: Facts) -> float:
    """How near `name` is to one of this card's, from 0 to 100."""
    from rapidfuzz import fuzz

    return max(fuzz.ratio(name_key(name), key) for key in keys_of(facts))


def nearest(name: str, limit: int = 4) -> tuple[Facts, ...]:
    """The cards with the names most like `name`, nearest first, then most played first."""
    from rapidfuzz import fuzz, process

    index = _index()
    matches = process.extract(
        name_key(name), list(index), scorer=fuzz.ratio, limit=limit, score_cutoff=_LEAST_LIKENESS
    )
    found = [facts for key, _score, _place in matches for facts in index[key]]
    return tuple(dict.fromkeys(found))[:limit]


def _words(name: str) -> set[str]:
    keys = map(name_key, name.replace("-", " ").split())
    return {key for key in keys if len(key) >= _SHORTEST_WORD}


@cache
def _vocabulary() -> set[str]:
    names = {f"{facts.name} {facts.name_fr}" for facts in all_facts()}
    names |= {f"{one.name} {one.name_fr}" for facts in all_facts() for one in facts.attacks}
    return _words(" ".join(names))


@cache
def _basic_energy() -> tuple[Facts, ...]:
    return tuple(by_print(f"SVE {number}") for number in range(1, 9))


@cache
def _index() -> dict[str, tuple[Facts, ...]]:
    index: dict[str, tuple[Facts, ...]] = {}
    keys_by_name: dict[str, set[str]] = {}
    for facts in sorted(all_facts(), key=popularity, reverse=True):
        if facts.name not in keys_by_name:
            keys_by_name[facts.name] = keys_of(facts)
        for key in sorted(keys_by_name[facts.name]):
            index[key] = (*index.get(key, ()), facts)
    return index
