"""What a card adds to the turn's attack: a damage bonus, say, or a better target."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.pokemon_steps import SwitchIn
from dresseur.encoding.preview import MOST_CHOICES, best_attack, best_of, damage_done, prizes_taken
from dresseur.encoding.rows import Layout, flag, put
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Power
from dresseur.engine.ids import is_active
from dresseur.engine.machine import answer
from dresseur.engine.nodes import Modifier, walk
from dresseur.engine.state import State

BONUSES: Final = (q.BASE_DAMAGE, q.DAMAGE_DEALT, q.WEAKNESS, q.PRIZES_GIVEN)
EXPLORED: Final = ("switch", "branch")  # any other choice gets its first option
_HELPS: Final[dict[CardDef, bool]] = {}


class AdditionColumns:
    def __init__(self, layout: Layout) -> None:
        self.prizes = layout.figure("adds_prizes")
        self.damage = layout.figure("adds_damage", 8)
        self.win = layout.figure("adds_a_win")
        self.nothing = layout.figure("adds_nothing")

    def fill(self, rows: list[bytearray], state: State, attacked: list[State]) -> None:
        """`rows` are those of a main decision, and `attacked` the state after each attack."""
        helpful = [index for index, code in enumerate(state.options) if _may_help(state, code)]
        if helpful:
            plain = best_of(state, attacked, state.chooser)
            for index in helpful:
                self._compare(rows[index], state, plain, _best_use(state, state, index, 0))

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


def _best_use(start: State, state: State, index: i64, made: i64) -> State:
    """The state after an option, the best of the choices that follow, and the best attack."""
    seat = start.chooser
    after = state.clone()
    after.only_turn = start.turn
    answer(after, index)
    if after.over or after.turn != start.turn or made == MOST_CHOICES:
        return after
    if after.purpose == "main":
        return best_attack(after, seat)
    tried = len(after.options) if after.chooser == seat and after.purpose in EXPLORED else 1
    return best_of(start, [_best_use(start, after, one, made + 1) for one in range(tried)], seat)
