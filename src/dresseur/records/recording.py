"""A game being played and written down, which can be taken back to any step."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Final, NamedTuple

from dresseur import Game
from dresseur.api.game import history_of, state_of
from dresseur.api.history import DECLINED
from dresseur.records.noting import Scribe, Views
from dresseur.records.playback import events_of, last_view
from dresseur.records.record import (
    CONCEDE,
    EYES,
    Json,
    Player,
    Record,
    Start,
    Step,
    decode_step,
    encode_step,
)

UNASKED: Final = -1  # the choice of a step whose question only an earlier release asked

# Any other kind of event, a new one included, counts as showing something that was hidden.
_SHOWS_NOTHING: Final = frozenset(
    ("play", "use", "attack", "attach", "detach", "evolve", "bench", "move", "copy", "trigger",
     "effect", "heal", "counters", "counters_off", "damage", "prevented", "devolve", "leave")
)  # fmt: skip


class Mark(NamedTuple):
    """What taking moves back needs to know of a step."""

    seat: int | None
    purpose: str
    choice: int
    silent: bool  # it made no event
    exposed: bool  # it showed the mover something that was hidden


class Noted(NamedTuple):
    """A step that was played and written down on a copy of the game."""

    step: bytes
    mark: Mark


class Recording:
    """A game that notes each step as it is played.

    `steps` are kept encoded, since a server holds hundreds of games.
    """

    def __init__(self, start: Start) -> None:
        self.start = start
        self.steps: list[bytes] = []
        self.marks: list[Mark] = []
        self._scribe = Scribe(start.game(), None, 0)
        self._keep(self._scribe.start(), 0)

    @property
    def game(self) -> Game:
        return self._scribe.game

    @property
    def views(self) -> Views:
        return self._scribe.views

    @property
    def step(self) -> int:
        return len(self.steps) - 1

    def choose(self, index: int) -> Step:
        """If the engine fails, `rewind` to the last step puts the game right."""
        return self._keep(self._scribe.choose(index), index)

    def fork(self) -> Scribe:
        """One that goes on from here with a copy of the game, whose steps `follow` takes back."""
        return self._scribe.copy()

    def follow(self, noted: Noted) -> Step:
        step = decode_step(noted.step)
        self._scribe.skip(noted.mark.choice, step)
        self.steps.append(noted.step)
        self.marks.append(noted.mark)
        return step

    def concede(self, seat: int) -> Step:
        return self._keep(self._scribe.concede(seat), 0)

    def record(self, players: tuple[Player, Player]) -> Record:
        """The game so far, dated now."""
        steps = [decode_step(step) for step in self.steps]
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return Record(players, self.start, steps, created=now, written_by=version("dresseur"))

    def rewind(self, step: int) -> None:
        """Chance comes from the seed, so the same moves bring the same coins and shuffles again."""
        game = self.start.game()
        for mark in self.marks[1 : step + 1]:
            make(game, mark.seat, mark.purpose, mark.choice)
        self.adopt(game, [decode_step(s) for s in self.steps[: step + 1]], self.marks[: step + 1])

    def adopt(self, game: Game, steps: Sequence[Step], marks: list[Mark]) -> None:
        """Go on from `game`, which these steps led to. They stay as they were shown."""
        self.steps = [encode_step(step) for step in steps]
        self.marks = marks
        views = {viewer: last_view(steps, viewer) for viewer in EYES}
        self._scribe = Scribe(game, views, len(game.events(None)))

    def back_to(self, seat: int) -> int | None:
        """The step before the last pick of the multiple pick under way, if there is one."""
        last = self.marks[-1]
        if not self._deciding(seat) or last.seat != seat or not last.silent:
            return None
        return self.step - 1 if last.purpose == self.game.decision.purpose != "main" else None

    def cancel_to(self, seat: int) -> int | None:
        """The step before the move under way, as long as it has shown nothing hidden."""
        if not self._deciding(seat) or self.game.decision.purpose == "main":
            return None
        for step in range(self.step, 0, -1):
            mark = self.marks[step]
            if mark.seat != seat or mark.exposed:
                return None
            if mark.purpose == "main":
                return step - 1
        return None

    def undo_to(self, seats: Sequence[int]) -> int | None:
        """The step before the last whole move of one of `seats`."""
        for step in range(self.step, 0, -1):
            mark = self.marks[step]
            begins = mark.purpose in ("main", CONCEDE) or self.marks[step - 1].seat != mark.seat
            if mark.seat in seats and begins:
                return step - 1
        return None

    def _deciding(self, seat: int) -> bool:
        return not self.game.over and self.game.decision.seat == seat

    def _keep(self, step: Step, choice: int) -> Step:
        mark = mark_of(step, choice, self.game)
        self.steps.append(encode_step(step))
        self.marks.append(mark)
        return step


def make(game: Game, seat: int | None, purpose: str, choice: int) -> None:
    if purpose == CONCEDE and seat is not None:
        game.concede(seat)
    elif choice == DECLINED:
        history_of(game).decline()
    elif choice != UNASKED:
        game.choose(choice)


def mark_of(step: Step, choice: int, after: Game) -> Mark:
    exposed = after.over or any(_exposes(event, step.seat) for event in events_of(step, step.seat))
    exposed = exposed or _shows_hidden_cards(after)
    return Mark(step.seat, step.move.purpose if step.move else "", choice, not step.events, exposed)


def _shows_hidden_cards(game: Game) -> bool:
    state = state_of(game)
    side = state.side(state.shown_seat)
    hidden = side.deck | side.prizes | (0 if side.seat == state.chooser else side.hand)
    return state.shown & hidden != 0


def _exposes(event: Json, seat: int | None) -> bool:
    origin = event.get("from")
    hidden = origin in ("deck", "prizes") or (origin == "hand" and event["seat"] != seat)
    return hidden or event["kind"] not in _SHOWS_NOTHING
