"""The cards that may add to the turn's attack, and so are worth a preview."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.encoding.card_roles import roles_of
from dresseur.encoding.stacking import attacks_with_top_card
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef
from dresseur.engine.ids import card_index, card_seat, is_active
from dresseur.engine.state import State


def may_help(state: State, code: i64) -> bool:
    """Whether an option of a main decision may add to the attack."""
    verb = o.verb_of(code)
    if not o.PLAY <= verb <= o.USE or (verb == o.ATTACH and not is_active(o.place_of(code))):
        return False
    return _is_helpful(state, state.card(o.card_of(code)))


def is_worth_fetching(state: State, card: i64) -> bool:
    """Whether a card may add to this turn's attack, and the hand has no copy of it."""
    side = state.side(state.chooser)
    if card_seat(card) != side.seat or side.hand & side.roster.twins[card_index(card)]:
        return False
    source = state.card(card)
    if source.traits & t.IS_POKEMON:
        return len(source.attacks) > 0 and attacks_with_top_card(state)
    if source.traits & t.IS_SUPPORTER and state.spent & t.SPENT_SUPPORTER:
        return False
    return _is_helpful(state, source)


def _is_helpful(state: State, card: CardDef) -> bool:
    if card.traits & t.IS_STADIUM and roles_of(state.active(state.chooser).card).reads_stadium:
        return True
    return roles_of(card).helps
