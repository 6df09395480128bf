# mypyc: skip
"""One option of a decision, and its move text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from dresseur.api.card import Card
from dresseur.cards.facts import facts_of
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import has
from dresseur.engine.cards import NO_CARD, CardDef
from dresseur.engine.ids import place_seat, place_slot
from dresseur.engine.state import State

TYPE_NAMES = (
    "Grass",
    "Fire",
    "Water",
    "Lightning",
    "Psychic",
    "Fighting",
    "Darkness",
    "Metal",
    "Dragon",
    "Colorless",
)
PREPOSITIONS = {"attach": "to", "evolve": "on", "use": "from", "attack": "from", "card": "from"}


@dataclass(frozen=True)
class Option:
    """One of the answers to a decision.

    `seat` and `slot` (0 is the Active Spot) locate the Pokémon concerned, if there is one.

    `name` is that of an Ability, attack, type or Special Condition.
    """

    verb: str
    card: Card | None = None
    seat: int | None = None
    slot: int | None = None
    name: str = ""
    number: int | None = None
    _text: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Option {self._text}>"


def card_from(card: CardDef) -> Card | None:
    return None if card.number < 0 else Card(facts_of(card.number))


def slot_name(slot: int, opposing: bool = False) -> str:
    return ("opposing " if opposing else "") + (f"bench {slot}" if slot else "active")


Rivals = dict[tuple[int, str], list[tuple[int, CardDef | None]]]


def _rivals(state: State) -> Rivals:
    """The places and cards of the options on offer, by their verb and the name they would show."""
    rivals: Rivals = {}
    for code in state.options:
        source = _source(state, code)
        shown = _name(state, code, source) or ("" if source is None else source.name)
        rivals.setdefault((o.verb_of(code), shown), []).append((o.place_of(code), source))
    return rivals


def describe(state: State, code: int) -> Option:
    return _describe(state, code, _rivals(state))


def outline(state: State, code: int) -> Option:
    """Quicker than `describe`, for a move text that need not tell it from the other options."""
    return _describe(state, code, {})


def describe_all(state: State, codes: Iterable[int]) -> list[Option]:
    rivals = _rivals(state)
    return [_describe(state, code, rivals) for code in codes]


def _describe(state: State, code: int, rivals: Rivals) -> Option:
    verb = o.VERB_NAMES[o.verb_of(code)]
    place, index = o.place_of(code), o.index_of(code)
    source = _source(state, code)
    name = _name(state, code, source)
    if verb == "trigger":
        place = state.pending[index].this
        place = place if place != t.NOWHERE and has(state.present, place) else t.NOWHERE
    seat, slot = (None, None) if place == t.NOWHERE else (place_seat(place), place_slot(place))
    number = index if verb in ("number", "branch", "trigger") else None
    text = _short_text(verb, source, name, index)
    alike = rivals.get((o.verb_of(code), name or ("" if source is None else source.name)), [])
    if source is not None and verb != "pokemon":
        if any(at == o.place_of(code) and card is not source for at, card in alike):
            text += f" [{source.id}]"
    if verb == "trigger":
        slot_matters = len(alike) > 1
    else:
        slot_matters = verb in ("pokemon", "attach", "evolve") or any(
            at != place for at, _ in alike
        )
    if slot is not None and slot_matters:
        where = slot_name(slot, seat != state.chooser)
        text += f" {PREPOSITIONS.get(verb, 'in')} {where}"
    return Option(verb, card_from(source or NO_CARD), seat, slot, name, number, text)


def _source(state: State, code: int) -> CardDef | None:
    if o.verb_of(code) == o.POKEMON:
        return state.board[o.place_of(code)].card
    if o.verb_of(code) == o.TRIGGER:
        source = state.pending[o.index_of(code)].source
        return None if source.number < 0 else source
    return None if o.card_of(code) == t.NOWHERE else state.card(o.card_of(code))


def _name(state: State, code: int, source: CardDef | None) -> str:
    verb, index = o.verb_of(code), o.index_of(code)
    if verb == o.TRIGGER:
        return state.pending[index].name
    if verb == o.TYPE:
        return TYPE_NAMES[index]
    if verb == o.CONDITION:
        return t.CONDITION_NAMES[index]
    if source is not None and verb in (o.USE, o.ATTACK):
        return source.powers[index].name if verb == o.USE else source.attacks[index].name
    return ""


def _short_text(verb: str, source: CardDef | None, name: str, index: int) -> str:
    name = name or ("" if source is None else source.name)
    if verb in ("card", "pokemon", "type", "condition"):
        return f"choose {name}"
    if verb == "trigger":
        return f"resolve {name or 'Special Conditions'}"
    fixed = {
        "number": f"choose {index}",
        "branch": f"option {index + 1}",
        "prize": "choose face down",
    }
    return fixed.get(verb) or f"{verb} {name}".strip()
