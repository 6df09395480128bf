"""A log once read. Seat 0 is the player who exported it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from dresseur.cards.facts import Facts, all_facts
from dresseur.engine.rules import FULL_RULES, Rules
from dresseur.i18n.messages import Bilingual, Text
from dresseur.records.record import Blame


class LogError(ValueError):
    """A text that cannot be imported at all."""

    def __init__(self, message: Text) -> None:
        super().__init__(str(message))
        self.message = message


class LogProblem(NamedTuple):
    line: int
    message: Text
    blame: Blame = "rules"


class LoggedCard(NamedTuple):
    """A card as a log names it: `numbers` are all the cards that it may be."""

    name: str  # in English
    numbers: tuple[int, ...]

    def said(self) -> Text:
        return name_of(self.numbers[0])


def name_of(number: int) -> Text:
    facts: Facts = all_facts()[number]
    return Bilingual(facts.name, facts.name_fr or facts.name)


class Fact(NamedTuple):
    """One thing that a line says happened. A line about several cards makes a fact for each."""

    kind: str
    line: int
    seat: int | None = None  # whom the line credits
    card: LoggedCard | None = None  # None for a hidden card
    pokemon: LoggedCard | None = None
    active: bool | None = None  # whether that Pokémon is in the Active Spot, if the line says
    amount: int = 0
    name: str = ""  # of an attack, an Ability, a Special Condition or a side of a coin
    weakness: int | None = None  # the part of the damage that is due to it
    resistance: int | None = None
    pooled: bool = False  # Live names one Pokémon for all that leaves several on the Bench
    optional: bool = False  # the engine need not bear it out
    sentence: int | None = None  # its place in the game, since a line may hold many


@dataclass
class LoggedMove:
    """A main decision, and all that followed until the next. The first turn's start has no head."""

    head: Fact | None
    facts: list[Fact] = field(default_factory=list)
    chosen: list[str] = field(default_factory=list)  # the attacks named by "chose"
    asides: list[Fact] = field(default_factory=list)  # totals of breakdowns, prevented damage
    cited: list[Fact] = field(default_factory=list)  # cards of the lines that tell no other fact


@dataclass
class Opening:
    """One player's set-up."""

    hand: list[Fact] = field(default_factory=list)  # the first dealt, even if it was a mulligan
    mulligans: list[list[Fact]] = field(default_factory=list)
    extra: list[Fact] = field(default_factory=list)
    pokemon: list[Fact] = field(default_factory=list)  # the Active one first


class LoggedEnd(NamedTuple):
    line: int
    winner: int | None  # None for a tie
    conceded: bool  # or left, or ran out of time
    ways: frozenset[str] = frozenset()  # that its reason names: "prizes", "no_pokemon", "deck_out"


@dataclass
class Log:
    players: tuple[str, str]
    lines: list[str]
    rules: Rules = FULL_RULES
    starter: int = 0
    openings: tuple[Opening, Opening] = field(default_factory=lambda: (Opening(), Opening()))
    moves: list[LoggedMove] = field(default_factory=list)
    ending: LoggedEnd | None = None
    problems: list[LogProblem] = field(default_factory=list)

    @property
    def turns(self) -> int:
        return sum(fact.kind == "turn" for move in self.moves for fact in move.facts)

    def is_last(self, move: int) -> bool:
        """A log may stop anywhere in its last move, even if the rules ended the game."""
        return move == len(self.moves) - 1
