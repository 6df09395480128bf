"""Saves a game of the terminal, and never over another game or another kind of file."""

import shlex
from datetime import datetime
from os.path import realpath
from pathlib import Path
from uuid import uuid4

from dresseur.cli.terminal.game_files import Players
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain, Text
from dresseur.records import files
from dresseur.records.record import RecordError
from dresseur.records.recording import Recording

_ = Domain("terminal")


class Saver:
    """Methods raise RecordError. `own` is a record that this game may replace."""

    def __init__(
        self, recording: Recording, players: Players, file: Path | None, own: Path | None
    ) -> None:
        self.file = file
        self._recording = recording
        self._players = players
        self._own = set() if own is None else {own.absolute()}
        self._last_named = file

    def keep(self) -> None:
        """Brings `file` up to date, if there is one."""
        if self.file is not None:
            self._write(self.file)

    def save(self, path: Path | None) -> Path:
        dated = Path(f"dresseur-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.json")
        path = path or self._last_named or dated
        self._write(path)
        self._last_named = path
        return path

    def _write(self, path: Path) -> None:
        """A failure leaves an earlier file as it was."""
        data = files.write_record(self._recording.record(self._players))
        try:
            refusal = self._refusal(path)
            if refusal is None:
                _replace(Path(realpath(path)), data)
        except (OSError, ValueError) as error:
            refusal = cannot_write(path, error)
        if refusal is not None:
            raise RecordError(refusal)
        self._own.add(path.absolute())

    def _refusal(self, path: Path) -> Text | None:
        if not path.parent.is_dir():
            return _("There is no folder {path}.", path=path.parent)
        if not path.exists():
            return None
        with path.open("rb") as file:
            held = file.read(1000)
        if held and not files.is_record(held):
            return _("{path} exists, and is not a saved game. Give another name.", path=path)
        if held and not any(path.samefile(own) for own in self._own if own.exists()):
            return _(
                "{path} holds another game. Give another name, or go on with that one: {line}",
                path=path,
                line=_resuming(path),
            )
        return None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def saved_as(path: Path) -> Text:
    return _("The game is saved. To go on with it: {line}", line=_resuming(path))


def _resuming(path: Path) -> str:
    return f"dresseur play --from {shlex.quote(path.as_posix())}"
