"""The cards that may add to the turn's attack, and so are worth a preview."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.piles import Zone
from dresseur.effects.pokemon_steps import SwitchIn
from dresseur.encoding.stacking import attacks_with_top_card
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Power
from dresseur.engine.ids import card_index, card_seat, is_active
from dresseur.engine.nodes import Modifier, walk
from dresseur.engine.state import State

BONUSES: Final = (q.BASE_DAMAGE, q.DAMAGE_DEALT, q.WEAKNESS, q.PRIZES_GIVEN)
_HELPS: Final[dict[CardDef, bool]] = {}
_READS_STADIUM: Final[dict[CardDef, bool]] = {}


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
    if card.traits & t.IS_STADIUM and _reads_stadium(state.active(state.chooser).card):
        return True
    helps = _HELPS.get(card)
    if helps is None:
        helps = _HELPS[card] = any(_helps(card, power) for power in card.powers)
    return helps


def _reads_stadium(card: CardDef) -> bool:
    reads = _READS_STADIUM.get(card)
    if reads is None:
        trees = [*[power.node for power in card.powers], *[attack.text for attack in card.attacks]]
        reads = _READS_STADIUM[card] = any(
            isinstance(node, Zone) and node.place == t.STADIUM_SPOT
            for tree in trees
            for node in walk(tree)
        )
    return reads


def _helps(card: CardDef, power: Power) -> bool:
    if power.question == q.HP:
        return card.traits & t.IS_STADIUM != 0  # other cards only raise their own side's
    return any(
        isinstance(node, SwitchIn) or (isinstance(node, Modifier) and node.question in BONUSES)
        for node in walk(power.node)
    )
