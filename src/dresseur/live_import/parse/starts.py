"""Where a text's logs start, in which language, and between which players."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from dresseur.i18n.messages import Domain
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.phrases import LANGUAGES, OTHER_LANGUAGES, Language

_ = Domain("live")

NO_TURN: Final = _("This log stops before the first turn, so there is no game to see.")

_LANDMARK: Final = re.compile(
    rf"(?:^\W{{0,9}}|(?<=[.!]) ?)(?P<word>{'|'.join([*LANGUAGES, *OTHER_LANGUAGES])})"
    r"(?:(?P<alone>\W{0,9}$)|(?! ?:))"
    rf"|(?P<dealt>{'|'.join(language.dealt for language in LANGUAGES.values())})"
    rf"|(?P<played>{'|'.join(language.played for language in LANGUAGES.values())})\.?"
)
_LONGEST_HANDLE: Final = 60
_DEAL_WORDS: Final = 30  # characters, before those that `dealt` finds
_TOSS_LINES: Final = 8
_SET_UP_SENTENCES: Final = 7  # a toss, two hands and two Active Pokémon
_BULLET: Final = re.compile(r"^[-•*· ]* ")  # without its space, it starts a name
_LAST_WORD: Final = re.compile(r"[^\s.!]*")


class LogStart(NamedTuple):
    """Where a game's first word stands. Both places count from 0."""

    line: int
    column: int
    word: str


def log_starts(lines: list[str]) -> Iterator[LogStart]:
    """A copy may glue a log's heading to the end of the one before, or to its first sentence.

    Within a set-up, the same letters are the start of a player's name. A log that has lost its
    heading shows by its two hands.
    """
    started, hands = False, 0
    played: tuple[int, int] | None = None  # where the last sign of a game under way ends
    unheaded: LogStart | None = None  # of a deal that waits for its second hand
    for number, line in enumerate(lines):
        for found in _LANDMARK.finditer(line):
            start = None
            if found["played"]:
                played, unheaded = (number, found.end()), None
            elif found["word"]:
                language, end = LANGUAGES.get(found["word"]), found.end()
                glued = language and language.set_up.search(line, end, end + _LONGEST_HANDLE)
                if found["alone"] is not None or (glued and (played or not started)):
                    start = LogStart(number, found.start("word"), found["word"])
            elif word := _language_of_deal(found):
                start, hands = unheaded, hands + 1
                if played and hands > 2:
                    toss = _first_line_of_toss(lines, number, word), 0
                    unheaded = LogStart(*max(toss, played), word)
            if start is not None:
                if hands and played and not started:
                    yield LogStart(0, 0, "")
                yield start
                started, played, unheaded = True, None, None


def _language_of_deal(found: re.Match[str]) -> str | None:
    """None for a remark that only speaks of an opening hand."""
    for word, language in LANGUAGES.items():
        around = max(found.start() - _DEAL_WORDS, 0), found.end()
        if any(
            one.end() > found.start() for one in language.set_up.finditer(found.string, *around)
        ):
            return word
    return None


def _first_line_of_toss(lines: list[str], deal: int, word: str) -> int:
    language, first = LANGUAGES[word], deal
    for number in reversed(range(max(deal - _TOSS_LINES, 0), deal)):
        if language.set_up.search(lines[number], 0, 2 * _LONGEST_HANDLE):
            first = number
        elif lines[number]:
            break
    return first


def _handles(language: Language, lines: list[str]) -> list[str]:
    """The players' names, which come before the sentences of set-up."""
    found = (match for line in lines for match in language.set_up.finditer(line))
    befores = [_BULLET.sub("", m.string[: m.start()]) for m in islice(found, _SET_UP_SENTENCES)]
    alone = list(dict.fromkeys(befores))
    if len(alone) == 2 < len(befores) and all(0 < len(one) <= _LONGEST_HANDLE for one in alone):
        return alone
    return _likeliest_handles(befores)


def _likeliest_handles(befores: list[str]) -> list[str]:
    """For a copy that lost line breaks, or has a remark that sounds like set-up."""
    signs = [_possible_handles(before) for before in befores]
    handles: list[str] = []
    while len(handles) < 2 and (votes := Counter(name for sign in signs for name in sign)):
        ends = {name: sum(before.endswith(name) for before in befores) for name in votes}
        handles.append(max(votes, key=lambda name: (votes[name], ends[name], len(name))))
        signs = [sign for sign in signs if handles[-1] not in sign]
    return handles


def _possible_handles(before: str) -> set[str]:
    """All that precedes a sentence on its line, or only the last word if others are glued on."""
    word = _LAST_WORD.findall(before[-_LONGEST_HANDLE:][::-1])[0][::-1]
    whole = len(before) <= _LONGEST_HANDLE and ". " not in before
    return {word, before if whole else ""} - {""}


def language_and_players(lines: list[str]) -> tuple[Language, list[str]]:
    """Raises LogError if the text does not start a game in a language that is read."""
    if (start := next(log_starts(lines), None)) and start.word:
        lines = [
            start.word,
            lines[start.line][start.column + len(start.word) :],
            *lines[start.line + 1 :],
        ]
    written = [line for line in lines if line]
    for language in LANGUAGES.values():
        if len(handles := _handles(language, written)) == 2:
            return language, handles
    for line in written[:5]:
        if line in OTHER_LANGUAGES:
            raise LogError(
                _(
                    "This log is in {language}. Dresseur reads logs in English and French: "
                    "change Live's language before your next game.",
                    language=OTHER_LANGUAGES[line],
                )
            )
    if LANGUAGES.keys() & written[:5]:
        raise LogError(NO_TURN)
    raise LogError(
        _(
            "This is not a log of Pokémon TCG Live in English or French. "
            "Copy the whole log, from its first line."
        )
    )
