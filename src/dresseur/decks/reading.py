"""Reads the text of a list into a verdict for each of its lines."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import islice, pairwise
from typing import Final, Literal, NamedTuple, TypeVar

from dresseur.api.card import Card
from dresseur.decks import run_on, syntax
from dresseur.decks.identify import Identity, has_print, identify
from dresseur.decks.names import cards_named
from dresseur.decks.problems import DeckError, Kind, Problem, unreadable
from dresseur.decks.set_codes import our_code
from dresseur.decks.source import decode
from dresseur.decks.spreadsheet import DoubtfulCountError, read_table
from dresseur.engine.rules import FULL_RULES
from dresseur.i18n.messages import Domain, Text

_ = Domain("decks")

DECK_SIZE: Final = FULL_RULES.deck_size
MAX_LINES: Final = 500
_FEWEST_FOREIGN_NAMES: Final = 3  # that show a list to be in another language

_T = TypeVar("_T")
Verdict = Literal["card", "heading", "ignored", "unreadable", "unknown", "ambiguous"]


class ListLine(NamedTuple):
    """One line that is not blank, or one card of a line that has several, and how it was read."""

    number: int  # from 1
    text: str
    verdict: Verdict
    copies: int = 0  # also when the card is unknown
    card: Card | None = None
    print_id: str = ""  # the print asked for, if the catalogue has it
    problem: Problem | None = None  # why it was refused, or a note on how it was read


class ListReading(NamedTuple):
    """A list, with the verdict on each of its lines."""

    lines: tuple[ListLine, ...]

    @property
    def cards(self) -> int:
        """How many cards the list asks for, known or not."""
        return sum(line.copies for line in self.lines)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Why lines were refused. Empty when the list makes a Deck."""
        return tuple(p for line in self.lines if (p := line.problem) and p.kind != "note")

    @property
    def notes(self) -> tuple[Problem, ...]:
        """Lines that were passed over, or read as something other than what they say."""
        return tuple(p for line in self.lines if (p := line.problem) and p.kind == "note")


def read_list(data: str | bytes) -> ListReading:
    """Judge every line. Raises DeckError only if `data` is no deck list at all."""
    numbered = enumerate(syntax.split_lines(decode(data)), 1)
    written = ((n, raw, text) for n, raw in numbered if raw.strip() and (text := syntax.tidy(raw)))
    typed = _within_limit(written)
    texts = _within_limit((n, piece) for n, _raw, text in typed for piece in run_on.pieces(text))
    lines = _read_lines(texts)
    if any(line.problem for line in lines):
        lines = _as_spreadsheet({n: raw for n, raw, _text in typed}, lines)
    if all(line.verdict in ("heading", "ignored") for line in lines):
        raise unreadable(_("No card was found. Write one a line, like this: 4 Ultra Ball MEG 131"))
    total = sum(line.copies for line in lines)
    if total > DECK_SIZE and total % DECK_SIZE == 0:
        lines = _with_second_list_marked(lines)
    return ListReading(tuple(_compare_total(line, total) for line in lines))


def _with_second_list_marked(lines: list[ListLine]) -> list[ListLine]:
    """At its title, if that was refused; or else in a note, since the count will be."""
    cards = 0
    for place, line in enumerate(lines):
        if cards == DECK_SIZE and line.verdict not in ("heading", "ignored"):
            message = _("A second list seems to start here. Give one list at a time.")
            marked = _remark(line, line.problem.kind if line.problem else "note", message)
            return [*lines[:place], marked, *lines[place + 1 :]]
        cards += line.copies
    return lines


def _within_limit(lines: Iterable[_T]) -> list[_T]:
    first = list(islice(lines, MAX_LINES + 1))
    if len(first) > MAX_LINES:
        message = _("This is too long for a deck list: the limit is {n} lines.", n=MAX_LINES)
        raise unreadable(message)
    return first


def _as_spreadsheet(typed: dict[int, str], plain: list[ListLine]) -> list[ListLine]:
    """The lines read as a table, if that leaves fewer in doubt than the `plain` reading does."""
    try:
        table = read_table(typed, DECK_SIZE)
    except DoubtfulCountError:
        if any(line.card and not line.problem for line in plain):
            return plain
        message = _(
            "Several columns could be the number of copies. "
            "Add a first row that names the right one “Count”."
        )
        raise DeckError(Problem("unreadable", message, min(typed))) from None
    if table is None:
        return plain
    rows = {n: table.lines.get(n) or syntax.tidy(raw) for n, raw in typed.items()}
    headers = [ListLine(n, rows.pop(n), "heading") for n in table.headers]
    lines = sorted(_read_lines(list(rows.items())) + headers, key=lambda line: line.number)
    return min(plain, lines, key=lambda way: sum(line.problem is not None for line in way))


