"""A game as plain data.

Lists are shared between clones and replaced rather than changed, except those that `clone`
copies, the board and the stack. A deck's order is copied when it is about to change.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, without_lowest
from dresseur.engine.cards import NO_CARD, CardDef, Roster
from dresseur.engine.chance import Stream
from dresseur.engine.frames import NO_CARDS, Frame, Lasting, Ongoing
from dresseur.engine.ids import active_place, card_index, card_seat, place_seat, places_at
from dresseur.engine.questions import hint_of
from dresseur.engine.rules import Rules

NO_LASTING: Final[list[Lasting]] = []
NO_ONGOING: Final[list[Ongoing]] = []
NO_FRAMES: Final[list[Frame]] = []
NO_DEFS: Final[list[CardDef]] = []
NO_NAMES: Final[list[str]] = []
NO_SCRIPT: Final[list[list[CardDef]]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Pokemon:
    """A Pokémon in play. `top` is a card's id; `under` and `attached` are masks."""

    def __init__(self, card: CardDef, top: i64, place: i64, serial: i64) -> None:
        self.card = card
        self.top = top
        self.place = place
        self.seat = place_seat(place)
        self.serial = serial
        self.under: i64 = 0
        self.attached: i64 = 0
        self.damage: i64 = 0
        self.conditions: i64 = 0
        self.deeds: i64 = 0
        self.used: i64 = 0
        self.lasting = NO_LASTING
        self.locking = False
        self.attack = ""
        self.attack_turn: i64 = 0
        self.damage_taken: i64 = 0
        self.damage_turn: i64 = 0
        # From a lethal hit until the Knock Out: that it was one, and how things stood before it.
        self.struck_down = False
        self.place_when_hit: i64 = 0
        self.damage_before_hit: i64 = 0
        self.past_saving = False
        self.knocked_out = False

    def clone(self) -> Pokemon:
        copy = Pokemon(self.card, self.top, self.place, self.serial)
        copy.under = self.under
        copy.attached = self.attached
        copy.damage = self.damage
        copy.conditions = self.conditions
        copy.deeds = self.deeds
        copy.used = self.used
        copy.lasting = self.lasting
        copy.locking = self.locking
        copy.attack = self.attack
        copy.attack_turn = self.attack_turn
        copy.damage_taken = self.damage_taken
        copy.damage_turn = self.damage_turn
        copy.struck_down = self.struck_down
        copy.place_when_hit = self.place_when_hit
        copy.damage_before_hit = self.damage_before_hit
        copy.past_saving = self.past_saving
        copy.knocked_out = self.knocked_out
        return copy


NOBODY: Final = Pokemon(NO_CARD, t.NOWHERE, t.GHOST, 0)


