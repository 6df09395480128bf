"""The parts that a card can play in the turn's attack, read once from its trees."""

from __future__ import annotations

from typing import Final

from dresseur.effects.hand_games import Exchange
from dresseur.effects.moving import MoveCards
from dresseur.effects.piles import Zone
from dresseur.effects.pokemon_steps import SwitchIn
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Power
from dresseur.engine.nodes import Modifier, Node, walk

BONUSES: Final = (q.BASE_DAMAGE, q.DAMAGE_DEALT, q.WEAKNESS, q.PRIZES_GIVEN)


class Roles:
    def __init__(self, card: CardDef) -> None:
        in_powers = [node for power in card.powers for node in walk(power.node)]
        in_attacks = [node for attack in card.attacks for node in walk(attack.text)]
        # Cards that the last step takes are a price: nothing is left to use them.
        steps = [step for attack in card.attacks for step in attack.program.code[:-1]]
        self.helps = any(_helps(card, power) for power in card.powers)
        self.reads_stadium = any(_is_stadium_spot(node) for node in in_powers + in_attacks)
        self.stacks_deck = any(_stacks(node) for node in in_powers)
        self.attacks_with_top_card = any(
            isinstance(step, MoveCards) and step.takes_own_top_cards() for step in steps
        )


_ROLES: Final[dict[CardDef, Roles]] = {}


def roles_of(card: CardDef) -> Roles:
    roles = _ROLES.get(card)
    if roles is None:
        roles = _ROLES[card] = Roles(card)
    return roles


def _helps(card: CardDef, power: Power) -> bool:
    if power.question == q.HP:
        return card.traits & t.IS_STADIUM != 0  # other cards only raise their own side's
    return any(
        isinstance(node, SwitchIn) or (isinstance(node, Modifier) and node.question in BONUSES)
        for node in walk(power.node)
    )


def _is_stadium_spot(node: Node) -> bool:
    return isinstance(node, Zone) and node.place == t.STADIUM_SPOT


def _stacks(node: Node) -> bool:
    if isinstance(node, Exchange):
        return node.zone == t.TOP
    return isinstance(node, MoveCards) and node.to == t.TOP
