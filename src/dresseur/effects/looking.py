"""Steps that draw, shuffle, or show hidden cards."""

from __future__ import annotations

from dataclasses import dataclass

from mypy_extensions import i64

from dresseur.effects.flow import SkipIfPointless
from dresseur.effects.groups import seat_of
from dresseur.effects.moving import MoveCards
from dresseur.effects.picking import Cards
from dresseur.effects.piles import Seen
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import single, size
from dresseur.engine.events import record_cards
from dresseur.engine.frames import Context, Frame
from dresseur.engine.ids import card_bit, card_seat, has_card
from dresseur.engine.knowledge import forget_places, learn_places
from dresseur.engine.nodes import Amount, Step
from dresseur.engine.prizes import prize_chosen, prize_options
from dresseur.engine.state import State
from dresseur.engine.zones import deck_end, draw, mask_of, schedule_shuffle, shuffle_if_due


@dataclass(eq=False, repr=False)
class Draw(Step):
    """Draw so many cards; with `until`, until the hand holds that many."""

    count: Amount
    until: bool = False

    def _wanted(self, state: State, context: Context) -> i64:
        count = self.count.value(state, context)
        if not self.until:
            return count
        hand = state.side(context.seat).hand
        if card_seat(context.card) == context.seat:
            hand &= ~card_bit(context.card)
        return count - size(hand) + context.paid

    def possible(self, state: State, context: Context) -> bool:
        return state.side(context.seat).deck != 0 and self._wanted(state, context) > 0

    def run(self, state: State, frame: Frame) -> None:
        frame.count = draw(state, frame.seat, self._wanted(state, frame))
        frame.finish(frame.count > 0)


@dataclass(eq=False, repr=False)
class Shuffle(Step):
    player: i64

    def possible(self, state: State, context: Context) -> bool:
        return state.side(seat_of(context, self.player)).deck != 0

    def run(self, state: State, frame: Frame) -> None:
        schedule_shuffle(state.side(seat_of(frame, self.player)))
        frame.go_to(frame.position + 1)


@dataclass(eq=False, repr=False)
class Look(Step):
    """Look at one end of a deck and do `then`; what is left of those cards goes to `rest`.

    NOWHERE leaves them as they lie, TOP puts them back in any order, DECK shuffles the deck.
    """

    player: i64
    count: Amount
    then: Step | None = None
    rest: i64 = t.NOWHERE
    bottom: bool = False
    revealed: bool = False

    def mechanics(self) -> i64:
        return t.USES_LOST_ZONE if self.rest == t.LOST_ZONE else 0

    def emit(self, code: list[Step]) -> None:
        guard = SkipIfPointless(self)
        if self.then is not None and self.then.fills_board():
            code.append(guard)
        code.append(self)
        if self.then is not None:
            self.then.emit(code)
        if self.rest == t.DECK:
            code.append(ShuffleBack(self.player))
        elif self.rest != t.NOWHERE:
            code.append(MoveCards(Cards(Seen()), self.rest))
        code.append(StopLooking())
        guard.target = len(code)

    def possible(self, state: State, context: Context) -> bool:
        side = state.side(seat_of(context, self.player))
        if not side.deck or self.then is None or not self.then.fills_board():
            return side.deck != 0
        # A look that serves only to fill the board needs a place for what it finds (R87).
        window = side.window
        side.window = 1
        has_place = self.then.possible(state, context)
        side.window = window
        return has_place

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(seat_of(frame, self.player))
        shuffle_if_due(state, side)
        count = self.count.value(state, frame)
        cards = deck_end(side, -count if self.bottom else count)
        side.window = -len(cards) if self.bottom else len(cards)
        side.window_revealed = self.revealed
        seen: i64 = t.EVERYONE if self.revealed else single(frame.seat)
        mask = mask_of(cards, side.seat)
        learn_places(side, mask, side.deck, seen)
        moves = self.then is not None or self.rest != t.NOWHERE
        if moves and len(cards) > 1:
            # The other player may have known these cards, but will not see which goes where.
            forget_places(side, mask, seen ^ t.EVERYONE)
        record_cards(state, "reveal" if self.revealed else "look", cards, seen, t.DECK, t.DECK)
        frame.finish(len(cards) > 0)


class ShuffleBack(Step):
    """Shuffles in what is left of a look. With nothing left, the answers differ: an attack does
    not shuffle, and any other text does.
    """

    def __init__(self, player: i64) -> None:
        self.player = player

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(seat_of(frame, self.player))
        if side.window or frame.cause != t.BY_ATTACK:
            schedule_shuffle(side)
        frame.go_to(frame.position + 1)


class StopLooking(Step):
    def run(self, state: State, frame: Frame) -> None:
        state.a.window = 0
        state.b.window = 0
        frame.go_to(frame.position + 1)


@dataclass(eq=False, repr=False)
class ShowPrizes(Step):
    """Look at so many of a player's face-down Prize cards (0: all), or turn one face up."""

    player: i64
    count: i64 = 0
    face_up: bool = False

    def possible(self, state: State, context: Context) -> bool:
        side = state.side(seat_of(context, self.player))
        return side.prizes & ~side.face_up != 0

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(seat_of(frame, self.player))
        known = side.placed_own if side.seat == frame.seat else side.placed_other
        face_down = side.prizes & ~side.face_up
        if self.face_up and len(frame.picks) > 0:
            cards = [prize_chosen(state, side, face_down, known, frame.picks[0])]
        elif self.face_up and (frame.asked or face_down & known):
            options = prize_options(state, side, face_down, known)
            o.ask(state, frame, frame.seat, "turn_up_prize", options)
            return
        else:
            hidden = [card for card in side.prize_order if has_card(face_down, card)]
            unknown = [card for card in hidden if not has_card(known, card)]
            cards = (unknown or hidden)[: self.count] if self.count else hidden
        seen: i64 = t.EVERYONE if self.face_up else single(frame.seat)
        mask = mask_of(cards, side.seat)
        learn_places(side, mask, side.prizes, seen)
        if self.face_up:
            frame.prize_shown = cards[-1] if len(cards) > 0 else t.NOWHERE
            side.face_up |= mask
            side.prize_order = [card for card in side.prize_order if card not in cards] + cards
        record_cards(state, "reveal" if self.face_up else "look", cards, seen, t.PRIZES, t.PRIZES)
        frame.finish(len(cards) > 0)