def _read_lines(texts: list[tuple[int, str]]) -> list[ListLine]:
    lines = [_read_shape(number, text) for number, text in texts]
    wanted = {line.text: words for line, words in lines if words}
    found = {text: identify(words) for text, words in wanted.items()}
    if _is_translated(found.values()):
        found = {text: identify(words, translated=True) for text, words in wanted.items()}
    return _excuse_free_text([_with_card(n, found[n.text]) if words else n for n, words in lines])


def _is_translated(found: Collection[Identity]) -> bool:
    """Whether the names are in a language other than English and French."""
    foreign = sum(one.foreign for one in found)
    known = [one.card.facts for one in found if one.card and not one.problem]
    # Spanish, Italian and Portuguese keep the English names of Pokémon.
    outnumbered = foreign > sum(facts.kind != "Pokemon" for facts in known)
    return outnumbered and (foreign >= _FEWEST_FOREIGN_NAMES or not known)


def _remark(line: ListLine, kind: Kind, message: Text) -> ListLine:
    return line._replace(problem=Problem(kind, message, line.number))


def _read_shape(number: int, text: str) -> tuple[ListLine, str]:
    """The line as far as its shape tells, and the words that name its card, if it asks for one."""
    if len(text) > syntax.LONGEST_LINE:
        message = _("This line is too long to be one card. Write one card a line.")
        line = ListLine(number, text[: syntax.LONGEST_LINE] + "…", "unreadable")
        return _remark(line, "unreadable", message), ""
    if syntax.is_heading_or_total(text):
        return ListLine(number, text, "heading"), ""
    if syntax.is_comment(text):
        return ListLine(number, text, "ignored"), ""
    counted = syntax.counted(text)
    if counted is None:
        return _not_a_card(ListLine(number, text, "unreadable")), ""
    copies, words = counted
    if not 1 <= copies <= DECK_SIZE:
        message = _("In “{words}”, the number of copies must be from 1 to 60.", words=text)
        return _remark(ListLine(number, text, "unreadable"), "unreadable", message), ""
    return ListLine(number, text, "card", copies), words


def _with_card(line: ListLine, found: Identity) -> ListLine:
    problem = found.problem and found.problem._replace(line=line.number)
    verdict: Verdict = "card"
    if problem and found.card is None:
        verdict = "ambiguous" if problem.kind == "ambiguous" else "unknown"
    return line._replace(verdict=verdict, card=found.card, print_id=found.print_id, problem=problem)


def _not_a_card(line: ListLine) -> ListLine:
    message = _(
        "“{words}” does not say how many copies. Write it like this: 4 Ultra Ball MEG 131",
        words=line.text,
    )
    return _remark(line, "unreadable", message)


def _excuse_free_text(lines: list[ListLine]) -> list[ListLine]:
    """Turn into notes the refusals of a title above the list and of remarks below it."""
    body = [i for i, line in enumerate(lines) if line.verdict == "card" or _cites_print(line)]
    body += [i for i, line in enumerate(lines) if syntax.is_pokemon_heading(line.text)][:1]
    if not body:
        body = [i for i, line in enumerate(lines) if line.copies]
    first, last = min(body, default=len(lines)), max(body, default=-1)
    opens_with_heading = first < len(lines) and lines[first].verdict == "heading"
    footers = [i for i, line in enumerate(lines) if syntax.stated_total(line.text) is not None]
    footer = min((i for i in footers if i > last), default=len(lines))

    def is_free_text(i: int, line: ListLine) -> bool:
        if line.verdict not in ("unreadable", "unknown", "ambiguous") or first <= i <= last:
            return False
        if (i < first and opens_with_heading) or i > footer:
            return True
        if line.copies:
            return False
        # A title may be a card's name, but below the list that is a card that lacks its count.
        counted = syntax.counted(line.text)
        if counted is None and i < first:
            return True
        return not cards_named(counted[1] if counted else syntax.without_ornaments(line.text))

    return [_passed_over(line) if is_free_text(i, line) else line for i, line in enumerate(lines)]


def _cites_print(line: ListLine) -> bool:
    if line.verdict in ("heading", "ignored"):
        return False
    if line.copies:
        return has_print(line.text)
    if len(line.text) > syntax.LONGEST_LINE:  # cut short, so its prints are not at its end
        return any(our_code(a) and b[0].isdigit() for a, b in pairwise(line.text.split()))
    # With no count, a title such as "Top 8" must not pass for a set and number.
    cuts = syntax.mentions(syntax.without_ornaments(line.text))
    return any(cut.number and our_code(cut.code) for cut in cuts)


def _passed_over(line: ListLine) -> ListLine:
    note = _("“{words}” was not read as a card.", words=line.text)
    return _remark(ListLine(line.number, line.text, "ignored"), "note", note)


def _compare_total(line: ListLine, total: int) -> ListLine:
    stated = syntax.stated_total(line.text) if line.verdict == "heading" else None
    if stated is None or stated == total:
        return line
    note = _(
        "The total says {stated}, but the lines add up to {total}.", stated=stated, total=total
    )
    return _remark(line, "note", note)
