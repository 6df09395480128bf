"""From a user's file, however it was saved, to its text."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from dresseur.decks.problems import unreadable
from dresseur.i18n.file_errors import cannot_read
from dresseur.i18n.messages import Domain, Text

_ = Domain("decks")

MAX_BYTES: Final = 100_000
USUAL_ENCODINGS: Final = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
)
# Mac's and DOS's code pages are told from Windows' only in running text, and the French DOS page
# more surely than cp850. A list does without them, since its names match even when garbled.
PROSE_ENCODINGS: Final = (*USUAL_ENCODINGS, "mac-roman", "cp863")
MOST_MESS: Final = 1.4  # by charset-normalizer's scale: pictures and archives are messier
_NOT_TEXT: Final = re.compile(r"[\x01-\x07]|^(?:%PDF|\{\\rtf)")
# UTF-8 read a byte at a time, the same with a no-break space made plain, or cp1252 read as Latin-1.
_MAYBE_GARBLED: Final = re.compile(r"[^\x00-\x7f]{2}|[ÂÃ] |[\x80-\x9f]")


def read_file(
    path: Path | str, refusal: Callable[[Text], Exception] = unreadable, limit: int = MAX_BYTES
) -> bytes:
    """The file's bytes, or just enough of them to show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise refusal(cannot_read(str(path)[:200], error)) from None


def lists_in(folder: Path) -> list[Path]:
    """Its text files, less the hidden ones that macOS leaves beside them."""
    return sorted(folder.glob("[!.]*.[tT][xX][tT]"))


def read_standard_input(limit: int = MAX_BYTES) -> bytes:
    """Like `read_file`, for standard input."""
    stream = getattr(sys.stdin, "buffer", sys.stdin)
    data: bytes | str = stream.read(limit + 1) if stream else b""
    return data.encode(errors="replace") if isinstance(data, str) else data


def decode(data: bytes | str) -> str:
    """The text of a list. Raises DeckError if it is too large or is not text."""
    start = data[: MAX_BYTES + 1]
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise unreadable(_("This is too large for a deck list: the limit is 100 kB."))
    text = mended(data) if isinstance(data, str) else _decode_list(data)
    if text is None or _NOT_TEXT.search(text):
        raise unreadable(_("This is not plain text. Save the list as a .txt file, or paste it."))
    return text


def _decode_list(data: bytes) -> str | None:
    """None if it is not text. chardet would do too, but would double the time to a first game."""
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=[*USUAL_ENCODINGS, "latin-1"], threshold=MOST_MESS).best()
    return None if found is None else mended(str(found))


def decode_bytes(data: bytes, encodings: Sequence[str] = PROSE_ENCODINGS) -> str:
    """The text of a log, a lesson or a record."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=encodings)
    return mended(data.decode(found["encoding"] or "utf-8", errors="replace"))


def mended(text: str) -> str:
    """Without the likes of "Ã©", which a paste may have, or a file that two editors added to."""
    lines = text.splitlines(keepends=True)
    return "".join(_mended_line(line) if _MAYBE_GARBLED.search(line) else line for line in lines)


def _mended_line(line: str) -> str:
    import ftfy  # slow to import, so a clean file does without it

    config = ftfy.TextFixerConfig(
        explain=False, decode_inconsistent_utf8=False, fix_c1_controls=False
    )
    return ftfy.fix_encoding(line, config)
