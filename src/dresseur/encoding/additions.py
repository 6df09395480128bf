"""What a card adds to the turn's attack: a bonus, a better target, or the deck's top card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.pokemon_steps import SwitchIn
from dresseur.encoding.changes import best_of, damage_done, prizes_taken
from dresseur.encoding.preview import best_use, stacked_attacks
from dresseur.encoding.rows import Layout, flag, put
from dresseur.encoding.stacking import attacks_with_top_card
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Power
from dresseur.engine.ids import is_active
from dresseur.engine.nodes import Modifier, walk
from dresseur.engine.state import State

BONUSES: Final = (q.BASE_DAMAGE, q.DAMAGE_DEALT, q.WEAKNESS, q.PRIZES_GIVEN)
_HELPS: Final[dict[CardDef, bool]] = {}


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

    def _compare(self, row: bytearray, state: State, plain: State, helped: State) -> None:
        seat = state.chooser
        put(row, self.prizes, prizes_taken(plain, helped, seat))
        damage = damage_done(state, helped, seat) - damage_done(state, plain, seat)
        put(row, self.damage, damage // 10)
        flag(row, self.win, helped.is_won_by(seat) and not plain.is_won_by(seat))
        flag(row, self.nothing, not (row[self.prizes] or row[self.damage] or row[self.win]))


def _may_help(state: State, code: i64) -> bool:
    verb = o.verb_of(code)
    if not o.PLAY <= verb <= o.USE or (verb == o.ATTACH and not is_active(o.place_of(code))):
        return False
    card = state.card(o.card_of(code))
    helps = _HELPS.get(card)
    if helps is None:
        helps = _HELPS[card] = any(_helps(card, power) for power in card.powers)
    return helps


def _helps(card: CardDef, power: Power) -> bool:
    if power.question == q.HP:
        return card.traits & t.IS_STADIUM != 0  # other cards only raise their own side's
    return any(
        isinstance(node, SwitchIn) or (isinstance(node, Modifier) and node.question in BONUSES)
        for node in walk(power.node)
    )
