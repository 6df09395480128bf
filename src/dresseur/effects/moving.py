"""Steps that send cards from a pile to a zone or the Bench."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.amounts import Number
from dresseur.effects.picking import AT_RANDOM, EVERY_ONE, NO_LIMIT, Cards
from dresseur.effects.piles import Attached, DeckEnd, ThisCard, Zone, owner_of
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import single
from dresseur.engine.board import bench
from dresseur.engine.events import record_cards
from dresseur.engine.frames import NO_CARDS, Context, Frame
from dresseur.engine.ids import card_seat
from dresseur.engine.modifiers import is_protected
from dresseur.engine.nodes import Step
from dresseur.engine.state import NOBODY, State
from dresseur.engine.stats import bench_room
from dresseur.engine.triggers import fire_card
from dresseur.engine.zones import holder_of, lift, movable, move, put, schedule_shuffle, zone_of

MILLING_CAUSES: Final = t.BY_ATTACK | t.BY_ABILITY | t.BY_ITEM | t.BY_SUPPORTER
PURPOSES: Final = (
    "to_hand",
    "to_deck",
    "discard",
    "to_prizes",
    "",
    "",
    "set_aside",
    "to_top",
    "to_bottom",
    "to_bottom",
    "to_bench",
    "to_lost_zone",
)


@dataclass(eq=False, repr=False)
class MoveCards(Step):
    """Cards go to their owner's zone. Hidden ones picked by a description are shown."""

    cards: Cards
    to: i64
    revealed: bool = False

    def mechanics(self) -> i64:
        return t.USES_LOST_ZONE if self.to == t.LOST_ZONE else 0

    def only_puts_trainer_away(self) -> bool:
        """Where a played card goes afterwards is no reason to play it (R87)."""
        return isinstance(self.cards.pile, ThisCard) and self.to == t.BOTTOM

    def takes_own_top_cards(self) -> bool:
        pile = self.cards.pile
        return isinstance(pile, DeckEnd) and pile.player == t.ME and not pile.bottom

    def is_price(self, context: Context) -> bool:
        """A cost, or one's whole hand when a Trainer or an Ability discards it."""
        cards = self.cards
        if cards.strict:
            return True
        whole = self.to == t.DISCARD and cards.mode == EVERY_ONE and cards.fitting is None
        return whole and context.cause != t.BY_ATTACK and cards.pile.reads_own_hand()

    def _candidates(self, state: State, context: Context, seat: i64) -> i64:
        cards = self.cards.candidates(state, context, seat)
        if not cards:
            return 0
        if self.to == t.BENCH:
            return cards & ~state.side(seat).roster.unplayable
        return movable(state, context, seat, cards, self.cards.pile.zone(state, context), self.to)

    def _room(self, state: State, context: Context) -> i64:
        if self.to != t.BENCH:
            return NO_LIMIT
        return bench_room(state, owner_of(state, context, self.cards.pile))

    def possible(self, state: State, context: Context) -> bool:
        if self._room(state, context) <= 0 or self.only_puts_trainer_away():
            return False
        if self.cards.is_unseen(state, context):
            return self.cards.might_hold_any(state, context)
        despite_locks = context.despite_locks
        context.despite_locks = despite_locks and not self.cards.strict  # a cost must be paid
        a = self._candidates(state, context, 0)
        b = self._candidates(state, context, 1)
        context.despite_locks = despite_locks
        return self.cards.suffices(state, context, a, b)

    def fills_board(self) -> bool:
        return self.to == t.BENCH

    def cards_from_hand(self) -> i64:
        count = self.cards.count
        return count.number if isinstance(count, Number) and self.cards.pile.reads_hand() else 0

    def run(self, state: State, frame: Frame) -> None:
        cards = self.cards
        to = self.to
        cards.open(state, frame)
        origin = cards.pile.zone(state, frame)
        a = self._candidates(state, frame, 0)
        b = self._candidates(state, frame, 1)
        ordered = (to == t.TOP or to == t.BOTTOM) and not isinstance(cards.pile, DeckEnd)
        if not cards.pick(state, frame, PURPOSES[to], a, b, self._room(state, frame), ordered):
            return
        if origin == t.IN_PLAY:
            frame.cards = [
                card
                for card in frame.cards
                if not is_protected(state, frame, holder_of(state, card))
            ]
        chosen = frame.cards
        if to == t.BENCH:
            frame.it = 0
            for card in chosen:
                frame.it |= single(bench(state, card).place)
        elif frame.before_damage and (origin == t.IN_PLAY or origin == t.STADIUM_SPOT):  # R45
            if len(state.leaving) == 0:
                state.leaving_to = to
            state.leaving = [*state.leaving, *chosen]
        else:
            send(state, frame, chosen, to, self._seen_by(frame))
        if to == t.DECK and origin == t.HAND and cards.mode == EVERY_ONE:
            schedule_shuffle(state.side(owner_of(state, frame, cards.pile)))
        frame.count = len(chosen)
        frame.finish(len(chosen) > 0)

    def _seen_by(self, frame: Frame) -> i64:
        cards = self.cards
        if self.revealed or cards.fitting is not None:
            return t.EVERYONE
        return 0 if cards.mode == EVERY_ONE or cards.mode == AT_RANDOM else single(frame.seat)


