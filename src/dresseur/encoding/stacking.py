"""Attacks that use the top card of their own deck, and the moves that choose that card."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.encoding.card_roles import roles_of
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.state import State


def attacks_with_top_card(state: State) -> bool:
    """Whether the deciding seat's Active Pokémon has such an attack."""
    return roles_of(state.active(state.chooser).card).attacks_with_top_card


def stacks_deck(state: State, code: i64) -> bool:
    """Whether an option of a main decision puts a card on top of a deck."""
    verb = o.verb_of(code)
    if verb != o.PLAY and verb != o.USE:
        return False
    card = state.card(o.card_of(code))
    if verb == o.PLAY and not card.traits & (t.IS_ITEM | t.IS_SUPPORTER):
        return False
    return roles_of(card).stacks_deck


def picks_top_card(state: State) -> bool:
    """Whether the pending choice is of the card that such an attack would use."""
    first = state.purpose == "to_top" and len(state.stack[-1].picks) == 0
    return first and attacks_with_top_card(state)
