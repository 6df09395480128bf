"""What a log lacks, or counts wrongly, which shows only once all of it is read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from dresseur.i18n.messages import Domain
from dresseur.live_import.log import Fact, Log, LogError, LogProblem
from dresseur.live_import.parse import habits
from dresseur.live_import.parse.starts import NO_TURN

_ = Domain("live")


def gaps_of(log: Log, mulligans: Mapping[int, Fact], last_line: int) -> Iterator[LogProblem]:
    """`mulligans` has, by seat, the last line that counts them. Raises LogError with no game."""
    if not log.moves:
        raise LogError(NO_TURN)
    if not all(opening.pokemon for opening in log.openings):
        raise LogError(_("This log does not show both Active Pokémon at set-up."))
    for seat, told in mulligans.items():
        if told.amount != len(log.openings[seat].mulligans):
            yield LogProblem(told.line, _("The log shows another number of mulligans."), "text")
    for move in log.moves:
        yield from habits.wrong_totals(move)
        for fact in move.facts:
            if fact.kind == "bench" and fact.card is None and not fact.optional:
                yield LogProblem(fact.line, _("The list of these cards is missing."), "text")
    if log.ending is None:
        yield LogProblem(last_line, _("The log stops before the game's end."), "text")
