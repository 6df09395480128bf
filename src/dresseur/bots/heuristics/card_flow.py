"""What the steps that move cards would bring, and where they would leave hands and decks."""

from __future__ import annotations

from typing import Final

from dresseur.bots.heuristics import guesses
from dresseur.bots.heuristics.needs import Needs
from dresseur.bots.heuristics.worth import attached_value, deck_risk, hand_value
from dresseur.effects.groups import seat_of, seats_of
from dresseur.effects.looking import Draw
from dresseur.effects.moving import MoveCards
from dresseur.effects.picking import ANY_NUMBER, EVERY_ONE, NO_LIMIT, UP_TO, Cards
from dresseur.effects.piles import DeckEnd, Seen, Zone
from dresseur.effects.placing import ONE_TO_EACH, Evolve, Place, Swap
from dresseur.engine import terms as t
from dresseur.engine.bits import has, members, single, size
from dresseur.engine.frames import NO_CARDS, Frame
from dresseur.engine.ids import card_id, card_ids, card_index, card_seat, is_active
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.state import NOBODY, Pokemon
from dresseur.engine.stats import bench_room
from dresseur.engine.zones import holder_of

OPPOSING_CARD: Final = 7
FUEL: Final = 14


class CardFlow:
    """An estimate of what moving cards would bring a seat.

    `hand` is what is left of the seat's hand, and `drawn` counts the cards added to it.
    """

    def __init__(self, needs: Needs, hand: int) -> None:
        self.needs = needs
        self.hand = hand
        self.drawn = 0
        self.deck = len(needs.side.order)
        self.their_hand: int = size(needs.state.side(needs.seat ^ 1).hand)
        self.seen = 0
        self.aside = 0
        self.stacks_attack = False

    def clone(self) -> CardFlow:
        copy = CardFlow(self.needs, self.hand)
        copy.drawn = self.drawn
        copy.deck = self.deck
        copy.their_hand = self.their_hand
        copy.seen = self.seen
        copy.aside = self.aside
        return copy

    def deck_change(self) -> int:
        return deck_risk(len(self.needs.side.order)) - deck_risk(self.deck)

    def draw(self, frame: Frame, step: Draw) -> int:
        needs = self.needs
        count = guesses.amount(needs.state, frame, needs.seat, step.count)
        if frame.seat != needs.seat:
            frame.count = max(0, count - self.their_hand) if step.until else count
            self.their_hand += frame.count
            return -OPPOSING_CARD * frame.count
        held: int = size(self.hand) + self.drawn
        count = max(0, min(self.deck, count - held if step.until else count))
        frame.count = count
        self.deck -= count
        self.drawn += count
        if needs.roles.counts_hand:
            held = min(held, 5 if held < 14 else 9)
        return sum([14 if n < 7 else 9 if n < 11 else 4 for n in range(held, held + count)])

    def _limit(self, frame: Frame, cards: Cards) -> int:
        if cards.count is None:
            return NO_LIMIT
        return guesses.amount(self.needs.state, frame, self.needs.seat, cards.count)

    def _own(self, frame: Frame, cards: Cards) -> int:
        """The seat's cards that might be picked, as far as it knows."""
        needs = self.needs
        pile = cards.pile
        if self.aside and isinstance(pile, Zone) and pile.place == t.ASIDE:
            return self.aside
        if not guesses.is_hidden(pile, frame, needs.seat):
            found: int = cards.candidates(needs.state, frame, needs.seat)
            return found & self.hand if pile.reads_hand() else found
        if isinstance(pile, (Zone, DeckEnd)) and not has(seats_of(frame, pile.player), needs.seat):
            return 0
        found = maybe_in_deck(needs.side)
        if cards.fitting is not None:
            found &= cards.fitting.among(needs.state, frame, needs.seat)
        return found

    def move(self, frame: Frame, step: MoveCards) -> int:
        """Leaves in `frame.count` how many cards would move."""
        needs = self.needs
        pile = step.cards.pile
        origin: int = pile.zone(needs.state, frame)
        limit = self._limit(frame, step.cards)
        frame.count = 0
        if origin == t.IN_PLAY:
            value = self._from_play(frame, step, limit)
        elif origin == t.STADIUM_SPOT:
            stadium = needs.state.stadium
            frame.count = 0 if stadium == t.NOWHERE else 1
            value = frame.count * (-10 if card_seat(stadium) == needs.seat else 15)
        elif isinstance(pile, DeckEnd):
            value = self._from_deck_end(frame, pile, step.to)
        elif isinstance(pile, Zone) and seat_of(frame, pile.player) != needs.seat:
            value = self._opposing(frame, step, origin, limit)
        elif step.to == t.TOP and awaits_top_card(needs) and not isinstance(pile, Seen):
            value = self._stack(frame, step)
        elif origin == t.HAND and step.to != t.BENCH:
            value = self._from_hand(frame, step, limit)
        else:
            value = self._fetch(frame, step, origin, limit)
        frame.cards = NO_CARDS
        return value

    def _stack(self, frame: Frame, step: MoveCards) -> int:
        best = 0
        for index in members(self._own(frame, step.cards), 0):
            best = max(best, self.needs.profiles[index].lends_from_top)
        frame.count = 1
        self.stacks_attack = True
        top: int = guesses.top_card(self.needs.side)
        return best - 30 - (0 if top == t.NOWHERE else self.needs.profiles[top].lends_from_top)

    def _from_play(self, frame: Frame, step: MoveCards, limit: int) -> int:
        needs = self.needs
        values: list[int] = []
        for seat in range(2):
            for card in card_ids(step.cards.candidates(needs.state, frame, seat), seat):
                holder = holder_of(needs.state, card)
                value = 0 if holder is NOBODY else attached_value(needs, card_index(card), holder)
                values.append(
                    value if seat != needs.seat else -value // (2 if step.to == t.HAND else 1)
                )
        values.sort(reverse=True)
        frame.count = min(limit, len(values))
        return sum(values[:limit])

    def _from_deck_end(self, frame: Frame, pile: DeckEnd, to: int) -> int:
        count = guesses.amount(self.needs.state, frame, self.needs.seat, pile.count)
        frame.count = count
        if seat_of(frame, pile.player) != self.needs.seat:
            return 4 * count
        if to == t.DISCARD or to == t.HAND:
            self.deck -= count
        return 12 * count if to == t.HAND else 0

    def _opposing(self, frame: Frame, step: MoveCards, origin: int, limit: int) -> int:
        if origin != t.HAND:
            frame.count = 1
            return -OPPOSING_CARD
        count = min(limit, self.their_hand if step.cards.fitting is None else self.their_hand // 3)
        self.their_hand -= count
        frame.count = count
        return OPPOSING_CARD * count

    def _from_hand(self, frame: Frame, step: MoveCards, limit: int) -> int:
        cards = self._own(frame, step.cards)
        mode = step.cards.mode
        if (mode == UP_TO or mode == ANY_NUMBER) and frame.cause != t.BY_ATTACK:
            limit = min(limit, 2)
        wants = self.needs.wants(cards, self.hand, limit, False)
        for index in members(cards, 0)[: len(wants)]:
            self.hand &= ~single(index)
        frame.count = len(wants)
        lost = sum([hand_value(want) for want in wants])
        if step.to == t.DISCARD:
            return FUEL * min(len(wants), size(cards & self.needs.roles.fuel)) - lost
        self.deck += len(wants)
        return -lost * 2 // 3

    def _fetch(self, frame: Frame, step: MoveCards, origin: int, limit: int) -> int:
        needs = self.needs
        cards = self._own(frame, step.cards)
        looking = isinstance(step.cards.pile, Seen)
        if looking:
            limit = min(limit, self.seen, 1 + size(cards) * self.seen // max(1, self.deck))
        if step.to == t.BENCH:
            values = self._benched(cards, min(limit, bench_room(needs.state, needs.seat)))
        elif step.to == t.HAND or (step.to == t.TOP and not looking):
            wants = needs.wants(cards, self.hand, min(limit, 8), True)
            values = [3 + hand_value(want) for want in wants]
        elif step.to == t.ASIDE:
            self.aside = cards
            values = [1] * min(limit, size(cards))
        else:
            values = [3] * min(limit, size(cards)) if origin == t.DISCARD else []
        frame.count = len(values)
        if step.to == t.HAND:
            self.drawn += len(values)
        if origin == t.DECK and step.to != t.TOP:
            self.deck -= len(values)
        elif origin == t.DISCARD and step.to != t.HAND and step.to != t.BENCH:
            self.deck += len(values)
        return sum(values) // (2 if looking or step.to == t.TOP else 1)

    def _benched(self, cards: int, limit: int) -> list[int]:
        values: list[int] = []
        coming = 0
        while len(values) < limit:
            best = 0
            chosen = 0
            for index in members(cards & ~coming, 0):
                value = self.needs.bench_value(index, coming)
                if value > best:
                    best = value
                    chosen = single(index)
            if not chosen:
                break
            coming |= chosen
            values.append(5 + best // 2)
        return values

    def place(self, frame: Frame, step: Place) -> int:
        """Attaching, moving Energy, evolving and swapping."""
        needs = self.needs
        state = needs.state
        origin: int = step.cards.pile.zone(state, frame)
        places = step.target.places(state, frame)
        hosts = state.in_play(places & state.places_of(needs.seat))
        if len(hosts) == 0:
            frame.count = 1 if places else 0
            return 10 * frame.count if origin == t.IN_PLAY else 0
        cards = self._own(frame, step.cards)
        limit = min(self._limit(frame, step.cards), size(cards), 4)
        if step.spread == ONE_TO_EACH:
            limit = min(limit, len(hosts))
        if self.aside:
            limit = min(limit, 1)
        best = -1000
        while cards:
            index = members(cards, 0)[0]
            cards &= ~(single(index) if origin == t.IN_PLAY else needs.roster.twins[index])
            for host in hosts:
                if step.accepts(state, card_id(needs.seat, index), host):
                    value = placing_value(needs, frame, step, index, host, 0)
                    if value > best:
                        best = value
                        frame.it = single(host.place)
        frame.count = 0 if best == -1000 else limit
        if frame.count == 0:
            return 0
        if origin == t.DECK:
            self.deck -= limit
        if origin == t.IN_PLAY:
            return best // 3 if step.cards.mode != EVERY_ONE else best // 4
        value = (8 + best // 2) * (limit + 1) // 2
        return value // 2 if isinstance(step.cards.pile, Seen) else value


def awaits_top_card(needs: Needs) -> bool:
    """Whether the Active Pokémon is about to use an attack of the deck's top card."""
    if len(needs.team) == 0 or needs.state.turn <= 1:
        return False
    active = needs.team[0]
    return needs.profile(active).copies_top and needs.ready_rating(active) > 0


def placing_value(
    needs: Needs, frame: Frame, step: Place, index: int, host: Pokemon, more: int
) -> int:
    """Of one of the seat's cards on one of its Pokémon, less what it is worth where it is."""
    if isinstance(step, Evolve):
        return 150 + evolving_value(needs, index, host)
    if isinstance(step, Swap):
        return needs.profiles[index].promise - needs.profile(host).promise - 30
    value = needs.attach_value(index, host, more)
    holder = holder_of(needs.state, card_id(needs.seat, index))
    if holder is NOBODY:
        return value
    if frame.cause == t.BY_ABILITY and not is_active(
        host.place
    ):  # so as not to move it back and forth
        value -= 60 if not is_active(holder.place) else 500
    return value - needs.attach_value(index, holder) - 15


def evolving_value(needs: Needs, index: int, host: Pokemon) -> int:
    energy: int = size(host.attached)
    return (
        needs.profiles[index].promise // 4 + 25 * energy + (0 if not is_active(host.place) else 10)
    )
