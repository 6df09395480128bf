"""A row for each option of a decision."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.encoding.additions import AdditionColumns
from dresseur.encoding.changes import Change
from dresseur.encoding.pokemon_rows import TAKES, slot_of
from dresseur.encoding.preview import is_previewed, previewed
from dresseur.encoding.replies import ReplyColumns
from dresseur.encoding.rows import Layout, flag, put, put_card, put_rank
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import lowest, single, size, without_lowest
from dresseur.engine.cards import NO_CARD, CardDef
from dresseur.engine.energy import missing_energy, units
from dresseur.engine.ids import card_bit, card_index, card_seat, is_active
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.state import Pokemon, Side, State
from dresseur.engine.stats import retreat_cost

VERBS: Final = 18

OPTION: Final = Layout(["card"])
SLOT: Final[i64] = OPTION.figure("slot", 16)
VERB: Final[i64] = OPTION.figures("verb", list(o.VERB_NAMES[:VERBS]))
INDEX: Final[i64] = OPTION.numbered("index", 4)
NUMBER: Final[i64] = OPTION.figure("number", 4)
IS_LAST: Final[i64] = OPTION.figure("is_last")
THEIRS: Final[i64] = OPTION.figure("card_is_theirs")
COPIES: Final[i64] = OPTION.figures("copies_in", ["hand", "deck", "discard", "play", "picks"], 2)
EVOLVES: Final[i64] = OPTION.figures("evolves", ["now", "later", "from_basic", "from_hand"])
EVOLUTION_IN_HAND: Final[i64] = OPTION.figure("evolution_in_hand")
PLAYABLE: Final[i64] = OPTION.figure("turn_allows_it")
PAYS: Final[i64] = OPTION.figures("pays_towards", ["first_attack", "last_attack"])
COMPLETES: Final[i64] = OPTION.figures("completes", ["first_attack", "last_attack", "retreat"])
COMPLETES_ACTIVE: Final[i64] = OPTION.figure("completes_active_attack")
WINS: Final[i64] = OPTION.figure("wins")
LOSES: Final[i64] = OPTION.figure("loses")
HARMLESS: Final[i64] = OPTION.figure("harms_nothing")
CHANGES: Final = [
    *[("prizes_taken", 1), ("active_damage", 16), ("bench_damage", 8), ("healed", 8)],
    *[("energy_gained", 2), ("energy_lost", 2), ("cards_gained", 4), ("cards_lost", 4)],
    *[("pokemon_gained", 2), ("pokemon_lost", 1), ("conditions", 1), ("lasting_effects", 1)],
]
MY_CHANGES: Final[i64] = min([OPTION.figure(f"my_{name}", unit) for name, unit in CHANGES])
THEIR_CHANGES: Final[i64] = min([OPTION.figure(f"their_{name}", unit) for name, unit in CHANGES])
ADDITIONS: Final = AdditionColumns(OPTION)
REPLY: Final = ReplyColumns(OPTION)


def option_rows(state: State, mine: list[bytearray]) -> list[bytearray]:
    """`mine` are the rows of the deciding seat's Pokémon."""
    rows: list[bytearray] = []
    previews: list[State] = []
    threat: i64 = mine[0][TAKES + 1] if mine else 0
    for index, code in enumerate(state.options):
        row = _option_row(state, index)
        if is_previewed(state, code):
            after = previewed(state, index)
            _preview(row, state, after)
            REPLY.fill(row, state, after, threat)
            previews.append(after)
        rows.append(row)
    if state.purpose == "main" and previews:
        ADDITIONS.fill(rows, state, previews)
    elif state.purpose == "to_hand":
        ADDITIONS.fill_fetches(rows, state)
    return rows


def _option_row(state: State, index: i64) -> bytearray:
    seat = state.chooser
    code: i64 = state.options[index]
    verb = o.verb_of(code)
    place = o.place_of(code)
    card = state.stack[-1].placing if verb == o.POKEMON else o.card_of(code)
    row = OPTION.new_row()
    put(row, SLOT, slot_of(place, seat))
    put_rank(row, VERB, verb, VERBS)
    put_rank(row, INDEX, o.index_of(code), 4)
    put(row, NUMBER, o.index_of(code))
    flag(row, IS_LAST, index == len(state.options) - 1)
    put_card(row, 0, _card_named(state, code, card))
    if card != t.NOWHERE and verb != o.ATTACK and verb != o.RETREAT:
        if card_seat(card) == seat:
            _own_card(row, state, card, place)
        else:
            row[THEIRS] = 1
    return row


