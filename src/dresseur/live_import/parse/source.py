"""From a file or a paste, however it was saved, to lines, a language and two players."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from dresseur.decks.source import decode_bytes, mended
from dresseur.i18n.messages import Domain
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.phrases import ENGLISH, FRENCH, Language

_ = Domain("live")

MAX_BYTES: Final = 1_000_000
MAX_LINES: Final = 5_000  # that are not blank
TOO_LARGE: Final = _("This is too large for a log: the limit is 1 MB and 5,000 lines.")

_OTHER_LANGUAGES: Final = {
    "Vorbereitung": _("German"),
    "Preparación": _("Spanish"),
    "Allestimento": _("Italian"),
    "Preparação": _("Portuguese"),
}
_HEADINGS: Final = {"Setup": ENGLISH, "Préparation": FRENCH}
_LANDMARK: Final = re.compile(
    rf"(?:^\W{{0,9}}|(?<=[.!]) ?)(?P<word>{'|'.join([*_HEADINGS, *_OTHER_LANGUAGES])})"
    r"(?:(?P<alone>\W{0,9}$)|(?! ?:))"
    r"|(?P<dealt>opening hand|sa main de d)|(?P<played>'s Turn|Tour de | wins| gagne)"
)
_PLAIN: Final = str.maketrans("’‘ʼ–—", "'''--", "\ufeff\u200b\u2060\x00\x1a")
_LINE_BREAK: Final = re.compile(r"\r{0,3}\n|[\r\x85\u2028\u2029]")
_MARKUP: Final = re.compile(r"^(?:```|~~~)[a-z]{0,12}$|^(?:> ?){1,3}|```|\x1b\[[\d;]{0,20}m")
_LONGEST_HANDLE: Final = 60
_SET_UP_SENTENCES: Final = 7  # a toss, two hands and two Active Pokémon
_LAST_WORD: Final = re.compile(r"[^\s.!]*")


class LogStart(NamedTuple):
    """Where a game's first word stands. Both places count from 0."""

    line: int
    column: int
    word: str


def lines_of(data: bytes | str) -> list[str]:
    """Blank lines are kept, so that a line's number is the one that an editor shows."""
    start = data[: MAX_BYTES + 1]
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise LogError(TOO_LARGE)
    text = mended(data) if isinstance(data, str) else decode_bytes(data)
    text = unicodedata.normalize("NFC", text.encode(errors="replace").decode()).translate(_PLAIN)
    lines = _LINE_BREAK.split(text)
    if sum(map(bool, map(str.strip, lines))) > MAX_LINES:
        raise LogError(TOO_LARGE)
    return [line and _MARKUP.sub("", " ".join(line.split())) for line in lines]


def log_starts(lines: list[str]) -> Iterator[LogStart]:
    """A copy may glue a log's heading to the end of the one before, or to its first sentence.

    Within a set-up, the same letters are the start of a player's name.
    """
    started = dealt = played = False
    for number, line in enumerate(lines):
        for found in _LANDMARK.finditer(line):
            if found["word"] is None:
                dealt, played = dealt or bool(found["dealt"]), played or bool(found["played"])
                continue
            language, end = _HEADINGS.get(found["word"]), found.end()
            glued = language and language.set_up.search(line, end, end + _LONGEST_HANDLE)
            if found["alone"] is not None or (glued and (played or not started)):
                if dealt and played and not started:
                    yield LogStart(0, 0, "")  # of a log that has lost its heading
                yield LogStart(number, found.start("word"), found["word"])
                started, played = True, False


def _handles(language: Language, lines: list[str]) -> list[str]:
    """Those of the players, which start the sentences of set-up, or the lines that hold them."""
    found = (match for line in lines for match in language.set_up.finditer(line))
    befores = [m.string[: m.start()].lstrip("-•*· ") for m in islice(found, _SET_UP_SENTENCES)]
    alone = list(dict.fromkeys(befores))
    if len(alone) == 2 < len(befores) and all(0 < len(one) <= _LONGEST_HANDLE for one in alone):
        return alone
    signs = []
    for before in befores:
        word = _LAST_WORD.findall(before[-_LONGEST_HANDLE:][::-1])[0][::-1]
        whole = len(before) <= _LONGEST_HANDLE and ". " not in before
        signs.append({word, before if whole else ""} - {""})
    handles: list[str] = []
    while len(handles) < 2 and (votes := Counter(name for sign in signs for name in sign)):
        ends = {name: sum(before.endswith(name) for before in befores) for name in votes}
        handles.append(max(votes, key=lambda name: (votes[name], ends[name], len(name))))
        signs = [sign for sign in signs if handles[-1] not in sign]
    return handles


def language_and_players(lines: list[str]) -> tuple[Language, list[str]]:
    """Raises LogError if the text does not start a game in a language that is read."""
    if (start := next(log_starts(lines), None)) and start.word:
        lines = [
            start.word,
            lines[start.line][start.column + len(start.word) :],
            *lines[start.line + 1 :],
        ]
    written = [line for line in lines if line]
    for language in (ENGLISH, FRENCH):
        if len(handles := _handles(language, written)) == 2:
            return language, handles
    for line in written[:5]:
        if line in _OTHER_LANGUAGES:
            raise LogError(
                _(
                    "This log is in {language}. Dresseur reads logs in English and French: "
                    "change Live's language before your next game.",
                    language=_OTHER_LANGUAGES[line],
                )
            )
    if _HEADINGS.keys() & written[:5]:
        raise LogError(_("This log stops before the first turn, so there is no game to see."))
    raise LogError(
        _(
            "This is not a log of Pokémon TCG Live in English or French. "
            "Copy the whole log, from its first line."
        )
    )
