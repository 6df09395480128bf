"""Rewrites the rows of a spreadsheet as ordinary lines, whatever the order of its columns.

A column is known by what it holds, so a header is needed only to choose between two that could
both be the number of copies. Other columns, such as prices and remarks, are left out.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from dresseur.decks import syntax
from dresseur.decks.names import cards_named, name_key
from dresseur.decks.set_codes import code_of_set_named, may_be_set, our_code

_DELIMITERS: Final = "\t;|,"
_MOST_COLUMNS: Final = 30
_LONGEST_ROW: Final = 2_000
_SAMPLE_ROWS: Final = 60
_WHOLE_NUMBER: Final = re.compile(r"['=x× ]{0,2}(\d{1,3})(?:[.,]0+|/\d+| ?[x×])?", re.I)
_COUNT_LABELS: Final = frozenset(
    (
        *("count", "qty", "quantity", "copies", "amount"),
        *("quantite", "qte", "nombre", "nb", "exemplaires"),
        *("anzahl", "cantidad", "quantita", "quantidade", "qtd"),
    )
)

Column = Sequence[str]


class Table(NamedTuple):
    """What a spreadsheet says, by line number. A line that is no row of it is in neither field."""

    lines: dict[int, str]  # such as "4 Dreepy TWM 128"
    headers: frozenset[int]


class DoubtfulCountError(Exception):
    """Several columns could be the number of copies."""


def read_table(typed: dict[int, str], deck_size: int) -> Table | None:
    """The table in these numbered lines, or None if they are not one. Raises DoubtfulCountError."""
    rows = _rows(typed)
    data = [row for row in rows.values() if any(cell.isdigit() for cell in row)]
    columns: list[Column] = list(zip_longest(*data[:_SAMPLE_ROWS], fillvalue=""))
    if not columns:
        return None
    numeric = {i: column for i, column in enumerate(columns) if _mostly(str.isdigit, column)}
    worded = [i for i, column in enumerate(columns) if i not in numeric and any(column)]
    if not worded:
        return None
    set_ = next((i for i in worded if _mostly(_is_set, columns[i])), None)
    # With no column of names, the sets take its place, and the cards are read from their prints.
    name = max(worded, key=lambda i: (i != set_, _naming_score(columns[i])))

    header = _header(list(rows.values()), name)
    labelled = [i for i in numeric if i < len(header) and name_key(header[i]) in _COUNT_LABELS]
    unlabelled = {i: column for i, column in numeric.items() if i not in labelled}
    number = _number_column(unlabelled, columns[name], set_, alone=len(numeric) == 1)
    candidates = labelled or [i for i in numeric if i != number and not _is_index(numeric[i])]
    if not candidates:
        return None
    if len(candidates) > 1:
        candidates = [i for i in candidates if _sum(data, i) == deck_size]
    if len({numeric[i] for i in candidates}) != 1:
        raise DoubtfulCountError
    headers = frozenset(n for n, row in rows.items() if row == header)
    lines = {
        n: _line(row, candidates[0], name, set_, number)
        for n, row in rows.items()
        if n not in headers and (_cell(row, name) or _cell(row, set_))
    }
    return Table(lines, headers)


def _rows(typed: dict[int, str]) -> dict[int, list[str]]:
    """The cells of each line that has several, with whole numbers as plain digits."""
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in typed.values()))
    rows = {}
    for number, line in typed.items():
        text = syntax.tidy(line)
        if len(line) > _LONGEST_ROW or syntax.is_heading_or_total(text):
            continue
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        row = [_plain(cell) for cell in cells[:_MOST_COLUMNS]]
        # A header may open with the "#" of its first column; a card there is commented out.
        if sum(map(bool, row)) > 1 and (not syntax.is_comment(text) or row[0] == "#"):
            rows[number] = row
    return rows


def _plain(cell: str) -> str:
    whole = _WHOLE_NUMBER.fullmatch(cell.strip().replace('"', ""))
    text = syntax.tidy(cell)[: syntax.LONGEST_LINE]
    whole = whole or (text.isdigit() and _WHOLE_NUMBER.fullmatch(text)) or None
    return str(int(whole[1])) if whole else text


def _cell(row: list[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _mostly(test: Callable[[str], bool], column: Column) -> bool:
    return 2 * sum(map(test, filter(None, column))) > sum(map(bool, column))


def _names_a_card(cell: str) -> bool:
    return any(cards_named(cut.name) for cut in syntax.mentions(cell))


def _naming_score(column: Column) -> tuple[int, int]:
    """Names in another language are not known, but they vary more than sets and kinds do."""
    worded = {cell for cell in column if any(map(str.isalpha, cell))}
    return sum(map(_names_a_card, worded)), len(worded)


def _is_set(cell: str) -> bool:
    """A set's name or code, or a whole print."""
    code = re.sub(r"[ -]\d+$", "", _set_code(cell))
    return our_code(code.upper()) is not None or may_be_set(code)


def _set_code(cell: str) -> str:
    return code_of_set_named(cell) or cell


def _header(rows: list[list[str]], name: int) -> list[str]:
    """The last row that has neither a number nor a card, above the first card."""
    header: list[str] = []
    for row in rows:
        if _names_a_card(_cell(row, name)):
            break
        if not any(map(str.isdigit, row)):
            header = row
    return header


def _number_column(
    numeric: dict[int, Column], names: Column, set_: int | None, *, alone: bool
) -> int | None:
    """The column of the cards' numbers: most are those of their cards, or it follows the set."""
    printed = [
        {print_id.split()[1] for facts in cards_named(name) for print_id in facts.prints}
        for name in names
    ]

    def score(index: int) -> float:
        fitting = sum(cell in known for cell, known in zip(numeric[index], printed, strict=True))
        follows_set = set_ is not None and index == set_ + 1 and not alone
        return fitting + 1.5 if follows_set else fitting * (2 * fitting > len(names))

    return max(filter(score, numeric), key=score, default=None)


def _is_index(column: Column) -> bool:
    """Whether the column only numbers the rows."""
    runs = (range(first, first + len(column)) for first in (0, 1))
    return len(column) > 2 and any(list(column) == list(map(str, run)) for run in runs)


def _sum(rows: list[list[str]], index: int) -> int:
    return sum(int(cell) for row in rows if (cell := _cell(row, index)).isdecimal())


def _line(row: list[str], count: int, name: int, set_: int | None, number: int | None) -> str:
    if name_key(_cell(row, name)).startswith("total"):  # a footer that sums other columns too
        return f"{row[name]} {_cell(row, count)}"
    card = (
        "" if name == set_ else _cell(row, name),
        _set_code(_cell(row, set_)),
        _cell(row, number),
    )
    return " ".join(filter(None, (_cell(row, count), *card)))
