"""Asks a person for a move, and answers their questions meanwhile."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.columns import Columns
from rich.text import Text as Styled

from dresseur.api.game import Game, state_of
from dresseur.api.move_text import (
    AmbiguousMoveError,
    IllegalMoveError,
    index_of,
    refusal_of,
    refusals,
)
from dresseur.api.narration import move_labels
from dresseur.bots import hint
from dresseur.cards.facts import Facts, by_print
from dresseur.cli.card_face import no_such_card, show_card
from dresseur.cli.terminal.board import cards_named, hand
from dresseur.cli.terminal.saving import Saver, saved_as
from dresseur.cli.terminal.screen import Screen
from dresseur.decks.names import name_key
from dresseur.decks.search import search_cards
from dresseur.i18n.messages import LANGUAGES, Domain, Listed, Text
from dresseur.records.record import RecordError

_ = Domain("terminal")

YES = _("yes")
SYNONYMS = {"?": "help", "hint": "idea", "indice": "idea", "concede": "quit", "abandonner": "quit"}
MOST_CARDS_SHOWN = 3
SHORTEST_NAME = 3


class Paused(Exception):  # noqa: N818 (it is no error)
    """The game is saved, and its player leaves."""


class Person:
    """Whoever is at the keyboard."""

    def __init__(self, screen: Screen, saver: Saver) -> None:
        self.screen = screen
        self.out = screen.out
        self.recording = screen.recording
        self.saver = saver
        self.requests: list[tuple[Text, Text, Callable[[str], None]]] = [
            (_("card"), _("read a card: add its name, or the number of a move"), self._read_card),
            (_("why"), _("see why the other moves are refused"), self._why),
            (_("idea"), _("get a hint: what the master bot would do"), self._hint),
            (_("board"), _("see the board and the moves again"), self._show_again),
            (_("discard"), _("see the discard piles"), self._discard_piles),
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
        """Returns once a move is made or taken back, or the game is conceded."""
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
        while self.recording.step == step:
            answer = self.screen.read(">")
            index = self._index(answer)
            if index is not None:
                self.recording.choose(index)
                return
            self._reply(answer)

    def _passes_keyboard(self, seat: int) -> bool:
        """A request typed here is still the last player's, who must not see the next one's hand."""
        step, player = self.recording.step, self.screen.title(seat)
        self.screen.hide()
        while self.recording.step == step:
            prompt = _("Pass the keyboard to {player}, then press Enter.", player=player)
            do, rest = self._request(self.screen.read(prompt))
            if do is None:
                return True
            if do in (self._undo, self._save, self._pause):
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
            if len(name_key(answer)) >= SHORTEST_NAME and _has_words(label, answer):
                self.out.say(_numbered(number, label))

    def _show_again(self, _rest: str) -> None:
        self.screen.show_board()
        self._show_question()

    def _hint(self, _rest: str) -> None:
        from dresseur.review.analysis import reason_to_choose  # NumPy is slow to import

        index = hint(self.game)
        label = self.game.decision.labels(self.out.lang)[index]
        self.out.say(_("Hint: {number}, {move}", number=index + 1, move=label), "green")
        self.out.say(reason_to_choose(self.game, index))

    def _read_card(self, query: str) -> None:
        found = self._cards_meant(query)
        if not found and query and not query.isdecimal():
            self.out.say(no_such_card(query), "yellow")
        elif not found:
            self.out.say(
                _("Add the name of a card, or the number of a move that has one."), "yellow"
            )
        for facts in found[:MOST_CARDS_SHOWN]:
            show_card(self.out, facts)

    def _cards_meant(self, query: str) -> list[Facts]:
        """Of namesakes, those in sight."""
        decision = self.game.decision
        cards = [option.card for option in decision.options]
        if query.isdecimal() and (index := self._index(query)) is not None:
            card = cards[index]
            return [] if card is None else [card.facts]
        in_sight = {by_print(card) for card in _cards_in(self.game.view(decision.seat))}
        in_sight |= {card.facts for card in (*cards, *decision.shown) if card is not None}
        found = search_cards(query)
        return [facts for facts in found if facts in in_sight] or found

    def _why(self, query: str) -> None:
        state, lang = state_of(self.game), self.out.lang
        if state.purpose != "main":
            self.out.say(self.game.why_not("end", lang), "yellow")
            return
        refused = refusals(state)
        # An evolution is listed for the Pokémon it evolves from, or else once.
        hosted = {one.move.card for one in refused if one.reason != "wrong_name"}
        hosted |= {option.card for option in self.game.decision.options}
        lines: dict[str, list[str]] = {}
        told = set()
        for one, label in zip(
            refused, move_labels(state, [r.move for r in refused], lang), strict=True
        ):
            subject = (one.move.verb, one.move.card, one.move.name, one.reason)
            idle = one.reason == "not_active" or (
                one.reason == "wrong_name" and one.move.card in hosted
            )
            if subject not in told and _has_words(label, query) and (query or not idle):
                told.add(subject)
                lines.setdefault(one.text(lang), []).append(label)
        if not lines and query:
            self.out.say(_("No refused move is called “{words}”.", words=query[:80]))
            self._why("")
        elif not lines:
            self.out.say(_("No move is refused."))
        for reason, labels in lines.items():
            self.out.say(reason, "yellow")
            self.out.say(Listed([f"  × {label}" for label in labels], "\n"))

    def _discard_piles(self, _rest: str) -> None:
        for seat, side in enumerate(self.game.view(self.screen.viewer)["players"]):
            self.out.say(
                _(
                    "{player}: {cards}",
                    player=self.screen.title(seat),
                    cards=cards_named(side["discard"]),
                )
            )
            if lost := side.get("lost_zone"):
                self.out.say(_("  Lost Zone: {cards}", cards=cards_named(lost)))

    def _undo(self, _rest: str) -> None:
        recording, people = self.recording, self.screen.people
        if recording.undo_to(people) is None:
            self.out.say(_("There is no move to take back."), "yellow")
            return
        while (step := recording.undo_to(people)) is not None:
            recording.rewind(step)
            if not self._goes_without_asking():
                break
        self.out.say(_("The last move is taken back."), "green")
        self.screen.skip_to_this_turn()

    def _save(self, name: str) -> None:
        self._is_saved(name)

    def _pause(self, name: str) -> None:
        if self._is_saved(name):
            raise Paused

    def _is_saved(self, name: str) -> bool:
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else None  # noqa: PTH111
        try:
            self.out.say(saved_as(self.saver.save(path)), "green")
        except RecordError as error:
            self.out.say(error.message, "yellow")
            return False
        return True

    def _concede(self, _rest: str) -> None:
        answer = name_key(self.screen.read(_("Do you really give up? (yes/no/pause)")))
        if answer == "pause":
            self._pause("")
        elif answer and any(YES.text(lang).startswith(answer) for lang in LANGUAGES):
            self.recording.concede(self.game.decision.seat)


def _numbered(number: int, label: str) -> Styled:
    return Styled.assemble((f"{number:>3} ", "bold cyan"), label)


def _has_words(label: str, typed: str) -> bool:
    key = name_key(label)
    return all(name_key(word) in key for word in typed.split())


def _cards_in(view: Mapping[str, Any]) -> Iterator[str]:
    if view["stadium"]:
        yield view["stadium"]["card"]
    for side in view["players"]:
        yield from (*side["hand"], *side["discard"], *side["aside"], *side.get("lost_zone", ()))
        for pokemon in filter(None, (side["active"], *side["bench"])):
            yield from (pokemon["card"], *pokemon["under"], *pokemon["attached"])
