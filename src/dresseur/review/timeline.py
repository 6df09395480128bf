"""A record played again: the position before each move, and what is only guessed in it."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import Final, NamedTuple

from dresseur.api.game import state_of
from dresseur.cards.facts import by_print
from dresseur.engine.state import Side
from dresseur.i18n.messages import Domain
from dresseur.records.record import CONCEDE, Record, RecordError, Step
from dresseur.records.recording import UNASKED, make
from dresseur.records.resuming import OUTDATED, playable_until, resume
from dresseur.review.dilemma import Dilemma, Move, Plan
from dresseur.review.lines import CHANCE_EVENTS

_ = Domain("review")

MOST_STEPS: Final = 1500
EXPORTER: Final = 0


class Script(NamedTuple):
    """A record with the choice of each step that today's rules can replay."""

    record: Record
    choices: list[int]


def script_of(record: Record) -> Script:
    """Raises RecordError."""
    if record.start is None:
        raise RecordError(_("This file holds only what one player saw, so it cannot be reviewed."))
    until = playable_until(record)
    if until is None:
        raise RecordError(OUTDATED)
    marks = resume(record, min(until, MOST_STEPS)).marks
    return Script(record, [UNASKED if m.purpose in ("", CONCEDE) else m.choice for m in marks])


class Timeline:
    """`states[n]` is the game after step n, so the move of step n is chosen in `states[n - 1]`.

    `choices` has None for the start, a concession, and a move that is no longer offered.
    """

    def __init__(self, script: Script, seed: int = 0) -> None:
        self.record = script.record
        self.choices = [choice if choice >= 0 else None for choice in script.choices]
        self.seed = seed
        start = self.record.start
        assert start is not None
        game = start.game()
        self.states = [state_of(game).clone()]
        for step, choice in zip(self.record.steps[1:], script.choices[1:], strict=False):
            make(game, step.seat, CONCEDE if _concedes(step) else "", choice)
            self.states.append(state_of(game).clone())
        self.imported = start.imported
        self.last = len(self.states) - 1

    def shows(self, step: int, kinds: frozenset[str]) -> bool:
        return any(event["kind"] in kinds for event in self.record.steps[step].events)

    def dilemma(self, step: int) -> Dilemma:
        """The decision that the move of this step answered."""
        state = self.states[step - 1]
        seed = self.seed * (MOST_STEPS + 2) + step
        if self.imported is None:
            return Dilemma(state, seed)
        side = state.side(state.chooser)
        unsure = side.hand & ~self._surely_held(step, side)
        return Dilemma(state, seed, unsure, (side.deck | side.prizes) & ~self._ever_seen(side.seat))

    def plan(self, step: int, *, whole_turn: bool = False) -> Plan:
        """What the seat went on to play, as far as it could have planned that at this step."""
        first = self.states[step - 1]
        moves = []
        for later in range(step, self.last + 1):
            state, choice = self.states[later - 1], self.choices[later]
            if state.turn != first.turn:
                break
            if choice is not None and state.chooser == first.chooser:
                moves.append(Move(state.purpose, state.options[choice]))
            if not whole_turn and self.shows(later, CHANCE_EVENTS):
                break
        return tuple(moves)

    def _surely_held(self, step: int, side: Side) -> int:
        """A log shows its exporter's hand. Of the other, what is played before the next draw."""
        if side.seat == EXPORTER:
            return ~self._only_guessed(side)
        held = side.known_other
        for state in self.states[step:]:
            later = state.side(side.seat)
            held |= _in_sight(later) & ~later.hand
            if later.hand & ~side.hand & ~later.known_other:
                break
        return held

    def _ever_seen(self, seat: int) -> int:
        seen = 0
        for state in self.states:
            side = state.side(seat)
            seen |= _in_sight(side) | (side.hand if seat == EXPORTER else 0)
        return seen & ~self._only_guessed(self.states[0].side(seat))

    def _only_guessed(self, side: Side) -> int:
        """The cards of which the log shows no copy."""
        assert self.imported is not None
        guessed: Counter[int] = Counter()
        for card in self.imported.guesses[side.seat]:
            with suppress(LookupError):
                guessed[by_print(card).number] += 1
        numbers = [card.number for card in side.roster.cards]
        shown = Counter(numbers) - guessed
        return sum(1 << index for index, number in enumerate(numbers) if number not in shown)


def _concedes(step: Step) -> bool:
    return step.move is not None and step.move.purpose == CONCEDE


def _in_sight(side: Side) -> int:
    hidden = side.deck | side.prizes | side.hand
    return side.roster.everything & ~hidden | side.hand & side.known_other


def turn_steps(timeline: Timeline) -> list[list[int]]:
    """The steps whose moves were chosen in each turn, in order."""
    turns: dict[int, list[int]] = {}
    for step in range(1, timeline.last + 1):
        if timeline.choices[step] is not None or _concedes(timeline.record.steps[step]):
            turns.setdefault(timeline.states[step - 1].turn, []).append(step)
    return list(turns.values())
