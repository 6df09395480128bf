"""Writes observations. A card is its catalogue number plus one, and 0 is nothing or unknown."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.encoding.pokemon_rows import slot_of
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import has, larger, lowest, size, smaller, without_lowest
from dresseur.engine.cards import Power
from dresseur.engine.energy import units
from dresseur.engine.frames import Lasting
from dresseur.engine.ids import card_index, card_seat, place_slot
from dresseur.engine.modifier_kinds import Ban
from dresseur.engine.rules import ALL_RULES
from dresseur.engine.state import Pokemon, Side, State
from dresseur.engine.stats import bench_size, max_hp
from dresseur.engine.zones import deck_end
from dresseur.rl import layout

BYTES: Final[i64] = 2 * layout.SIZE
GAME: Final[i64] = layout.start_of("game")
DECISION: Final[i64] = layout.start_of("decision")
OPTION_COUNT: Final[i64] = DECISION + 3
PICKED: Final[i64] = layout.start_of("picked")
PLAYERS: Final[i64] = layout.start_of("players")
POKEMON: Final[i64] = layout.start_of("pokemon")
HAND: Final[i64] = layout.start_of("hand")
DISCARD: Final[i64] = layout.start_of("discard")
DECK: Final[i64] = layout.start_of("deck")
DECK_TOP: Final[i64] = layout.start_of("deck_top")
PRIZES: Final[i64] = layout.start_of("prizes")
ASIDE: Final[i64] = layout.start_of("aside")
FACE_DOWN: Final[i64] = layout.start_of("face_down")
EFFECTS: Final[i64] = layout.start_of("effects")
OPTIONS: Final[i64] = layout.start_of("options")
MAX_OPTIONS: Final[i64] = layout.MAX_OPTIONS
PURPOSES: Final = {purpose: index + 1 for index, purpose in enumerate(layout.PURPOSES)}
LARGEST: Final = 0x7FFF


def write_all(data: bytearray, states: list[State], seats: list[int], full: bool) -> None:
    """Over zeros, what a seat sees of each game: two bytes a number, the low one first."""
    for row in range(len(states)):
        _Encoder(data, row * BYTES).write(states[row], seats[row], full)


@mypyc_attr(acyclic=True, free_list_len=1)
class _Encoder:
    """Fills the zeroed observation that begins at the byte `start`."""

    def __init__(self, data: bytearray, start: i64) -> None:
        self.data = data
        self.start = start
        self.effects: i64 = 0

    def write(self, state: State, seat: i64, full: bool) -> None:
        stadium = state.stadium
        mine = state.turn > 0 and state.seat == seat
        rules: i64 = ALL_RULES.index(state.rules)
        self._four(GAME, state.turn, int(mine), int(state.starter == seat), rules)
        owner: i64 = 0 if stadium == t.NOWHERE else 1 + (card_seat(stadium) ^ seat)
        self._four(GAME + 4, state.spent, _card(state, stadium), owner, int(state.in_checkup))
        self._side(state, state.side(seat), 0, full)
        self._side(state, state.side(seat ^ 1), 1, full)
        if not state.over and state.chooser == seat:
            self._decision(state, seat)

    def _put(self, at: i64, number: i64) -> None:
        if number:
            byte = self.start + 2 * at
            self.data[byte] = number & 255
            self.data[byte + 1] = (number >> 8) & 255

    def _four(self, at: i64, a: i64, b: i64, c: i64, d: i64) -> None:
        self._put(at, a)
        self._put(at + 1, b)
        self._put(at + 2, c)
        self._put(at + 3, d)

    def _cards(self, at: i64, side: Side, cards: i64, room: i64) -> None:
        data = self.data
        card_bytes = side.roster.card_bytes
        byte = self.start + 2 * at
        end = byte + 2 * room
        while cards and byte < end:
            _copy_card(card_bytes, lowest(cards), data, byte)
            cards = without_lowest(cards)
            byte += 2

    def _in_order(self, at: i64, side: Side, cards: list[int], known: i64) -> None:
        for card in cards:
            index = card_index(card)
            if has(known, index):
                _copy_card(side.roster.card_bytes, index, self.data, self.start + 2 * at)
            at += 1

    def _side(self, state: State, side: Side, row: i64, full: bool) -> None:
        known = side.known_other if row else side.known_own | side.hand
        placed = side.placed_other if row else side.placed_own
        if full:
            known = placed = side.roster.everything
        at = PLAYERS + 8 * row
        self._four(at, size(side.hand), len(side.order), len(side.prize_order), size(side.discard))
        bench = bench_size(state, side.seat)
        self._four(at + 4, bench, len(side.face_down), len(side.lost), len(side.used_for_good))
        self._cards(HAND + 60 * row, side, side.hand & known, 60)
        self._cards(DISCARD + 60 * row, side, side.discard, 60)
        self._cards(DECK + 60 * row, side, side.deck & known, 60)
        self._cards(ASIDE + 8 * row, side, side.aside, 8)
        if side.deck & placed:
            self._in_order(DECK_TOP + 12 * row, side, deck_end(side, 12), placed)
        if side.prizes & placed:
            self._in_order(PRIZES + 8 * row, side, side.prize_order, placed)
        if full or not row:
            self._in_order(FACE_DOWN + 8 * row, side, side.face_down, side.roster.everything)
        for lasting in side.lasting:
            self._effect(state, lasting, 19 + row)
        places = state.places_of(side.seat)
        while places:
            pokemon = state.board[lowest(places)]
            places = without_lowest(places)
            self._pokemon(state, side, pokemon, 9 * row + place_slot(pokemon.place))

    def _pokemon(self, state: State, side: Side, pokemon: Pokemon, slot: i64) -> None:
        at = POKEMON + 20 * slot
        hp = larger(0, max_hp(state, pokemon))
        damage = smaller(pokemon.damage, LARGEST)
        self._four(at, pokemon.card.number + 1, hp, damage, pokemon.conditions)
        energy = units(state, pokemon, pokemon.attached)
        self._four(at + 4, energy, pokemon.deeds, int(pokemon.used != 0), size(pokemon.under))
        self._cards(at + 8, side, pokemon.attached, 12)
        for lasting in pokemon.lasting:
            self._effect(state, lasting, slot + 1)

    def _effect(self, state: State, lasting: Lasting, holder: i64) -> None:
        if self.effects < 16:
            power = lasting.power
            kind = _effect_kind(power)
            turns = larger(0, smaller(lasting.last - state.turn, 3))
            self._four(EFFECTS + 4 * self.effects, lasting.source.number + 1, kind, holder, turns)
            self.effects += 1

    def _decision(self, state: State, seat: i64) -> None:
        frame = state.stack[len(state.stack) - 1]
        purpose = state.purpose
        placing = _card(state, frame.placing)
        count = smaller(len(state.options), MAX_OPTIONS)
        self._four(DECISION, PURPOSES[purpose], frame.source.number + 1, placing, count)
        self._four(DECISION + 4, state.least, state.most, len(frame.picks), 0)
        at = PICKED
        for pick in frame.picks:
            if at < PICKED + 16:
                self._put(at, _card(state, o.card_of(pick)) or _slot(pick, seat))
                at += 1
        action: i64 = 0
        while action < count:
            code: i64 = state.options[option_index(state, action)]
            card = _card(state, o.card_of(code))
            if o.verb_of(code) == o.POKEMON:
                card = state.board[o.place_of(code)].card.number + 1
            elif o.verb_of(code) == o.TRIGGER:
                card = state.pending[o.index_of(code)].source.number + 1
            at = OPTIONS + 4 * action
            self._four(at, o.verb_of(code) + 1, card, _slot(code, seat), o.index_of(code))
            action += 1


def option_index(state: State, action: i64) -> i64:
    """If there are too many options, the last action is still "end" or "done"."""
    if action == MAX_OPTIONS - 1:
        return len(state.options) - 1
    return action


def is_legal(state: State, action: i64) -> bool:
    return 0 <= action < smaller(len(state.options), MAX_OPTIONS)


def _copy_card(card_bytes: bytes, index: i64, data: bytearray, byte: i64) -> None:
    data[byte] = card_bytes[2 * index]
    data[byte + 1] = card_bytes[2 * index + 1]


def _card(state: State, card: i64) -> i64:
    if card == t.NOWHERE:
        return 0
    return state.card(card).number + 1


def _slot(code: i64, seat: i64) -> i64:
    return slot_of(o.place_of(code), seat)


def _effect_kind(power: Power) -> i64:
    modifier = power.modifier
    if modifier is None:
        return layout.FIRST_EVENT_KIND + lowest(power.event)
    by_coin = isinstance(modifier, Ban) and modifier.coins > 0
    return (layout.COIN_KINDS if by_coin else layout.EFFECT_KINDS).get(
        power.question, layout.OTHER_KIND
    )
