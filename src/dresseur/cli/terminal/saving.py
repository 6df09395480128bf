"""Saves a game of the terminal, and never over another game or another kind of file."""

import shlex
from datetime import datetime
from pathlib import Path

from dresseur.cli.terminal.game_files import Players, is_record
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain, Text
from dresseur.records import files
from dresseur.records.record import RecordError
from dresseur.records.recording import Recording

_ = Domain("terminal")


class Saver:
    """`source` is the file that the game came from. Methods raise RecordError."""

    def __init__(self, recording: Recording, players: Players, source: Path | None) -> None:
        self._recording = recording
        self._players = players
        self._own = set() if source is None else {source.absolute()}
        self._latest: Path | None = None

    def save(self, path: Path | None = None) -> Path:
        """By default where it last went. A failure leaves an earlier file as it was."""
        dated = Path(f"dresseur-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.json")
        path = path or self._latest or dated
        data = files.write_record(self._recording.record(self._players))
        try:
            self._check(path)
            draft = path.with_name(f"{path.name}.part")
            draft.write_bytes(data)
            draft.replace(path)
        except (OSError, ValueError) as error:
            message = error.message if isinstance(error, RecordError) else cannot_write(path, error)
            raise RecordError(message) from None
        self._own.add(path.absolute())
        self._latest = path
        return path

    def _check(self, path: Path) -> None:
        if not path.parent.is_dir():
            raise RecordError(_("There is no folder {path}.", path=path.parent))
        if not path.exists():
            return
        with path.open("rb") as file:
            held = file.read(1000)
        if held and not is_record(held):
            raise RecordError(
                _("{path} exists, and is not a saved game. Give another name.", path=path)
            )
        if held and not any(path.samefile(own) for own in self._own if own.exists()):
            raise RecordError(
                _(
                    "{path} holds another game. Give another name, or go on with that one: {line}",
                    path=path,
                    line=_resuming(path),
                )
            )


def saved_as(path: Path) -> Text:
    return _("The game is saved. To go on with it: {line}", line=_resuming(path))


def _resuming(path: Path) -> str:
    return f"dresseur play --from {shlex.quote(path.as_posix())}"
