"""Why a file could not be read or written. The system says it in English only."""

import errno
from pathlib import Path
from typing import Final

from dresseur.i18n.messages import Domain, Text

_ = Domain("files")

_NOT_ALLOWED: Final = _("Permission is denied.")
_CAUSES: Final[dict[int | None, Text]] = {
    errno.ENOENT: _("There is no such file or folder."),
    errno.EISDIR: _("It is a folder."),
    errno.ENOTDIR: _("Its path goes through a file, not a folder."),
    errno.ENAMETOOLONG: _("Its name is too long."),
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: _("The disk is read-only."),
    errno.ENOSPC: _("The disk is full."),
}


def cannot_read(path: Path | str, error: OSError | ValueError) -> Text:
    return _("{path} cannot be read. {cause}", path=path, cause=_cause(error))


def cannot_write(path: Path, error: OSError | ValueError) -> Text:
    return _("{path} cannot be written. {cause}", path=path, cause=_cause(error))


def _cause(error: OSError | ValueError) -> Text | str:
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno) or error.strerror or str(error)
    return str(error)
