"""The base classes of the trees that cards are written in.

A node is a dataclass that nothing changes once `prepare` has run. `effects` implements them.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from dresseur.engine.bits import has
from dresseur.engine.terms import AS_OFTEN_AS_YOU_LIKE, IN_PLAY, ME, USES_VSTAR_POWER, VSTAR_POWER

if TYPE_CHECKING:
    from dresseur.engine.cards import CardDef
    from dresseur.engine.frames import Context, Frame
    from dresseur.engine.state import Pokemon, State

ANY_NAME: Final[list[str]] = []


class Node:
    def __repr__(self) -> str:
        """Shared, since writing one for each of the classes would slow every start."""
        names = getattr(self, "__match_args__", ())
        fields = ", ".join([f"{name}={getattr(self, name)!r}" for name in names])
        return f"{type(self).__name__}({fields})"

    def prepare(self) -> None:
        """Work out, once, what depends on the tree alone."""

    def reads_hand(self) -> bool:
        return False

    def reads_own_hand(self) -> bool:
        return False

    def reads_coins(self) -> bool:
        return False

    def reads_knock_outs(self) -> bool:
        return False

    def flips_coins(self) -> bool:
        return False

    def knocks_out_user(self) -> bool:
        return False

    def mechanics(self) -> i64:
        """The parts of the game, such as USES_LOST_ZONE, that this node brings into it."""
        return 0


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for name in getattr(node, "__match_args__", ()):
        value = getattr(node, name)
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            found.extend([item for item in value if isinstance(item, Node)])
    return found


def walk(node: Node) -> list[Node]:
    """The node and all below it, parents first."""
    found = [node]
    for child in children(node):
        found.extend(walk(child))
    return found


class Filter(Node):
    """A description that a card, or a Pokémon in play, fits or not."""

    def fits(self, card: CardDef) -> bool:
        """Judged on the printed card alone."""
        return False

    def fits_pokemon(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        return self.fits(pokemon.card)

    def among(self, state: State, context: Context, seat: i64) -> i64:
        """The mask of a seat's cards that fit while they are not in play."""
        return state.side(seat).roster.fitting(self)

    def names(self, state: State, context: Context) -> list[str]:
        """The only names that a fitting card can bear; none if it may bear any."""
        return ANY_NAME

    def sufficient_types(self) -> i64:
        """The types that make any Pokémon fit."""
        return 0

    def attached_to(self, state: State, context: Context, pokemon: Pokemon) -> i64:
        return self.among(state, context, pokemon.seat) & pokemon.attached


class Group(Node):
    """Some Pokémon in play."""

    def places(self, state: State, context: Context) -> i64:
        raise NotImplementedError

    def names_one(self) -> bool:
        """Whether this is one Pokémon in particular, which a lasting effect then stays on."""
        return False

    def includes(self, state: State, context: Context, pokemon: Pokemon) -> bool:
        """Unlike `places`, this also judges a Pokémon that has just left play."""
        return has(self.places(state, context), pokemon.place)


class Amount(Node):
    def value(self, state: State, context: Context) -> i64:
        raise NotImplementedError


class Condition(Node):
    def holds(self, state: State, context: Context) -> bool:
        raise NotImplementedError


class Step(Node):
    """Something that happens. A step ends with `frame.finish`, saying whether it happened.

    A step that needs a choice asks and returns; it is run again with the answer added to
    `frame.picks`. It must change nothing before it asks, so that it can be asked afresh.
    """

    def emit(self, code: list[Step]) -> None:
        """Add the instructions that carry this out to a program."""
        code.append(self)

    def run(self, state: State, frame: Frame) -> None:
        raise NotImplementedError

    def possible(self, state: State, context: Context) -> bool:
        """False when what the player knows shows that this would change nothing (R87)."""
        return True

    def only_shows(self) -> bool:
        return False

    def is_price(self, context: Context) -> bool:
        """Whether this only gives something up, which is no change in itself (R87)."""
        return False

    def fills_board(self) -> bool:
        return False

    def removes_pokemon(self) -> bool:
        return False

    def cards_from_hand(self) -> i64:
        return 0


class Program:
    """A tree of steps laid flat, so that a frame's position in it is one number."""

    def __init__(self, steps: list[Step]) -> None:
        self.code: list[Step] = []
        for step in steps:
            step.emit(self.code)


class Effect(Node):
    """A part of a card that runs as a program."""

    program: Program | None = None

    def compiled(self) -> Program:
        assert self.program is not None, "the card was not prepared"
        return self.program


@dataclass(eq=False, repr=False)
class Modifier(Node):
    """A continuous effect: an answer to one question of `questions.py`.

    It is about the Pokémon `on`, or else about `player`. `other` is the attacker or target that
    it is limited to. Answers that are more than a number are in `modifier_kinds.py`.
    """

    question: i64
    on: Group | None = None
    amount: Amount | None = None
    other: Group | None = None
    when: Condition | None = None
    player: i64 = ME
    stacks: bool = True

    def needs_choice(self) -> bool:
        """Whether it is about an attack or a type that a player has just chosen."""
        return False


@dataclass(eq=False, repr=False)
class Trigger(Effect):
    """An effect that waits for an event of `questions.py` to befall a Pokémon of `on`."""

    event: i64
    effect: Step
    on: Group | None = None
    other: Group | None = None
    when: Condition | None = None
    at_least: i64 = 0
    optional: bool = False
    limit: i64 = AS_OFTEN_AS_YOU_LIKE
    shared_name: str = ""
    stacks: bool = True


@dataclass(eq=False, repr=False)
class Action(Effect):
    """What a player chooses to do: play a Trainer, or use an Ability or a Stadium."""

    effect: Step
    cost: Step | None = None
    when: Condition | None = None
    limit: i64 = AS_OFTEN_AS_YOU_LIKE
    zone: i64 = IN_PLAY
    first_turn: bool = False

    def mechanics(self) -> i64:
        return USES_VSTAR_POWER if self.limit == VSTAR_POWER else 0


@dataclass(eq=False, repr=False)
class AttackText(Effect):
    """What an attack does, and when it may be used. `cost` replaces its cost if `cost_when`."""

    effect: Step
    only_if: Condition | None = None
    first_turn: bool = False
    from_bench: bool = False
    cost: str = ""
    cost_when: Condition | None = None
    vstar_power: bool = False

    def mechanics(self) -> i64:
        return USES_VSTAR_POWER if self.vstar_power else 0
