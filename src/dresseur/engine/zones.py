"""Moving cards between hand, deck, discard pile, Prize cards, Lost Zone and play."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, larger, lowest, single, size, smaller, without_lowest
from dresseur.engine.cards import CardDef
from dresseur.engine.events import record, record_cards
from dresseur.engine.frames import Context, Ongoing
from dresseur.engine.ids import card_bit, card_ids, card_index, card_seat, has_card
from dresseur.engine.index import reindex
from dresseur.engine.knowledge import forget_places, learn_zone, maybe_in_deck, note_exit, recall
from dresseur.engine.modifier_kinds import MoveBan
from dresseur.engine.modifiers import concerns_player, modifier_of
from dresseur.engine.rules import MOST_COPIES
from dresseur.engine.state import NOBODY, Pokemon, Side, State


def is_end_of_deck(zone: i64) -> bool:
    return t.TOP <= zone <= t.BOTTOM_SHUFFLED


def is_face_up(zone: i64) -> bool:
    return zone == t.DISCARD or zone == t.ASIDE or zone == t.LOST_ZONE


def zone_of(state: State, card: i64) -> i64:
    side = state.side(card_seat(card))
    bit: i64 = card_bit(card)
    if side.hand & bit:
        return t.HAND
    if side.deck & bit:
        return t.DECK
    if side.aside & bit:
        return t.ASIDE
    if side.discard & bit:
        return t.DISCARD
    if side.prizes & bit:
        return t.PRIZES
    if side.lost_zone & bit:
        return t.LOST_ZONE
    return t.STADIUM_SPOT if state.stadium == card else t.IN_PLAY


def holder_of(state: State, card: i64) -> Pokemon:
    """The Pokémon that a card is attached to, or NOBODY."""
    places = state.places_of(card_seat(card))
    while places:
        pokemon = state.board[lowest(places)]
        if has_card(pokemon.attached, card):
            return pokemon
        places = without_lowest(places)
    return NOBODY


def lift(state: State, card: i64, seen: i64) -> i64:
    """Take a card from wherever it is. Returns the seats that know which card it is."""
    side = state.side(card_seat(card))
    index = card_index(card)
    bit: i64 = single(index)
    if side.hand & bit:
        seen = note_exit(side, index, side.hand, seen | single(side.seat))
        side.hand &= ~bit
    elif side.deck & bit:
        seen = note_exit(side, index, side.deck, seen)
        _take_from_deck(side, card)
    elif side.prizes & bit:
        seen = note_exit(side, index, side.prizes, seen)
        side.prizes &= ~bit
        side.face_up &= ~bit
        side.prize_order = [prize for prize in side.prize_order if prize != card]
    else:
        seen = t.EVERYONE
        if (side.aside | side.discard) & bit:
            side.aside &= ~bit
            side.discard &= ~bit
        else:
            _take_from_play(state, side, card)
    return seen


def _take_from_deck(side: Side, card: i64) -> None:
    side.deck &= ~card_bit(card)
    order = side.order_to_change()
    position: i64 = len(order) - 1
    if order[position] == card:
        order.pop()
        depth: i64 = 0
    else:
        while order[position] != card:
            position -= 1
        order.pop(position)
        depth = len(order) - position
    if depth < side.window:
        side.window -= 1
    elif position < -side.window:
        side.window += 1


def _take_from_play(state: State, side: Side, card: i64) -> None:
    bit: i64 = card_bit(card)
    if state.stadium == card:
        state.stadium = t.NOWHERE
        state.cuts_first = side.seat
        half = state.stadium_half
        if half != t.NOWHERE:  # R22
            state.stadium_half = t.NOWHERE
            side.discard |= card_bit(half)
            record_cards(state, "move", [half], t.EVERYONE, t.STADIUM_SPOT, t.DISCARD)
    else:
        holder = holder_of(state, card)
        if holder is NOBODY:
            return
        holder.attached &= ~bit
    if side.roster.with_passives & bit:
        reindex(state)


def put(state: State, card: i64, zone: i64, seen: i64) -> None:
    """Put a lifted card in one of its owner's zones (R103)."""
    side = state.side(card_seat(card))
    bit: i64 = card_bit(card)
    if zone == t.DISCARD:
        side.discard |= bit
        return
    if zone == t.ASIDE:
        side.aside |= bit
        return
    if zone == t.LOST_ZONE:  # R109
        side.lost_zone |= bit
        return
    if zone == t.HAND:
        side.hand |= bit
    elif zone == t.PRIZES:
        side.prizes |= bit
        side.prize_order = [*side.prize_order, card]
    else:
        side.deck |= bit
        if zone == t.BOTTOM or zone == t.BOTTOM_SHUFFLED:
            side.order_to_change().insert(0, card)
        else:
            side.order_to_change().append(card)
    learn_zone(side, bit, seen)
    own = has(seen, side.seat)
    if zone == t.PRIZES and own:  # a player lays out their Prize cards as they like
        side.placed_own |= bit
    elif zone == t.TOP or zone == t.BOTTOM:
        if own:
            side.placed_own |= bit
        if has(seen, side.seat ^ 1):
            side.placed_other |= bit
    elif zone == t.BOTTOM_SHUFFLED and own:
        side.sunk |= bit


