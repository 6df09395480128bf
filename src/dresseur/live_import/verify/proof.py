"""Plays a found game from its deal, with real cards only, and holds it against the log again.

The search names cards as it goes. Nothing of the kind happens here, so a verdict rests on an
ordinary game of the engine.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, NamedTuple
from zlib import crc32

from dresseur.api.positions import reader as position_reader
from dresseur.cards.facts import all_facts
from dresseur.engine import options as o
from dresseur.engine.bits import size
from dresseur.engine.machine import advance, answer
from dresseur.engine.rules import FULL_RULES
from dresseur.engine.state import Event, State
from dresseur.i18n.messages import Domain
from dresseur.live_import.log import Log, LogProblem
from dresseur.live_import.solve.attempt import Chosen, Note
from dresseur.live_import.solve.ledger import Ledger, Trip
from dresseur.live_import.solve.matching import NOT_IN_THE_ENGINE, Matcher, owed
from dresseur.live_import.solve.opening import layout_of
from dresseur.live_import.solve.search import OTHER_RESULT, ends_as_told

_ = Domain("live")

_NOT_REPLAYED: Final = _("No deal was found with which this move can be played.")


class Proof(NamedTuple):
    position: dict[str, Any]
    choices: list[int]
    problem: LogProblem | None
    stops_at: int | None  # the line of the first move that could not be played
    absent: list[LogProblem]  # the lines that name a Pokémon that is not there


def prove(log: Log, notes: Sequence[Note], ledgers: Sequence[Ledger]) -> Proof:
    position: dict[str, Any] = {
        "turn": 0,
        "rules": log.rules.name,
        # For any chance that no script fixes, which must fall the same way in the record.
        "seed": crc32(repr([move.head and move.head.kind for move in log.moves]).encode()),
        "started": "ab"[log.starter],
        "coins": "".join(note for note in notes if isinstance(note, str)),
    }
    for name, ledger in zip("ab", ledgers, strict=True):
        deck, *shuffles = map(_ids, ledger.scripts["shuffles"])
        at_random = list(map(_ids, ledger.scripts["at_random"]))
        position[name] = {"deck": deck, "shuffles": shuffles, "at_random": at_random}
    replay = _Replay(log, position_reader.read(position))
    replay.set_up(ledgers)
    trips = ledgers[0].chosen | ledgers[1].chosen
    for index, note in enumerate(notes):
        if isinstance(note, Chosen) and not replay.play(note, trips.get(index)):
            line = replay.matcher.line
            problems = [*replay.problems, LogProblem(line, _NOT_REPLAYED, "search")]
            return Proof(position, replay.choices, problems[0], line, replay.absent)
    replay.finish()
    return Proof(position, replay.choices, next(iter(replay.problems), None), None, replay.absent)


def _ids(trips: list[Trip]) -> list[str]:
    return [all_facts()[trip.number].prints[0] for trip in trips if trip.number is not None]


class _Replay:
    def __init__(self, log: Log, state: State) -> None:
        self.log = log
        self.state = state
        self.choices: list[int] = []
        self.problems: list[LogProblem] = []
        self.absent: list[LogProblem] = []
        self.met: set[str] = set()  # the names of the cards that were in play or moved in this move
        self.events: list[Event] = []
        self.matcher = Matcher(log, 0, log.moves[0].facts)
        state.log = self.events
        advance(state)

    def _answer(self, code: int) -> None:
        self.choices.append(self.state.options.index(code))
        self.met |= {pokemon.card.name for pokemon in self.state.in_play(self.state.present)}
        answer(self.state, self.choices[-1])
        for event in self.events:
            self.met |= {card.name for card in event.cards}
            if event.turn:
                self.matcher.see(event)
        self.events.clear()
        self.problems += self.matcher.problems
        self.matcher.problems = []

    def _offered(self, number: int | None) -> list[int]:
        state = self.state
        cards = [code for code in state.options if o.card_of(code) >= 0]
        return [code for code in cards if state.card(o.card_of(code)).number == number]

    def set_up(self, ledgers: Sequence[Ledger]) -> None:
        state, openings = self.state, self.log.openings
        waiting = []
        for opening, ledger in zip(openings, ledgers, strict=True):
            deal = ledger.scripts["shuffles"][len(opening.mulligans)]
            waiting.append(
                [deal[place].number for place in layout_of(opening, self.log.rules).placed]
            )
        while state.turn == 0 and not state.over:
            seat, code = state.chooser, state.options[-1]
            dealt = len(ledgers[seat].scripts["shuffles"]) - len(state.side(seat).script)
            kept = dealt > len(openings[seat].mulligans)
            if state.purpose == "extra_cards":
                code = state.options[min(len(openings[seat].extra), len(state.options) - 1)]
            elif kept and waiting[seat] and (offered := self._offered(waiting[seat][0])):
                code = offered[0]
                del waiting[seat][0]
            self._answer(code)
        for opening, side, left in zip(openings, (state.a, state.b), waiting, strict=True):
            held = size(side.hand) + len(opening.pokemon) - (side.seat == state.starter)
            if left or held != len(opening.extra) + FULL_RULES.opening_hand:
                self.problems.append(LogProblem(opening.pokemon[0].line, NOT_IN_THE_ENGINE))

    def play(self, chosen: Chosen, trip: Trip | None) -> bool:
        """Real cards may bring a question that blanks did not, or spare one."""
        state = self.state
        while not state.over and state.purpose not in (chosen.purpose, "main"):
            self._answer(state.options[-1])
        if chosen.move is not None:
            self._end_move()
            self.matcher = Matcher(self.log, chosen.move, self.log.moves[chosen.move].facts)
        if state.purpose != chosen.purpose:
            return chosen.purpose != "main"
        for code in state.options if trip is None else self._offered(trip.number):
            if _without_card(code) == _without_card(chosen.code):
                self._answer(code)
                return True
        return False

    def _end_move(self) -> None:
        if left := owed(self.matcher.facts):
            self.problems.append(LogProblem(left[0].line, NOT_IN_THE_ENGINE))
        for fact in () if self.matcher.is_last else self.matcher.move.cited:
            if fact.card is not None and fact.card.name not in self.met:
                cause = _("By the rules, no {card} is in play here.", card=fact.card.said())
                self.absent.append(LogProblem(fact.line, cause))
        self.met.clear()

    def finish(self) -> None:
        self._end_move()
        ending = self.log.ending
        if ending is not None and not ends_as_told(self.state, ending):
            self.problems.append(LogProblem(ending.line, OTHER_RESULT))


def _without_card(code: int) -> tuple[int, int, int]:
    return o.verb_of(code), o.place_of(code), o.index_of(code)
