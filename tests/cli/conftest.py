import io
from typing import NamedTuple

import pytest

from dresseur.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def dresseur(capsys, monkeypatch):
    """Runs a command line in this process, in English unless it says otherwise."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setenv("DRESSEUR_TRACEBACK", "1")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line, *more, typed="", at_keyboard=False):
        monkeypatch.setattr("sys.stdin", (Keyboard if at_keyboard else io.StringIO)(typed))
        code = main([*line.split(), *map(str, more)])
        return Ran(code, *capsys.readouterr())

    return run
