"""Cuts a log's lines into Live's sentences, even where a copy has glued several together."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from dresseur.engine.rules import FULL_RULES
from dresseur.live_import.log import LogError
from dresseur.live_import.parse import naming
from dresseur.live_import.parse.phrases import COUNT, UNNAMED, Language, Phrases
from dresseur.live_import.parse.source import MAX_LINES, TOO_LARGE
from dresseur.live_import.parse.wrapping import Passage, line_by_line, mail_width, unwrapped

_LONGEST_NAME: Final = 70
_LONGEST_SENTENCE: Final = 320
_LONGEST_LIST: Final = 3_000
_STOPS_IN_A_SENTENCE: Final = 5  # "Mr. Mime" and "K.O. !" have some
_HOLE: Final = re.compile(r"(?<!\?P)<(\w+)>")
_GROUP: Final = re.compile(r"\([^()]*\)\??")
_SYNTAX: Final = re.compile(r"<\w+>|\[.*?\]|\\.|.\?|\{.*?\}\??|[+'\0]|[^ -~]")
_ACCENTED: Final = re.compile(r"[À-ÿ]")
_ANY_ACCENT: Final = r"(?:[aeiuAE?]|[^ -~]{1,3})"  # dropped by a keyboard, or garbled on the way
_APOSTROPHE: Final = "['?]"  # some encodings lack the curly one, and the bullet too
_CARD_HOLES: Final = ("card", "pokemon", "cards", "source")
# A name may hold the word that parts two names, so these are also split at its last place.
_TWO_NAMES: Final = ("attach", "evolve", "strike", "discard")

Holes = dict[str, str]


class Sentence(NamedTuple):
    """Beside those of `phrases`, the kinds are "list", "unknown" (cards) and "unread"."""

    kind: str
    line: int
    holes: Holes
    indented: bool = False
    names: Sequence[str] = ()  # of a list, or those that no card has


class _Pattern(NamedTuple):
    kind: str
    words: str  # that a sentence must hold, which spares trying most patterns
    regex: re.Pattern[str]


class _Cut(NamedTuple):
    kind: str
    holes: Holes
    length: int
    names: Sequence[str] = ()


def count_of(sentence: Sentence) -> int | None:
    """How many cards a sentence is about, unless it names the one."""
    if sentence.kind in ("opening", "mulligan"):
        return FULL_RULES.opening_hand
    counted = COUNT.fullmatch(sentence.holes.get("cards", ""))
    return None if counted is None else int(counted[1]) if counted[1].isdecimal() else 1


def is_unnamed(text: str) -> bool:
    return bool(COUNT.fullmatch(text) or UNNAMED.fullmatch(text))


def _is_known(text: str) -> bool:
    return is_unnamed(text) or naming.mention(text) is not None


def _cards(holes: Holes) -> list[str]:
    return [holes[hole] for hole in _CARD_HOLES if hole in holes]


def _surest_words(pattern: str) -> str:
    while _GROUP.search(pattern := pattern.replace(r"\(", "\0").replace(r"\)", "\0")):
        pattern = _GROUP.sub("\0", pattern)
    return "" if "|" in pattern else max(_SYNTAX.split(pattern), key=len)


class Cutter:
    """Reads one language's sentences, for two players."""

    def __init__(self, language: Language, players: Sequence[str]) -> None:
        anyone = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
        self._holes = {name: f"(?P<{name}>{anyone})" for name in "pqr"}
        self._holes["n"] = r"(?P<n>-?\d{1,5}|a|[Uu]ne?)"
        self._indent = re.compile(f"(?:(?!{anyone})[-•*·? ])*")
        self._name_or_stop = re.compile(f"{anyone}|(?P<stop>[.!])")
        self._before_a_bullet = re.compile(f"(?:{anyone}|[^•])*")
        self._headings = self._patterns(language.headings)
        self._sentences = self._patterns(language.sentences)
        (self._chose,) = (one.regex for one in self._sentences if one.kind == "chose")
        self._count: int | None = None  # of the cards that the next sentence may list

    def _patterns(self, phrases: Phrases) -> list[_Pattern]:
        most = f".{{1,{_LONGEST_NAME}}}"
        return [
            _Pattern(kind, _surest_words(pattern), self._compiled(pattern, name))
            for kind, pattern in phrases
            for name in ((f"{most}?", most) if kind in _TWO_NAMES else (f"{most}?",))
        ]

    def _compiled(self, pattern: str, name: str) -> re.Pattern[str]:
        pattern = _ACCENTED.sub(_ANY_ACCENT, pattern).replace("'", _APOSTROPHE)
        filled = _HOLE.sub(lambda hole: self._holes.get(hole[1], f"(?P{hole[0]}{name})"), pattern)
        return re.compile(rf"(?:{filled})\.?")

    def sentences(self, lines: Sequence[str]) -> list[Sentence]:
        """Raises LogError past the limit on lines, which glued sentences count towards."""
        as_written = self._in_passages(line_by_line(lines))
        if _faults(as_written) and (width := mail_width(_own_lines(lines, as_written))):
            return min(as_written, self._in_passages(unwrapped(lines, width)), key=_faults)
        return as_written

    def _in_passages(self, passages: Iterable[Passage]) -> list[Sentence]:
        self._count = None
        found = (one for passage in passages for one in self._in_passage(passage))
        sentences = list(islice(found, MAX_LINES + 1))
        if len(sentences) > MAX_LINES:
            raise LogError(TOO_LARGE)
        return sentences

    def _in_passage(self, passage: Passage) -> Iterator[Sentence]:
        line, start = passage.text, 0
        while (indent := self._indent.match(line, start)) and (start := indent.end()) < len(line):
            text = self._until_a_bullet(line[start : start + _LONGEST_LIST])
            indented = bool(indent[0].strip())
            cut = self._list(text) or self._known(text) or self._doubtful(text, indented)
            sentence = Sentence(cut.kind, passage.line_at(start), cut.holes, indented, cut.names)
            self._count = count_of(sentence)
            start += cut.length
            yield sentence

    def _until_a_bullet(self, text: str) -> str:
        """One within a player's name does not count."""
        found = "•" in text and self._before_a_bullet.match(text)
        return (found[0] if found else text).rstrip()

    def _stops(self, text: str) -> list[int]:
        """Where a sentence may end, with more glued to it. A player's name holds no such place."""
        found = self._name_or_stop.finditer(text, 0, _LONGEST_SENTENCE)
        stops = islice((one.end() for one in found if one["stop"]), _STOPS_IN_A_SENTENCE)
        return [stop for stop in stops if stop < len(text)]

    def _readings(self, text: str) -> Iterator[_Cut]:
        """Those that reach a stop or the end, shortest first, since more may be glued on."""
        ends = self._stops(text) + [len(text)] * (len(text) <= _LONGEST_SENTENCE)
        start = text[: max(ends, default=0)]
        patterns = [pattern for pattern in self._sentences if pattern.words in start]
        for end in ends:
            for pattern in patterns:
                if found := pattern.regex.fullmatch(text, 0, end):
                    yield _cut(pattern.kind, found)

    def _heading(self, text: str, patterns: Sequence[_Pattern]) -> _Cut | None:
        found = ((pattern.kind, pattern.regex.match(text)) for pattern in patterns)
        cuts = (_cut(kind, match) for kind, match in found if match)
        return max(cuts, key=lambda cut: cut.length, default=None)

    def _known(self, text: str) -> _Cut | None:
        """The first sentence, if all that it names exists."""
        *headings, breakdown_row = self._headings
        heading = self._heading(text, headings)
        if heading is not None and heading.length == len(text):
            return heading
        for cut in self._readings(text):
            name = cut.holes.get("name")
            if (cut.kind == "won" and heading) or not all(map(_is_known, _cards(cut.holes))):
                continue
            if name is None or is_unnamed(name) or naming.english_names(name):
                return cut
        return heading or self._choice(text) or self._heading(text, [breakdown_row])

    def _choice(self, text: str) -> _Cut | None:
        """Live puts no full stop after the attack or the number that was chosen."""
        if (found := self._chose.match(text)) is None:
            return None
        start = found.start("name")
        for end in _word_ends(text, start):
            if text[start:end].isdecimal() or naming.english_names(text[start:end]):
                return _Cut("chose", {"p": found["p"], "name": text[start:end]}, end)
        return None

    def _list(self, text: str) -> _Cut | None:
        """The cards that the sentence before counted, if they all exist."""
        if not self._count:
            return None
        *names, rest = text.split(",", self._count - 1)
        names = [name.strip() for name in names]
        if len(names) < self._count - 1 or not all(map(_is_known, names)):
            return None
        if _is_known(rest.strip()):
            return _Cut("list", {}, len(text), [*names, rest.strip()])
        start = len(text) - len(rest.lstrip())
        for end in _word_ends(text, start) if names else ():
            if _is_known(text[start:end]) and self._known(text[end:].lstrip("- ")):
                return _Cut("list", {}, end, [*names, text[start:end]])
        return None

    def _doubtful(self, text: str, indented: bool) -> _Cut:
        readings = [cut for cut in self._readings(text) if cut.kind != "chose"]
        for cut in readings:
            if all(map(_is_known, _cards(cut.holes))):
                return cut
        if readings:
            cut = readings[0]
            names = [name for name in _cards(cut.holes) if not _is_known(name)]
            if all(map(_may_be_a_name, names)):
                return _Cut("unknown", cut.holes, cut.length, names)
        names = [name.strip() for name in text.split(",")]
        if self._count and indented and not readings and all(map(_may_be_a_name, names)):
            return _Cut("list", {}, len(text), names)
        ends = (end for end in self._stops(text) if self._known(text[end:].lstrip("- ")))
        # An option may be a card's whole effect, in the card's words.
        return _Cut("" if self._chose.match(text) else "unread", {}, next(ends, len(text)))


def _faults(sentences: list[Sentence]) -> int:
    return sum(sentence.kind in ("unread", "unknown") for sentence in sentences)


def _own_lines(lines: Sequence[str], sentences: list[Sentence]) -> Sequence[str]:
    """The log without what surrounds it, such as a mail's subject, which need not be wrapped."""
    read = [sentence.line for sentence in sentences if not _faults([sentence])]
    return lines[read[0] - 1 : read[-1]] if read else ()


def _cut(kind: str, found: re.Match[str]) -> _Cut:
    return _Cut(kind, {hole: text for hole, text in found.groupdict().items() if text}, found.end())


def _word_ends(text: str, start: int) -> Iterator[int]:
    """Where a name may end, longest first. What is glued to it may not even leave a space."""
    ends = range(min(len(text), start + _LONGEST_NAME), start, -1)
    return (end for end in ends if text[end - 1].isalnum())


def _may_be_a_name(text: str) -> bool:
    """A sentence that we do not know can look like a known one about a very odd card."""
    words = naming.bare_name(text).split()
    return bool(words) and not words[0].islower() and sum(map(str.islower, words)) < 4
