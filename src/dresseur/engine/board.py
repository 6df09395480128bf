"""Pokémon entering play, moving, evolving and leaving."""

from __future__ import annotations

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, has_gap, lowest, members, single, swapped
from dresseur.engine.cards import CardDef
from dresseur.engine.events import record, record_cards
from dresseur.engine.frames import Frame
from dresseur.engine.ids import (
    active_place,
    card_bit,
    card_ids,
    card_seat,
    place_at,
    places_at,
    slots_of,
)
from dresseur.engine.index import reindex
from dresseur.engine.modifiers import conditions_of, gather
from dresseur.engine.state import NO_LASTING, NOBODY, Pokemon, Side, State
from dresseur.engine.triggers import fire, fire_attached
from dresseur.engine.zones import (
    is_end_of_deck,
    lift,
    move_mask,
    put,
    schedule_shuffle,
    shuffle_if_due,
    zone_of,
)


def enter(state: State, card: i64, place: i64) -> Pokemon:
    """Make a lifted card a Pokémon in play."""
    state.serials += 1
    pokemon = Pokemon(state.card(card), card, place, state.serials)
    pokemon.deeds = t.ENTERED
    state.board[place] = pokemon
    state.present |= single(place)
    if len(pokemon.card.passives) > 0:
        reindex(state)
    return pokemon


def bench(state: State, card: i64) -> Pokemon:
    seat = card_seat(card)
    origin = zone_of(state, card)
    lift(state, card, t.EVERYONE)
    pokemon = enter(state, card, lowest(~state.present & places_at(seat, t.BENCH_SLOTS)))
    if state.log is not None:
        record_cards(state, "bench", [card], t.EVERYONE, origin, t.BENCH, pokemon)
    if seat == state.seat and not state.in_checkup:
        fire(state, q.ON_BENCHED, pokemon, NOBODY, 0)
    if origin == t.HAND:
        fire(state, q.ON_PUT_FROM_HAND, pokemon, NOBODY, 0)
    return pokemon


def attach(state: State, card: i64, pokemon: Pokemon, origin: i64) -> None:
    lift(state, card, t.EVERYONE)
    bit: i64 = card_bit(card)
    pokemon.attached |= bit
    roster = state.side(pokemon.seat).roster
    if roster.with_passives & bit:
        reindex(state)
    if state.log is not None:
        record_cards(state, "attach", [card], t.EVERYONE, origin, t.IN_PLAY, pokemon)
    if origin == t.HAND:
        if roster.tools & bit:
            pokemon.deeds |= t.GOT_TOOL
        else:
            fire_attached(state, card, pokemon)


def _exchange(state: State, first: i64, second: i64) -> None:
    """Exchange two places, and every reference to them."""
    one = state.board[first]
    two = state.board[second]
    state.board[first] = two
    state.board[second] = one
    if has(state.present, first):
        one.place = second
    if has(state.present, second):
        two.place = first
    state.present = swapped(state.present, first, second)
    state.attacker = _exchanged(state.attacker, first, second)
    for frame in state.stack:
        _exchange_in(frame, first, second)
    for frame in state.pending:
        _exchange_in(frame, first, second)


def _exchanged(place: i64, first: i64, second: i64) -> i64:
    if place == first:
        return second
    return first if place == second else place


def _exchange_in(frame: Frame, first: i64, second: i64) -> None:
    frame.this = _exchanged(frame.this, first, second)
    frame.it = swapped(frame.it, first, second)
    frame.other = swapped(frame.other, first, second)
    frame.remaining = swapped(frame.remaining, first, second)


def _shed_attack_effects(pokemon: Pokemon) -> None:
    if len(pokemon.lasting) > 0:
        pokemon.lasting = [kept for kept in pokemon.lasting if kept.power.cause != t.BY_ATTACK]


def switch(state: State, newcomer: Pokemon, kind: str) -> None:
    """Bring a Benched Pokémon to the Active Spot, which may be empty (R34)."""
    seat = newcomer.seat
    leaver = state.active(seat) if state.has_active(seat) else NOBODY
    _exchange(state, active_place(seat), newcomer.place)
    newcomer.deeds |= t.MOVED_UP
    if leaver is not NOBODY:
        leaver.conditions = 0
        _shed_attack_effects(leaver)
    if (state.a.roster.mechanics | state.b.roster.mechanics) & t.RECALLS_MOVES:
        _note_move(state, newcomer, leaver if kind == "retreat" else NOBODY)
    reindex(state)
    record(state, kind, seat, newcomer)
    fire(state, q.ON_MOVED_UP, newcomer, NOBODY, 0)
    if leaver is not NOBODY:
        fire(state, q.ON_MOVED_BACK, leaver, NOBODY, 0)


def _note_move(state: State, newcomer: Pokemon, retreater: Pokemon) -> None:
    if newcomer.seat == state.seat and not state.in_checkup:
        side = state.side(newcomer.seat)
        side.moved_up = sorted({*side.moved_up, newcomer.serial})
        if retreater is not NOBODY:
            side.retreated = [retreater.serial]


def _forget_moves(side: Side, pokemon: Pokemon) -> None:
    if len(side.moved_up) > 0 or len(side.retreated) > 0:
        side.moved_up = [serial for serial in side.moved_up if serial != pokemon.serial]
        side.retreated = [serial for serial in side.retreated if serial != pokemon.serial]