def _card_named(state: State, code: i64, card: i64) -> CardDef:
    if card != t.NOWHERE:
        return state.card(card)
    verb = o.verb_of(code)
    if verb == o.TRIGGER:
        return state.pending[o.index_of(code)].source
    return NO_CARD if verb == o.END else state.stack[-1].source


def _own_card(row: bytearray, state: State, card: i64, place: i64) -> None:
    seat = state.chooser
    side = state.side(seat)
    source = state.card(card)
    copies = side.roster.copies_at[card_index(card)].mask
    put(row, COPIES, size(copies & side.hand))
    put(row, COPIES + 1, size(copies & maybe_in_deck(side)))
    put(row, COPIES + 2, size(copies & side.discard))
    elsewhere = side.hand | side.deck | side.prizes | side.discard | side.aside | side.lost_zone
    put(row, COPIES + 3, size(copies & ~elsewhere))
    put(row, COPIES + 4, size(copies & o.picked_cards(state.stack[-1], seat)))
    if source.traits & t.IS_POKEMON:
        _kinship(row, state, side, source)
    elif source.traits & t.IS_SUPPORTER:
        flag(row, PLAYABLE, not state.spent & t.SPENT_SUPPORTER and state.turn > 1)
    elif source.traits & t.IS_ENERGY:
        flag(row, PLAYABLE, not state.spent & t.SPENT_ENERGY)
        holders = state.places_of(seat) if place == t.NOWHERE else single(place)
        for pokemon in state.in_play(holders & state.places_of(seat)):
            _payment(row, state, pokemon, card_bit(card))


def _kinship(row: bytearray, state: State, side: Side, card: CardDef) -> None:
    if card.traits & t.IS_EVOLUTION:
        for pokemon in state.in_play(state.places_of(side.seat)):
            if pokemon.card.name == card.evolves_from:
                row[EVOLVES + (1 if pokemon.deeds & t.ENTERED or state.turn <= 2 else 0)] = 1
            elif pokemon.card.name == card.basic_name:
                row[EVOLVES + 2] = 1
    hand = side.hand & (side.roster.basics | side.roster.evolutions)
    while hand:
        other = side.roster.cards[lowest(hand)]
        hand = without_lowest(hand)
        flag(row, EVOLVES + 3, other.name == card.evolves_from)
        flag(row, EVOLUTION_IN_HAND, other.evolves_from == card.name)


def _payment(row: bytearray, state: State, pokemon: Pokemon, energy: i64) -> None:
    """What this Energy card would pay for on a Pokémon, or pays for if it is attached there."""
    fed = pokemon.clone()
    fed.attached |= energy
    unfed = pokemon
    if pokemon.attached & energy:
        unfed = pokemon.clone()
        unfed.attached &= ~energy
    attacks = pokemon.card.attacks
    for position, attack in enumerate(attacks):
        before = missing_energy(state, unfed, attack)
        after = missing_energy(state, fed, attack) if before else 0
        if after < before:
            column: i64 = 1 if position == len(attacks) - 1 else 0
            row[PAYS + column] = 1
            flag(row, COMPLETES + column, after == 0)
            flag(row, COMPLETES_ACTIVE, after == 0 and is_active(pokemon.place))
    if is_active(pokemon.place):
        cost = retreat_cost(state, pokemon)
        short = units(state, unfed, unfed.attached) < cost
        flag(row, COMPLETES + 2, short and units(state, fed, fed.attached) >= cost)


def _preview(row: bytearray, state: State, after: State) -> None:
    seat = state.chooser
    if after.over and after.winner != t.NOWHERE:
        row[WINS if after.winner == seat else LOSES] = 1
    theirs = Change(state, after, seat ^ 1)
    _changes(row, MY_CHANGES, Change(state, after, seat))
    _changes(row, THEIR_CHANGES, theirs)
    flag(row, HARMLESS, theirs.active_damage <= 0 and theirs.bench_damage <= 0)


def _changes(row: bytearray, at: i64, change: Change) -> None:
    put(row, at, change.prizes)
    put(row, at + 1, change.active_damage // 10)
    put(row, at + 2, change.bench_damage // 10)
    put(row, at + 3, -(change.active_damage + change.bench_damage) // 10)
    put(row, at + 4, change.energy)
    put(row, at + 5, -change.energy)
    put(row, at + 6, change.hand)
    put(row, at + 7, -change.hand)
    put(row, at + 8, change.pokemon)
    put(row, at + 9, -change.pokemon)
    put(row, at + 10, change.conditions)
    put(row, at + 11, change.effects)
