"""Puts back together the lines that a mail has wrapped."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final, NamedTuple

_WIDEST_MAIL: Final = 80
_LOST_ON_THE_WAY: Final = 12  # columns: indents and quoting marks, or accents counted as bytes


class Passage(NamedTuple):
    """Lines joined by spaces. `first` is the first one's number, and `ends` where each ends."""

    text: str
    first: int
    ends: Sequence[int]

    def line_at(self, column: int) -> int:
        return self.first + bisect_right(self.ends, column)


def line_by_line(lines: Sequence[str]) -> Iterator[Passage]:
    return (Passage(line, number, ()) for number, line in enumerate(lines, 1) if line)


def mail_width(lines: Sequence[str]) -> int | None:
    """None if one of the lines is too long for a mail to have wrapped them."""
    width = max((len(line) for line in lines if " " in line), default=0)
    return width if width <= _WIDEST_MAIL else None


def unwrapped(lines: Sequence[str], width: int) -> Iterator[Passage]:
    """A line goes on from the one before if its first word had no room there.

    Joining too much does no harm, since sentences are read even when glued together.
    """
    first = 0
    for place, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=False)):
        reach = len(line) + len(following.partition(" ")[0]) + _LOST_ON_THE_WAY
        if not line:
            first = place + 1
        elif not following or reach <= width:
            joined = lines[first : place + 1]
            ends = list(accumulate(len(one) + 1 for one in joined))
            yield Passage(" ".join(joined), first + 1, ends)
            first = place + 1
