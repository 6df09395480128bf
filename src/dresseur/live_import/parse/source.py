"""From a file or a paste, however it was saved, to lines."""

from __future__ import annotations

import re
import unicodedata
from typing import Final

from dresseur.decks.source import decode_bytes, mended
from dresseur.i18n.messages import Domain
from dresseur.live_import.log import LogError

_ = Domain("live")

MAX_BYTES: Final = 1_000_000
MAX_LINES: Final = 5_000  # that are not blank
TOO_LARGE: Final = _("This is too large for a log: the limit is 1 MB and 5,000 lines.")

_PLAIN: Final = str.maketrans("’‘ʼ–—◦", "'''--•", "\ufeff\u200b\u2060\x00\x1a")
_LINE_BREAK: Final = re.compile(r"\r{0,3}\n|[\r\x85\u2028\u2029]")
_MARKUP: Final = re.compile(
    r"^(?:```|~~~)[a-z]{0,12}$|^(?:>{1,3}(?: |$)){1,3}|```|\x1b\[[\d;]{0,20}m"
)
# A player's name may start with ">" too, but an indented line never does.
_TIGHT_QUOTE: Final = re.compile(r"^>{1,3}")
_TIGHTLY_QUOTED_INDENT: Final = re.compile(r">{1,3}- ")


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
    lines = [line and _MARKUP.sub("", " ".join(line.split())) for line in lines]
    if any(map(_TIGHTLY_QUOTED_INDENT.match, lines)):
        return [_TIGHT_QUOTE.sub("", line) for line in lines]
    return lines
