"""What each seat knows of hidden cards (R101-R103).

A player knows cards by name, never by copy: when one copy leaves in view, any known copy is
struck off. When a card leaves unseen, all that it might have been is forgotten.
"""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.engine.bits import has, only_lowest, single
from dresseur.engine.state import Side


def _after_exit(known: i64, placed: i64, bit: i64, twins: i64, zone: i64, sees: bool) -> i64:
    if placed & bit:
        return known & ~bit
    vague = known & zone & ~placed
    if not sees:
        return known & ~vague
    if vague & bit:
        return known & ~bit
    twin = vague & twins
    return known & ~only_lowest(twin)


def note_exit(side: Side, index: i64, zone: i64, seen: i64) -> i64:
    """A card leaves the hidden `zone` (a mask). Returns the seats that know which card it is."""
    if not (side.known_own | side.known_other) & zone:
        return seen
    bit: i64 = single(index)
    own: i64 = single(side.seat)
    other = single(side.seat ^ 1)
    twins = side.roster.copies_at[index].mask
    if side.placed_own & bit:
        seen |= own
    if side.placed_other & bit:
        seen |= other
    if side.sunk & bit and not seen & own:
        side.known_own &= ~side.sunk
        side.sunk = 0
    side.known_own = _after_exit(
        side.known_own, side.placed_own | side.sunk, bit, twins, zone, seen & own != 0
    )
    side.known_other = _after_exit(
        side.known_other, side.placed_other, bit, twins, zone, seen & other != 0
    )
    side.placed_own &= ~bit
    side.placed_other &= ~bit
    side.sunk &= ~bit
    return seen


def learn_zone(side: Side, cards: i64, seen: i64) -> None:
    if has(seen, side.seat):
        side.known_own |= cards & ~side.hand
    if has(seen, side.seat ^ 1):
        side.known_other |= cards


def maybe_in_deck(side: Side) -> i64:
    """The cards that, for all their owner knows, may be in the deck."""
    if not side.deck & ~side.known_own:
        return side.deck
    return side.deck | (side.prizes & ~side.known_own)


def recall(side: Side, pile: i64, known_own: i64, known_other: i64, seats: i64) -> None:
    """A whole pile has moved, or was only reordered: these seats still know what they did of it."""
    learn_zone(side, pile & known_own, seats & single(side.seat))
    learn_zone(side, pile & known_other, seats & single(side.seat ^ 1))


def learn_places(side: Side, cards: i64, zone: i64, seen: i64) -> None:
    """Seats see where exactly these cards lie in the deck or among the Prize cards."""
    if has(seen, side.seat):
        if side.sunk & cards:
            side.sunk = 0
        side.known_own = _after_sight(
            side, side.known_own, side.placed_own | side.sunk, cards, zone
        )
        side.placed_own |= cards
    if has(seen, side.seat ^ 1):
        side.known_other = _after_sight(side, side.known_other, side.placed_other, cards, zone)
        side.placed_other |= cards


def _after_sight(side: Side, known: i64, placed: i64, cards: i64, zone: i64) -> i64:
    if known & zone & ~placed:
        for index in range(len(side.roster.cards)):
            bit: i64 = single(index)
            if cards & bit:
                known = _after_exit(known, placed, bit, side.roster.twins[index], zone, True)
    return known | cards


def forget_places(side: Side, cards: i64, seats: i64) -> None:
    if has(seats, side.seat):
        side.placed_own &= ~cards
        if side.sunk & cards:
            side.sunk = 0
    if has(seats, side.seat ^ 1):
        side.placed_other &= ~cards
