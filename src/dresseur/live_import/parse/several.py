"""Cuts a text that holds several logs, one after another."""

from __future__ import annotations

from itertools import islice
from typing import Final

from dresseur.live_import.log import LogError
from dresseur.live_import.parse.reading import read_logs
from dresseur.live_import.parse.source import LogStart, language_and_players, lines_of, log_starts

MOST_LOGS: Final = 50


def separate_logs(data: bytes | str) -> list[bytes | str]:
    """Each keeps its tie-breaks, and the line numbers of the whole text. Raises LogError."""
    lines = lines_of(data)
    starts = list(islice(log_starts(lines), MOST_LOGS + 1))
    if not 2 <= len(starts) <= MOST_LOGS:
        return [data]

    def text(start: LogStart, end: LogStart) -> str:
        kept = [*lines[start.line : end.line], lines[end.line][: end.column]]
        return "\n" * start.line + "\n".join(kept)[start.column :]

    logs: list[bytes | str] = []
    first, last = LogStart(0, 0, ""), LogStart(len(lines) - 1, len(lines[-1]), "")
    for start, end in zip(starts[1:], [*starts[2:], last], strict=True):
        if not _is_a_tiebreak_after(text(first, start), text(start, end)):
            logs.append(text(first, start))
            first = start
    return [*logs, text(first, last)]


def _is_a_tiebreak_after(before: str, game: str) -> bool:
    try:
        log = read_logs(before)[-1]
        language, players = language_and_players(lines_of(game))
    except LogError:
        return False
    tied = log.ending is not None and log.ending.winner is None
    same = language is language_and_players(log.lines)[0] and set(players) == set(log.players)
    return tied and same
