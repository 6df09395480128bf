"""What a card adds to the turn's attack: a bonus, a better target, or the deck's top card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.piles import Zone
from dresseur.effects.pokemon_steps import SwitchIn
from dresseur.encoding.changes import best_of, damage_done, prizes_taken
from dresseur.encoding.preview import (
    before_attack,
    best_finish,
    best_use,
    goes_on,
    played_out,
    stacked_attacks,
)
from dresseur.encoding.rows import Layout, flag, put
from dresseur.encoding.stacking import attacks_with_top_card
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Power
from dresseur.engine.ids import card_index, card_seat, is_active
from dresseur.engine.nodes import Modifier, walk
from dresseur.engine.state import State
from dresseur.engine.zones import lift

BONUSES: Final = (q.BASE_DAMAGE, q.DAMAGE_DEALT, q.WEAKNESS, q.PRIZES_GIVEN)
_HELPS: Final[dict[CardDef, bool]] = {}
_READS_STADIUM: Final[dict[CardDef, bool]] = {}


class AdditionColumns:
    def __init__(self, layout: Layout) -> None:
        self.prizes = layout.figure("adds_prizes")
        self.damage = layout.figure("adds_damage", 8)
        self.win = layout.figure("adds_a_win")
        self.nothing = layout.figure("adds_nothing")

    def fill(self, rows: list[bytearray], state: State, attacked: list[State]) -> None:
        """`rows` are those of a main decision, and `attacked` the state after each attack."""
        seat = state.chooser
        if attacks_with_top_card(state):
            attacked = [best_of(state, attacked, seat)]
            for index, stacked in stacked_attacks(state).items():
                self._compare(rows[index], state, attacked[0], stacked)
                attacked.append(stacked)
        helpful = [index for index, code in enumerate(state.options) if _may_help(state, code)]
        if helpful:
            plain = best_of(state, attacked, seat)
            for index in helpful:
                self._compare(rows[index], state, plain, best_use(state, state, index, True, 0))

    def fill_fetches(self, rows: list[bytearray], state: State) -> None:
        """`rows` are those of a choice of cards for the hand."""
        if not before_attack(state) or not state.has_active(state.chooser):
            return
        for index, code in enumerate(state.options):
            card = o.card_of(code)
            if o.verb_of(code) == o.CARD and _is_worth_fetching(state, card):
                after = played_out(state, index)
                if goes_on(state, after):
                    self._fetched(rows[index], after, card)

    def _fetched(self, row: bytearray, state: State, card: i64) -> None:
        seat = state.chooser
        source = state.card(card)
        plain = best_finish(state, seat)
        ends = [plain]
        if source.traits & t.IS_POKEMON:
            without = state.clone()
            lift(without, card, t.EVERYONE)
            plain = best_finish(without, seat)
        for index, code in enumerate(state.options):
            if _may_help(state, code) and state.card(o.card_of(code)) is source:
                ends.append(best_use(state, state, index, True, 0))
        self._gains(row, state, plain, best_of(state, ends, seat))

    def _compare(self, row: bytearray, state: State, plain: State, helped: State) -> None:
        self._gains(row, state, plain, helped)
        flag(row, self.nothing, not (row[self.prizes] or row[self.damage] or row[self.win]))

    def _gains(self, row: bytearray, state: State, plain: State, helped: State) -> None:
        seat = state.chooser
        put(row, self.prizes, prizes_taken(plain, helped, seat))
        damage = damage_done(state, helped, seat) - damage_done(state, plain, seat)
        put(row, self.damage, damage // 10)
        flag(row, self.win, helped.is_won_by(seat) and not plain.is_won_by(seat))


def _is_worth_fetching(state: State, card: i64) -> bool:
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


def _may_help(state: State, code: i64) -> bool:
    verb = o.verb_of(code)
    if not o.PLAY <= verb <= o.USE or (verb == o.ATTACH and not is_active(o.place_of(code))):
        return False
    return _is_helpful(state, state.card(o.card_of(code)))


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