@mypyc_attr(acyclic=True)
class Side:
    """One player's cards and history. Zones are masks over `roster`; `order` ends with the top.

    Of this side's hidden cards, `known_*` are those whose zone a viewer knows (the owner, or the
    other player) and `placed_*` those whose exact position they know. `sunk` are those that the
    owner knows were shuffled together and put at the bottom.
    """

    def __init__(self, seat: i64, roster: Roster, shuffles: Stream, order: list[int]) -> None:
        self.seat = seat
        self.roster = roster
        self.shuffles = shuffles
        self.order = order
        self.unshared_order = NO_CARDS
        self.deck: i64 = 0
        self.hand: i64 = 0
        self.discard: i64 = 0
        self.lost_zone: i64 = 0
        self.aside: i64 = 0
        self.prizes: i64 = 0
        self.prize_order = NO_CARDS
        self.face_up: i64 = 0
        self.face_down = NO_CARDS
        self.known_own: i64 = 0
        self.known_other: i64 = 0
        self.placed_own: i64 = 0
        self.placed_other: i64 = 0
        self.sunk: i64 = 0
        self.window: i64 = 0
        self.window_revealed = False
        self.shuffle_due = False
        self.script = NO_SCRIPT
        self.random_script = NO_SCRIPT
        self.mulligans: i64 = 0
        self.must_mulligan = False
        self.lasting = NO_LASTING
        self.used_names = NO_NAMES
        self.used_for_good = NO_NAMES
        self.vstar_used = False
        # The serials of the Pokémon that did so in this side's latest turn, if a card may ask.
        self.retreated = NO_CARDS
        self.moved_up = NO_CARDS
        self.lost = NO_DEFS
        self.lost_to_damage = NO_DEFS
        self.lost_extra_types: i64 = 0  # what Abilities added to the types of those
        self.attacker = NO_CARD
        self.attack = ""
        self.attack_turn: i64 = 0
        self.prizes_owed: i64 = 0
        self.prizes_last_turn: i64 = 0
        self.poison: i64 = 1
        self.burn: i64 = 2
        self.confusion: i64 = 3
        self.sleep_coins: i64 = 1

    def order_to_change(self) -> list[int]:
        """`order`, as a list that no clone shares."""
        if self.order is not self.unshared_order or self.order is NO_CARDS:
            self.order = self.unshared_order = self.order.copy()
        return self.order

    def clone(self) -> Side:
        self.unshared_order = NO_CARDS
        copy = Side(self.seat, self.roster, self.shuffles.clone(), self.order)
        copy.deck = self.deck
        copy.hand = self.hand
        copy.discard = self.discard
        copy.lost_zone = self.lost_zone
        copy.aside = self.aside
        copy.prizes = self.prizes
        copy.prize_order = self.prize_order
        copy.face_up = self.face_up
        copy.face_down = self.face_down
        copy.known_own = self.known_own
        copy.known_other = self.known_other
        copy.placed_own = self.placed_own
        copy.placed_other = self.placed_other
        copy.sunk = self.sunk
        copy.window = self.window
        copy.window_revealed = self.window_revealed
        copy.shuffle_due = self.shuffle_due
        copy.script = self.script
        copy.random_script = self.random_script
        copy.mulligans = self.mulligans
        copy.must_mulligan = self.must_mulligan
        copy.lasting = self.lasting
        copy.used_names = self.used_names
        copy.used_for_good = self.used_for_good
        copy.vstar_used = self.vstar_used
        copy.retreated = self.retreated
        copy.moved_up = self.moved_up
        copy.lost = self.lost
        copy.lost_to_damage = self.lost_to_damage
        copy.lost_extra_types = self.lost_extra_types
        copy.attacker = self.attacker
        copy.attack = self.attack
        copy.attack_turn = self.attack_turn
        copy.prizes_owed = self.prizes_owed
        copy.prizes_last_turn = self.prizes_last_turn
        copy.poison = self.poison
        copy.burn = self.burn
        copy.confusion = self.confusion
        copy.sleep_coins = self.sleep_coins
        return copy


