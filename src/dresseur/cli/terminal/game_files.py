"""The files that a game in the terminal starts from, and is saved to."""

from __future__ import annotations

import json
import re
from typing import Any, Final

from dresseur import PositionError
from dresseur.cli.output import CommandError
from dresseur.decks.source import decode_bytes, read_file
from dresseur.i18n.messages import Domain
from dresseur.records import files
from dresseur.records.record import Player, Record, RecordError, Start
from dresseur.records.recording import Recording
from dresseur.records.resuming import resume
from dresseur.tutorial.reading import with_line
from dresseur.tutorial.source import LARGEST_FILE, ExerciseError, Source

_ = Domain("terminal")

Players = tuple[Player, Player]
# Also under a comment or a Markdown fence, which are then blamed as JSON, not as TOML.
_JSON_START: Final = re.compile(r"\A\s*((//|```).*\n\s*)?\{")


def opened(name: str, step: int | None, seed: int) -> tuple[Recording, Players | None]:
    """The game in a record, with its players; or the one that starts from a position."""
    data = read_file(name, CommandError, files.MAX_BYTES)
    try:
        if files.is_record(data):
            return _resumed(files.read_record(data), step)
        if step is not None:
            raise CommandError(_("The option --step needs a saved game, not a position."))
        return _from_position(data, seed), None
    except (RecordError, ExerciseError, PositionError) as error:
        raise CommandError(_("{path}: {cause}", path=name, cause=error.message)) from None


def _resumed(record: Record, step: int | None) -> tuple[Recording, Players | None]:
    from dresseur.live_import.importing import free_of_the_log  # slow to load

    last = len(record.steps) - 1
    if record.start is None:
        raise RecordError(_("This file holds only what one player saw, so play cannot go on."))
    if step is not None and not 0 <= step <= last:
        raise RecordError(_("The option --step takes a move from 0 to {last}.", last=last))
    recording = resume(record, step)
    if recording.game.over:
        raise RecordError(
            _("The game is over. To play on from before its end, add --step {n}.", n=last - 1)
        )
    free_of_the_log(recording)
    return recording, record.players


def _from_position(data: bytes, seed: int) -> Recording:
    """JSON, TOML, or the file of a lesson or a puzzle."""
    if len(data) > LARGEST_FILE:
        raise RecordError(_("A position is at most {n} kB.", n=LARGEST_FILE // 1000))
    text = decode_bytes(data).removeprefix("\ufeff")
    if not text.strip():
        raise RecordError(_("This file is empty."))
    if _JSON_START.search(text):
        return _started(_json(text), seed)
    source = Source(text)
    tables = source.tables
    inner = "position." if isinstance(tables.get("position"), dict) else ""
    try:
        return _started(tables["position"] if inner else tables, seed)
    except PositionError as error:
        places = source.places().items()
        lines = {at.removeprefix(inner): line for at, line in places if at.startswith(inner)}
        raise RecordError(with_line(error, lines)) from None


def _json(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise RecordError(_("Line {line}: this is not valid JSON.", line=line)) from None


def _started(position: dict[str, Any], seed: int) -> Recording:
    return Recording(Start(f"{seed % 2**256:x}", position=position))
