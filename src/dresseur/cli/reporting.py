"""Puts out a report of the lab: as tables, JSON or CSV, and as an HTML file."""

from __future__ import annotations

import io
import os
import sys
from pathlib import Path
from typing import Annotated, Final

from dresseur.cli.output import FAILED, CommandError, Output, print_json
from dresseur.cli.usage import option
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain
from dresseur.lab.reports.document import Report, Section, as_csv

_ = Domain("lab")

Csv = Annotated[bool, option("--csv", _("Write the result as CSV."))]
Html = Annotated[str | None, option("--html", _("Also save a report with charts."), _("FILE"))]
Details = Annotated[bool, option("--details", _("Show the detailed tables too."))]

_GAP: Final = 2


class Reporter:
    """Refuses its options at once, so that no long run ends with nowhere to go."""

    def __init__(
        self, lang: str, json: bool, csv: bool, html: str | None, details: bool = False
    ) -> None:
        if json and csv:
            raise CommandError(_("Choose between --json and --csv."))
        self.lang, self.json, self.csv, self.details = lang, json, csv, details
        self.html = None if html is None else Path(html)
        if self.html is not None:
            check_destination(self.html)

    def put(self, report: Report) -> None:
        """Neither a closed pipe nor a full disk loses the other output.

        A run that was stopped before its first game leaves an earlier report as it is.
        """
        try:
            self._print(report)
        finally:
            if self.html is not None and report.data.get("games") != 0:
                self._save(report, self.html)

    def _print(self, report: Report) -> None:
        if self.json:
            print_json(report.data)
        elif self.csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8")
            sys.stdout.write(as_csv(report.records))
        else:
            _show(Output(self.lang), report, self.details)
            return
        for warning in report.warnings:
            Output(self.lang, errors=True).say(warning, "yellow")

    def _save(self, report: Report, path: Path) -> None:
        from dresseur.lab.reports.html import as_page

        try:
            path.write_text(as_page(report, self.lang), "utf-8", errors="replace")
        except OSError as error:
            raise CommandError(cannot_write(path, error), FAILED) from None
        Output(self.lang, errors=True).say(_("The report is in {path}.", path=path))


def check_destination(path: Path) -> None:
    # `sim --html a.txt b.txt c.txt` must not replace a list with a report.
    if path.suffix.lower() not in (".html", ".htm"):
        raise CommandError(_("The option --html takes a file name that ends in .html."))
    existed = os.path.lexists(path)
    try:
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise CommandError(cannot_write(path, error)) from None


def _show(out: Output, report: Report, details: bool) -> None:
    out.say(report.verdict, "bold")
    shown = [section for section in report.sections if details or section.fold is None]
    fold = None
    for section in shown:
        out.say()
        if section.fold not in (None, fold):
            out.say(section.fold, "bold underline")
        fold = section.fold
        out.say(section.title, "bold cyan")
        if section.about:
            out.say(section.about)
        if section.rows:
            _show_table(out, section)
    out.say()
    for warning in report.warnings:
        out.say(warning, "yellow")
    for note in report.notes:
        out.say(note, "dim")
    if len(shown) < len(report.sections):
        out.say(_("Add --details for the figures of each card."), "dim")


def _show_table(out: Output, section: Section) -> None:
    """Columns that do not fit go on in another table, so that no figure is ever cut."""
    rows = [[out.styled(cell) for cell in section.head]]
    for row in section.rows:
        rows.append([out.styled(cell) for cell in row.cells])
        for cell, shade in zip(rows[-1], row.shades, strict=False):
            cell.stylize("green" if shade > 0 else "red" if shade else "")
    # A heading may wrap between its words.
    widths = [
        _GAP + max([*(cell.cell_len for cell in cells), *map(len, head.plain.split())])
        for head, *cells in zip(*rows, strict=True)
    ]
    room = out.console.width - min(widths[0], out.console.width // 3)
    blocks: list[list[int]] = [[]]
    for column, width in enumerate(widths[1:], start=1):
        if blocks[-1] and sum(widths[other] for other in blocks[-1]) + width > room:
            blocks.append([])
        blocks[-1].append(column)
    for block in blocks:
        if block is not blocks[0]:
            out.say()
        shown = [[row[n] for n in (0, *block)] for row in rows]
        unwrapped = sum(_GAP + max(row[n].cell_len for row in rows) for n in (0, *block))
        # Left to share out too little room, Rich would break names and figures instead.
        narrowed = [widths[n] - _GAP for n in block] if unwrapped > out.console.width else []
        out.table(shown, heading=True, figures=True, widths=narrowed)
