"""Where a text is read from: a running effect's frame, or a continuous effect in force."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine.cards import NO_CARD, CardDef, Power
from dresseur.engine.nodes import Program
from dresseur.engine.terms import BY_ABILITY, BY_RULE, FOR_EVER, NOWHERE

NO_CARDS: Final[list[int]] = []
START: Final = 0


@mypyc_attr(acyclic=True, free_list_len=1)
class Context:
    """The named slots that a tree reads.

    `owner` played the card and `seat` is "you", which differs while the opponent carries out a
    step. `this` is a place; `it` and `other` are masks of places. `cards` is never changed in
    place, so clones share it. `paid` counts the cards that a cost will take from the hand.

    With `recalls_hit`, a Pokémon felled by damage is judged as it stood when it was hit. With
    `despite_locks`, what only another card's lock would foil counts as possible (R88).
    """

    def __init__(self, seat: i64, source: CardDef, card: i64, this: i64, cause: i64) -> None:
        self.seat = seat
        self.owner = seat
        self.source = source
        self.card = card
        self.this = this
        self.cause = cause
        self.name = ""
        self.bound = False
        self.it: i64 = 0
        self.other: i64 = 0
        self.cards = NO_CARDS
        self.count: i64 = 0
        self.heads: i64 = 0
        self.tails: i64 = 0
        self.damage_dealt: i64 = 0
        self.happened = False
        self.detail = ""
        self.paid: i64 = 0
        self.prize_shown: i64 = NOWHERE
        self.recalls_hit = False
        self.despite_locks = True

    def with_either_side(self) -> Context:
        """A copy for judging what follows a flip, which must reckon with heads and with tails."""
        copy = Context(self.seat, self.source, self.card, self.this, self.cause)
        copy.owner = self.owner
        copy.name = self.name
        copy.bound = self.bound
        copy.it = self.it
        copy.other = self.other
        copy.cards = self.cards
        copy.count = self.count
        copy.heads = copy.tails = 1
        copy.damage_dealt = self.damage_dealt
        copy.happened = self.happened
        copy.detail = self.detail
        copy.paid = self.paid
        copy.prize_shown = self.prize_shown
        copy.despite_locks = self.despite_locks
        return copy


@mypyc_attr(acyclic=True)
class Ongoing(Context):
    """A modifier or trigger in force. If `bound`, it was put on `this` and concerns it alone."""

    def __init__(self, power: Power, seat: i64, source: CardDef, card: i64, this: i64) -> None:
        super().__init__(seat, source, card, this, power.cause)
        self.power = power
        self.question = power.question
        self.name = power.name
        self.recalls_hit = power.recalls_hit
        self.lasting = False
        self.spared = NO_CARDS


@mypyc_attr(acyclic=True, free_list_len=1)
class Frame(Context):
    """A program in progress.

    `phase` says how far the step at `position` has come: it is START or one of that step's own
    constants. `picks` are the answers given in this phase.
    """

    def __init__(
        self, program: Program, seat: i64, source: CardDef, card: i64, this: i64, cause: i64
    ) -> None:
        super().__init__(seat, source, card, this, cause)
        self.despite_locks = False
        self.program = program
        self.position: i64 = 0
        self.phase: i64 = START
        self.picks = NO_CARDS
        self.asked = False
        self.changed = False  # whether any step has happened
        # Loops.
        self.repeats: i64 = 0
        self.remaining: i64 = 0  # the places still to come
        self.any_happened = False
        # Triggered effects.
        self.power: i64 = NOWHERE  # its index among the card's
        self.event: i64 = 0
        # Attacks.
        self.attack_index: i64 = 0
        self.attacked_as: i64 = NOWHERE  # the attacker's top card, once the attack has gone ahead
        self.base_damage: i64 = 0
        self.ignores: i64 = 0
        self.before_damage = False
        # Cards being put on Pokémon, and damage counters being moved.
        self.origin: i64 = 0  # the zone that the cards come from
        self.placing: i64 = NOWHERE  # the card whose Pokémon is being chosen
        self.receivers: i64 = 0  # the places that have got one
        self.exposed: i64 = 0  # the places that nothing protected before the first card moved
        self.giver: i64 = NOWHERE  # the place that the counters come from

    def finish(self, happened: bool) -> None:
        self.happened = happened
        if happened:
            self.changed = True
        self.go_to(self.position + 1)

    def go_to(self, position: i64) -> None:
        self.position = position
        self.enter(START)

    def enter(self, phase: i64) -> None:
        """Move on within a step, forgetting the answers given so far."""
        self.phase = phase
        self.picks = NO_CARDS
        self.asked = False

    def clone(self) -> Frame:
        copy = Frame(self.program, self.seat, self.source, self.card, self.this, self.cause)
        copy.owner = self.owner
        copy.name = self.name
        copy.bound = self.bound
        copy.it = self.it
        copy.other = self.other
        copy.cards = self.cards
        copy.count = self.count
        copy.heads = self.heads
        copy.tails = self.tails
        copy.happened = self.happened
        copy.detail = self.detail
        copy.prize_shown = self.prize_shown
        copy.position = self.position
        copy.phase = self.phase
        copy.attack_index = self.attack_index
        copy.attacked_as = self.attacked_as
        copy.placing = self.placing
        copy.receivers = self.receivers
        copy.exposed = self.exposed
        copy.giver = self.giver
        copy.origin = self.origin
        copy.picks = self.picks
        copy.asked = self.asked
        copy.changed = self.changed
        copy.repeats = self.repeats
        copy.remaining = self.remaining
        copy.any_happened = self.any_happened
        copy.power = self.power
        copy.event = self.event
        copy.base_damage = self.base_damage
        copy.damage_dealt = self.damage_dealt
        copy.ignores = self.ignores
        copy.before_damage = self.before_damage
        return copy


def procedure(program: Program, seat: i64) -> Frame:
    """A frame for a procedure of the rules."""
    return Frame(program, seat, NO_CARD, NOWHERE, NOWHERE, BY_RULE)


class Lasting:
    """A modifier or trigger that an effect left behind, in force from `first` to `last` turn.

    `spared` are the serials of the Pokémon that were protected from it when it was made, and
    `outranks` of those whose Ability had changed the same Weakness before it did (R48).
    """

    def __init__(
        self, power: Power, source: CardDef, seat: i64, first: i64, last: i64, detail: str
    ) -> None:
        self.power = power
        self.source = source
        self.seat = seat
        self.first = first
        self.last = last
        self.detail = detail
        self.spared = NO_CARDS
        self.outranks = NO_CARDS

    def is_gained_ability(self) -> bool:
        """Whether its Pokémon has it as an Ability, which a lock can take away (R108)."""
        return self.last == FOR_EVER and self.power.cause == BY_ABILITY
