"""Reads a question about the deal, such as "a Basic and a Supporter by turn 2"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from dresseur.api.card import Card
from dresseur.cards.facts import Facts
from dresseur.decks.combined_odds import MOST_NEEDS, PRIZED, Both, Either, Need, Wish, is_too_hard
from dresseur.decks.names import cards_named, keys_of, likeness, name_key
from dresseur.decks.odds import DECK_SIZE, LAST_TURN
from dresseur.decks.problems import DeckError, Problem, named, unreadable, with_print
from dresseur.i18n.messages import Domain, Listed, Text

_ = Domain("lab")

LONGEST: Final = 300
_LONGEST_NAME: Final = 10  # in words
_LIKELY: Final = 50
_WORD: Final = re.compile(r"[(),]|(?<!\w)[dlDL]['’]|[^\s(),]+")


class Kind(NamedTuple):
    title: Text
    fits: Callable[[Facts], bool]
    spellings: str = ""  # besides its title in each language


def _of(*kinds: str) -> Callable[[Facts], bool]:
    return lambda facts: facts.kind in kinds


def _staged(*stages: int) -> Callable[[Facts], bool]:
    return lambda facts: facts.kind == "Pokemon" and facts.stage in stages


def _is_stage_1(facts: Facts) -> bool:
    return facts.stage == 1 and facts.rule_box not in ("VMAX", "VSTAR")  # R104


_KINDS: Final = (
    Kind(_("Pokémon"), _of("Pokemon")),
    Kind(_("Basic Pokémon"), _staged(0), "basic, base"),
    Kind(_("Stage 1"), _is_stage_1, "stage 1 pokemon, pokemon de niveau 1"),
    Kind(_("Stage 2"), _staged(2), "stage 2 pokemon, pokemon de niveau 2"),
    Kind(_("Evolution Pokémon"), _staged(1, 2), "evolution"),
    Kind(_("Trainer"), _of("Item", "Supporter", "Stadium", "Tool")),
    Kind(_("Item"), _of("Item")),
    Kind(_("Supporter"), _of("Supporter")),
    Kind(_("Stadium"), _of("Stadium")),
    Kind(_("Pokémon Tool"), _of("Tool"), "tool, outil"),
    Kind(_("Energy"), _of("Basic Energy", "Special Energy")),
    Kind(_("Basic Energy"), _of("Basic Energy"), "energies de base, basic energies"),
    Kind(_("Special Energy"), _of("Special Energy"), "energies speciales, special energies"),
)


def _keys(phrases: str) -> frozenset[str]:
    return frozenset(map(name_key, phrases.split(","))) - {""}


_WITH: Final = _keys("with, avec")
_AND: Final = _keys("and, et") | _WITH | {"+"}
_OR: Final = _keys("or, ou")
_NO: Final = _keys("no, aucun, aucune, pas de, pas d'")
_NEITHER: Final = _keys("neither, ni")
_NOR: Final = _keys("nor, ni")
_WITHOUT: Final = _keys("without, sans, neither, ni de, ni d'") | _NOR
_ARTICLES: Final = _keys("a, an, any, un, une, aucun, aucune")
_AT_LEAST: Final = _keys("at least, au moins")
_MORE_THAN: Final = _keys("more than, plus de, plus d'")
_OR_MORE: Final = _keys("or more, ou plus")
_CAPPED: Final = _keys("at most, fewer than, less than, exactly, au plus, moins de, exactement")
_SIGNS: Final = {
    ">=": "at least",
    "=>": "at least",
    "≥": "at least",
    ">": "more than",
    "<=": "at most",
    "≤": "at most",
    "<": "fewer than",
    "=": "exactly",
}
_NEGATING_SIGNS: Final = tuple("!¬~-−≠")
_SIGN: Final = re.compile("|".join(_SIGNS))
_CARD: Final = _keys("card, cards, carte, cartes")
_COUNTS: Final = {
    word: count
    for count, words in enumerate(("a an one un une", "two deux", "three trois", "four quatre"), 1)
    for word in words.split()
}
_BY_TURN: Final = _keys("by turn, on turn, by my turn, au tour, d'ici le tour, d'ici au tour")
_OPENING: Final = _keys(
    "in the opening hand, in my opening hand, in opening hand, dans la main de départ, "
    "dans ma main de départ, en main de départ"
)
_PRIZED: Final = _keys(
    "prized, in the prizes, in the prize cards, among the prize cards, en récompense, "
    "dans les récompenses, dans les cartes récompense, parmi les cartes récompense"
)


class Question(NamedTuple):
    asked: str
    understood: Text
    wish: Wish


def read_question(asked: str, deck: Iterable[Card], turn: int) -> Question:
    """`turn` is for the parts that say no time. Raises DeckError."""
    if len(asked) > LONGEST:
        raise unreadable(_("A question has at most {n} characters.", n=LONGEST))
    cards = list(deck)
    reader = _Reader(asked, list(dict.fromkeys(cards)))
    part = reader.whole()
    wish, understood = _resolved(part, turn)
    if is_too_hard(wish):
        raise unreadable(_("This question has too many parts to be answered exactly."))
    return Question(asked, understood, wish)


def read_questions(asked: Iterable[str], deck: Sequence[Card], turn: int) -> list[Question]:
    """Raises DeckError, which quotes the question at fault."""
    questions = []
    for words in asked:
        try:
            questions.append(read_question(words, deck, turn))
        except DeckError as error:
            problem = error.problems[0]
            message = Listed([_("“{words}”:", words=words[:100]), problem.message], " ")
            raise DeckError(problem._replace(message=message)) from None
    return questions


class _Part:
    """So many of some cards, or several parts that are joined. Its time may come later."""

    def __init__(self, title: Text, cards: frozenset[Card] = frozenset(), count: int = 0) -> None:
        self.title = title  # of the cards, or of the word that joins
        self.cards = cards
        self.count = count
        self.parts: list[_Part] = []
        self.time: int | None = None
        self.is_bare = False  # a name with no count
        self.has_article = False
        self.is_denial = False  # in words, whose reach may be longer than that of a 0

    def may_deny(self, following: _Part) -> bool:
        """As in "no A or B" and "without an A or a B", but not in "no A or a B"."""
        alike = following.is_bare or (self.has_article and following.has_article)
        return self.is_denial and self.time is None and following.count > 0 and alike

    @property
    def is_timed(self) -> bool:
        return self.time is not None or (bool(self.parts) and all(p.is_timed for p in self.parts))


_JOINED_BY_AND: Final = _("and")
_JOINED_BY_OR: Final = _("or")


class _Reader:
    def __init__(self, asked: str, cards: list[Card]) -> None:
        asked = _SIGN.sub(lambda sign: f" {_SIGNS[sign[0]]} ", asked)
        self._words = _WORD.findall(asked.strip().rstrip("?.\xa0 "))
        self._at = 0
        self._cards = cards
        self._names: dict[str, tuple[Text, frozenset[Card]]] = {}
        for card in cards:
            namesakes = frozenset(other for other in cards if other.name == card.name)
            for key in keys_of(card.facts):
                self._names[key] = named(card), namesakes
                for print_id in card.facts.prints:
                    self._names[key + name_key(print_id)] = with_print(card), frozenset([card])
        for title, fits, spellings in _KINDS:
            for key in _keys(f"{title.text('en')},{title.text('fr')},{spellings}"):
                self._names[key] = title, frozenset(card for card in cards if fits(card.facts))

    def whole(self) -> _Part:
        part = self._joined(0)
        if self._at < len(self._words):
            raise self._puzzled()
        return part

    def _joined(self, depth: int) -> _Part:
        """A time holds for the parts before it that have none."""
        parts: list[_Part] = []
        joins: set[Text] = set()
        unclear_denial = in_neither = False
        while True:
            before = parts[-1] if parts and self._previous() not in _WITH else None
            opens_neither = self._peek() in _NEITHER and not (before and before.is_denial)
            parts.append(part := self._single(depth))
            if in_neither and self._list_ends_in_nor():
                unclear_denial |= not (part.is_bare or part.has_article) or parts[-2].is_timed
                part.count, part.is_denial = 0, True
            elif before is not None:
                unclear_denial |= before.may_deny(part)
            if not all(one.is_timed for one in parts) and (time := self._time()) is not None:
                for one in parts:
                    one.time = time if one.time is None else one.time
            is_listed, is_joined = self._take({","}), True
            if self._take(_OR):
                joins.add(_JOINED_BY_OR)
            elif self._take(_AND) or self._peek() in _WITHOUT:
                joins.add(_JOINED_BY_AND)
            elif is_listed:
                is_joined = False
            else:
                break
            in_neither = (in_neither or opens_neither) and not is_joined
        if len(joins) > 1:
            raise unreadable(
                _("Use brackets to say how “and” and “or” go together: a Basic and (A or B).")
            )
        if unclear_denial and _JOINED_BY_OR in joins:
            raise unreadable(
                _("“No A or B” has two meanings. Write “neither A nor B”, or “no A or a B”.")
            )
        if unclear_denial:
            raise unreadable(
                _("“No A and B” has two meanings. Write “neither A nor B”, or “no A and a B”.")
            )
        joined = _Part(joins.pop() if joins else _JOINED_BY_AND)
        joined.parts = parts
        return joined if len(parts) > 1 else parts[0]

    def _list_ends_in_nor(self) -> bool:
        """As after B in "neither A, B, C nor D"."""
        joins = {*_AND, *_OR, *_WITHOUT, *_NO}
        later = (key for key in map(name_key, self._words[self._at :]) if key in joins)
        return next(later, "") in _NOR

    def _single(self, depth: int) -> _Part:
        if depth < MOST_NEEDS and self._take({"("}):
            part = self._joined(depth + 1)
            if not self._take({")"}):
                raise self._puzzled()
            part.is_denial = part.is_bare = part.has_article = False
            return part
        start = self._at
        if "".join(self._words[start:]).startswith(_NEGATING_SIGNS):  # a key would lose it
            raise self._puzzled()
        count = self._count()
        is_bare = self._at == start
        counting = [name_key(word) for word in self._words[start : self._at]]
        is_denial = count == 0 and not counting[0].isdecimal()
        has_article = len(counting) == 1 + is_denial and counting[-1] in _ARTICLES
        self._take(_CARD)
        for end in range(min(len(self._words), self._at + _LONGEST_NAME), self._at, -1):
            key = self._key(end)
            singular = name_key(" ".join(w.removesuffix("s") for w in self._words[self._at : end]))
            if found := self._names.get(key) or self._names.get(key and singular):
                self._at = end
                self._take(_CARD)
                part = _Part(*found, count)
                part.is_bare, part.is_denial, part.has_article = is_bare, is_denial, has_article
                return part
        raise self._unknown()

    def _count(self) -> int:
        """Zero stands for none at all."""
        if self._take(_WITHOUT):
            self._take(_ARTICLES)
            return 0
        if self._take(_NO):
            return 0
        if self._take(_CAPPED):
            raise unreadable(_("A question asks for at least so many cards, or for none."))
        start = self._at
        beyond = self._take(_MORE_THAN)
        floor = beyond or self._take(_AT_LEAST)
        count = _COUNTS.get(self._peek(), self._number())
        if count is None and not beyond:
            return 1
        if count is not None:
            floor |= self._words[self._at].endswith("+")
            self._at += 1
            floor |= self._take(_OR_MORE)
        if count is None or (floor and count + beyond == 0):
            self._at = start
            raise self._puzzled()
        return min(count + beyond, DECK_SIZE + 1)

    def _number(self) -> int | None:
        """A key has lost its punctuation, so that "1-2" would pass for 12."""
        if not self._peek().isdecimal():
            return None
        if not self._words[self._at].rstrip("+.?!").isdecimal():
            raise self._puzzled()
        return int(self._peek())

    def _time(self) -> int | None:
        if self._take(_OPENING):
            return 0
        if self._take(_PRIZED):
            return PRIZED
        if not self._take(_BY_TURN):
            return None
        turn = self._number()
        if turn is None or not 1 <= turn <= LAST_TURN:
            raise unreadable(_("A turn is a number from 1 to {most}.", most=LAST_TURN))
        self._at += 1
        return turn

    def _key(self, end: int) -> str:
        """That of the next words. Punctuation stands alone, and is never part of a phrase."""
        words = self._words[self._at : end]
        if any(word in "(),+" for word in words):
            return words[0] if len(words) == 1 else ""
        return name_key(" ".join(words))

    def _previous(self) -> str:
        return name_key(self._words[self._at - 1])

    def _peek(self) -> str:
        return self._key(self._at + 1)

    def _take(self, phrases: frozenset[str] | set[str]) -> bool:
        for end in range(min(len(self._words), self._at + _LONGEST_NAME), self._at, -1):
            if self._key(end) in phrases:
                self._at = end
                return True
        return False

    def _unknown(self) -> DeckError:
        start, name = self._at, ""
        ends = ("", "(", ")", ",", *_AND, *_OR, *_WITHOUT)
        while self._peek() not in ends and self._time() is None:
            self._at += 1
            name = " ".join(self._words[start : self._at])
        if not name:
            self._at = start
            return self._puzzled()
        if elsewhere := cards_named(name):
            return unreadable(_("The list has no {card}.", card=named(Card(elsewhere[0]))))
        nearest = max(self._cards, key=lambda card: likeness(name, card.facts))
        near = (nearest,) if likeness(name, nearest.facts) >= _LIKELY else ()
        message = _("“{name}” is not a card of the list, nor a kind of card.", name=name)
        return DeckError(Problem("unknown", message, suggestions=near))

    def _puzzled(self) -> DeckError:
        example = _("Ask, for example: a Basic and a Supporter by turn 2")
        if rest := " ".join(self._words[self._at :]):
            cause = _("The question is not understood from “{words}”.", words=rest)
        else:
            cause = _("The question is not finished.")
        return unreadable(Listed([cause, example], " "))


def _resolved(part: _Part, time: int, *, inner: bool = False) -> tuple[Wish, Text]:
    time = time if part.time is None else part.time
    if part.parts:
        wishes, texts = zip(*(_resolved(one, time, inner=True) for one in part.parts), strict=True)
        spaced = [word for text in texts for word in (part.title, text)][1:]
        words = Listed(["(", Listed(spaced, " "), ")"], "") if inner else Listed(spaced, " ")
        return (Either if part.title == _JOINED_BY_OR else Both)(wishes), words
    what = (
        Listed([f"{part.count}+", part.title], " ") if part.count else Listed([0, part.title], " ")
    )
    if time == PRIZED:
        said = _("{cards} prized", cards=what)
    elif time:
        said = _("{cards} by turn {turn}", cards=what, turn=time)
    else:
        said = _("{cards} in the opening hand", cards=what)
    return Need(part.cards, part.count, time), said
