"""Cuts a text that holds several logs, one after another."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice
from typing import Final

from dresseur.i18n.messages import Domain
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.phrases import LANGUAGES
from dresseur.live_import.parse.reading import read_logs
from dresseur.live_import.parse.source import lines_of
from dresseur.live_import.parse.starts import LogStart, language_and_players, log_starts

_ = Domain("live")

MOST_LOGS: Final = 50


def separate_logs(data: bytes | str) -> list[bytes | str]:
    """Each keeps its tie-breaks, and the line numbers of the whole text. Raises LogError."""
    lines = lines_of(data)
    starts = list(islice(log_starts(lines), MOST_LOGS + 1))
    if len(starts) > MOST_LOGS:
        raise LogError(_("This text holds too many logs: the limit is {n}.", n=MOST_LOGS))
    if len(starts) < 2:
        return [data]

    def text(start: LogStart, end: LogStart) -> str:
        kept = [*lines[start.line : end.line], lines[end.line][: end.column]]
        return "\n" * start.line + "\n".join(kept)[start.column :]

    logs: list[str] = []
    first, last = LogStart(0, 0, ""), LogStart(len(lines) - 1, len(lines[-1]), "")
    for before, start, end in zip(starts, starts[1:], [*starts[2:], last], strict=False):
        same_language = before.word in (start.word, "")
        if not (same_language and _is_a_tiebreak_after(text(first, start), text(start, end))):
            logs.append(text(first, start))
            first = start
    logs.append(text(first, last))
    games = [log for log in logs if not _is_a_false_start(log)]
    # Among several games, it may be one more that was cut short, and is then refused by itself.
    return [*(games if len(games) == 1 else logs)]


def _is_a_false_start(log: str) -> bool:
    """A heading copied twice, or a copy begun again: it stops before any hand is dealt."""
    signs = (sign for one in LANGUAGES.values() for sign in (one.dealt, one.played))
    return log.lstrip().startswith(tuple(LANGUAGES)) and not re.search("|".join(signs), log)


def _is_a_tiebreak_after(before: str, game: str) -> bool:
    """A tie-break that is conceded at once does not even name its players."""
    tied = False
    with suppress(LogError):
        *earlier, log = read_logs(before)
        is_last = len(list(log_starts(log.lines))) <= len(earlier) + 1
        tied = is_last and log.ending is not None and log.ending.winner is None
        return tied and set(language_and_players(lines_of(game))[1]) == set(log.players)
    return tied
