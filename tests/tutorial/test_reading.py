"""Teachers' files."""

import re
import tomllib
from pathlib import Path
from random import Random

import pytest

from dresseur.tutorial import course
from dresseur.tutorial.exercise import Lesson, Puzzle
from dresseur.tutorial.reading import read
from dresseur.tutorial.source import LARGEST_FILE, ExerciseError, Source

MANUAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
LESSON, PUZZLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_examples_of_the_manual_open():
    assert isinstance(read(LESSON), Lesson)
    assert isinstance(read(PUZZLE), Puzzle)
    assert read(LESSON).steps[-1].text.text("fr") == "Well done!"


def test_a_file_from_windows_or_a_web_page_reads_the_same():
    assert read("\ufeff" + LESSON.replace("\n", "\r\n\u00a0 ")) == read(LESSON)
    assert read(f"```toml\n{LESSON}```".replace(" = [", "\u00a0=\u00a0[")) == read(LESSON)


def test_line_ends_doubled_by_a_transfer_do_not_move_the_line_of_a_fault():
    with pytest.raises(ExerciseError, match="Line 9 "):
        read(LESSON.replace("OBF 45", "OBF 999").replace("\n", "\r\r\n"))


def test_a_text_may_span_lines_and_hold_any_sign():
    text = 'a "b" [c. {d # \'e\nf'
    lesson = read(LESSON.replace('"Well done!"', f'"""{text}"""'))
    assert lesson.steps[-1].text.text("en") == text


def fault(source, old, new, line, cause):
    assert old in source
    return pytest.param(source.replace(old, new, 1), f"Line {line}", cause, id=cause[:30])


LISTED = PUZZLE.replace('active", "attack Slash"]', 'active",\n"attack Slash",\n]')


