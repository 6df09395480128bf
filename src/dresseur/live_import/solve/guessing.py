"""Completes a list from the part of it that a log shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from typing import Final

from dresseur.cards.catalogue import is_playable
from dresseur.cards.facts import Facts, all_facts, by_name
from dresseur.engine.rules import FULL_RULES
from dresseur.live_import.solve.prints import known_lists

_MOST_COPIES: Final = 4
_USUAL_ENERGY: Final = 8
_STAPLES: Final = (
    "Ultra Ball",
    "Boss's Orders",
    "Lillie's Determination",
    "Night Stretcher",
    "Switch",
)
# For a log that shows next to nothing. Each is of use in any deck.
_FILLERS: Final = (
    "Pokégear 3.0",
    "Judge",
    "Poké Pad",
    "Cheren",
    "Energy Search",
    "Crushing Hammer",
    "Air Balloon",
)


def plausible(shown: Counter[int]) -> Counter[int]:
    """The cards to add, within the limits on copies and on ACE SPEC cards."""
    cards = all_facts()
    guesses: Counter[int] = Counter()
    names = Counter(cards[number].name for number in shown.elements())
    has_ace = any("ACE SPEC" in cards[number].tags for number in shown)
    wishes = _wishes(shown)
    while names.total() < FULL_RULES.deck_size:
        card, copies = next(wishes)
        if "ACE SPEC" in card.tags:
            copies, has_ace = 0 if has_ace else 1, True
        more = min(copies - names[card.name], FULL_RULES.deck_size - names.total())
        if more > 0:
            guesses[next((n for n in shown if cards[n].name == card.name), card.number)] += more
            names[card.name] += more
    return guesses


def inert(shown: Counter[int]) -> Counter[int]:
    """For a game that plausible cards would change."""
    return Counter({_energy(shown)[0].number: FULL_RULES.deck_size - shown.total()})


def _wishes(shown: Counter[int]) -> Iterator[tuple[Facts, int]]:
    """Cards, each with the number of copies to bring it up to, likeliest first."""
    cards = all_facts()
    seen = [cards[number] for number, _copies in shown.most_common()]
    team = {card.name for card in seen if card.kind == "Pokemon"}

    def shared(known: Counter[int]) -> int:
        return len(team & {cards[number].name for number in known})

    nearest = max(known_lists(), key=shared)
    if 2 * shared(nearest) > len(team):
        for copies in range(1, FULL_RULES.deck_size):
            yield from ((cards[n], copies) for n in nearest if nearest[n] >= copies)
    energy = _energy(shown)
    yield from ((card, _USUAL_ENERGY // len(energy)) for card in energy)
    staples = _named(_STAPLES)
    for copies in range(2, _MOST_COPIES + 1):
        yield from ((card, min(copies, shown[card.number] + 2)) for card in seen + staples)
    for copies in range(2, _MOST_COPIES + 1):
        yield from ((card, copies) for card in seen + staples + _named(_FILLERS))
    for copies, card in enumerate(cycle(energy)):
        yield card, copies


def _named(names: tuple[str, ...]) -> list[Facts]:
    return [card for name in names for card in by_name(name)[:1] if is_playable(card)]


def _energy(shown: Counter[int]) -> list[Facts]:
    """The Basic Energy that was seen, or else that the Pokémon's attacks call for."""
    cards = [all_facts()[number] for number in shown]
    if seen := [card for card in cards if card.kind == "Basic Energy"]:
        return seen
    costs = Counter("".join(attack.cost for card in cards for attack in card.attacks))
    basic = [card for card in all_facts() if card.kind == "Basic Energy"]
    return [max(basic, key=lambda card: costs[card.type])]
