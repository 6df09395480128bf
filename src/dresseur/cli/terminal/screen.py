"""Whose eyes are on the terminal, and what they have been told so far."""

from __future__ import annotations

from collections.abc import Sequence

from dresseur.api.game import Game
from dresseur.api.narration import narrate
from dresseur.cli.output import FAILED, CommandError, Output
from dresseur.cli.terminal.board import board
from dresseur.i18n.messages import Domain, Text
from dresseur.records.recording import Recording

_ = Domain("terminal")

STYLES = {"damage": "red", "knock_out": "bold red", "prize": "green", "end": "bold reverse"}


class Screen:
    """What the terminal shows of a game.

    `viewer` is None while bots are watched, or while two people pass the keyboard.
    """

    def __init__(self, out: Output, recording: Recording, people: Sequence[int]) -> None:
        self.out = out
        self.recording = recording
        self.people = people
        self.shared = len(people) == 2
        self.viewer = people[0] if len(people) == 1 else None
        self.names = None if len(people) == 1 else (self._player(0), self._player(1))
        self._told: dict[int | None, int] = {}

    @property
    def game(self) -> Game:
        return self.recording.game

    def skip_to_this_turn(self) -> None:
        """In a game that was opened or taken back, the news start again with the turn."""
        events = self.game.events(None)
        starts = (n for n, event in enumerate(events) if event["kind"] == "turn")
        self._told = dict.fromkeys((None, 0, 1), max(starts, default=0))

    def _player(self, seat: int) -> str:
        return _("Player {number}", number=seat + 1).text(self.out.lang)

    def title(self, seat: int) -> str:
        if self.names is not None:
            return self.names[seat]
        title = _("You") if seat == self.viewer else _("Your opponent")
        return title.text(self.out.lang)

    def read(self, prompt: Text | str) -> str:
        self.out.console.print(self.out.styled(prompt, "bold cyan"), end=" ")
        try:
            return input().strip()
        except KeyboardInterrupt:
            self.out.say()
            raise
        except (EOFError, OSError, RuntimeError):
            self.out.say()
            raise CommandError(_("The input ended before the game did."), FAILED) from None

    def hide(self) -> None:
        """Between two people, the screen shows only what is public while the keyboard passes."""
        if self.shared and self.viewer is not None:
            self._wipe()
            self._tell(None, self._told.get(self.viewer, 0))
            self.viewer = None

    def turn_to(self, seat: int) -> None:
        if seat != self.viewer:
            self._wipe()
            self.viewer = seat
        self.show_news()

    @property
    def can_be_wiped(self) -> bool:
        return self.out.console.is_terminal and not self.out.console.is_dumb_terminal

    def _wipe(self) -> None:
        if self.can_be_wiped:
            self.out.console.clear()
            self.out.console.file.write("\x1b[3J")  # what has scrolled away too

    def show_news(self) -> None:
        viewer = self.viewer
        if not self.shared or self.game.over or self.game.decision.seat == viewer:
            start = self._told.get(viewer, 0)
            self._told[viewer] = start + self._tell(viewer, start)

    def _tell(self, viewer: int | None, start: int) -> int:
        """Returns how many events that was."""
        events = self.game.events(viewer, start)
        for event in events:
            line = narrate(event, viewer, self.out.lang, self.names)
            if event["kind"] == "end":
                self.show_board()
            if event["kind"] == "turn":
                self.out.say()
                self.out.console.rule(self.out.styled(line, "bold"), align="left", style="dim")
            elif line is not None:
                self.out.say(line, STYLES.get(event["kind"], ""))
        return len(events)

    def show_board(self) -> None:
        view = self.game.view(self.viewer)
        self.out.console.print(board(self.out, view, (self.title(0), self.title(1))))
