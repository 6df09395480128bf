"""The modifiers whose answer is more than a number. Each names the questions that it answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.engine.nodes import Filter, Group, Modifier
from dresseur.engine.terms import BY_ANYTHING, IN_PLAY, LOST_ZONE, USES_LOST_ZONE

# How a cost changes.
BY_COLORLESS: Final = 0
LESS_OF_ANY_TYPE: Final = 1
NO_COLORLESS: Final = 2
FIXED: Final = 3

# Whose attacks a Pokémon may also use, in the order that they are offered.
OF_THIS_CARD: Final = 0
OF_LENDERS: Final = 1
OF_LOWER_STAGES: Final = 2
OF_THE_DISCARDED: Final = 3


@dataclass(eq=False, repr=False)
class TypeChange(Modifier):
    """A change of types or of Weakness.

    TYPES, DOUBLES_ENERGY, and WEAKNESS, which is to `types` or else multiplies by `amount`.
    """

    types: i64 = 0
    chosen: bool = False

    def needs_choice(self) -> bool:
        return self.chosen


@dataclass(eq=False, repr=False)
class CostChange(Modifier):
    """A change of a cost.

    RETREAT_COST, and ATTACK_COST for the named attack or all. A FIXED `cost` is in letters.
    """

    how: i64 = BY_COLORLESS
    attack: str = ""
    cost: str = ""


@dataclass(eq=False, repr=False)
class DamageChange(Modifier):
    """A change of damage.

    BASE_DAMAGE and DAMAGE_DEALT, for the named attack or all, and DAMAGE_TAKEN.
    """

    attack: str = ""
    ignores_effects: bool = False
    discards_itself: bool = False


@dataclass(eq=False, repr=False)
class Ban(Modifier):
    """A ban on a move.

    CANT_RETREAT, CANT_ATTACK, CANT_PLAY and CANT_RECEIVE.

    With `coins`, the move may be tried, and fails unless they all show heads.
    """

    attack: str = ""
    chosen: bool = False
    cards: Filter | None = None
    coins: i64 = 0

    def needs_choice(self) -> bool:
        return self.chosen


@dataclass(eq=False, repr=False)
class MoveBan(Modifier):
    """A ban on moving cards, or only those attached to `held_by`. CANT_MOVE_CARDS."""

    cards: Filter | None = None
    origin: i64 = IN_PLAY
    destination: i64 = IN_PLAY
    causes: i64 = BY_ANYTHING
    held_by: Group | None = None


@dataclass(eq=False, repr=False)
class Diversion(Modifier):
    """A zone that takes the usual one's place. KNOCKED_OUT_TO and PRIZES_GO_TO."""

    zone: i64 = LOST_ZONE

    def mechanics(self) -> i64:
        return USES_LOST_ZONE if self.zone == LOST_ZONE else 0


@dataclass(eq=False, repr=False)
class DamageShield(Modifier):
    """A protection from damage.

    PREVENTS_DAMAGE of a size between two bounds, and SURVIVES with `amount` HP.
    """

    at_least: i64 = 0
    at_most: i64 = 0
    on_heads: bool = False
    discards_itself: bool = False


@dataclass(eq=False, repr=False)
class EffectShield(Modifier):
    """A protection from effects. PREVENTS_EFFECTS."""

    causes: i64 = BY_ANYTHING
    counters_only: bool = False


@dataclass(eq=False, repr=False)
class ConditionRule(Modifier):
    """A rule about Special Conditions.

    IMMUNE, KEEPS_CONDITIONS, ATTACKS_DESPITE, and WORSE_CONDITION: `amount` more counters, or
    Sleep's coins.
    """

    conditions: i64 = 0


@dataclass(eq=False, repr=False)
class PrizeChange(Modifier):
    """A change of the Prize cards that a Pokémon gives.

    PRIZES_GIVEN: `amount` more, or with no amount none at all.
    """

    on_heads: bool = False
    once_a_game: bool = False


@dataclass(eq=False, repr=False)
class Lock(Modifier):
    """An effect that turns Abilities or cards off.

    NO_ABILITIES and CANT_BE_PLAYED. `but` names the Ability that is spared.
    """

    but: str = ""


@dataclass(eq=False, repr=False)
class EvolutionRule(Modifier):
    """An exception to the rules of evolving.

    EVOLVING into such `cards`: sooner than the rules allow, or as if it had another name.
    """

    cards: Filter | None = None
    at_once: bool = False
    first_turn: bool = False
    as_name: str = ""


@dataclass(eq=False, repr=False)
class ExtraAttacks(Modifier):
    """Attacks lent to a Pokémon, by `lenders` or discarded `cards`. EXTRA_ATTACKS (R59)."""

    whose: i64 = OF_THIS_CARD
    lenders: Group | None = None
    cards: Filter | None = None


@dataclass(eq=False, repr=False)
class Supply(Modifier):
    """The Energy that a card provides. PROVIDES: so many units, each of any of the types."""

    types: i64 = 0
    units: i64 = 1


@dataclass(eq=False, repr=False)
class OnlyOn(Modifier):
    """A limit on the Pokémon that a card may be attached to. ONLY_ON."""

    holder: Filter | None = None


@dataclass(eq=False, repr=False)
class AsPokemon(Modifier):
    """A card that is played, or starts, as a Basic Pokémon.

    PLAYS_AS_POKEMON and MAY_START. `hp` is for a card that is no Pokémon.
    """

    hp: i64 = 0
