# mypyc: skip
"""Reads the values of a position, and names the place of any that is wrong."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from numbers import Integral
from typing import Any

from dresseur.cards.catalogue import definition, is_playable
from dresseur.cards.facts import by_print
from dresseur.engine.bits import single
from dresseur.engine.cards import CardDef
from dresseur.i18n.messages import Domain, Text

_ = Domain("positions")

LONGEST_LIST = 200
LONGEST_TEXT = 10_000
LONGEST_QUOTE = 40


class PositionError(ValueError):
    """A position that cannot be read.

    `place` is the path of the faulty value, such as "a.bench[1].card".
    """

    def __init__(self, place: str, cause: Text) -> None:
        self.place = place
        self._cause = cause
        self.message = _("{place}: {cause}", place=place or "position", cause=cause)
        super().__init__(str(self.message))

    def text(self, lang: str) -> str:
        return self.message.text(lang)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.place, self._cause), vars(self)


class PlacedValue:
    """A value of a position with its place. A missing one reads as its default."""

    def __init__(self, value: Any, place: str = "") -> None:
        self.value = value
        self.place = place

    @property
    def given(self) -> bool:
        return self.value is not None

    def error(self, cause: Text) -> PositionError:
        return PositionError(self.place, cause)

    def table(self, keys: str) -> PlacedValue:
        """Checks that this is a table with no other keys than these."""
        if self.given and not isinstance(self.value, Mapping):
            raise self.error(_("expected a table"))
        for key in self.value or ():
            if key not in keys.split():
                known = ", ".join(keys.split())
                unknown = self[_quoted(str(key))]
                raise unknown.error(_("unknown key; the keys here are {keys}", keys=known))
        return self

    def __getitem__(self, key: str) -> PlacedValue:
        return PlacedValue((self.value or {}).get(key), f"{self.place}.{key}".lstrip("."))

    def items(self, most: int = LONGEST_LIST) -> list[PlacedValue]:
        if not self.given:
            return []
        if not isinstance(self.value, (list, tuple)):
            raise self.error(_("expected a list, in square brackets"))
        if len(self.value) > most:
            raise self.error(_("expected a list of at most {n} items", n=most))
        items = [
            PlacedValue(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)
        ]
        for item in items:
            if not item.given:
                raise item.error(_("this item is empty"))
        return items

    def number(self, default: int = 0, least: int = 0, most: int = 9999) -> int:
        if not self.given:
            return default
        value = self.value
        whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
        if isinstance(value, bool) or not whole or not least <= int(value) <= most:
            raise self.error(
                _("expected a whole number from {least} to {most}", least=least, most=most)
            )
        return int(value)

    def boolean(self) -> bool:
        if self.given and not (isinstance(self.value, Hashable) and self.value in (0, 1)):
            raise self.error(_("expected true or false"))
        return bool(self.value)

    def text(self, most: int | None = LONGEST_TEXT) -> str:
        if self.given and not isinstance(self.value, str):
            raise self.error(_("expected text"))
        if most is not None and len(self.value or "") > most:
            raise self.error(_("expected at most {n} characters", n=most))
        return str(self.value or "")

    def one_of(self, names: Sequence[str], default: int = 0) -> int:
        if not self.given:
            return default
        if not isinstance(self.value, str) or self.value not in names:
            raise self.error(_("expected one of: {names}", names=", ".join(names)))
        return names.index(self.value)

    def flags(self, names: Sequence[str]) -> int:
        return sum({single(item.one_of(names)) for item in self.items()})

    def card(self) -> CardDef:
        print_id = " ".join(self.text().split())
        if not print_id:
            raise self.error(_("a card is needed here, such as “TWM 130”"))
        try:
            facts = by_print(print_id)
        except LookupError:
            raise self.error(_("no card is printed as “{text}”", text=_quoted(print_id))) from None
        if not is_playable(facts):
            raise self.error(_("{card} is not playable yet", card=facts.prints[0]))
        return definition(facts.number)

    def cards(self, most: int = LONGEST_LIST) -> list[CardDef]:
        return [item.card() for item in self.items(most)]


def _quoted(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
