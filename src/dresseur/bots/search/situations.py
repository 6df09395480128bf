"""Tells when two lines of one search have brought a seat to the same decision."""

from __future__ import annotations

from dresseur.engine.bits import size
from dresseur.engine.ids import card_bit
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.state import Side, State

Situation = tuple[int, ...]


def situation(state: State) -> Situation:
    """What the deciding seat sees, less details that hardly ever differ within a turn or two.

    The options are part of it, so a choice made in one is on offer in any equal situation.
    """
    mine = state.side(state.chooser)
    frame = state.stack[-1]
    seen: list[int] = [len(state.options), *state.options, state.turn, state.chooser, state.spent]
    seen += [state.stadium, mine.hand, maybe_in_deck(mine), mine.placed_own]
    seen += [frame.source.number, frame.position, frame.count, frame.placing, frame.giver]
    seen += [len(frame.picks), *frame.picks]
    seen.append(mine.placed_own & card_bit(mine.order[-1]) if mine.order else 0)
    seen += _public(state.a)
    seen += _public(state.b)
    for pokemon in state.in_play(state.present):
        seen += [pokemon.place, pokemon.top, pokemon.attached, pokemon.damage, pokemon.conditions]
        seen += [pokemon.deeds, pokemon.used, len(pokemon.lasting)]
    return tuple(seen)


def _public(side: Side) -> list[int]:
    counts = [size(side.hand), len(side.order), len(side.prize_order), len(side.lasting)]
    return [side.discard, side.known_other, len(side.used_names), *counts]
