"""A list in the editor. Its text is all there is, so a line that is not understood is not lost."""

from msgspec import Struct

from dresseur import Card
from dresseur.decks import syntax
from dresseur.decks.legality import Entry
from dresseur.decks.live import section, write_live
from dresseur.decks.reading import DECK_SIZE, ListLine, ListReading, read_list
from dresseur.decks.run_on import one_card_a_line
from dresseur.decks.set_codes import LIVE_ALTERNATE_ART, is_older_set
from dresseur.decks.source import decode
from dresseur.records.record import Json
from dresseur.web.decks.shelf import checked, narrowest_format


class Edit(Struct):
    """A change to a list: `change` copies more of a card, in the `print` given if it has that one.

    With a `line`, that card takes its place, or none does. `words` tell which card of the line.
    """

    card: str | None = None
    change: int = 0
    print: str | None = None
    line: int | None = None
    words: str | None = None


def _read(text: str) -> ListReading:
    """A list with no card yet is where every deck starts, not an error."""
    tidied = map(syntax.tidy, syntax.split_lines(decode(text)))
    blank = all(syntax.is_comment(line) or syntax.is_heading(line) for line in tidied)
    return ListReading(()) if blank else read_list(text)


def edited(text: str, edit: Edit, lang: str) -> str:
    """Raises LookupError for a card or a line that does not exist."""
    text = _plain(text)
    lines = _read(text).lines
    raw: dict[float, str | None] = dict(enumerate(syntax.split_lines(text.rstrip()), 1))
    card = None if edit.card is None else Card.find(edit.card)
    if edit.line is not None:
        named = {line.number: line for line in lines if edit.words in (None, line.text)}
        line = named[edit.line] if edit.words is None or edit.line in named else named.popitem()[1]
        raw[line.number] = _written(line.copies or 1, card, lang) if card else None
    elif card is not None:
        same = [one for one in lines if one.card == card and edit.print in (None, _print_of(one))]
        if same:
            raw[same[-1].number] = _recounted(same[-1], edit.change)
        elif edit.change > 0:
            # A remark is passed over only while no card comes below it.
            last = max((line.number for line in lines if line.copies), default=len(raw))
            raw[last + 0.5] = _written(min(edit.change, DECK_SIZE), card, lang)
    for line in lines:
        if line.verdict == "heading" and syntax.stated_total(line.text) is not None:
            raw[line.number] = None  # it may now be wrong
    remarks = {line.number for line in lines if line.verdict in ("heading", "ignored")}
    if all(number in remarks or syntax.is_comment(line or "") for number, line in raw.items()):
        raw = {number: _as_comment(line) for number, line in raw.items()}  # or it would be no list
    kept = (line for _number, line in sorted(raw.items()) if line is not None)
    return "\n".join(kept).strip("\n") + "\n"


def _as_comment(line: str | None) -> str | None:
    return line if not line or syntax.is_comment(line) or syntax.is_heading(line) else f"# {line}"


def _plain(text: str) -> str:
    """The list with one card a line, and no columns, so that a line can change on its own."""
    text = one_card_a_line(text)
    typed, lines = syntax.split_lines(decode(text)), _read(text).lines
    if all(line.text == syntax.tidy(typed[line.number - 1]) for line in lines if line.card):
        return text
    return "\n".join(line.text for line in lines if line.verdict != "heading")


def _written(copies: int, card: Card, lang: str) -> str:
    name = card.facts.name_fr if lang == "fr" else card.name
    return f"{copies} {name} {card.id}"


def _words_of(line: ListLine) -> str:
    counted = syntax.counted(line.text)
    return counted[1] if counted else ""


def _recounted(line: ListLine, change: int) -> str | None:
    """Its name, its print and its comment stay as they were typed."""
    copies = min(line.copies + change, DECK_SIZE)
    comment = line.text.removeprefix(syntax.without_comment(line.text))
    return f"{copies} {_words_of(line)}{comment}" if copies > 0 else None


def _print_asked(line: ListLine) -> syntax.Mention | None:
    return next((one for one in syntax.mentions(_words_of(line)) if one.code and one.number), None)


def _print_of(line: ListLine) -> str:
    """Live knows the older prints and the other pictures that the catalogue lacks."""
    if line.print_id or line.card is None:
        return line.print_id
    asked = _print_asked(line)
    if asked and (is_older_set(asked.code) or asked.code in LIVE_ALTERNATE_ART):
        return f"{asked.code} {asked.number}"
    return line.card.id


def _replaced(line: ListLine) -> bool:
    """Whether the export has another print than the one typed."""
    asked = _print_asked(line) if line.card and not line.print_id else None
    return asked is not None and f"{asked.code} {asked.number}" != _print_of(line)


def verdicts(text: str, lang: str, deck_format: str | None = None) -> Json:
    """Raises DeckError if the text is no deck list at all.

    With no format, it is Standard, unless the list is legal in a past one only.
    """
    reading = _read(text)
    if deck_format is None:
        legal_in = narrowest_format(reading)
        deck_format = "standard" if legal_in in ("", "open") else legal_in
    anywhere, chosen = checked(reading, "open"), checked(reading, deck_format)
    remarks = (*chosen.problems, *reading.notes)
    lines = [
        {
            "number": line.number,
            "text": line.text,
            "verdict": line.verdict,
            "copies": line.copies,
            "card": line.card and line.card.id,
            "print": _print_of(line),
            "replaced": _replaced(line),
            "section": line.card and section(line.card),
            "remarks": [
                {"kind": p.kind, "text": p.message.text(lang), "bars": p in anywhere.problems}
                for p in remarks
                if p.line == line.number
            ],
            "suggestions": [card.id for card in line.problem.suggestions] if line.problem else [],
        }
        for line in reading.lines
    ]
    exported = [Entry(n.copies, n.card, _print_of(n)) for n in reading.lines if n.card]
    return {
        "text": text,
        "size": reading.cards,
        "ready": not anywhere.problems,
        "standard": checked(reading, "standard").legal,
        "format": deck_format,
        "legal": chosen.legal,
        "problems": [p.text(lang) for p in chosen.problems if p.line is None and lines],
        "lines": lines,
        "live": None if reading.problems or not exported else write_live(exported),
    }
