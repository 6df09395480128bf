"""A card as the engine sees it, and a deck's cards sorted into masks."""

from __future__ import annotations

from collections.abc import Callable
from struct import pack
from typing import Any, Final, TypeVar

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import first_few, single
from dresseur.engine.costs import packed_cost
from dresseur.engine.nodes import Action, AttackText, Filter, Modifier, Node, Program, Trigger, walk

Finding = TypeVar("Finding")


def type_bits(letters: str) -> i64:
    bits: i64 = 0
    for letter in letters:
        bits |= single(t.TYPE_LETTERS.index(letter))
    return bits


class Attack:
    """An attack of a card.

    `written` is the behaviour as its set gives it, and `text` the same with the damage added.
    """

    def __init__(self, name: str, cost: str, damage: i64, text: AttackText) -> None:
        self.name = name
        self.cost = packed_cost(cost)
        self.damage = damage
        self.text = text
        self.written = text
        self.program: Program = text.compiled()
        self.ignores: i64 = 0


class Power:
    """One modifier, trigger or action of a card. `name` is its Ability's, if it is part of one."""

    def __init__(self, node: Node, name: str, cause: i64, index: i64) -> None:
        self.modifier = node if isinstance(node, Modifier) else None
        self.trigger = node if isinstance(node, Trigger) else None
        self.action = node if isinstance(node, Action) else None
        self.question: i64 = node.question if isinstance(node, Modifier) else 0
        self.event: i64 = node.event if isinstance(node, Trigger) else 0
        self.subject = node.on if isinstance(node, (Modifier, Trigger)) else None
        self.name = name
        self.cause = cause
        self.index = index
        self.node = node
        self.knocks_out_user = False
        self.recalls_hit = self.event == q.ON_KNOCKED_OUT_BY_DAMAGE or self.question == q.SURVIVES
        if isinstance(node, Modifier) and node.question == q.PRIZES_GIVEN:
            self.recalls_hit = node.other is not None


class CardDef:
    """A card's facts and behaviour.

    `prizes` is how many Prize cards it gives when Knocked Out, and `evolutions` names the cards of
    the catalogue that evolve from it.
    """

    def __init__(self, number: i64, print_id: str, name: str, traits: i64) -> None:
        self.number = number
        self.id = print_id
        self.name = name
        self.traits = traits
        self.traits_in_play = traits
        self.types: i64 = 0
        self.hp: i64 = 0
        self.weakness: i64 = 0
        self.resistance: i64 = 0
        self.retreat: i64 = 0
        self.prizes: i64 = 1
        self.evolves_from = ""
        self.basic_names: list[str] = []  # several when prints of its Stage 1 differ (Archen)
        self.basic_name = ""  # the first, which is all that bots and observations know
        self.evolutions: list[str] = []
        self.attacks: list[Attack] = []
        self.abilities: list[str] = []
        self.powers: list[Power] = []
        self.passives: list[Power] = []
        self.actions: list[Power] = []
        self.used_from_hand = False
        self.play: Power | None = None
        self.hints: i64 = 0
        self.mechanics: i64 = 0

    def add(self, node: Node, name: str, cause: i64) -> Power:
        power = Power(node, name, cause, len(self.powers))
        power.knocks_out_user = any(part.knocks_out_user() for part in walk(node))
        self.powers.append(power)
        if power.question:
            self.hints |= q.hint_of(power.question)
        if power.action is None:
            if power.question not in q.OWN_RULES:
                self.passives.append(power)
        elif power.action.zone == t.ASIDE:
            self.play = power
        else:
            self.actions.append(power)
            self.used_from_hand |= power.action.zone == t.HAND
        return power

    def rule(self, question: i64) -> Modifier | None:
        """The card's own answer to a question, wherever the card is."""
        if self.hints & q.hint_of(question):
            for power in self.powers:
                if power.question == question:
                    return power.modifier
        return None

    def has_rule(self, question: i64) -> bool:
        return self.hints & q.hint_of(question) != 0 and self.rule(question) is not None

    def nodes(self) -> list[Node]:
        found: list[Node] = []
        for power in self.powers:
            found.extend(walk(power.node))
        for attack in self.attacks:
            found.extend(walk(attack.text))
        return found


