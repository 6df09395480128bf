"""A name for the kind of deck that a list is, even from the part of it that a log shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Final

from dresseur.cards.facts import Facts, by_print
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.deck import Deck
from dresseur.i18n.messages import Domain, Text
from dresseur.wording.viewpoint import card_name

_ = Domain("review")

UNKNOWN: Final = _("Unknown deck")
_LEAST_SHARE: Final = 0.7
_LISTS_OF_A_STAPLE: Final = 6


def archetype_of(prints: Iterable[str]) -> Text:
    """The title of the nearest built-in list, if it has the leading Pokémon and most of the
    others; otherwise the name of that Pokémon.
    """
    pokemon: list[Facts] = []
    for card in prints:
        with suppress(LookupError):  # a record from a release with more cards
            pokemon += [facts for facts in [by_print(card)] if facts.kind == "Pokemon"]
    if not pokemon:
        return UNKNOWN
    team = Counter(facts.name for facts in pokemon)
    main = max(pokemon, key=lambda facts: _importance(facts, team))
    near = [
        (shared / (team | known).total(), name)
        for name, known in _teams().items()
        if main.name in known and (shared := (team & known).total()) >= _LEAST_SHARE * team.total()
    ]
    return built_in_decks()[max(near)[1]].title if near else card_name(main)


def _importance(facts: Facts, team: Counter[str]) -> tuple[bool, int, str]:
    """A single copy of what many lists play, to draw cards for instance, names no deck."""
    lists = sum(facts.name in known for known in _teams().values())
    is_staple = team[facts.name] == 1 and lists >= _LISTS_OF_A_STAPLE
    return not is_staple, (team[facts.name] + team[facts.evolves_from]) * facts.hp**2, facts.name


@cache
def _teams() -> dict[str, Counter[str]]:
    return {
        name: Counter(c.facts.name for c in Deck.parse(deck.text()) if c.facts.kind == "Pokemon")
        for name, deck in built_in_decks().items()
    }
