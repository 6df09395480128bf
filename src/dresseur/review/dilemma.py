"""A decision as its seat could know it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, product
from typing import Final, NamedTuple

from dresseur.engine import options as o
from dresseur.engine.frames import NO_CARDS
from dresseur.engine.ids import card_bit, card_ids, card_index, card_seat
from dresseur.engine.machine import advance
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE
from dresseur.engine.zones import mask_of

_FROM_HAND: Final = (o.PLAY, o.ATTACH, o.EVOLVE)


class Move(NamedTuple):
    purpose: str
    code: int


Plan = tuple[Move, ...]


class Deal(NamedTuple):
    """One way that the hidden cards may lie. This turn, no line plays or fetches `barred`."""

    state: State
    barred: int


class Dilemma(NamedTuple):
    """A pending decision. The masks are over the deciding seat's cards, for an imported game.

    `unsure` are in the hand, and `unseen` in the deck or the Prize cards, only by a guess.
    """

    state: State
    seed: int
    unsure: int = 0
    unseen: int = 0

    @property
    def seat(self) -> int:
        return self.state.chooser

    def move(self, index: int) -> Move:
        return Move(self.state.purpose, self.state.options[index])

    def rests_on_a_guess(self, index: int) -> bool:
        state = self.state
        if self.unsure and state.purpose == "discard":
            return True
        return is_barred(state, state.options[index], self.unsure | self.unseen)

    def deal(self, number: int) -> Deal:
        state = redeal(self.state, self.seat, self.seed * 1000 + number)
        picks_cards = state.purpose != "main" and any(map(_is_a_card, state.options))
        if not self.unsure or picks_cards:
            return Deal(state, self.unsure | self.unseen)
        return Deal(state, _replace_in_hand(state, self.unsure) | self.unseen)

    def fair_deals(self, numbers: range) -> Iterator[Deal]:
        """Over each 16 of them, the next four coins fall in every way once."""
        for number, coins in zip(numbers, cycle(product("TH", repeat=4))):
            deal = self.deal(number)
            deal.state.coin_script = "".join(coins)
            yield deal


def is_barred(state: State, code: int, barred: int) -> bool:
    """Whether an option plays or fetches a card of which every copy at hand is barred."""
    card, verb = o.card_of(code), o.verb_of(code)
    if card == NOWHERE or card_seat(card) != state.chooser:
        return False
    side = state.side(state.chooser)
    if verb in _FROM_HAND:
        zone = side.hand
    elif verb == o.CARD and state.purpose != "discard":
        zone = side.hand if side.hand & card_bit(card) else side.deck
    else:
        return False
    copies = side.roster.twins[card_index(card)] & zone
    return bool(zone & card_bit(card)) and not copies & ~barred


def _is_a_card(code: int) -> bool:
    return o.verb_of(code) == o.CARD


def _replace_in_hand(state: State, unsure: int) -> int:
    """Deals these cards of the hand afresh from the deck, and returns their replacements."""
    side = state.side(state.chooser)
    loose = side.deck & ~(side.placed_own | side.placed_other | side.sunk | side.window)
    places = [place for place, card in enumerate(side.order) if loose & card_bit(card)]
    pool = card_ids(unsure | loose, side.seat)
    side.shuffles.shuffle(pool)
    order = side.order.copy()
    for place in places:
        order[place] = pool.pop()
    dealt = mask_of(pool, side.seat)
    side.order, side.deck = order, mask_of(order, side.seat)
    side.hand = side.hand & ~unsure | dealt
    side.known_own &= ~dealt
    side.known_other &= ~dealt
    if state.purpose == "main":
        state.stack[-1].picks = NO_CARDS
        state.waiting = False
        advance(state)
    return dealt
