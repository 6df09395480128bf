"""A lesson or a puzzle, once read: a position, and the moves that lead through it."""

from typing import Any, Final, NamedTuple

from dresseur import Game
from dresseur.i18n.messages import Text

LEARNER: Final = 0


def is_won_in(game: Game, turn: int) -> bool:
    """By the learner. An empty deck loses at the very start of the next turn."""
    result = game.result
    if result is None or result.winner != LEARNER:
        return False
    return game.turn <= turn + (result.reason == "deck_out")


class ScriptedMove(NamedTuple):
    seat: int
    choice: int
    verb: str


class LessonStep(NamedTuple):
    """One page of a lesson.

    Shown while the script goes from move `start` to move `end`. If they are equal, only read.
    """

    text: Text
    start: int
    end: int
    spot: str | None
    why: Text | None


class Lesson(NamedTuple):
    title: Text
    position: dict[str, Any]
    script: tuple[ScriptedMove, ...]
    steps: tuple[LessonStep, ...]


class Puzzle(NamedTuple):
    """A turn to win. `script` is one way to win during `turn`, unless it is `outdated`."""

    title: Text
    position: dict[str, Any]
    script: tuple[ScriptedMove, ...]
    turn: int
    hint: Text | None
    outdated: bool = False


Exercise = Lesson | Puzzle
