# mypyc: skip
"""Where each thing lies in an observation of version 0. A change would be version 1."""

from math import prod
from typing import Any

from dresseur.engine import questions as q
from dresseur.engine.purposes import KINDS

MAX_OPTIONS = 256

FIELDS: dict[str, tuple[int, ...]] = {
    "game": (8,),
    "decision": (8,),
    "picked": (16,),
    "players": (2, 8),
    "pokemon": (2, 9, 20),
    "hand": (2, 60),
    "discard": (2, 60),
    "deck": (2, 60),
    "deck_top": (2, 12),
    "prizes": (2, 8),
    "aside": (2, 8),
    "face_down": (2, 8),
    "effects": (16, 4),
    "options": (MAX_OPTIONS, 4),
}
SIZE = sum(map(prod, FIELDS.values()))

PURPOSES = tuple(KINDS)

# The kind of a lasting effect: by the question that it answers, or the event that it waits for.
EFFECT_KINDS = {
    q.WEAKNESS: 3,
    q.RETREAT_COST: 5,
    q.CANT_RETREAT: 7,
    q.ATTACK_COST: 9,
    q.CANT_ATTACK: 13,
    q.BASE_DAMAGE: 19,
    q.DAMAGE_DEALT: 20,
    q.DAMAGE_TAKEN: 22,
    q.PREVENTS_DAMAGE: 23,
    q.PREVENTS_EFFECTS: 25,
    q.PRIZES_GIVEN: 33,
    q.CANT_PLAY: 40,
    q.CANT_RECEIVE: 41,
    q.ALWAYS_TAILS: 47,
}
COIN_KINDS = {q.CANT_ATTACK: 14, q.CANT_PLAY: 59}  # for bans that heads would lift
OTHER_KIND = 64
FIRST_EVENT_KIND = 65


def start_of(field: str) -> int:
    names = list(FIELDS)
    return sum(prod(FIELDS[name]) for name in names[: names.index(field)])


def split(observations: Any) -> dict[str, Any]:
    """Views of each field, for a NumPy array or a tensor whose last axis is an observation."""
    batch = tuple(observations.shape[:-1])
    return {
        name: observations[..., start_of(name) : start_of(name) + prod(shape)].reshape(
            batch + shape
        )
        for name, shape in FIELDS.items()
    }