NO_CARD: Final = CardDef(-1, "", "", 0)


class Copies:
    """A card of a roster, and the mask of all its copies."""

    def __init__(self, card: CardDef, mask: i64) -> None:
        self.card = card
        self.number = card.number
        self.mask = mask


class Roster:
    """One player's cards, shared by every game they play.

    Sorting puts copies side by side, so nothing depends on which copy is where.
    """

    def __init__(self, cards: list[CardDef], keep_order: bool = False) -> None:
        self.cards = cards if keep_order else sorted(cards, key=_number)
        distinct = {card: Copies(card, self.copies(card)) for card in set(self.cards)}
        self.copies_at = [distinct[card] for card in self.cards]
        self.twins: list[int] = [copies.mask for copies in self.copies_at]
        # As observations write each card. They read these faster than the cards themselves.
        self.card_bytes = pack(f"<{len(cards)}h", *[card.number + 1 for card in self.cards])
        self.everything: i64 = first_few(len(cards))
        self.basics = self.having(t.IS_BASIC)
        self.evolutions = self.having(t.IS_EVOLUTION)
        self.tools = self.having(t.IS_TOOL)
        self.energy = self.having(t.IS_ENERGY)
        self.basic_energy = self.having(t.IS_BASIC_ENERGY)
        self.with_passives: i64 = 0
        self.optional_starters: i64 = 0
        self.restricted: i64 = 0
        self.stay_discarded: i64 = 0
        self.unplayable: i64 = 0
        self.bench_attackers: i64 = 0
        self.used_while_attached: i64 = 0
        self.used_from_discard: i64 = 0
        self.mechanics: i64 = 0
        self.events: i64 = 0
        self.masks: dict[Filter, int] = {}
        self.by_name: dict[str, int] = {}
        self.by_lower_stage: dict[str, int] = {}
        self._studies: dict[object, Any] = {}
        for index, card in enumerate(self.cards):
            self._sort_in(card, single(index))

    def _sort_in(self, card: CardDef, bit: i64) -> None:
        self.by_name[card.name] = self.named(card.name) | bit
        if card.traits & t.IS_EVOLUTION:
            for name in (card.evolves_from, card.basic_name):
                self.by_lower_stage[name] = self.evolving_from(name) | bit
        if card.passives:
            self.with_passives |= bit
        if card.has_rule(q.MAY_START):
            self.optional_starters |= bit
        if card.has_rule(q.ONLY_ON):
            self.restricted |= bit
        if card.has_rule(q.STAYS_DISCARDED):
            self.stay_discarded |= bit
        for power in card.passives:
            self.events |= power.event
        if card.has_rule(q.CANT_BE_PLAYED):
            self.unplayable |= bit
        if any(attack.text.from_bench for attack in card.attacks):
            self.bench_attackers |= bit
        for power in card.actions:
            if power.action is not None and power.action.zone == t.DISCARD:
                self.used_from_discard |= bit
            elif card.traits & t.IS_TOOL:
                self.used_while_attached |= bit
        self.mechanics |= card.mechanics

    def copies(self, wanted: CardDef) -> i64:
        return sum([single(index) for index, card in enumerate(self.cards) if card is wanted])

    def named(self, name: str) -> i64:
        return self.by_name.get(name, 0)

    def evolving_from(self, name: str) -> i64:
        """The cards that evolve from this name, in one step or two."""
        return self.by_lower_stage.get(name, 0)

    def having(self, trait: i64) -> i64:
        return sum([single(index) for index, card in enumerate(self.cards) if card.traits & trait])

    def fitting(self, description: Filter) -> i64:
        mask = self.masks.get(description)
        if mask is None:
            mask = sum([single(i) for i, card in enumerate(self.cards) if description.fits(card)])
            self.masks[description] = mask
        return mask

    def studied(self, study: Callable[[Roster], Finding]) -> Finding:
        """What a bot works out about the list, kept for as long as any game needs it."""
        found: Finding | None = self._studies.get(study)
        if found is None:
            found = self._studies[study] = study(self)
        return found


def _number(card: CardDef) -> int:
    return card.number
