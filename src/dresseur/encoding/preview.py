"""What an attack, or a choice within or before it, would do: found by playing it on a copy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.encoding.changes import best_of
from dresseur.encoding.stacking import attacks_with_top_card, picks_top_card, stacks_deck
from dresseur.engine import options as o
from dresseur.engine.bits import larger
from dresseur.engine.ids import place_seat
from dresseur.engine.machine import answer
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left

MOST_CHOICES: Final = 12
# Of the choices after a card; any other gets its first option.
EXPLORED: Final = ("switch", "branch")
# Choices of a Pokémon that matter by what the turn's attack then does.
PREPARING: Final = frozenset(["switch", "retreat", "counters", "attach_to", "evolve_to"])
HARMING: Final = frozenset(["damage", "counters", "spread_damage", "spread_counters"])


def is_previewed(state: State, code: i64) -> bool:
    verb = o.verb_of(code)
    if verb == o.POKEMON:
        aimed = place_seat(o.place_of(code)) != state.chooser and state.purpose != "switch"
        return aimed or (state.purpose in PREPARING and before_attack(state))
    if verb == o.DONE or verb == o.YES or verb == o.NO:
        return state.chooser_is_attacking()
    return verb == o.ATTACK or (verb == o.CARD and picks_top_card(state) and before_attack(state))


def previewed(state: State, index: i64) -> State:
    """The state after the option, and after the best attack if the option prepares one."""
    after = played_out(state, index)
    if not goes_on(state, after) or not before_attack(state):
        return after
    if state.purpose in PREPARING:
        return best_finish(after, state.chooser)
    return best_attack(after, state.chooser) if picks_top_card(state) else after


def before_attack(state: State) -> bool:
    """Whether the pending decision is in its seat's own turn, and not within the attack."""
    return state.seat == state.chooser and not state.chooser_is_attacking()


def goes_on(start: State, after: State) -> bool:
    """Whether `after` is a main decision of the same turn."""
    return not after.over and after.turn == start.turn and after.purpose == "main"


def _answered(state: State, index: i64) -> State:
    after = state.clone()
    after.only_turn = state.turn
    answer(after, index)
    return after


def played_out(state: State, index: i64) -> State:
    """The state at the next main decision, which has no options if it is of a later turn."""
    seat = state.chooser
    code = state.options[index]
    after = _answered(state, index)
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
        played_out(state, index)
        for index, code in enumerate(state.options)
        if state.purpose != "main" or o.verb_of(code) == o.ATTACK
    ]
    return best_of(state, ends, seat) if ends else state


def best_finish(state: State, seat: i64) -> State:
    """The best attack of a main decision, with the deck's top card chosen first if that helps."""
    attacked = best_attack(state, seat)
    if attacked is state or not attacks_with_top_card(state):
        return attacked
    return best_of(state, [attacked, *stacked_attacks(state).values()], seat)


def stacked_attacks(state: State) -> dict[int, State]:
    """By option of a main decision that chooses the deck's top card, the best attack after it."""
    return {
        index: best_use(state, state, index, False, 0)
        for index, code in enumerate(state.options)
        if stacks_deck(state, code)
    }


def best_use(start: State, state: State, index: i64, may_stack: bool, made: i64) -> State:
    """The state after an option, the best of the choices that follow, and the best attack."""
    seat = start.chooser
    after = _answered(state, index)
    if after.over or after.turn != start.turn or made == MOST_CHOICES:
        return after
    if after.purpose == "main":
        return best_finish(after, seat) if may_stack else best_attack(after, seat)
    explored = after.chooser == seat and (after.purpose in EXPLORED or picks_top_card(after))
    tried = range(len(after.options) if explored else 1)
    return best_of(start, [best_use(start, after, one, may_stack, made + 1) for one in tried], seat)
