"""Steps about the game itself: coins, choices of a value, Prize cards, the turn, winning."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.damage_steps import choose_number
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import members, single, size
from dresseur.engine.coins import draw_lot, flip
from dresseur.engine.ending import end_game
from dresseur.engine.events import record
from dresseur.engine.frames import START, Context, Frame, Ongoing, procedure
from dresseur.engine.modifiers import first
from dresseur.engine.nodes import Amount, Step
from dresseur.engine.prizes import TAKE_PRIZES
from dresseur.engine.state import NOBODY, State
from dresseur.engine.waiting import start_pending

MOST_FLIPS: Final = 200
SECOND_CHANCE: Final = 1
OWED: Final = 1


@dataclass(eq=False, repr=False)
class Flip(Step):
    """Flip so many coins, or with no count until tails."""

    count: Amount | None = None

    def flips_coins(self) -> bool:
        return True

    def possible(self, state: State, context: Context) -> bool:
        return False

    def run(self, state: State, frame: Frame) -> None:
        if frame.phase == START:
            self._flip(state, frame)
            if _second_chance(state, frame) is not None:
                frame.enter(SECOND_CHANCE)
                return
        else:
            answer = o.choose(state, frame, frame.seat, "flip_again", o.YES_OR_NO)
            if answer == o.ASKED:
                return
            ongoing = _second_chance(state, frame)
            if answer == o.YES and ongoing is not None:
                side = state.side(frame.seat)
                side.used_names = [*side.used_names, ongoing.source.name]
                self._flip(state, frame)
        self._go_on(frame)

    def _go_on(self, frame: Frame) -> None:
        frame.go_to(frame.position + 1)

    def _flip(self, state: State, frame: Frame) -> None:
        count: i64 = MOST_FLIPS if self.count is None else self.count.value(state, frame)
        frame.heads = 0
        frame.tails = 0
        while frame.heads + frame.tails < count and not (self.count is None and frame.tails):
            if flip(state, frame.seat):
                frame.heads += 1
            else:
                frame.tails += 1


class FlipForEach(Flip):
    """Opens a loop over Pokémon with a coin for each, and leaves in it those that got heads."""

    def _flip(self, state: State, frame: Frame) -> None:
        frame.it = 0
        for place in members(frame.remaining, 0):
            if flip(state, frame.seat):
                frame.it |= single(place)
        frame.heads = size(frame.it)
        frame.tails = size(frame.remaining) - frame.heads

    def _go_on(self, frame: Frame) -> None:
        frame.remaining = frame.it
        frame.go_to(frame.position + 1)


def _second_chance(state: State, frame: Frame) -> Ongoing | None:
    if not state.may_answer(q.MAY_FLIP_AGAIN) or frame.heads + frame.tails == 0:
        return None
    if frame.cause != t.BY_ATTACK or frame.seat != frame.owner or frame.this != state.attacker:
        return None
    ongoing = first(state, q.MAY_FLIP_AGAIN, state.board[frame.this], NOBODY)
    return (
        None
        if ongoing is None or ongoing.source.name in state.side(frame.seat).used_names
        else ongoing
    )


@dataclass(eq=False, repr=False)
class ChooseNumber(Step):
    """The player names a number up to `most`, which becomes "that many"."""

    most: i64

    def run(self, state: State, frame: Frame) -> None:
        number = choose_number(state, frame, "number", self.most)
        if number != o.ASKED:
            frame.count = number
            frame.finish(number > 0)


@dataclass(eq=False, repr=False)
class ChooseType(Step):
    """The player names a type, for a lasting effect that follows."""

    types: i64

    def run(self, state: State, frame: Frame) -> None:
        options: list[int] = [o.numbered(o.TYPE, index) for index in members(self.types, 0)]
        code = o.choose(state, frame, frame.seat, "type", options)
        if code != o.ASKED:
            frame.detail = t.TYPE_LETTERS[o.index_of(code)]
            frame.finish(True)


@dataclass(eq=False, repr=False)
class TakePrizeCards(Step):
    """They are taken once the effect is over, with those of any Knock Out (R71).

    `at_once` is for a text whose next step needs them in the hand, with any that their own
    Abilities win.
    """

    count: i64
    at_once: bool = False

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.seat)
        if frame.phase == START:
            side.prizes_owed += self.count
            frame.enter(OWED)
        if self.at_once and side.prizes_owed:
            state.stack.append(procedure(TAKE_PRIZES, frame.seat))
        elif not (self.at_once and start_pending(state)):
            frame.finish(True)


@dataclass(eq=False, repr=False)
class EndTurn(Step):
    """The turn in progress ends once this effect is over."""

    def possible(self, state: State, context: Context) -> bool:
        return False

    def run(self, state: State, frame: Frame) -> None:
        if frame.cause != t.BY_ATTACK or frame.event:
            state.turn_ends = True
        frame.go_to(frame.position + 1)


@dataclass(eq=False, repr=False)
class AnotherTurn(Step):
    """The player takes the next turn too, with no Checkup between the two (R110)."""

    def run(self, state: State, frame: Frame) -> None:
        state.another_turn = True
        record(state, "another_turn", frame.seat)
        frame.finish(True)


@dataclass(eq=False, repr=False)
class RockPaperScissors(Step):
    """It happened if you won. Neither player can do better than chance, so a lot settles it."""

    def run(self, state: State, frame: Frame) -> None:
        won = draw_lot(state)
        record(state, "rock_paper_scissors", frame.seat if won else frame.seat ^ 1)
        frame.finish(won)


@dataclass(eq=False, repr=False)
class Win(Step):
    def run(self, state: State, frame: Frame) -> None:
        end_game(state, frame.seat, "card")
