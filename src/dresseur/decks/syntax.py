"""The shapes that a line of a list takes. Knows set codes, but no card."""

from __future__ import annotations

import html
import re
from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from dresseur.decks.names import name_key, typed_keys
from dresseur.decks.set_codes import may_be_set, our_code, our_print

LONGEST_LINE: Final = 200

# Each pattern here takes time in proportion to the text: none rescans a run from within it.
_LINE_END: Final = re.compile(r"\r{0,3}\n|[\r\f\v\x85\u2028\u2029]")
_ENTITY: Final = re.compile(r"&#?\w{1,32};?")  # bounded, as html.unescape raises on a long number
_COLOUR_CODE: Final = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_CURRENCY: Final = r"(?:[$€£]|USD|EUR)"
_PRICE: Final = re.compile(
    rf"(?:(?:US|CA|R)?[$€£]|USD|EUR)\s?\d{{1,5}}(?:,\d{{3}})?(?:\.\d\d?|,\d\d)?(?!\d)"
    rf"|(?<![\d.])\d{{1,5}}(?:[.,]\d\d\s?{_CURRENCY}|\s?{_CURRENCY}(?!\s?\d))"
    r"|(?<=\s)\d{1,5}\.\d\d(?=\s*$)"
)
_SEPARATORS: Final = re.compile(r"[\s,;|\"“”`]+")
_COMMENT: Final = re.compile(r"#|//|\*{3}")
# A "#" that leads straight to a number, or to a set of ours, is part of a print.
_TRAILING_COMMENT: Final = re.compile(r" ?(?:#(?![A-Za-z]{0,4}\d)(?P<word>[\w-]{0,9})|(?<!:)//)")
_BULLET: Final = re.compile(r"^(?:[-–—>] |[*•·▪◦●+] ?|\d+[.)] )+")
_COUNT_FIRST: Final = re.compile(
    r"(?:[x×] ?)?(-?\d{1,9})(?:\.0)?(?: ?[x×] |×| ?[-–:*] | )(.+)", re.I
)
_COUNT_LAST: Final = re.compile(r"(.*[^ \-–:(])[ \-–:(]++[x×] ?(\d{1,9})\)?", re.I)
_DECORATION: Final = re.compile(r" [-–] (?:ACE ?SPEC|Basic|Special)\b| PH$", re.I)
SUBTITLE: Final = re.compile(r" ?[(\[](?P<words>[^()\[\]\d]{4,})[)\]]")
_NUMBER: Final = r"(?P<number>(?:[A-Z]{2,4})?\d{1,3}[AB]?|(?<= )[A-Z])(?:/\w+)?"
_SET_AND_NUMBER: Final = re.compile(rf"(?P<code>\S+(?: \d{{1,2}} ?[A-Z]{{0,2}})?)[ -]{_NUMBER}")
_JOINED: Final = re.compile(r"(?P<code>[A-Z]{3})(?P<number>\d{1,3})")
_PROMO_NUMBER: Final = re.compile(r"SWSH\d{3}")
_NUMBER_ALONE: Final = re.compile(r"(?P<number>\d{1,3})(?:/\d+)?")

_POKEMON_HEADINGS: Final = ("pokemon", "pokemons", "pokmon")
_HEADINGS: Final = frozenset(
    (
        *_POKEMON_HEADINGS,
        *("trainer", "trainers", "dresseur", "dresseurs", "entrenador", "entrenadores"),
        *("allenatore", "allenatori", "treinador", "treinadores"),
        *("energy", "energies", "energie", "energien", "energia", "energias", "nergie", "energa"),
        *("item", "items", "objet", "objets", "supporter", "supporters"),
        *("tool", "tools", "outil", "outils", "stadium", "stadiums", "stade", "stades"),
    )
)
_TOTALS: Final = frozenset(("total", "totalde", "totaldes", "totale", "totales", "insgesamt", ""))
_WORD_FOR_CARDS: Final = re.compile(r"cards?|cartes?|cartas|karten")
_DIGITS: Final = re.compile(r"\d{1,6}")


