"""Where a learner stands in a lesson or a puzzle. All follows from the moves made so far."""

from typing import Any, Final, Literal

from dresseur import Game
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.records.recording import Recording
from dresseur.tutorial.exercise import (
    LEARNER,
    Exercise,
    Lesson,
    LessonStep,
    Puzzle,
    ScriptedMove,
    is_won_in,
)

_ = Domain("learn")

Status = Literal["playing", "done", "failed"]

_TOO_SOON: Final = {
    "end": _("Not yet! That would end your turn."),
    "attack": _("Not yet! An attack ends your turn, so it comes last."),
}
_SAME_KIND: Final = {
    "attach": _("Almost! This card or this Pokémon is not the right one."),
    "attack": _("Almost! This lesson is about the other attack."),
}
_OTHER_MOVE: Final = _("The rules allow that, but this lesson needs another move.")
_GOAL: Final = _("A puzzle: find how to win this turn!")
_DOUBTFUL_GOAL: Final = _(
    "With today's rules, this puzzle's solution does not win. There may be no other."
)
_PUZZLE_ENDS: Final = {
    "done": _("Well done, you found the win!"),
    "failed": _("Your turn is over, and you have not won. Try another way!"),
}


def scripted(exercise: Exercise, recording: Recording) -> ScriptedMove | None:
    """The script's next move, unless the game has left the script or finished it."""
    made = [mark.choice for mark in recording.marks[1:]]
    script = exercise.script
    if recording.game.over or len(made) >= len(script):
        return None
    return script[len(made)] if made == [move.choice for move in script[: len(made)]] else None


def status(exercise: Exercise, recording: Recording) -> Status:
    game = recording.game
    if isinstance(exercise, Lesson):
        if scripted(exercise, recording) is not None:
            return "playing"
        return "failed" if recording.marks[-1].purpose == "concede" else "done"
    if game.over:
        return "done" if is_won_in(game, exercise.turn) else "failed"
    return "playing" if game.turn == exercise.turn else "failed"


def has_won(game: Game) -> bool:
    return game.result is not None and game.result.winner == LEARNER


def objection(exercise: Exercise, recording: Recording, choice: int) -> Text | None:
    """Why a legal move is not to be played now."""
    if status(exercise, recording) != "playing":
        return _("This is finished. Go on, or start again.")
    wanted = scripted(exercise, recording)
    if isinstance(exercise, Puzzle) or wanted is None or wanted.choice == choice:
        return None
    verb = recording.game.decision.options[choice].verb
    usual = (_SAME_KIND if verb == wanted.verb else _TOO_SOON).get(verb, _OTHER_MOVE)
    if (verb, wanted.verb) == ("attack", "end"):
        usual = _("This time, end your turn without attacking.")
    why = _steps_at(exercise, recording.step)[-1].why
    reason = usual if why is None or (verb in _TOO_SOON and verb != wanted.verb) else why
    return Listed([reason, _("Follow the pink frame.")], " ")


def _steps_at(lesson: Lesson, made: int) -> list[LessonStep]:
    return [step for step in lesson.steps if step.start == made or step.start < made < step.end]


def _steps_made(exercise: Exercise, made: int) -> tuple[int, int] | None:
    """How many steps of a lesson are behind, and how many it has."""
    if isinstance(exercise, Puzzle):
        return None
    behind = sum(step.start < made and step.end <= made for step in exercise.steps)
    return behind, len(exercise.steps)


def guide(exercise: Exercise, recording: Recording, lang: str) -> dict[str, Any]:
    """What the table shows: see docs/protocol.md."""
    standing, move = status(exercise, recording), scripted(exercise, recording)
    hint = None
    pages: list[tuple[Text, str | None]]
    if isinstance(exercise, Puzzle):
        goal = _DOUBTFUL_GOAL if exercise.outdated else _GOAL
        pages, hint = [(_PUZZLE_ENDS.get(standing, goal), None)], exercise.hint
    elif standing == "failed":
        pages = [(_("You gave up. You can start again."), None)]
    else:
        pages = [(step.text, step.spot) for step in _steps_at(exercise, recording.step)]
    return {
        "kind": "puzzle" if isinstance(exercise, Puzzle) else "lesson",
        "title": exercise.title.text(lang),
        "status": standing,
        "pages": [
            {"text": text.text(lang), "spot": spot}
            for text, spot in pages or [(_("Well done!"), None)]
        ],
        "move": move.choice if move and move.seat == LEARNER else None,
        "steps": _steps_made(exercise, recording.step),
        "hint": hint and hint.text(lang),
    }
