"""Attacks that use the top card of their own deck, and the moves that choose that card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.hand_games import Exchange
from dresseur.effects.moving import MoveCards
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef
from dresseur.engine.nodes import Node, walk
from dresseur.engine.state import State

_UNCOVERS: Final[dict[CardDef, bool]] = {}
_STACKS: Final[dict[CardDef, bool]] = {}


def attacks_with_top_card(state: State) -> bool:
    """Whether the deciding seat's Active Pokémon has such an attack."""
    card = state.active(state.chooser).card
    uncovers = _UNCOVERS.get(card)
    if uncovers is None:
        # Cards that the last step takes are a price: nothing is left to use them.
        steps = [step for attack in card.attacks for step in attack.program.code[:-1]]
        uncovers = _UNCOVERS[card] = any(
            isinstance(step, MoveCards) and step.takes_own_top_cards() for step in steps
        )
    return uncovers


def stacks_deck(state: State, code: i64) -> bool:
    """Whether an option of a main decision puts a card on top of a deck."""
    verb = o.verb_of(code)
    if verb != o.PLAY and verb != o.USE:
        return False
    card = state.card(o.card_of(code))
    if verb == o.PLAY and not card.traits & (t.IS_ITEM | t.IS_SUPPORTER):
        return False
    stacks = _STACKS.get(card)
    if stacks is None:
        nodes = [node for power in card.powers for node in walk(power.node)]
        stacks = _STACKS[card] = any(_stacks(node) for node in nodes)
    return stacks


def _stacks(node: Node) -> bool:
    if isinstance(node, Exchange):
        return node.zone == t.TOP
    return isinstance(node, MoveCards) and node.to == t.TOP


def picks_top_card(state: State) -> bool:
    """Whether the pending choice is of the card that such an attack would use."""
    first = state.purpose == "to_top" and len(state.stack[-1].picks) == 0
    return first and attacks_with_top_card(state)