class Mention(NamedTuple):
    """A card as a line names it. The set's code and the number may each be empty."""

    name: str
    code: str = ""
    number: str = ""


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them, whichever system ended them."""
    return _LINE_END.split(text)


def tidy(line: str) -> str:
    """The line without its prices, and the marks of a page, a terminal or a wrong encoding."""
    line = _COLOUR_CODE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), line))
    line = "".join(char for char in line if char.isprintable() or char.isspace())
    return _SEPARATORS.sub(" ", _PRICE.sub(" ", line)).replace(" ( )", "").strip()


def is_comment(line: str) -> bool:
    """Whether the line is a comment, a banner or a ruled line."""
    return bool(_COMMENT.match(line)) or not any(char.isalnum() for char in line)


def _is_labelled(line: str, labels: Collection[str]) -> bool:
    return any(_WORD_FOR_CARDS.sub("", key) in labels for key in typed_keys(_DIGITS.sub("", line)))


def is_heading_word(words: str) -> bool:
    """Whether the words, numbers apart, are those of a heading or of the total."""
    return bool(name_key(words)) and _is_labelled(words, _HEADINGS | _TOTALS)


def is_heading(line: str) -> bool:
    """Whether the line opens a section, as "Trainer: 12" does."""
    # "12 Energy" is a card line that lacks its type, and must be reported.
    return _is_labelled(line, _HEADINGS) and counted(line) is None


def is_pokemon_heading(line: str) -> bool:
    return is_heading(line) and _is_labelled(line, _POKEMON_HEADINGS)


def is_heading_or_total(line: str) -> bool:
    return is_heading(line) or stated_total(line) is not None


def stated_total(line: str) -> int | None:
    """The number in a footer such as "Total Cards: 60"."""
    numbers = _DIGITS.findall(line)
    if len(numbers) == 1 and _is_labelled(line, _TOTALS) and any(map(str.isalpha, line)):
        return int(numbers[0])
    return None


def without_comment(line: str) -> str:
    for mark in _TRAILING_COMMENT.finditer(line):
        if not our_code((mark["word"] or "").upper().rstrip("-0123456789")):
            return line[: mark.start()]
    return line


def without_ornaments(line: str) -> str:
    """The line without its bullet, comment, bold marks and closing punctuation."""
    return _BULLET.sub("", without_comment(line)).replace("**", "").rstrip(". -–—@=")


def counted(line: str) -> tuple[int, str] | None:
    """How many copies a line asks for, and the rest of it."""
    line = without_ornaments(line)
    if match := _COUNT_FIRST.fullmatch(line):
        return int(match[1]), match[2]
    if match := _COUNT_LAST.fullmatch(line):
        return int(match[2]), match[1]
    return None


def mentions(words: str) -> Iterator[Mention]:
    """Each way to cut `words` into a name and a print, longest name first."""
    words = SUBTITLE.sub("", _DECORATION.sub("", words)).strip()
    yield Mention(words)
    tokens = words.split()
    for cut in range(len(tokens) - 1, max(len(tokens) - 5, -1), -1):
        tail = re.sub(r"[()\[\]#]", "", " ".join(tokens[cut:])).strip()
        if place := _code_and_number(tail):
            yield Mention(" ".join(tokens[:cut]).rstrip(" -–"), *place)


def _code_and_number(tail: str) -> tuple[str, str] | None:
    capitals = tail.upper()
    if match := _NUMBER_ALONE.fullmatch(capitals):
        return "", str(int(match["number"]))
    if code := our_code(capitals):
        return code, ""
    if match := _SET_AND_NUMBER.fullmatch(capitals) or _JOINED.fullmatch(capitals):
        if may_be_set(match["code"]):
            return our_print(match["code"], match["number"])
    if _PROMO_NUMBER.fullmatch(capitals):
        return our_print("", capitals)
    if len(tail) >= 3 and may_be_set(tail):
        return tail, ""
    return None
