"""What a room needs of the lessons, the puzzles and the coach."""

from typing import Final

from msgspec.structs import replace

from dresseur.records.record import Json, Start, new_seed
from dresseur.records.recording import Recording
from dresseur.records.store import Header
from dresseur.tutorial import coach, course, first_game, guiding
from dresseur.tutorial.exercise import Lesson
from dresseur.tutorial.reading import read
from dresseur.tutorial.source import ExerciseError
from dresseur.web.server.refusals import RefusedError

SHOWN: Final = "shown:"  # before the key of an attempt at a puzzle that shows its solution
_STRONG_BOTS: Final = ("expert", "instinct", "master")


def course_key(header: Header) -> str:
    return header.course_key.removeprefix(SHOWN)


class Tutor:
    """The teacher of one game. With no `exercise`, only the coach speaks."""

    def __init__(self, header: Header) -> None:
        self._place = course_key(header)
        self._shown = header.course_key.startswith(SHOWN)
        self.key = "" if self._shown else self._place  # what success adds to the progress
        self._seasoned = header.match is not None or any(
            player.bot in _STRONG_BOTS for player in header.players
        )
        try:
            self.exercise = read(header.exercise, checked=True) if header.exercise else None
        except ExerciseError as error:
            raise RefusedError(error.message, "outdated", 409) from None

    def dealt_again(self, start: Start) -> Start:
        """The start of a rematch."""
        if self.key == course.FIRST_GAME and start.decks is not None:
            return first_game.deal(start.decks)
        return replace(start, seed=new_seed())

    def check(self, recording: Recording, choice: int) -> None:
        if self.exercise and (why := guiding.objection(self.exercise, recording, choice)):
            raise RefusedError(why, "lesson")

    def halts(self, recording: Recording) -> bool:
        """Whether the opponent is to play no further."""
        return self.exercise is not None and guiding.status(self.exercise, recording) != "playing"

    def reply(self, recording: Recording) -> int | None:
        """The opponent's move, where a lesson or a solution that is shown dictates it."""
        if self.exercise is None or not (self._shown or isinstance(self.exercise, Lesson)):
            return None
        move = guiding.scripted(self.exercise, recording)
        return None if move is None else move.choice

    def achieved(self, recording: Recording) -> bool:
        if self.exercise is not None:
            return guiding.status(self.exercise, recording) == "done"
        return bool(self.key) and guiding.has_won(recording.game)

    def annotate(self, state: Json, recording: Recording) -> None:
        """Add `guide` or `coach` to a state message for a seat."""
        if self.exercise is not None:
            guide = guiding.guide(self.exercise, recording, state["lang"])
            state["guide"] = guide | self._in_the_course(state["lang"]) | {"shown": self._shown}
            state["can"]["concede"] = state["can"]["rematch"] = False
            return
        events = [event for frame in state["frames"] for event in frame["events"]]
        has_help = state["can"]["hint"] and state["can"]["undo"]
        state["coach"] = {
            "happened": coach.happened(events),
            "possible": coach.possible(state["decision"], state["view"], has_help),
            "hasty": coach.hasty(state["decision"], recording.game),
            "seasoned": self._seasoned,
            "next": course.after(self.key) if self.achieved(recording) else None,
        }

    def _in_the_course(self, lang: str) -> Json:
        following = course.after(self._place)
        return {
            "next": following,
            "next_title": following and course.title_of(following).text(lang),
            "rank": course.rank_of(self._place),
        }
