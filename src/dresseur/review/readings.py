"""Other ways that an imported game may have gone, since a log tells Pokémon apart by name alone."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import Final, NamedTuple

from dresseur.engine import options as o
from dresseur.engine.ids import is_active
from dresseur.engine.machine import answer
from dresseur.engine.state import Event, State
from dresseur.engine.terms import NOWHERE
from dresseur.live_import.solve.attempt import looks, team_looks
from dresseur.review.timeline import Timeline

MOST_READINGS: Final = 16
MOST_WAYS: Final = 64  # to make one move


class Choice(NamedTuple):
    step: int
    state: State
    played: int

    @property
    def likeness(self) -> Hashable:
        place = o.place_of(self.state.options[self.played])
        target = None if place == NOWHERE else looks(self.state, self.state.board[place])
        return _likeness(self.state), target


class _Way(NamedTuple):
    """One move, from the reading that `start` stands for."""

    start: Hashable
    end: State
    choices: tuple[Choice, ...] = ()
    events: tuple[Event, ...] = ()


def other_readings(timeline: Timeline) -> dict[int, list[Choice]]:
    """By step, the other choices that it may have been, in games that fit the log to its end."""
    ways_by_move = list(_ways_by_move(timeline))
    kept = {_likeness(way.end) for ways in ways_by_move[-1:] for way in ways}
    found: defaultdict[int, dict[Hashable, Choice]] = defaultdict(dict)
    for ways in reversed(ways_by_move):
        fitting = [way for way in ways if _likeness(way.end) in kept]
        kept = {way.start for way in fitting}
        for choice in (choice for way in fitting for choice in way.choices):
            if choice.likeness != _as_saved(timeline, choice.step).likeness:
                found[choice.step].setdefault(choice.likeness, choice)
    return {step: list(choices.values()) for step, choices in found.items()}


def namesakes(state: State, saved: State, code: int) -> list[int]:
    """The options that a log would tell in the same words as this one of the saved game."""
    words = _words(saved, code)
    return [index for index, one in enumerate(state.options) if _words(state, one) == words]


def _moves(timeline: Timeline) -> list[range]:
    """The steps from each main decision to the next, or to the end of the game."""
    played = takewhile(lambda step: timeline.choices[step] is not None, range(1, timeline.last + 1))
    rests = [step for step in (0, *played) if _is_at_rest(timeline.states[step])]
    return [range(start + 1, end + 1) for start, end in pairwise(rests)]


def _ways_by_move(timeline: Timeline) -> Iterator[list[_Way]]:
    others: list[State] = []
    for steps in _moves(timeline):
        before, after = timeline.states[steps[0] - 1], timeline.states[steps[-1]]
        saved = _Way(_likeness(before), before)
        for step in steps:
            saved = _after(saved, _as_saved(timeline, step))
        ways, told = [saved], _told(saved)
        for state in (before, *others):
            tries = _ways(timeline, _Way(_likeness(state), state), steps)
            ways += [way for way in islice(tries, MOST_WAYS) if _told(way) == told]
        ends = {_likeness(way.end): way.end for way in ways}
        del ends[_likeness(after)]
        others = list(ends.values())[:MOST_READINGS]
        yield ways


def _ways(timeline: Timeline, way: _Way, steps: Sequence[int]) -> Iterator[_Way]:
    state = way.end
    if way.choices and _is_at_rest(state):
        yield way
        return
    for place, step in enumerate(steps if way.choices else steps[:1]):
        _step, saved, played = _as_saved(timeline, step)
        if saved.purpose == state.purpose:
            for index in namesakes(state, saved, saved.options[played]):
                further = _after(way, Choice(step, state, index))
                yield from _ways(timeline, further, steps[place + 1 :])
            return
    if way.choices:  # a question that the saved game was spared
        further = _after(way, Choice(0, state, 0))._replace(choices=way.choices)
        yield from _ways(timeline, further, steps)


def _after(way: _Way, choice: Choice) -> _Way:
    state = way.end.clone()
    state.log = events = list[Event]()
    answer(state, choice.played)
    state.log = None
    return _Way(way.start, state, (*way.choices, choice), (*way.events, *events))


def _as_saved(timeline: Timeline, step: int) -> Choice:
    played = timeline.choices[step]
    assert played is not None
    return Choice(step, timeline.states[step - 1], played)


def _is_at_rest(state: State) -> bool:
    return state.over or state.purpose == "main"


def _words(state: State, code: int) -> Hashable:
    card, place = o.card_of(code), o.place_of(code)
    pokemon = None if place == NOWHERE else state.board[place]
    return (
        o.verb_of(code),
        o.index_of(code),
        None if card == NOWHERE else state.card(card).number,
        pokemon and (pokemon.seat, pokemon.card.number, is_active(place)),
    )


def _told(way: _Way) -> Counter[Hashable]:
    return Counter(
        (
            event.kind,
            event.seat,
            event.amount,
            tuple(sorted(card.number for card in event.cards)),
            event.pokemon and event.pokemon.card.number,
        )
        for event in way.events
    )


def _likeness(state: State) -> Hashable:
    return team_looks(state, 0), team_looks(state, 1)
