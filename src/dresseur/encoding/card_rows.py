"""A row for each different card of each zone that a seat knows."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.encoding.rows import Layout
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import lowest, size
from dresseur.engine.cards import NO_CARD
from dresseur.engine.ids import card_bit
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.state import Side, State

CARDS: Final = Layout(["card"])
CARDS.figure("zone")
CARDS.figure("copies")

# Each zone with its typical number of cards. The last three are for critics only.
ZONES: Final = {
    "my_hand": 2,
    "my_deck": 8,
    "my_prizes": 2,
    "my_discard": 8,
    "my_deck_top": 1,
    "their_shown": 8,
    "their_discard": 8,
    "their_hand": 2,
    "stadium": 1,
    "asking": 1,
    "picked": 1,
    "lasting": 1,
    "hidden_hand": 2,
    "hidden_prizes": 2,
    "hidden_deck": 8,
}
MY_HAND: Final = 0
MY_DECK: Final = 1
MY_PRIZES: Final = 2
MY_DISCARD: Final = 3
MY_DECK_TOP: Final = 4
THEIR_SHOWN: Final = 5
THEIR_DISCARD: Final = 6
THEIR_HAND: Final = 7
STADIUM: Final = 8
ASKING: Final = 9
PICKED: Final = 10
LASTING: Final = 11
KNOWN_ZONES: Final = 12
WIDTH: Final[i64] = CARDS.width


class CardRows:
    """Rows end to end. They are too many and too short to be an object each."""

    def __init__(self) -> None:
        self._data = bytearray(128 * WIDTH)
        self.count: i64 = 0

    def written(self) -> bytearray:
        return self._data[: self.count * WIDTH]

    def add_zone(self, zone: i64, side: Side, cards: i64) -> None:
        copies_at = side.roster.copies_at
        while cards:
            copies = copies_at[lowest(cards)]
            self.add(zone, copies.number, size(cards & copies.mask))
            cards &= ~copies.mask

    def add(self, zone: i64, number: i64, copies: i64) -> None:
        data = self._data
        at = self.count * WIDTH
        if at == len(data):
            data.extend(bytes(at))
        data[at] = (number + 1) & 255
        data[at + 1] = (number + 1) >> 8
        data[at + 2] = zone
        data[at + 3] = copies
        self.count += 1


def add_known_cards(rows: CardRows, state: State, seat: i64) -> None:
    """The rows come in the order of the zones."""
    mine = state.side(seat)
    theirs = state.side(seat ^ 1)
    deck = maybe_in_deck(mine)
    rows.add_zone(MY_HAND, mine, mine.hand)
    rows.add_zone(MY_DECK, mine, deck)
    rows.add_zone(MY_PRIZES, mine, mine.prizes & ~deck)
    rows.add_zone(MY_DISCARD, mine, mine.discard)
    if len(mine.order) > 0 and not mine.shuffle_due:
        rows.add_zone(MY_DECK_TOP, mine, mine.placed_own & card_bit(mine.order[-1]))
    hidden = theirs.hand | theirs.deck | theirs.prizes
    for card in theirs.face_down:
        hidden |= card_bit(card)
    rows.add_zone(THEIR_SHOWN, theirs, theirs.roster.everything & (~hidden | theirs.known_other))
    rows.add_zone(THEIR_DISCARD, theirs, theirs.discard)
    rows.add_zone(THEIR_HAND, theirs, theirs.hand & theirs.known_other)
    if state.stadium != t.NOWHERE:
        rows.add(STADIUM, state.card(state.stadium).number, 1)
    if not state.over and state.chooser == seat:
        _add_decision(rows, state, mine)
    for lasting in mine.lasting + theirs.lasting:
        rows.add(LASTING, lasting.source.number, 1)


def add_hidden_cards(rows: CardRows, state: State, seat: i64) -> None:
    theirs = state.side(seat ^ 1)
    rows.add_zone(KNOWN_ZONES, theirs, theirs.hand)
    rows.add_zone(KNOWN_ZONES + 1, state.side(seat), state.side(seat).prizes)
    rows.add_zone(KNOWN_ZONES + 2, theirs, theirs.deck)


def _add_decision(rows: CardRows, state: State, side: Side) -> None:
    frame = state.stack[-1]
    if frame.source is not NO_CARD:
        rows.add(ASKING, frame.source.number, 1)
    picked = [o.card_of(code) for code in frame.picks]
    for card in [*picked, frame.placing, *side.face_down]:
        if card != t.NOWHERE:
            rows.add(PICKED, state.card(card).number, 1)
