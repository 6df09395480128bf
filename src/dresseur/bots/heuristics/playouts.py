"""Plays a re-dealt copy forward with greedy's choices.

Greedy reads only what the choosing seat knows, so a line never leans on a card it has not drawn.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.bots.heuristics.greedy import best_option
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.chance import Stream
from dresseur.engine.ids import card_bit, has_card
from dresseur.engine.machine import answer
from dresseur.engine.state import Side, State

NO_MOVE: Final = -1


class SteadyShuffles(Stream):
    """Shuffles that leave in order the cards whose order nobody knows, which is just as random.

    Two lines tried on one deal then draw mostly the same cards, so they differ by merit, not luck.
    """

    def __init__(self, side: Side) -> None:
        super().__init__(side.shuffles.low, side.shuffles.high)
        self.order = side.order
        self.unseen: i64 = 0

    def watch(self, side: Side) -> None:
        self.order = side.order_to_change()
        self.unseen = side.deck & ~(side.placed_own | side.placed_other | side.sunk)

    def shuffle(self, cards: list[int]) -> None:
        deck: i64 = 0
        for card in cards:
            deck |= card_bit(card)
        kept = deck & self.unseen
        newcomers = [card for card in cards if not has_card(kept, card)]
        cards.clear()
        for card in self.order:
            if has_card(kept, card):
                cards.append(card)
        for card in newcomers:
            cards.insert(self.below(len(cards) + 1), card)
        self.unseen = 0


class Intention:
    """Options to play in turn while they are on offer, and a move to keep off for the turn."""

    def __init__(self, codes: list[int], shunned: i64 = NO_MOVE) -> None:
        self.codes = codes
        self.shunned = shunned


class Playout:
    def __init__(self, deal: State) -> None:
        self.state = deal.clone()
        self.positions: i64 = 0
        self._a = SteadyShuffles(self.state.a)
        self._b = SteadyShuffles(self.state.b)
        self.state.a.shuffles = self._a
        self.state.b.shuffles = self._b

    def follow(self, line: Intention) -> None:
        """Play the line, then on to the start of the opponent's next turn."""
        state = self.state
        seat = state.chooser
        turn = state.turn
        for code in line.codes:
            index = NO_MOVE if state.over or state.chooser != seat else position_of(state, code)
            if index == NO_MOVE:
                break
            self.answer(index)
        while not state.over:
            if state.purpose == "main" and state.turn > turn and state.seat != seat:
                return
            self.answer(best_option(state, line.shunned if state.turn == turn else NO_MOVE))

    def reply(self) -> None:
        """Play the turn that is starting."""
        state = self.state
        turn = state.turn
        while not state.over and not (state.purpose == "main" and state.turn > turn):
            self.answer(best_option(state))

    def answer(self, index: i64) -> None:
        self._a.watch(self.state.a)
        self._b.watch(self.state.b)
        self.positions += 1
        answer(self.state, index)


def position_of(state: State, code: i64) -> i64:
    """Where an option is on offer, be it with another copy of its card; or NO_MOVE."""
    if code in state.options:
        return state.options.index(code)
    card = o.card_of(code)
    if card != t.NOWHERE:
        for index, other in enumerate(state.options):
            copy = o.card_of(other)
            if copy != t.NOWHERE and state.card(copy) is state.card(card):
                if o.option(o.verb_of(other), card, o.place_of(other), o.index_of(other)) == code:
                    return index
    return NO_MOVE
