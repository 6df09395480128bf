"""Reads the file of a lesson or a puzzle, and plays it through to check it."""

import re
from functools import lru_cache
from typing import Any, Final

from dresseur import Game, PositionError
from dresseur.api.game import state_of
from dresseur.api.move_text import refusal_of
from dresseur.api.positions.fields import PlacedValue
from dresseur.i18n.messages import Bilingual, Domain, Text
from dresseur.tutorial.exercise import LEARNER, Exercise, Lesson, LessonStep, Puzzle, is_won_in
from dresseur.tutorial.scripting import Script
from dresseur.tutorial.source import ExerciseError, Source

_ = Domain("learn")

LONGEST_TEXT: Final = 300

_POKEMON: Final = re.compile(r"(opposing )?(?:active|bench ([1-8]))")
_PILE: Final = re.compile(r"(opposing )?(deck|discard|prizes)")
_TOP_KEYS: Final = (".title", ".hint", ".solution")


def read(text: str, checked: bool = False) -> Exercise:
    """Raises ExerciseError, which names the line, the key and the cause.

    A file that was `checked` when it was stored opens whatever has been corrected since.
    """
    try:
        return _read(text, checked=False)  # cached since the file was first opened
    except ExerciseError:
        if not checked:
            raise
    return _read(text, checked=True)


@lru_cache(128)
def _read(text: str, checked: bool) -> Exercise:
    source = Source(text)
    root = PlacedValue(source.tables)
    try:
        if root["solution"].given:
            return _puzzle(root.table("title hint solution position"), checked)
        return _lesson(root.table("title steps solution position"), source, checked)
    except PositionError as error:
        raise ExerciseError(with_line(error, source.places())) from None


def with_line(error: PositionError, lines: dict[str, int]) -> Text:
    place, cause = error.place, error.message.values["cause"]
    if misplaced := next((path for path in lines if path.endswith(_TOP_KEYS)), None):
        place, cause = misplaced, _("this key must come before the first [heading]")
    if (line := _line_of(place, lines)) is None:
        return error.message
    return _("Line {line} ({place}): {cause}", line=line, place=place[:80], cause=cause)


def _line_of(place: str, lines: dict[str, int]) -> int | None:
    """What is missing is looked for in the table that should hold it."""
    cuts = [cut.start() for cut in re.finditer(r"[.\[]|\Z", place[:200])]
    return next((lines[place[:cut]] for cut in reversed(cuts) if place[:cut] in lines), None)


def _words(field: PlacedValue) -> Text:
    """One language is enough: it then stands for the other."""
    english, french = (field[lang].text().strip() for lang in ("en", "fr"))
    if not (english or french):
        raise field.error(_("expected a text under en, fr or both"))
    for lang, text in (("en", english), ("fr", french)):
        if len(text) > LONGEST_TEXT:
            raise field[lang].error(_("a text has at most {n} characters", n=LONGEST_TEXT))
    return Bilingual(english or french, french or english)


def _table_of_words(field: PlacedValue) -> Text:
    if isinstance(field.value, str):
        key = field.place.rpartition(".")[2]
        raise field.error(_("give the language: write {key}.en or {key}.fr", key=key))
    return _words(field.table("en fr"))


def _optional_words(field: PlacedValue) -> Text | None:
    return _table_of_words(field) if field.given else None


def _start(field: PlacedValue) -> tuple[dict[str, Any], Game]:
    if not isinstance(field.value, dict):
        raise field.error(_("expected a [position] table"))
    position = {"seed": 0, **field.value}
    try:
        return position, Game.from_position(position)
    except PositionError as error:
        cause = error.message.values["cause"]
        assert isinstance(cause, Text)
        raise PositionError(f"position.{error.place}".rstrip("."), cause) from None


