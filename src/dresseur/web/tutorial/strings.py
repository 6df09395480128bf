"""The words of the learners' pages, and of the guide at the table."""

from functools import cache
from typing import Final

from dresseur.i18n.messages import Domain
from dresseur.tutorial.coach import NOTES

_ = Domain("learn")

_WORDS: Final = {
    "heading": _("Learn to play"),
    "tagline": _("Each lesson takes about a minute. Take them in order, or pick any."),
    "newcomer": _("Never played? Start here!"),
    "welcome_back": _("Welcome back!"),
    "back_to_lessons": _("Continue the lessons"),
    "begin": _("Start the first lesson"),
    "carry_on": _("Continue: {title}"),
    "progress": _("{done} of {total} done"),
    "done": _("Done"),
    "basics": _("The basics"),
    "game": _("Your first game"),
    "advanced": _("More rules"),
    "today": _("Today's cards"),
    "puzzles": _("Puzzles: win this turn"),
    "first_game_under_way": _("Your first game, where you left it"),
    "first_win": _("You won a real game. Well done!"),
    "teachers": _("For teachers: open or hand out an exercise"),
    "open_file": _("Open a file"),
    "paste": _("Or paste its text"),
    "open": _("Open"),
    "hand_out": _("Link for pupils"),
    "hand_out_file": _("Link for pupils, from a file"),
    "hand_out_about": _(
        "Each pupil who opens the link gets a fresh copy. The menu of any lesson or puzzle gives "
        "its link too."
    ),
    "handouts": _("Exercises that you handed out"),
    "withdraw": _("Delete this exercise? Its link will stop working."),
    "examples": _("To write one, start from an example:"),
    "a_lesson": _("a lesson"),
    "a_puzzle": _("a puzzle"),
    "reference": _("Reference cards"),
    "print": _("Print"),
    "your_turn": _("Your turn"),
    "conditions": _("Special Conditions"),
    "glossary": _("English-French glossary"),
    "next": _("Next"),
    "previous": _("Previous"),
    "go_on": _("Continue"),
    "again": _("Start again"),
    "all": _("All lessons"),
    "hint": _("Hint"),
    "show": _("Show me"),
    "hide": _("Hide the solution"),
    "hidden": _("You saw the solution, so this try does not count as solved."),
    "strayed": _("That was not the solution's move. Start again to follow it."),
    "was_shown": _("That was the solution. Now win it on your own!"),
    "alone": _("Try on my own"),
    "lesson_rank": _("Lesson {done} of {total}"),
    "puzzle_rank": _("Puzzle {done} of {total}"),
    "step_rank": _("Step {done} of {total}"),
    "comes_next": _("Next: {title}"),
    "follow": _("Follow the pink frame."),
    "watch": _("Watch: your opponent is playing."),
    "read_first": _("Read the message, then touch “Next”."),
    "coach": _("Coach"),
    "got_it": _("Got it"),
    "attack_now": _("Attack now?"),
    "no_energy_yet": _("You have not attached an Energy this turn. Attacking ends your turn."),
    "attack_anyway": _("Attack anyway"),
}


@cache
def learn_strings(lang: str) -> dict[str, str]:
    notes = {f"note_{key}": note for key, note in NOTES.items()}
    blanks = {name: f"{{{name}}}" for name in ("title", "done", "total")}
    return {key: words.text(lang, **blanks) for key, words in (_WORDS | notes).items()}
