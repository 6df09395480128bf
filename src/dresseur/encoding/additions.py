"""What a card adds to the turn's attack: a bonus, a better target, or the deck's top card."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.encoding.changes import best_of, damage_done, prizes_taken
from dresseur.encoding.helping import is_worth_fetching, may_help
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
from dresseur.engine import terms as t
from dresseur.engine.state import State
from dresseur.engine.zones import lift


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
        helpful = [index for index, code in enumerate(state.options) if may_help(state, code)]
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
            if o.verb_of(code) != o.CARD or not is_worth_fetching(state, card):
                continue
            after = played_out(state, index)
            if not goes_on(state, after):
                continue
            if state.card(card).traits & t.IS_POKEMON:
                self._fetched_pokemon(rows[index], after, card)
            else:
                self._fetched_to_play(rows[index], after, card)

    def _fetched_pokemon(self, row: bytearray, state: State, card: i64) -> None:
        """It can help from the top of the deck, without being played."""
        seat = state.chooser
        without = state.clone()
        lift(without, card, t.EVERYONE)
        helped = best_of(state, [best_finish(state, seat), *_uses(state, card)], seat)
        self._gains(row, state, best_finish(without, seat), helped)

    def _fetched_to_play(self, row: bytearray, state: State, card: i64) -> None:
        uses = _uses(state, card)
        if uses:
            plain = best_finish(state, state.chooser)
            self._gains(row, state, plain, best_of(state, [plain, *uses], state.chooser))

    def _compare(self, row: bytearray, state: State, plain: State, helped: State) -> None:
        self._gains(row, state, plain, helped)
        flag(row, self.nothing, not (row[self.prizes] or row[self.damage] or row[self.win]))

    def _gains(self, row: bytearray, state: State, plain: State, helped: State) -> None:
        seat = state.chooser
        put(row, self.prizes, prizes_taken(plain, helped, seat))
        damage = damage_done(state, helped, seat) - damage_done(state, plain, seat)
        put(row, self.damage, damage // 10)
        flag(row, self.win, helped.is_won_by(seat) and not plain.is_won_by(seat))


def _uses(state: State, card: i64) -> list[State]:
    """For each option that plays a copy of the card, the state after the best attack."""
    return [
        best_use(state, state, index, True, 0)
        for index, code in enumerate(state.options)
        if may_help(state, code) and state.card(o.card_of(code)) is state.card(card)
    ]