def _spot(field: PlacedValue, game: Game) -> str | None:
    """What a step points at, as the table names it."""
    if not field.given:
        return None
    text, view = field.text().strip().lower(), game.view(LEARNER)
    if pile := _PILE.fullmatch(text):
        return f"pile:{int(bool(pile[1]))}:{pile[2]}"
    if pokemon := _POKEMON.fullmatch(text):
        seat, slot = int(bool(pokemon[1])), int(pokemon[2] or 0)
        side = view["players"][seat]
        if any(one and one["slot"] == slot for one in (side["active"], *side["bench"])):
            return f"pokemon:{seat}:{slot}"
    elif text in ("hand", "bench", "turn") or (text == "stadium" and view["stadium"]):
        return text
    elif re.search(r"\d", text) and field.card().id in view["players"][LEARNER]["hand"]:
        return f"hand:{field.card().id}"
    raise field.error(_("“{text}” is nothing on the table at this step", text=text[:80]))


def _check_refused(field: PlacedValue, game: Game) -> None:
    if field.given:
        refusal = refusal_of(state_of(game), field.text())
        if refusal is None or not refusal.move.verb:
            raise field.error(_("this is not a move that the rules refuse at this step"))


def _checked_spot(step: PlacedValue, game: Game, lenient: bool) -> str | None:
    spot = None
    try:
        spot = _spot(step["point"], game)
        _check_refused(step["refused"], game)
    except PositionError:
        if not lenient:
            raise
    return spot


def _notice(move: PlacedValue, source: Source, made: int) -> LessonStep:
    text = _(
        "Today's rules do not allow the move on line {line} of this lesson. "
        "The rest is only to be read.",
        line=_line_of(move.place, source.places()),
    )
    return LessonStep(text, made, made, None, None)


def _lesson(root: PlacedValue, source: Source, checked: bool) -> Lesson:
    title = _table_of_words(root["title"])
    position, game = _start(root["position"])
    script = Script(game, checked)
    steps: list[LessonStep] = []
    if isinstance(root["steps"].value, dict):
        raise root["steps"].error(_("each step starts with [[steps]], in double brackets"))
    fields = list(root["steps"].items())
    last_played = next(filter(_has_moves, reversed(fields)), None)
    for field in fields:
        field.table("en fr point moves refused why")
        stopped = script.outdated is not None
        start, spot = len(script.moves), _checked_spot(field, game, checked or stopped)
        script.play(field["moves"])
        if field is last_played:
            script.finish()
        end = len(script.moves)
        while start < end and script.moves[start].seat != LEARNER:
            if start not in script.inserted and not checked:
                raise field["moves"].error(_("a step starts with a move of player a"))
            steps = [_waiting_for(start, step) for step in steps]
            start += 1
        steps.append(LessonStep(_words(field), start, end, spot, _optional_words(field["why"])))
        if script.outdated is not None and not stopped:
            steps.append(_notice(script.outdated, source, end))
    if not steps:
        raise root["steps"].error(_("a lesson needs [[steps]], and a puzzle a solution"))
    return Lesson(title, position, tuple(script.moves), tuple(steps))


def _has_moves(step: PlacedValue) -> bool:
    return isinstance(step.value, dict) and bool(step.value.get("moves"))


def _waiting_for(move: int, step: LessonStep) -> LessonStep:
    """The opponent's move joins the step that it follows, and the pages to read come after it."""
    return step._replace(start=step.start + (step.start == move), end=step.end + (step.end == move))


def _puzzle(root: PlacedValue, checked: bool) -> Puzzle:
    title = _table_of_words(root["title"])
    position, game = _start(root["position"])
    turn = game.turn
    if game.over or not turn or game.decision.seat != LEARNER:
        raise root["position"].error(_("a puzzle starts during the turn of player a"))
    script = Script(game, checked)
    script.play(root["solution"])
    wins = is_won_in(game, turn)
    if not (wins or checked) and script.outdated is None:
        raise root["solution"].error(_("these moves do not win during this turn"))
    hint = _optional_words(root["hint"])
    return Puzzle(title, position, tuple(script.moves), turn, hint, outdated=not wins)
