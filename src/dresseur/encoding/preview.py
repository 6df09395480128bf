"""What an attack, or a choice within or before it, would do: found by playing it on a copy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.engine import options as o
from dresseur.engine.bits import larger, size, smaller, without_lowest
from dresseur.engine.ids import is_active, place_seat
from dresseur.engine.machine import answer
from dresseur.engine.state import NOBODY, Pokemon, State
from dresseur.engine.stats import hp_left

MOST_CHOICES: Final = 12
PRIZE_WORTH: Final = 200  # in damage, to tell the best of several attacks
WIN_WORTH: Final = 100_000
# Choices of a Pokémon that matter by what the turn's attack then does.
PREPARING: Final = frozenset(["switch", "retreat", "counters", "attach_to", "evolve_to"])
HARMING: Final = frozenset(["damage", "counters", "spread_damage", "spread_counters"])


@mypyc_attr(acyclic=True, free_list_len=1)
class Change:
    """What befell one side between two states."""

    def __init__(self, before: State, after: State, seat: i64) -> None:
        old = before.side(seat)
        new = after.side(seat)
        self.prizes: i64 = len(old.prize_order) - len(new.prize_order)
        self.hand = size(new.hand) - size(old.hand)
        self.active_damage: i64 = 0
        self.bench_damage: i64 = 0
        self.energy: i64 = 0
        self.conditions: i64 = 0
        self.effects: i64 = len(new.lasting) - len(old.lasting)
        places = before.places_of(seat)
        self.pokemon: i64 = size(after.places_of(seat)) - size(places)
        while places:
            pokemon = before.first_of(places)
            self._compare(before, pokemon, _survivor(after, pokemon))
            places = without_lowest(places)

    def _compare(self, before: State, pokemon: Pokemon, same: Pokemon) -> None:
        damage = hp_left(before, pokemon)
        if same is not NOBODY:
            energy = before.side(pokemon.seat).roster.energy
            damage = smaller(damage, same.damage - pokemon.damage)
            self.energy += size(same.attached & energy) - size(pokemon.attached & energy)
            self.conditions += size(same.conditions & ~pokemon.conditions)
            self.effects += larger(0, len(same.lasting) - len(pokemon.lasting))
        if not is_active(pokemon.place):
            self.bench_damage += damage
        else:
            self.active_damage += damage


def _survivor(after: State, pokemon: Pokemon) -> Pokemon:
    """The same Pokémon in a later state, or NOBODY if it has left play."""
    places = after.places_of(pokemon.seat)
    while places:
        same = after.first_of(places)
        if same.serial == pokemon.serial:
            return same
        places = without_lowest(places)
    return NOBODY


def is_previewed(state: State, code: i64) -> bool:
    verb = o.verb_of(code)
    if verb == o.POKEMON:
        aimed = place_seat(o.place_of(code)) != state.chooser and state.purpose != "switch"
        return aimed or _prepares_attack(state)
    if verb == o.DONE or verb == o.YES or verb == o.NO:
        return state.chooser_is_attacking()
    return verb == o.ATTACK


def previewed(state: State, index: i64) -> State:
    """The state after the option, and after the best attack if the option prepares one."""
    after = _played_out(state, index)
    if _prepares_attack(state) and not after.over and after.turn == state.turn:
        return best_attack(after, state.chooser) if after.purpose == "main" else after
    return after


def _prepares_attack(state: State) -> bool:
    before_attacking = state.seat == state.chooser and not state.chooser_is_attacking()
    return before_attacking and state.purpose in PREPARING


def _played_out(state: State, index: i64) -> State:
    """The state at the next main decision, which has no options if it is of a later turn."""
    seat = state.chooser
    code = state.options[index]
    after = state.clone()
    after.only_turn = state.turn
    answer(after, index)
    for _ in range(MOST_CHOICES):
        if after.over or after.purpose == "main":
            break
        if after.purpose == "copy_attack" and state.purpose == "main":
            return best_attack(after, seat)
        answer(after, _later_choice(after, seat, code))
    return after


def _later_choice(state: State, seat: i64, code: i64) -> i64:
    """The same choice again while it serves; else the target nearest a Knock Out, or the first."""
    same: i64 = state.options.index(code) if code in state.options else -1
    if state.chooser != seat or state.purpose not in HARMING:
        return larger(same, 0)
    if same >= 0 and _hp_to_go(state, code) > 0:
        return same
    weakest: i64 = 0
    least: i64 = 0
    for index, option in enumerate(state.options):
        hp = _hp_to_go(state, option)
        if hp > 0 and (least == 0 or hp < least):
            weakest = index
            least = hp
    return weakest


def _hp_to_go(state: State, code: i64) -> i64:
    """Of an opposing Pokémon, less the counters on their way to it; 0 for any other option."""
    place = o.place_of(code)
    if o.verb_of(code) != o.POKEMON or place_seat(place) == state.chooser:
        return 0
    return hp_left(state, state.board[place]) - damage_on_its_way(state, place)


def damage_on_its_way(state: State, place: i64) -> i64:
    """Counters that are being shared out land only once the last is picked."""
    return 10 * o.times_picked(state.stack[-1], place) if state.purpose == "spread_counters" else 0


def best_attack(state: State, seat: i64) -> State:
    """Of those on offer, to use or to copy. With none, the state as it is."""
    ends = [
        _played_out(state, index)
        for index, code in enumerate(state.options)
        if state.purpose != "main" or o.verb_of(code) == o.ATTACK
    ]
    return best_of(state, ends, seat) if ends else state


def best_of(start: State, ends: list[State], seat: i64) -> State:
    """The first of the states that are worth most."""
    best = ends[0]
    if len(ends) > 1:
        most = _worth(start, best, seat)
        for end in ends[1:]:
            found = _worth(start, end, seat)
            if found > most:
                best = end
                most = found
    return best


def _worth(before: State, after: State, seat: i64) -> i64:
    gain = damage_done(before, after, seat) + PRIZE_WORTH * prizes_taken(before, after, seat)
    return gain + WIN_WORTH if after.is_won_by(seat) else gain


def damage_done(before: State, after: State, seat: i64) -> i64:
    theirs = Change(before, after, seat ^ 1)
    return theirs.active_damage + theirs.bench_damage


def prizes_taken(before: State, after: State, seat: i64) -> i64:
    return len(before.side(seat).prize_order) - len(after.side(seat).prize_order)