def close_gaps(state: State, seat: i64) -> None:
    if has_gap(slots_of(state.bench_of(seat), seat) | t.ACTIVE_SLOT):
        target = place_at(seat, 1)
        for place in members(state.bench_of(seat), 0):
            if place != target:
                _exchange(state, place, target)
            target += 1
        reindex(state)


def _become(state: State, pokemon: Pokemon, card: i64) -> None:
    """Evolving and devolving clear conditions and effects, and keep the rest (R36, R38)."""
    kept: i64 = 0
    for ongoing in gather(state, q.KEEPS_CONDITIONS, pokemon, NOBODY):
        kept |= conditions_of(ongoing)
    pokemon.conditions &= kept
    pokemon.top = card
    pokemon.card = state.card(card)
    pokemon.deeds = t.ENTERED
    pokemon.used = 0
    pokemon.locking = False
    pokemon.attack = ""
    pokemon.attack_turn = 0
    pokemon.damage_taken = 0
    pokemon.lasting = NO_LASTING
    pokemon.struck_down = False  # if it falls now, it is not by the damage
    _forget_moves(state.side(pokemon.seat), pokemon)
    reindex(state)


def evolve(state: State, card: i64, pokemon: Pokemon, origin: i64) -> None:
    lift(state, card, t.EVERYONE)
    if state.log is not None:
        record_cards(state, "evolve", [card], t.EVERYONE, origin, t.IN_PLAY, pokemon)
    pokemon.under |= card_bit(pokemon.top)
    _become(state, pokemon, card)
    pokemon.deeds |= t.EVOLVED
    if origin == t.HAND:
        fire(state, q.ON_EVOLVED_FROM_HAND, pokemon, NOBODY, 0)


def previous_stage(state: State, pokemon: Pokemon) -> i64:
    """The id of the card right under the top one, or NOWHERE."""
    found: i64 = t.NOWHERE
    nearest: i64 = -1
    for card in card_ids(pokemon.under, pokemon.seat):
        nearness = _nearness(state.card(card), pokemon.card)
        if nearness > nearest:
            found = card
            nearest = nearness
    return found


def _nearness(under: CardDef, top: CardDef) -> i64:
    """The cards underneath keep no order, and a swap may have left another line among them."""
    if under.name == top.evolves_from:
        return 3
    if under.name in top.basic_names:
        return 2
    return 1 if under.traits & t.IS_EVOLUTION else 0


def devolve(state: State, pokemon: Pokemon, zone: i64) -> None:
    removed = pokemon.top
    previous = previous_stage(state, pokemon)
    record_cards(state, "devolve", [removed], t.EVERYONE, t.IN_PLAY, zone, pokemon)
    pokemon.under &= ~card_bit(previous)
    _become(state, pokemon, previous)
    _put_away(state, [removed], zone)


def replace_top(state: State, pokemon: Pokemon, card: i64, origin: i64, zone: i64) -> None:
    """Swap the top card for another; all else stays on the same Pokémon (R41)."""
    removed = pokemon.top
    lift(state, card, t.EVERYONE)
    record_cards(state, "swap", [card], t.EVERYONE, origin, zone, pokemon)
    if pokemon.card.abilities != state.card(card).abilities:
        _carry_over_uses(state.side(pokemon.seat), pokemon, state.card(card))
        pokemon.locking = False
    pokemon.top = card
    pokemon.card = state.card(card)
    reindex(state)
    _put_away(state, [removed], zone)


def _carry_over_uses(side: Side, pokemon: Pokemon, new: CardDef) -> None:
    """An Ability stays spent even through a swap for a card that lacks it, and back."""
    suffix = f" #{pokemon.serial}"
    spent = [power.name + suffix for power in pokemon.card.powers if has(pokemon.used, power.index)]
    side.used_names = side.used_names + spent
    pokemon.used = 0
    for power in new.powers:
        if power.name + suffix in side.used_names:
            pokemon.used |= single(power.index)


def _put_away(state: State, cards: list[int], zone: i64) -> None:
    side = state.side(card_seat(cards[0]))
    if is_end_of_deck(zone):
        shuffle_if_due(state, side)
    for card in cards:
        put(state, card, zone, t.EVERYONE)
    if zone == t.DECK:
        schedule_shuffle(side)


def leave(state: State, pokemon: Pokemon, zone: i64, with_attached: bool) -> None:
    """Take a Pokémon out of play with its lower stages (R40)."""
    seat = pokemon.seat
    if not with_attached:
        move_mask(state, seat, pokemon.attached, t.DISCARD)
    cards = [pokemon.top, *card_ids(pokemon.under | pokemon.attached, seat)]
    record_cards(state, "leave", cards, t.EVERYONE, t.IN_PLAY, zone, pokemon)
    place = pokemon.place
    ghost = place_at(seat, t.GHOST)
    # An attacker that has left stays the ghost, as its Knock Outs will ask who it was.
    forgotten = place if state.attacker == ghost else ghost
    for frame in state.stack:
        _forget(frame, forgotten)
    for frame in state.pending:
        _forget(frame, forgotten)
    if forgotten == ghost:
        _exchange(state, place, ghost)
    state.present &= ~single(forgotten)
    state.board[place] = NOBODY
    pokemon.lasting = NO_LASTING
    _forget_moves(state.side(seat), pokemon)
    reindex(state)
    _put_away(state, cards, zone)


def _forget(frame: Frame, place: i64) -> None:
    if frame.this == place:
        frame.this = t.NOWHERE
    frame.it &= ~single(place)
    frame.other &= ~single(place)
    frame.remaining &= ~single(place)