def move(state: State, cards: list[int], zone: i64, seen: i64) -> None:
    """Move cards of one seat from one zone. For TOP, the first card ends on top."""
    if len(cards) == 0:
        return
    side = state.side(card_seat(cards[0]))
    origin = zone_of(state, cards[0])
    holder = holder_of(state, cards[0]) if origin == t.IN_PLAY else NOBODY
    if origin == t.STADIUM_SPOT and zone == t.LOST_ZONE and state.stadium_half != t.NOWHERE:
        cards = [*cards, state.stadium_half]  # R22
        state.stadium_half = t.NOWHERE
    if is_face_up(zone):
        seen = t.EVERYONE
    elif zone == t.HAND:
        seen |= single(side.seat)
    known_own = side.prizes & ~maybe_in_deck(side) if origin == t.PRIZES else side.known_own
    known_other = side.known_other
    source = _hidden_pile(side, origin)
    knowers = [lift(state, card, seen) for card in cards]
    all_seen: i64 = t.EVERYONE
    for knower in knowers:
        all_seen &= knower
    if state.log is not None:
        record_cards(state, "move", cards, all_seen, origin, zone, _or_none(holder))
    if not is_end_of_deck(zone):
        for position in range(len(cards)):
            put(state, cards[position], zone, knowers[position])
    else:
        order = cards[::-1] if zone == t.TOP else cards
        if zone == t.BOTTOM_SHUFFLED:
            order = in_random_order(state, side, cards)
        shuffle_if_due(state, side)
        for card in order:
            put(state, card, zone, all_seen)
    if source and source & ~_hidden_pile(side, zone) == 0:
        recall(side, source, known_own, known_other, all_seen ^ t.EVERYONE)
        if origin == t.PRIZES and zone == t.BOTTOM_SHUFFLED and source & ~known_own == 0:
            side.sunk |= source
    if zone == t.DECK:
        schedule_shuffle(side)


def _hidden_pile(side: Side, zone: i64) -> i64:
    if zone == t.DECK or is_end_of_deck(zone):
        return side.deck
    return side.hand if zone == t.HAND else side.prizes if zone == t.PRIZES else 0


def _or_none(pokemon: Pokemon) -> Pokemon | None:
    return None if pokemon is NOBODY else pokemon


def move_mask(state: State, seat: i64, mask: i64, zone: i64) -> None:
    if mask:
        move(state, card_ids(mask, seat), zone, t.EVERYONE)


def draw(state: State, seat: i64, count: i64) -> i64:
    """Draw as many as the deck allows (R85), and return how many that was."""
    side = state.side(seat)
    shuffle_if_due(state, side)
    count = smaller(count, len(side.order))
    if state.log is not None and count > 0:
        record_cards(state, "draw", deck_end(side, count), single(seat), t.DECK, t.HAND)
    drawn: i64 = 0
    while drawn < count:
        card: i64 = side.order[-1]
        put(state, card, t.HAND, lift(state, card, single(seat)))
        drawn += 1
    return drawn


