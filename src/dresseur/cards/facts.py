"""What is printed on each card, apart from its text.

The tables are written by scripts/generate_facts.py. A card's line is decoded when it is first
asked for, so that a game starts without reading the whole catalogue.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

TABLES = Path(__file__).with_name("tables")
PRIZES_BY_RULE_BOX = {
    "": 1,
    "ex": 2,
    "Mega ex": 3,
    "V": 2,
    "VSTAR": 2,
    "VMAX": 3,
    "Radiant": 1,
}  # R70


class AttackFacts(NamedTuple):
    name: str
    name_fr: str
    cost: str  # type letters, "" if free
    damage: int  # 0 if none
    suffix: str  # "", "+", "×" or "-"
    has_text: bool


class AbilityFacts(NamedTuple):
    name: str
    name_fr: str


class Facts(NamedTuple):
    """One card, across all its prints. A field that does not apply is 0 or empty."""

    number: int  # dense from 0, and unchanged when a set is added
    name: str
    name_fr: str
    prints: tuple[str, ...]  # the first is in the set whose table holds the card
    marks: tuple[str, ...]  # the regulation marks of all its prints
    kind: str  # Pokemon, Item, Supporter, Tool, Stadium, Basic Energy or Special Energy
    stage: int  # how often it has evolved: 1 for a Pokémon VMAX or VSTAR, which is no Stage 1
    evolves_from: str
    hp: int
    type: str  # a letter of GRWLPFDMNC; Basic Energy has one too
    weakness: str
    resistance: str
    retreat: int
    tags: tuple[str, ...]  # Tera, Ancient, Future, ACE SPEC
    abilities: tuple[AbilityFacts, ...]
    attacks: tuple[AttackFacts, ...]
    has_text: bool  # a Trainer's or Special Energy's own text
    rule_box: str = ""  # a key of PRIZES_BY_RULE_BOX

    @property
    def prizes(self) -> int:
        """The Prize cards that it gives when Knocked Out."""
        return PRIZES_BY_RULE_BOX[self.rule_box]


class SetFacts(NamedTuple):
    code: str
    code_fr: str  # "" where none is known
    name: str
    name_fr: str
    released: str  # ISO date
    tcgdex_id: str


class _Index(NamedTuple):
    """The numbers of the cards in each set's table, of each print and of each name."""

    tables: dict[str, list[int]]
    prints: dict[str, int]
    names: dict[str, list[int]]
    evolutions: dict[str, list[str]]


@cache
def sets() -> tuple[SetFacts, ...]:
    """Every set: the expansions in order of release, then Energy and promos."""
    return tuple(SetFacts(**row) for row in json.loads((TABLES / "sets.json").read_bytes()))


@cache
def facts_of(number: int) -> Facts:
    return _from_row(json.loads(_lines()[number]))


@cache
def all_facts() -> tuple[Facts, ...]:
    """Every card, indexed by its number."""
    return tuple(map(facts_of, range(len(_lines()))))


def by_print(print_id: str) -> Facts:
    """The card printed as `print_id`, such as "TWM 130". Raises LookupError if unknown."""
    number = _index().prints.get(print_id)
    if number is None:
        raise LookupError(f"no card is printed as {print_id!r}")
    return facts_of(number)


def by_name(english_name: str) -> tuple[Facts, ...]:
    """The different cards that bear exactly this name, oldest first."""
    return tuple(map(facts_of, _index().names.get(english_name, ())))


def evolutions_of(english_name: str) -> tuple[str, ...]:
    """The names of the cards that evolve from this one."""
    return tuple(_index().evolutions.get(english_name, ()))


@cache
def _index() -> _Index:
    return _Index(**json.loads((TABLES / "index.json").read_bytes()))


@cache
def _lines() -> dict[int, bytes]:
    lines: dict[int, bytes] = {}
    for code, numbers in _index().tables.items():
        table = (TABLES / f"{code}.jsonl").read_bytes()
        lines.update(zip(numbers, table.splitlines(), strict=True))
    return lines


def _from_row(row: dict[str, Any]) -> Facts:
    get = row.get
    return Facts(
        row["number"],
        row["name"],
        row["name_fr"],
        tuple(row["prints"]),
        tuple(get("marks", ())),
        row["kind"],
        get("stage", 0),
        get("evolves_from", ""),
        get("hp", 0),
        get("type", ""),
        get("weakness", ""),
        get("resistance", ""),
        get("retreat", 0),
        tuple(get("tags", ())),
        tuple(map(AbilityFacts._make, get("abilities", ()))),
        tuple(map(AttackFacts._make, get("attacks", ()))),
        get("has_text", False),
        get("rule_box", ""),
    )
