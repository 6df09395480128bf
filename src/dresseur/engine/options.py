"""Options as small integers, and asking a seat to choose among them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine.bits import lowest, single, size, without_lowest
from dresseur.engine.frames import Frame
from dresseur.engine.ids import card_bit, card_id, card_seat
from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE

# Observations hold these numbers, so new verbs go at the end.
VERB_NAMES: Final = (
    "end",
    "done",
    "yes",
    "no",
    "retreat",
    "play",
    "attach",
    "evolve",
    "use",
    "attack",
    "card",
    "pokemon",
    "number",
    "prize",
    "branch",
    "trigger",
    "type",
    "condition",
)
END: Final = 0
DONE: Final = 1
YES: Final = 2
NO: Final = 3
RETREAT: Final = 4
PLAY: Final = 5
ATTACH: Final = 6
EVOLVE: Final = 7
USE: Final = 8
ATTACK: Final = 9
CARD: Final = 10
POKEMON: Final = 11
NUMBER: Final = 12
PRIZE: Final = 13
BRANCH: Final = 14
TRIGGER: Final = 15
TYPE: Final = 16
CONDITION: Final = 17

ASKED: Final = -1
YES_OR_NO: Final[list[int]] = [YES, NO]


def option(verb: i64, card: i64, place: i64, index: i64) -> i64:
    return verb | ((card + 1) << 5) | ((place + 1) << 13) | (index << 19)


def numbered(verb: i64, index: i64) -> i64:
    return verb | (index << 19)


def verb_of(code: i64) -> i64:
    return code & 31


def card_of(code: i64) -> i64:
    return ((code >> 5) & 255) - 1


def place_of(code: i64) -> i64:
    return ((code >> 13) & 63) - 1


def index_of(code: i64) -> i64:
    return code >> 19


def ask(state: State, frame: Frame, seat: i64, purpose: str, options: list[int]) -> None:
    frame.asked = True
    state.waiting = True
    state.chooser = seat
    state.purpose = purpose
    state.options = options
    state.least = 1
    state.most = 1
    state.shown = 0


def choose(state: State, frame: Frame, seat: i64, purpose: str, options: list[int]) -> i64:
    """The answer if there is one or only one can be given; otherwise ask, and return ASKED."""
    if len(frame.picks) > 0:
        return frame.picks[0]
    if len(options) == 1:
        return options[0]
    ask(state, frame, seat, purpose, options)
    return ASKED


def offer_cards(state: State, options: list[int], verb: i64, seat: i64, mask: i64, at: i64) -> None:
    """One option for each different card of a mask."""
    copies_at = state.side(seat).roster.copies_at
    while mask:
        index = lowest(mask)
        options.append(option(verb, card_id(seat, index), at, 0))
        mask &= ~copies_at[index].mask


def pokemon_options(places: i64) -> list[int]:
    options: list[int] = []
    while places:
        options.append(option(POKEMON, NOWHERE, lowest(places), 0))
        places = without_lowest(places)
    return options


def is_closed(frame: Frame) -> bool:
    return len(frame.picks) > 0 and frame.picks[-1] == DONE


def picked_cards(frame: Frame, seat: i64) -> i64:
    mask: i64 = 0
    for code in frame.picks:
        card = card_of(code)
        if card_seat(card) == seat:
            mask |= card_bit(card)
    return mask


def times_picked(frame: Frame, place: i64) -> i64:
    times: i64 = 0
    for code in frame.picks:
        if place_of(code) == place:
            times += 1
    return times


def pick_pokemon(
    state: State, frame: Frame, seat: i64, purpose: str, places: i64, least: i64, most: i64
) -> i64:
    """The mask of the places that a seat picks, or ASKED."""
    chosen: i64 = 0
    for code in frame.picks:
        if code != DONE:
            chosen |= single(place_of(code))
    left = places & ~chosen
    count = size(chosen)
    if is_closed(frame) or count >= most or not left:
        return chosen
    if count + size(left) <= least:
        return chosen | left
    options = pokemon_options(left)
    if count >= least:
        options.append(DONE)
    ask(state, frame, seat, purpose, options)
    state.least = least
    state.most = most
    return ASKED