@pytest.mark.parametrize(
    ("source", "start", "cause"),
    [
        fault(LESSON, '"Une Énergie de plus"', "“Une”", 2, "must be straight"),
        fault(LESSON, 'de plus"', "de plus", 2, "quote is opened"),
        fault(LESSON, '"Pinsir cannot', '"""Pinsir cannot', 12, "quote is opened"),
        fault(LESSON, '"Well done!"', "Well done!", 21, "between straight quotes"),
        fault(LESSON, "Well done!", 'Touch "End turn"', 21, "something follows the value"),
        fault(LESSON, "Well done!", "Well\\ done", 21, "backslash"),
        fault(LESSON, 'hand = ["SVE 1"]', 'hand = ["SVE 1"', 6, "bracket [ is opened"),
        fault(LESSON, '"OBF 45" }', '"OBF 45"', 9, "bracket { is opened"),
        fault(LESSON, '"PRE 3", ', '"PRE 3",\n', 5, "on the same line"),
        fault(LESSON, 'point = "active"', 'point "active"', 13, "then ="),
        fault(LESSON, '[[steps]]\nen = "Well', '\nen = "Well', 21, "comes twice"),
        fault(LISTED, 'active",', 'active"', 3, "comma is missing"),
        fault(LISTED, "k Slash", "k Bite", 4, "(solution[1]): “attack Bite” is not on offer"),
        fault(LESSON, "OBF 45", "OBF 999", 9, "(position.b.active.card): no card"),
        fault(LESSON, '"attach Basic Grass Energy to active", ', "", 18, "1 more Energy"),
        fault(LESSON, '"end"]', '"attack Slash"]', 18, "Player b is to play"),
        fault(LESSON, 'point = "active"', 'point = "bench 2"', 13, "(steps[0].point)"),
        fault(LESSON, 'point = "active"', 'point = "SVI 11"', 13, "nothing on the table"),
        fault(LESSON, "point =", "piont =", 13, "(steps[0].piont): unknown key"),
        fault(LESSON, 'refused = "attack Slash"', 'refused = "end"', 14, "(steps[0].refused)"),
        fault(LESSON, 'en = "Well done!"', "", 20, "(steps[2]): expected a text"),
        fault(LESSON, "Well done!", "a" * 301, 21, "at most 300 characters"),
        fault(LESSON, ', "end"]', ']\n[[steps]]\nmoves = ["end"]', 20, "a move of player a"),
        fault(PUZZLE, "title.en", "title", 1, "write title.en or title.fr"),
        fault(PUZZLE, '"attack Slash"', '"end"', 3, "do not win"),
        fault(PUZZLE, '"attack Slash"', '"attack Slash", "end"', 3, "already over"),
        fault(PUZZLE, "[position.a]", "[position]\nturn = 4\n[position.a]", 5, "turn of player a"),
        fault(PUZZLE, "solution", "[position]\nsolution", 4, "before the first [heading]"),
        (LESSON.partition("[[")[0] + '[steps]\nen = "a"', "Line 11 ", "double brackets"),
        (LESSON.partition("[[")[0], "steps:", "a lesson needs"),
        ('title.en = "a"', "position:", "expected a [position]"),
        ("", "title:", "expected a text"),
        pytest.param("a = " + "[" * 5000, "Line 1:", "at most 12 deep", id="brackets"),
        pytest.param("\n" + "a." * 12_000 + "a = 1", "Line 2:", "at most 12 deep", id="dots"),
        pytest.param("[" + "'a' . " * 5000 + "a]", "Line 1:", "at most 12 deep", id="heading"),
        pytest.param('a = "' + '\\"' * 24_000, "Line 1:", "quote is opened", id="quotes"),
        pytest.param("\r" * 49_000 + "a", "Line 49001:", "then =", id="returns"),
        pytest.param("#" * (LARGEST_FILE + 1), "A lesson", "at most 50 kB", id="large"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_is_named_by_its_line_and_its_cause(source, start, cause):
    with pytest.raises(ExerciseError) as caught:
        read(source)
    assert re.match(rf"{start}(?!\d)", str(caught.value))
    assert cause in str(caught.value)
    assert caught.value.message.text("fr") != str(caught.value)


PIECES = [*"[]{}\"'=,.#\\\n\r\0 0é", '"""', "[[steps]]\n", "[position]\n", "a.b = 1\n", '""']
VALUES = ["true", "-1", "1.5", "nan", "9" * 5000, "1979-05-27 07:32:00", "[]", "[[1]]", "{}", '""']


def mutated(source, chance):
    lines = source.split("\n")
    place = chance.randrange(len(lines))
    line, cut = lines[place], chance.randrange(len(lines[place]) + 1)
    lines[place] = chance.choice(
        [
            "",
            chance.choice(lines),
            line[:cut] + chance.choice(PIECES) + line[cut + chance.randrange(3) :],
            f"{line.partition('=')[0]}= {chance.choice(VALUES)}",
            re.sub('"[^"]*"', chance.choice(VALUES), line, count=1),
        ]
    )
    return "\n".join(lines)


def test_any_damaged_file_opens_or_is_refused_with_a_line_that_it_has():
    chance = Random(0)
    sources = [course.source_of(key) for key in course.in_order() if key != course.FIRST_GAME]
    named = []
    for _ in range(600):
        source = mutated(mutated(chance.choice(sources), chance), chance)
        try:
            read(source)
        except ExerciseError as error:
            assert error.message.text("fr")  # noqa: PT017
            named += [(int(n), source) for n in re.findall(r"\ALine (\d+)", str(error))]
    assert len(named) > 300
    assert all(1 <= line <= len(source.splitlines()) for line, source in named)


def test_the_built_in_files_are_read_as_plain_toml():
    for key in set(course.in_order()) - {course.FIRST_GAME}:
        assert Source(course.source_of(key)).tables == tomllib.loads(course.source_of(key))


BOTH_PROMOTE = """
title.en = "Both promote"
[position.a]
active = { card = "SFA 15", attached = ["SVE 8", "SVE 8", "SVE 8"] }
deck = ["SVE 8", "SVE 8"]
bench = [{ card = "SVI 11" }, { card = "PRE 3" }]
[position.b]
active = { card = "PAL 57" }
bench = [{ card = "OBF 45" }, { card = "TWM 128" }]
"""
ATTACK, MINE, THEIRS = (
    "attack Shattering Speed",
    "choose Pinsir in bench 2",
    "choose Dreepy in bench 2",
)


def both_promote(*steps, start=BOTH_PROMOTE):
    return read(start + "".join(f'[[steps]]\nen = "Go"\nmoves = {one}\n' for one in steps))


def outline(lesson):
    return lesson.script, [(step.start, step.end) for step in lesson.steps]


@pytest.mark.parametrize("steps", [[[ATTACK, THEIRS, MINE]], [[ATTACK, THEIRS], [MINE]]])
def test_a_lesson_in_the_first_releases_order_of_promotion_still_opens(steps):
    """R73: the attacker left without a Knock Out, so its player promotes first."""
    assert both_promote(*steps).script == both_promote([ATTACK, MINE, THEIRS]).script


def test_a_lesson_that_ends_on_the_early_promotion_keeps_it():
    whole = both_promote([ATTACK, "choose Skiddo in bench 1", THEIRS], [])
    assert outline(both_promote([ATTACK, THEIRS], [])) == outline(whole)


def test_a_step_may_open_on_the_learners_early_promotion():
    """R73: here the opponent's attacker leaves, so the opponent promotes first."""
    sides = BOTH_PROMOTE.replace(".a]", ".x]").replace(".b]", ".a]").replace(".x]", ".b]")
    as_released = both_promote(["end", ATTACK], [], [THEIRS, MINE], start=sides)
    in_order = both_promote(["end", ATTACK, MINE], [], [THEIRS], start=sides)
    assert outline(as_released) == outline(in_order)


def test_a_mistyped_promotion_is_named_where_it_stands():
    with pytest.raises(ExerciseError, match=r"moves\[1\]"):
        both_promote([ATTACK, "choose Pinsir in bench 1", THEIRS])