def schedule_shuffle(side: Side) -> None:
    """The deck will be shuffled before its order next matters, so two searches shuffle once."""
    side.shuffle_due = True
    side.window = 0
    forget_places(side, side.deck, t.EVERYONE)


def shuffle_if_due(state: State, side: Side) -> None:
    if not side.shuffle_due:
        return
    side.shuffle_due = False
    order = card_ids(side.deck, side.seat)
    side.shuffles.shuffle(order)
    side.order = order
    if len(side.script) > 0:
        side.order = _scripted(state, side.script[0], order[::-1])[::-1]
        side.script = side.script[1:]
    record(state, "shuffle", side.seat)


def _scripted(state: State, wanted: list[CardDef], cards: list[int]) -> list[int]:
    """The cards with the wanted ones first. Those that are not there are passed over."""
    front: list[int] = []
    for name in wanted:
        for card in sorted(cards):
            if state.card(card) is name and card not in front:
                front.append(card)
                break
    return front + [card for card in cards if card not in front]


def in_random_order(state: State, side: Side, cards: list[int]) -> list[int]:
    order = sorted(cards)
    side.shuffles.shuffle(order)
    if len(side.random_script) > 0:
        order = _scripted(state, side.random_script[0], order)
        side.random_script = side.random_script[1:]
    return order


def deck_end(side: Side, count: i64) -> list[int]:
    """The top `count` cards, top first; or for a negative count the bottom ones, bottom first."""
    if count < 0:
        return side.order[:-count]
    cards = side.order[len(side.order) - count :] if count < len(side.order) else side.order.copy()
    cards.reverse()
    return cards


def mask_of(cards: list[int], seat: i64) -> i64:
    mask: i64 = 0
    for card in cards:
        index: i64 = card
        if card_seat(index) == seat:
            mask |= card_bit(index)
    return mask


def all_in_view(state: State, seat: i64, names: list[str]) -> bool:
    """Whether every copy of these names that a deck may hold lies face up (R87)."""
    side = state.side(seat)
    hidden = side.deck | side.hand | (side.prizes & ~side.face_up)
    for name in names:
        if name.startswith("Radiant ") and side.roster.having(t.IS_RADIANT) & ~hidden:  # R4
            continue
        copies = side.roster.named(name)
        allowed = larger(MOST_COPIES, size(copies))
        if size(copies & ~hidden) < allowed or copies & side.roster.basic_energy:
            return False
    return True


def movable(state: State, context: Context, seat: i64, cards: i64, origin: i64, zone: i64) -> i64:
    """Those of a seat's cards that no effect keeps from going from `origin` to `zone`."""
    if is_end_of_deck(zone):
        zone = t.DECK
    if origin == t.DISCARD and (zone == t.HAND or zone == t.DECK):
        cards &= ~state.side(seat).roster.stay_discarded
    if state.may_answer(q.CANT_MOVE_CARDS) and not context.despite_locks:
        author = card_seat(context.card) if context.cause == t.BY_STADIUM else context.owner
        for ongoing in state.modifiers:
            if ongoing.question != q.CANT_MOVE_CARDS:
                continue
            ban = cast("MoveBan", modifier_of(ongoing))
            if ban.origin != origin or ban.destination != zone or not ban.causes & context.cause:
                continue
            if ban.causes != t.BY_ANYTHING and author == ongoing.seat:
                continue
            if concerns_player(state, ongoing, seat):
                cards &= ~_held_back(state, ongoing, ban, seat)
    return cards


def _held_back(state: State, ongoing: Ongoing, ban: MoveBan, seat: i64) -> i64:
    cards = state.side(seat).roster.everything
    if ban.held_by is not None:
        cards = 0
        for pokemon in state.in_play(ban.held_by.places(state, ongoing) & state.places_of(seat)):
            cards |= pokemon.attached
    return cards if ban.cards is None else cards & ban.cards.among(state, ongoing, seat)
