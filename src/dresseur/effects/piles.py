"""The places that an effect takes cards from, or counts them in."""

from __future__ import annotations

from dataclasses import dataclass

from mypy_extensions import i64

from dresseur.effects.groups import refuse_choice, seat_of, seats_of
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, without_lowest
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_bit, card_ids, card_seat
from dresseur.engine.nodes import Amount, Filter, Group, Node
from dresseur.engine.state import State
from dresseur.engine.zones import deck_end, mask_of, zone_of


class Pile(Node):
    def everything(self, state: State, context: Context, seat: i64) -> i64:
        """The mask of the seat's cards that are in this pile."""
        raise NotImplementedError

    def zone(self, state: State, context: Context) -> i64:
        raise NotImplementedError

    def cards(self, state: State, context: Context, seat: i64, fitting: Filter | None) -> i64:
        cards = self.everything(state, context, seat)
        return (
            cards & fitting.among(state, context, seat) if fitting is not None and cards else cards
        )

    def in_order(self, state: State, context: Context, seat: i64, cards: i64) -> list[int]:
        return card_ids(cards, seat)


@dataclass(eq=False, repr=False)
class Zone(Pile):
    """A hand, deck, discard pile, Lost Zone, the Prize cards, the Stadium, or the cards set aside.

    The card being played is never counted in it.
    """

    player: i64
    place: i64

    def mechanics(self) -> i64:
        return t.USES_LOST_ZONE if self.place == t.LOST_ZONE else 0

    def reads_hand(self) -> bool:
        return self.place == t.HAND

    def reads_own_hand(self) -> bool:
        return self.place == t.HAND and self.player != t.THEM

    def zone(self, state: State, context: Context) -> i64:
        return self.place

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        if not has(seats_of(context, self.player), seat):
            return 0
        side = state.side(seat)
        place = self.place
        if place == t.DECK:
            return side.deck
        if place == t.DISCARD:
            return side.discard
        if place == t.PRIZES:
            return side.prizes
        if place == t.LOST_ZONE:
            return side.lost_zone
        if place == t.STADIUM_SPOT:
            return card_bit(state.stadium) if card_seat(state.stadium) == seat else 0
        cards = side.hand if place == t.HAND else side.aside
        if card_seat(context.card) == seat and context.this == t.NOWHERE:
            cards &= ~card_bit(context.card)
        return cards


@dataclass(eq=False, repr=False)
class FaceDownPrizes(Zone):
    """The Prize cards that are still hidden. Picking among them is looking at them."""

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        return super().everything(state, context, seat) & ~state.side(seat).face_up


@dataclass(eq=False, repr=False)
class Attached(Pile):
    group: Group

    def prepare(self) -> None:
        refuse_choice(self.group)

    def zone(self, state: State, context: Context) -> i64:
        return t.IN_PLAY

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        return self.cards(state, context, seat, None)

    def cards(self, state: State, context: Context, seat: i64, fitting: Filter | None) -> i64:
        places = self.group.places(state, context) & state.places_of(seat)
        cards: i64 = 0
        while places:
            pokemon = state.board[lowest(places)]
            places = without_lowest(places)
            if fitting is None:
                cards |= pokemon.attached
            elif pokemon.attached:
                cards |= fitting.attached_to(state, context, pokemon)
        return cards


@dataclass(eq=False, repr=False)
class PreviousStages(Pile):
    """The cards that Pokémon have evolved from."""

    group: Group

    def zone(self, state: State, context: Context) -> i64:
        return t.IN_PLAY

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        cards: i64 = 0
        for pokemon in state.in_play(self.group.places(state, context) & state.places_of(seat)):
            cards |= pokemon.under
        return cards


@dataclass(eq=False, repr=False)
class DeckEnd(Pile):
    """The top or bottom cards of a deck, unseen."""

    player: i64
    count: Amount
    bottom: bool = False

    def zone(self, state: State, context: Context) -> i64:
        return t.DECK

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        if not has(seats_of(context, self.player), seat):
            return 0
        return mask_of(self.in_order(state, context, seat, 0), seat)

    def in_order(self, state: State, context: Context, seat: i64, cards: i64) -> list[int]:
        count = self.count.value(state, context)
        return deck_end(state.side(seat), -count if self.bottom else count)


@dataclass(eq=False, repr=False)
class Seen(Pile):
    """What is left of the cards of a deck that are being looked at."""

    def zone(self, state: State, context: Context) -> i64:
        return t.DECK

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        side = state.side(seat)
        if not side.window:
            return 0
        return mask_of(deck_end(side, side.window), seat)


@dataclass(eq=False, repr=False)
class Those(Pile):
    """The cards of the last step, which must be ones that both players saw."""

    def zone(self, state: State, context: Context) -> i64:
        return zone_of(state, context.cards[0]) if len(context.cards) > 0 else t.DISCARD

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        return mask_of(context.cards, seat)


@dataclass(eq=False, repr=False)
class ThisCard(Pile):
    """The card whose text this is, unless it is a Pokémon in play."""

    def zone(self, state: State, context: Context) -> i64:
        return t.ASIDE if context.card == t.NOWHERE else zone_of(state, context.card)

    def everything(self, state: State, context: Context, seat: i64) -> i64:
        return card_bit(context.card) if card_seat(context.card) == seat else 0


def owner_of(state: State, context: Context, pile: Pile) -> i64:
    """The seat whose cards a one-player pile holds."""
    if isinstance(pile, (Zone, DeckEnd)):
        return seat_of(context, pile.player)
    return context.seat ^ 1 if pile.everything(state, context, context.seat ^ 1) else context.seat
