"""From a log to a game that the engine can play, and a verdict on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from dresseur.i18n.messages import Domain, Listed
from dresseur.live_import.log import Log, LogError, LogProblem, name_of
from dresseur.live_import.solve import guessing
from dresseur.live_import.solve.attempt import Chosen, Note
from dresseur.live_import.solve.ledger import Ledger, TooManyCardsError
from dresseur.live_import.solve.matching import this_turn
from dresseur.live_import.solve.prints import Prints
from dresseur.live_import.solve.search import follow
from dresseur.live_import.verify.proof import Proof, prove

_ = Domain("live")

_STOPS_IN_A_MOVE: Final = _("The log stops within this move.")

Lists = Sequence[Counter[int] | None]  # by seat: the copies of each card, if the user gave them


class Verdict(NamedTuple):
    proof: Proof
    problems: list[LogProblem]  # in the order of their lines
    guesses: list[Counter[int]]  # by seat
    stops_at: int | None  # the line from which the game could not be followed


def verify(log: Log, lists: Lists = (None, None)) -> Verdict:
    """Raises LogError if the set-up is impossible, or a list lacks a card that the log shows."""
    attempt, problems = follow(log, Prints(log, lists))
    if problems and any(lists) and not follow(log, Prints(log, (None, None)))[1]:
        doubt = _("The log does fit the rules without the lists that you gave: check their prints.")
        problems[0] = LogProblem(
            problems[0].line, Listed([problems[0].message, doubt], " "), "search"
        )
    notes = attempt.notes()
    stops_at = problems[-1].line if attempt.move < len(log.moves) - 1 else None
    while True:
        try:
            ledgers = [Ledger(seat, notes) for seat in (0, 1)]
            for ledger in ledgers:
                ledger.shown()
            break
        except TooManyCardsError as error:
            stops_at = error.trip.line
            card = name_of(error.trip.seen or 0)
            problems.append(
                LogProblem(stops_at, _("No deck of 60 cards has {card} here.", card=card))
            )
            notes = _before(log, notes, stops_at)
    proof, guesses = _fill_and_prove(log, notes, ledgers, lists, strictly=not problems)
    if proof.problem is not None and not problems:
        problems.append(proof.problem._replace(blame="search"))
    problems = _excused_by_a_cut(log, notes, problems) or proof.absent
    by_line = {problem.line: problem for problem in reversed(log.problems + problems)}
    problems = [by_line[line] for line in sorted(by_line)]
    return Verdict(proof, problems, guesses, proof.stops_at or stops_at)


def _excused_by_a_cut(log: Log, notes: list[Note], problems: list[LogProblem]) -> list[LogProblem]:
    """Where a log stops within a legal move, the lines that it lacks may explain what differs."""
    last = log.moves[-1]
    is_legal = any(isinstance(note, Chosen) and note.move == len(log.moves) - 1 for note in notes)
    if log.ending or not last.head or not is_legal or this_turn(last.facts) != last.facts:
        return problems
    return [
        LogProblem(one.line, Listed([_STOPS_IN_A_MOVE, one.message], " "), "text")
        if one.line >= last.head.line
        else one
        for one in problems
    ]


def _before(log: Log, notes: list[Note], line: int) -> list[Note]:
    """The notes of the moves before the one that holds this line."""
    heads = [
        (index, log.moves[note.move].head)
        for index, note in enumerate(notes)
        if isinstance(note, Chosen) and note.move is not None
    ]
    starts = [index for index, head in heads if head is not None and head.line <= line]
    if not starts:
        raise LogError(_("By the rules, the game cannot be set up as line {line} says.", line=line))
    return notes[: starts[-1]]


def _fill_and_prove(
    log: Log, notes: list[Note], ledgers: list[Ledger], lists: Lists, strictly: bool
) -> tuple[Proof, list[Counter[int]]]:
    """A guessed card can change the game, as when an attack counts the Trainers in a hand."""
    for seed, guess in enumerate([guessing.plausible] * 4 + [guessing.inert]):
        guesses = []
        for player, ledger, listed in zip(log.players, ledgers, lists, strict=True):
            shown = _shown(player, ledger, listed)
            guesses.append(guess(shown) if listed is None else Counter())
            ledger.fill(guesses[-1] if listed is None else listed - shown, Random(seed))
        proof = prove(log, notes, ledgers)
        if proof.problem is None or not (strictly or proof.stops_at):
            break
    return proof, guesses


def _shown(player: str, ledger: Ledger, listed: Counter[int] | None) -> Counter[int]:
    try:
        return ledger.shown(listed)
    except TooManyCardsError as error:
        raise LogError(
            _(
                "The list given for {player} is not the one that was played: "
                "it has too few copies of {card} (line {line}).",
                player=player,
                card=name_of(error.trip.seen or 0),
                line=error.trip.line,
            )
        ) from None