def send(state: State, frame: Frame, cards: list[int], to: i64, seen: i64) -> None:
    """Move cards in runs that share an owner and a holder, noticing those that react to it."""
    run: list[int] = []
    last_holder = NOBODY
    for entry in cards:
        card: i64 = entry
        origin = zone_of(state, card)
        holder = holder_of(state, card) if origin == t.IN_PLAY else NOBODY
        if len(run) > 0 and (holder is not last_holder or card_seat(card) != card_seat(run[0])):
            move(state, run, to, seen)
            run = []
        last_holder = holder
        run.append(card)
        if to == t.DISCARD:
            if origin == t.IN_PLAY and frame.cause == t.BY_ATTACK and holder.place == frame.this:
                fire_card(state, q.ON_THIS_SPENT, card, holder)
            elif card_seat(card) != frame.owner and frame.cause & MILLING_CAUSES:
                if origin == t.DECK:
                    fire_card(state, q.ON_THIS_MILLED, card, NOBODY)
                elif origin == t.HAND:
                    fire_card(state, q.ON_THIS_DISCARDED_FROM_HAND, card, NOBODY)
    move(state, run, to, seen)


@dataclass(eq=False, repr=False)
class HoldUntilDamage(Step):
    """From here, cards that leave play wait until `release` is true (R45)."""

    release: bool

    def run(self, state: State, frame: Frame) -> None:
        frame.before_damage = not self.release
        leaving = state.leaving
        state.leaving = NO_CARDS
        if len(leaving) > 0:
            cards = [card for card in leaving if _is_in_play(state, card)]
            send(state, frame, cards, state.leaving_to, t.EVERYONE)
        frame.go_to(frame.position + 1)


def _is_in_play(state: State, card: i64) -> bool:
    zone = zone_of(state, card)
    return zone == t.IN_PLAY or zone == t.STADIUM_SPOT


def takes_from_play(step: MoveCards) -> bool:
    pile = step.cards.pile
    return isinstance(pile, Attached) or (isinstance(pile, Zone) and pile.place == t.STADIUM_SPOT)


@dataclass(eq=False, repr=False)
class Reveal(Step):
    """Cards of the hand are shown, and stay there."""

    cards: Cards

    def only_shows(self) -> bool:
        return True

    def possible(self, state: State, context: Context) -> bool:
        if self.cards.is_unseen(state, context):
            return self.cards.might_hold_any(state, context)
        return self.cards.candidates(state, context, context.seat) != 0

    def run(self, state: State, frame: Frame) -> None:
        seat = owner_of(state, frame, self.cards.pile)
        cards = self.cards.candidates(state, frame, seat)
        a, b = (0, cards) if seat else (cards, 0)
        if self.cards.pick(state, frame, "reveal", a, b, NO_LIMIT, False):
            for card in frame.cards:
                lift(state, card, t.EVERYONE)
            for card in frame.cards:
                put(state, card, t.HAND, t.EVERYONE)
            record_cards(state, "reveal", frame.cards, t.EVERYONE, t.HAND, t.HAND)
            frame.count = len(frame.cards)
            frame.finish(len(frame.cards) > 0)
