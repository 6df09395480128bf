"""A record as one file, and the checks on a file that comes from elsewhere."""

import json
import re
from typing import Any, Final

import msgspec

from dresseur.decks.source import USUAL_ENCODINGS, decode_bytes
from dresseur.i18n.messages import Domain
from dresseur.records import shapes
from dresseur.records.playback import frames
from dresseur.records.record import (
    FORMAT,
    VERSION,
    Player,
    Record,
    RecordError,
    encode_step,
    tidy_name,
)

_ = Domain("records")

MAX_BYTES: Final = 5_000_000
MAX_STEPS: Final = 10_000
# Bytes of one viewer's views, since a few changes can repeat a large one. With both Benches full,
# a view has about 6,000.
_MAX_UNFOLDED: Final = MAX_STEPS * 10_000
_CODE_FENCE: Final = re.compile(r"^```\w*", re.MULTILINE)  # copied from a bug report

TOO_LARGE: Final = _("This is too large for a saved game: the limit is 5 MB.")
_TOO_LONG: Final = _("This game is too long for a file: the limit is 10,000 moves and 5 MB.")
_UNFOLDS: Final = _("This saved game unfolds into too large a replay: the limit is 100 MB.")
_NOT_A_RECORD: Final = _("This file is not a game saved by Dresseur.")


def write_record(record: Record) -> bytes:
    """JSON, with one step a line. Raises RecordError rather than write what would not open."""
    if len(record.steps) > MAX_STEPS + 1:
        raise RecordError(_TOO_LONG)
    head = {"format": FORMAT, "version": VERSION, **msgspec.structs.asdict(record)}
    del head["steps"]
    steps = b",\n".join(map(encode_step, record.steps))
    data = msgspec.json.encode(head)[:-1] + b',"steps":[\n' + steps + b"\n]}\n"
    if len(data) > MAX_BYTES:
        raise RecordError(_TOO_LONG)
    return data


def is_record(data: bytes) -> bool:
    """Whether a file is meant as one, sound or not."""
    return FORMAT.encode() in data.replace(b"\0", b"")  # in UTF-16 too


def read_record(data: bytes) -> Record:
    """Raises RecordError, which names the place and the cause."""
    if len(data) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    document = _parse(_CODE_FENCE.sub("", decode_bytes(data, USUAL_ENCODINGS), 2))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise RecordError(_NOT_A_RECORD)
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise RecordError(_("This game was saved by a newer Dresseur. Update yours to open it."))
    if version != VERSION:
        raise _damaged("version")
    if isinstance(steps := document.get("steps"), list) and len(steps) > MAX_STEPS + 1:
        raise RecordError(_TOO_LONG)
    try:
        record = msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise _damaged(_place(error)) from None
    _check_steps(record)
    first, second = (Player(tidy_name(p.name), p.bot, tidy_name(p.deck)) for p in record.players)
    return msgspec.structs.replace(record, players=(first, second))


def _parse(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        if FORMAT not in text:
            raise RecordError(_NOT_A_RECORD) from None
    line = 1
    try:
        json.loads(text)  # for the line, which msgspec does not give
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", line)
    raise RecordError(_("This saved game is damaged or cut short at line {line}.", line=line))


def _check_steps(record: Record) -> None:
    for viewer in (None, *record.seats):
        step = unfolded = 0
        try:
            for frame in frames(record.steps, viewer):
                unfolded += len(msgspec.json.encode(frame.view))
                msgspec.convert(frame.events, list[shapes.Event])
                if msgspec.convert(frame.view, shapes.View).seat != viewer:
                    raise ValueError("another's view")
                if unfolded > _MAX_UNFOLDED:
                    break
                step += 1
        except (LookupError, TypeError, ValueError, RecursionError, msgspec.ValidationError):
            raise _damaged(f"steps[{step}]") from None
        if unfolded > _MAX_UNFOLDED:
            raise RecordError(_UNFOLDS)


def _place(error: msgspec.ValidationError) -> str:
    """The last name that msgspec quotes is the faulty place, or the missing field."""
    return str(error).rstrip("`").rpartition("`")[2].removeprefix("$.")[:80]


def _damaged(place: str) -> RecordError:
    return RecordError(_("This saved game is damaged: “{place}” is missing or wrong.", place=place))
