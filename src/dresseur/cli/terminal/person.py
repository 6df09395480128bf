"""Asks a person for a move, and takes their requests meanwhile."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.columns import Columns
from rich.text import Text as Styled

from dresseur.api.game import Game, state_of
from dresseur.api.move_text import AmbiguousMoveError, IllegalMoveError, index_of, refusal_of
from dresseur.cli.terminal.answers import Answers, has_words
from dresseur.cli.terminal.board import cards_named, hand
from dresseur.cli.terminal.saving import Saver, saved_as
from dresseur.cli.terminal.screen import Screen
from dresseur.decks.names import name_key
from dresseur.i18n.messages import LANGUAGES, Domain, Text
from dresseur.records.record import RecordError

_ = Domain("terminal")

YES = _("yes")
_SURE = _("Do you really give up? (yes/no/pause)")
SYNONYMS = {
    "?": "help",
    "p": "why",
    "hint": "idea",
    "indice": "idea",
    "concede": "quit",
    "abandonner": "quit",
}
ARTICLES = {"a": "en", "an": "en", "un": "fr"}  # they also begin "aide", "annuler" and "undo"
SHORTEST_NAME = 3


class Person:
    """Whoever is at the keyboard."""

    def __init__(self, screen: Screen, saver: Saver) -> None:
        self.screen = screen
        self.out = screen.out
        self.recording = screen.recording
        self.saver = saver
        self.has_paused = False
        answers = Answers(screen)
        self.requests: list[tuple[Text, Text, Callable[[str], None]]] = [
            (_("card"), _("read a card: add its name, or the number of a move"), answers.read_card),
            (_("why"), _("see why the other moves are refused"), answers.why),
            (_("idea"), _("get a hint: what the master bot would do"), answers.hint),
            (_("board"), _("see the board and the moves again"), self._show_again),
            (_("discard"), _("see the discard piles"), answers.discard_piles),
            (_("save"), _("save the game: add the name of a file, if you like"), self._save),
            (_("quit"), _("give up the game"), self._concede),
            (_("help"), _("see this list again"), self.show_help),
            # Last, since in French their initials belong to others.
            (_("undo"), _("take back your last move"), self._undo),
            (_("pause"), _("save the game and leave, to go on later"), self._pause),
        ]

    @property
    def game(self) -> Game:
        return self.recording.game

    def show_help(self, _rest: str = "") -> None:
        self.out.say(_("Type the number of your choice, then Enter. You may also type:"))
        self.out.table(
            [[self.out.styled(word, "cyan"), about] for word, about, _do in self.requests]
        )
        self.out.say()

    def decide(self) -> None:
        """Returns once a move is made or taken back, or the game is conceded or paused."""
        try:
            self.saver.keep()  # a window that is closed gives no warning
        except RecordError as error:
            self.out.say(error.message, "yellow")
        decision = self.game.decision
        if decision.seat != self.screen.viewer and not self._passes_keyboard(decision.seat):
            return
        self.screen.turn_to(decision.seat)
        if self._goes_without_asking():
            self.out.say(decision.prompt(self.out.lang), "dim")
            self.recording.choose(0)
            return
        if self.game.turn == 0 and decision.purpose != "go_first":
            self.out.console.print(hand(self.out, self.game.view(decision.seat)))
        elif decision.purpose in ("main", "promote"):
            self.screen.show_board()
        self._show_question()
        step = self.recording.step
        while self.recording.step == step and not self.has_paused:
            answer = self.screen.read(">")
            index = self._index(answer)
            if index is not None:
                self.recording.choose(index)
                return
            self._reply(answer)

    def _passes_keyboard(self, seat: int) -> bool:
        """Either player may be typing here, so no request shows a hand."""
        step, player = self.recording.step, self.screen.title(seat)
        self.screen.hide()
        while self.recording.step == step and not self.has_paused:
            prompt = _("Pass the keyboard to {player}, then press Enter.", player=player)
            answer = self.screen.read(prompt)
            if not answer or not sys.stdin.isatty():  # a script may pass it with any line
                return True
            do, rest = self._request(answer)
            if do is not None and do in (self._undo, self._save, self._pause):
                do(rest)
            else:
                self.out.say(_("Until then, only “undo”, “save” and “pause” work."), "yellow")
        return False

    def _goes_without_asking(self) -> bool:
        decision = self.game.decision
        only_done = [option.verb for option in decision.options] == ["done"]
        return (
            only_done and not self.screen.shared and bool(decision.picked or not self._also_seen())
        )

    def _also_seen(self) -> list[str]:
        """What a search or a look shows beside the options. One's own hand is no news."""
        decision, state = self.game.decision, state_of(self.game)
        if state.shown_seat == decision.seat and state.shown & state.side(decision.seat).hand:
            return []
        offered = {option.card for option in decision.options}
        return [card.id for card in decision.shown if card not in offered]

    def _show_question(self) -> None:
        decision, out = self.game.decision, self.out
        if not decision.picked and (others := self._also_seen()):
            out.say(_("You also see: {cards}", cards=cards_named(others)), "dim")
        out.say(decision.prompt(out.lang), "bold")
        lines = [
            _numbered(number, label)
            for number, label in enumerate(decision.labels(out.lang), start=1)
        ]
        if len(lines) > 8:
            out.console.print(Columns(lines, column_first=True))
        else:
            for line in lines:
                out.say(line)

    def _index(self, answer: str) -> int | None:
        """From a number, a whole label, a move's text, or nothing when there is one option."""
        labels = self.game.decision.labels(self.out.lang)
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        if answer in numbers:
            return numbers.index(answer)
        if not answer and len(labels) == 1:
            return 0
        key = name_key(answer)
        found = [index for index, label in enumerate(labels) if name_key(label) == key]
        if key.isdigit() or len(found) > 1:
            return None
        with suppress(IllegalMoveError, AmbiguousMoveError):
            return found[0] if found else index_of(state_of(self.game), answer)
        return None

    def _request(self, answer: str) -> tuple[Callable[[str], None] | None, str]:
        word, _space, rest = answer.partition(" ")
        key = SYNONYMS.get(word.lower()) or name_key(word)
        if key in ARTICLES and (rest or ARTICLES[key] == self.out.lang):
            return None, answer
        for lang in (self.out.lang, *LANGUAGES):
            for name, _about, do in self.requests:
                if key and name_key(name.text(lang)).startswith(key):
                    return do, rest.strip()
        return None, answer

    def _reply(self, answer: str) -> None:
        do, rest = self._request(answer)
        if do is not None:
            do(rest)
            return
        labels = self.game.decision.labels(self.out.lang)
        refusal = refusal_of(state_of(self.game), answer)
        if refusal is not None and refusal.move.verb and self.game.decision.purpose == "main":
            self.out.say(refusal.message(), "yellow")
        self.out.say(_("Type a number from 1 to {count}, or “help”.", count=len(labels)), "yellow")
        for number, label in enumerate(labels, start=1):
            if len(name_key(answer)) >= SHORTEST_NAME and has_words(label, answer):
                self.out.say(_numbered(number, label))

    def _show_again(self, _rest: str) -> None:
        self.screen.show_board()
        self._show_question()

    def _undo(self, _rest: str) -> None:
        recording, people = self.recording, self.screen.people
        if recording.undo_to(people) is None:
            self.out.say(_("There is no move to take back."), "yellow")
            return
        while (step := recording.undo_to(people)) is not None:
            recording.rewind(step)
            if not self._goes_without_asking():
                break
        self.screen.skip_to_this_turn()
        if self.game.decision.seat != self.screen.viewer:
            self.screen.hide()
        self.out.say(_("The last move is taken back."), "green")

    def _save(self, name: str) -> None:
        self._is_saved(name)

    def _pause(self, name: str) -> None:
        self.has_paused = self._is_saved(name)

    def _is_saved(self, name: str) -> bool:
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else None  # noqa: PTH111
        try:
            self.out.say(saved_as(self.saver.save(path)), "green")
        except RecordError as error:
            self.out.say(error.message, "yellow")
            return False
        return True

    def _concede(self, _rest: str) -> None:
        answer, _space, rest = self.screen.read(_SURE).partition(" ")
        answer = name_key(answer)
        if answer and "pause".startswith(answer):
            self._pause(rest.strip())
        elif answer and any(YES.text(lang).startswith(answer) for lang in LANGUAGES):
            self.recording.concede(self.game.decision.seat)


def _numbered(number: int, label: str) -> Styled:
    return Styled.assemble((f"{number:>3} ", "bold cyan"), label)
