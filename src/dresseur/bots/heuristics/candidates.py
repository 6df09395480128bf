"""The lines worth trying at a decision, greedy's own first."""

from __future__ import annotations

from typing import Final

from dresseur.bots.heuristics.greedy import ATTACHING, ITEMS, option_values
from dresseur.bots.heuristics.playouts import Intention
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import size
from dresseur.engine.ids import is_active
from dresseur.engine.state import State

MOST_LINES: Final = 9
MOST_PICKS: Final = 6
MOST_ATTACHMENTS: Final = 4


def candidates(state: State) -> list[Intention]:
    values = option_values(state)
    ranking = sorted([(-value, index) for index, value in enumerate(values)])
    codes: list[int] = []
    looks: list[int] = []
    for _, index in ranking:
        look = _look(state, state.options[index], values[index])
        if look not in looks:
            looks.append(look)
            codes.append(state.options[index])
    if state.purpose != "main":
        return [Intention([code]) for code in codes[:MOST_PICKS]]
    return _moves(state, codes, -ranking[0][0])


def _look(state: State, code: int, value: int) -> int:
    """Equal for options that differ only by which of two like Benched Pokémon they name."""
    place: int = o.place_of(code)
    if place == t.NOWHERE or is_active(place):
        return code
    pokemon = state.board[place]
    card: int = o.card_of(code)
    look: int = (pokemon.card.number * 64 + pokemon.damage // 10) * 16 + size(pokemon.attached)
    look = (look * 64 + pokemon.deeds) * 2 + pokemon.seat
    look = (look * 256 + (0 if card == pokemon.top else card + 1)) * 32 + o.verb_of(code)
    return -((look * 8 + o.index_of(code) % 8) * 1024 + value % 1024) - 1


def _moves(state: State, codes: list[int], best_value: int) -> list[Intention]:
    """Early in a turn, only rivals of greedy's move are tried: the others can still wait."""
    first = codes[0]
    verb = o.verb_of(first)
    lines = [Intention([first])]
    if verb != o.END and verb != o.ATTACK:
        for code in codes:
            if o.card_of(code) != o.card_of(first):
                lines.append(Intention([code], first))
                break
    attachments = 0
    for code in codes[1:]:
        attaches = o.verb_of(code) == o.ATTACH
        if best_value >= ITEMS:
            wanted = o.card_of(code) == o.card_of(first)
        elif best_value >= ATTACHING:
            wanted = attaches or o.verb_of(code) == o.RETREAT or _is_supporter(state, code)
        else:
            wanted = o.verb_of(code) != o.END or verb == o.ATTACK
        if wanted and not (attaches and attachments >= MOST_ATTACHMENTS):
            attachments += 1 if attaches else 0
            lines.append(Intention([code]))
    return lines[:MOST_LINES]


def _is_supporter(state: State, code: int) -> bool:
    return o.verb_of(code) == o.PLAY and state.card(o.card_of(code)).traits & t.IS_SUPPORTER != 0