class Event:
    """One thing that happened.

    `seen` has a bit for each seat that may know `cards`. `parts` explains a damage figure.
    """

    def __init__(self, kind: str, seat: i64, turn: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.turn = turn
        self.cards: list[CardDef] = []
        self.seen: i64 = t.EVERYONE
        self.pokemon: Pokemon | None = None
        self.source = NO_CARD
        self.origin: i64 = t.NOWHERE
        self.destination: i64 = t.NOWHERE
        self.amount: i64 = 0
        self.detail = ""
        self.parts: list[tuple[str, int, CardDef]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class State:
    """A whole game, stopped at a decision."""

    def __init__(self, a: Side, b: Side, coins: Stream, board: list[Pokemon], rules: Rules) -> None:
        self.a = a
        self.b = b
        self.coins = coins
        self.board = board
        self.rules = rules
        self.coin_script = ""
        self.present: i64 = 0
        self.serials: i64 = 0
        self.stadium: i64 = t.NOWHERE
        self.stadium_half: i64 = t.NOWHERE
        self.has_lasting = False
        self.turn: i64 = 0
        self.seat: i64 = 0
        self.starter: i64 = 0
        self.in_checkup = False
        self.turn_ends = False
        self.another_turn = False
        self.spent: i64 = 0
        self.played = NO_DEFS
        self.decisions: i64 = 0
        self.attacker: i64 = t.NOWHERE
        self.attack = ""
        self.leaving = NO_CARDS
        self.leaving_to: i64 = t.DISCARD
        self.cuts_first: i64 = 0
        self.knocking_out = False
        self.stack: list[Frame] = []
        self.pending = NO_FRAMES
        self.modifiers = NO_ONGOING
        self.triggers = NO_ONGOING
        self.hints: i64 = 0
        self.events: i64 = 0
        self.judging_locks = False
        self.over = False
        self.winner: i64 = t.NOWHERE
        self.reason = ""
        self.waiting = False
        self.chooser: i64 = 0
        self.purpose = ""
        self.options = NO_CARDS
        self.least: i64 = 0
        self.most: i64 = 0
        self.shown: i64 = 0
        self.shown_seat: i64 = 0
        self.culprit = NO_CARD
        # Set on a copy that is dropped after this turn, to spare it the next one's options.
        self.only_turn: i64 = t.NOWHERE
        self.log: list[Event] | None = None

    def side(self, seat: i64) -> Side:
        return self.b if seat else self.a

    def card(self, card: i64) -> CardDef:
        return self.side(card_seat(card)).roster.cards[card_index(card)]

    def may_answer(self, question: i64) -> bool:
        """False if no continuous effect in force answers the question."""
        return self.hints & hint_of(question) != 0

    def places_of(self, seat: i64) -> i64:
        return self.present & places_at(seat, t.SEAT_PLACES)

    def bench_of(self, seat: i64) -> i64:
        return self.present & places_at(seat, t.BENCH_SLOTS)

    def has_active(self, seat: i64) -> bool:
        return has(self.present, active_place(seat))

    def active(self, seat: i64) -> Pokemon:
        """NOBODY while the Active Spot is empty."""
        return self.board[active_place(seat)]

    def player_of(self, turn: i64) -> i64:
        return self.starter if turn & 1 else self.starter ^ 1

    def is_won_by(self, seat: i64) -> bool:
        return self.over and self.winner == seat

    def chooser_is_attacking(self) -> bool:
        """Whether the pending decision is within an attack of the seat that makes it."""
        return self.stack[-1].cause == t.BY_ATTACK and self.seat == self.chooser

    def first_of(self, places: i64) -> Pokemon:
        return self.board[lowest(places)]

    def in_play(self, places: i64) -> list[Pokemon]:
        found: list[Pokemon] = []
        places &= self.present
        while places:
            found.append(self.board[lowest(places)])
            places = without_lowest(places)
        return found

    def clone(self) -> State:
        """An independent copy with the same future. It keeps no log."""
        board = self.board.copy()
        places = self.present
        while places:
            place = lowest(places)
            board[place] = board[place].clone()
            places = without_lowest(places)
        copy = State(self.a.clone(), self.b.clone(), self.coins.clone(), board, self.rules)
        for frame in self.stack:
            copy.stack.append(frame.clone())
        if len(self.pending) > 0:
            copy.pending = [frame.clone() for frame in self.pending]
        copy.coin_script = self.coin_script
        copy.present = self.present
        copy.serials = self.serials
        copy.stadium = self.stadium
        copy.stadium_half = self.stadium_half
        copy.has_lasting = self.has_lasting
        copy.turn = self.turn
        copy.seat = self.seat
        copy.starter = self.starter
        copy.in_checkup = self.in_checkup
        copy.turn_ends = self.turn_ends
        copy.another_turn = self.another_turn
        copy.spent = self.spent
        copy.played = self.played
        copy.decisions = self.decisions
        copy.attacker = self.attacker
        copy.attack = self.attack
        copy.leaving = self.leaving
        copy.leaving_to = self.leaving_to
        copy.cuts_first = self.cuts_first
        copy.knocking_out = self.knocking_out
        copy.modifiers = self.modifiers
        copy.triggers = self.triggers
        copy.hints = self.hints
        copy.events = self.events
        copy.over = self.over
        copy.winner = self.winner
        copy.reason = self.reason
        copy.waiting = self.waiting
        copy.chooser = self.chooser
        copy.purpose = self.purpose
        copy.options = self.options
        copy.least = self.least
        copy.most = self.most
        copy.shown = self.shown
        copy.shown_seat = self.shown_seat
        return copy


def blank_state(a: Roster, b: Roster, chance: tuple[Stream, Stream, Stream], rules: Rules) -> State:
    return State(
        Side(0, a, chance[1], []), Side(1, b, chance[2], []), chance[0], [NOBODY] * 32, rules
    )
