"""Writes to the terminal in the user's language. No text is ever read as markup."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from rich.console import Console
from rich.table import Table
from rich.text import Text as Styled

from dresseur.i18n.messages import Text

FAILED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130
BROKEN_PIPE: Final = 141

CONTROL_CODES: Final = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class CommandError(Exception):
    def __init__(self, message: Text, code: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.text = message.text
        self.code = code


class _Console(Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True
        raise BrokenPipeError


class Output:
    def __init__(self, lang: str, *, errors: bool = False) -> None:
        self.lang = lang
        self.console = _Console(stderr=errors, markup=False, highlight=False, emoji=False)

    def styled(self, words: object, style: str = "") -> Styled:
        if isinstance(words, Styled):
            return words
        text = words.text(self.lang) if isinstance(words, Text) else str(words)
        return Styled(CONTROL_CODES.sub(" ", text), style)

    def say(self, words: object = "", style: str = "") -> None:
        """Lines are wrapped for a terminal only."""
        self.console.print(self.styled(words, style), soft_wrap=not self.console.is_terminal)

    def table(
        self,
        rows: Sequence[Sequence[object]],
        *,
        heading: bool = False,
        figures: bool = False,
        widths: Sequence[int] = (),
    ) -> None:
        """With `figures`, every column but the first is set to the right. `widths` are theirs."""
        table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
        for column in range(len(rows[0])):
            table.add_column(justify="right" if figures and column else "left", overflow="fold")
        for figure, width in zip(table.columns[1:], widths, strict=False):
            figure.width = width
        for number, row in enumerate(rows):
            table.add_row(*map(self.styled, row), style="bold" if heading and not number else "")
        self.console.print(table)


def print_json(data: object) -> None:
    sys.stdout.write(json.dumps(data, indent=2) + "\n")


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Yields what to call at each step. The bar shows on a terminal only, and leaves no trace."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from time import monotonic

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No thread refreshes it: one would disturb timings, and the forking of workers.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=total)
    drawn = monotonic()

    def advance() -> None:
        nonlocal drawn
        bar.advance(task)
        if monotonic() - drawn > 0.1:
            drawn = monotonic()
            bar.refresh()

    with bar:
        yield advance
