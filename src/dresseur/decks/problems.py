"""What can be wrong with a list, or worth saying about it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from dresseur.api.card import Card
from dresseur.i18n.messages import Bilingual, Domain, Listed, Text
from dresseur.i18n.values import AnyOf

_ = Domain("decks")

Kind = Literal["unreadable", "unknown", "ambiguous", "illegal", "not_playable", "note"]


class Problem(NamedTuple):
    """A fault of a list or, of kind "note", a remark on how it was read."""

    kind: Kind
    message: Text
    line: int | None = None
    suggestions: tuple[Card, ...] = ()
    rule: str = ""  # the id of the rule that an illegal deck breaks

    def text(self, lang: str) -> str:
        sentences = [self.message]
        if self.line is not None:
            sentences = [_("Line {line}: {message}", line=self.line, message=self.message)]
        if self.suggestions:
            cards = AnyOf(map(with_print, self.suggestions))
            sentences.append(_("Did you mean {cards}?", cards=cards))
        return Listed(sentences, " ").text(lang)

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "kind": self.kind,
            "line": self.line,
            "rule": self.rule or None,
            "message": self.text(lang),
            "suggestions": [card.id for card in self.suggestions],
        }


class DeckError(ValueError):
    """A list that cannot be used. `str()` gives the reasons in English, one a line."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def text(self, lang: str) -> str:
        return "\n".join(problem.text(lang) for problem in self.problems)

    def __str__(self) -> str:
        return self.text("en")


def unreadable(message: Text) -> DeckError:
    """The error for a text that is no deck list at all."""
    return DeckError(Problem("unreadable", message))


def named(card: Card) -> Text:
    """The card's name, in the reader's language."""
    return Bilingual(card.facts.name, card.facts.name_fr)


def with_print(card: Card) -> Text:
    """The card's name and print: "Ultra Ball SVI 196"."""
    return Listed((named(card), card.id), " ")


def notes_heading(name: str) -> Text:
    return _("How “{name}” was read:", name=name)
