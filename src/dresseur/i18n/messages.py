"""Sentences in English and French, for the terminal and the browser alike.

A module names its area's domain once, then marks each sentence, written in English:

    _ = Domain("decks")

    message = _("{card} is not legal in Standard.", card=Bilingual(facts.name, facts.name_fr))
    message = _.plural("{n} card", "{n} cards", count)
    message.text("fr")

A Message is not yet in any language, so one server can answer each visitor in their own and
nothing is global. A placeholder takes any value; a Message, a Bilingual or a Listed is put in the
same language as the sentence. A sentence kept in a table gets its values later:
`HELLO.text(lang, name=name)`. `values.py` has numbers and lists of words.

This is the one way to write a sentence. The exception is `wording/card_text`, whose fragments agree
in gender and number as they are put together, and so keep their two languages side by side.

The French is in locales/fr/<domain>.po, written by hand and read when first needed: there is
nothing to compile. tests/i18n/test_catalogues.py finds every domain by itself, and prints the
entries that a .po file lacks, ready to paste. For that, a marked sentence must be a literal, in a
module that calls Domain itself.
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, cast

LANGUAGES: Final = ("en", "fr")
LOCALES: Final = Path(__file__).with_name("locales")

_ELIDABLE: Final = re.compile(r"\b([Dd]|[Qq]u)e (?=\{(\w+)\})")
_STARTS_WITH_A_VOWEL: Final = re.compile(r"(?!oui|y[aeéiou])[aâeéèêiîoôuy][^\W\d_]", re.I)


class Text:
    """Something that can be said in each language. `str()` says it in English."""

    def text(self, lang: str) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.text("en")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))


class Bilingual(Text):
    """Data that comes with its translation, such as a card's name. A sentence takes a Domain."""

    def __init__(self, en: str, fr: str) -> None:
        self.en = en
        self.fr = fr

    def text(self, lang: str) -> str:
        return self.fr if checked(lang) == "fr" else self.en


class Listed(Text):
    """Several values one after another."""

    def __init__(self, items: Iterable[object], separator: str = ", ") -> None:
        self.items = tuple(items)
        self.separator = separator

    def text(self, lang: str) -> str:
        return self.separator.join(str(said(item, lang)) for item in self.items)


class Message(Text):
    """A marked sentence with the values of its placeholders. Made by a Domain."""

    def __init__(self, domain: str, forms: tuple[str, ...], values: Mapping[str, object]) -> None:
        self.domain = domain
        self.forms = forms
        self.values = values

    def text(self, lang: str, **more: object) -> str:
        values = {**self.values, **more}
        forms = self.forms
        if checked(lang) != "en":
            forms = _translations(self.domain, lang).get(forms[0], forms)
        singular = len(forms) == 1 or is_singular(cast("int", values["n"]), lang)
        form = forms[0] if singular else forms[1]
        words = {name: said(value, lang) for name, value in values.items()}
        if lang == "fr" and "e {" in form:
            form = _ELIDABLE.sub(lambda found: _elided(found, str(words[found[2]])), form)
        return form.format_map(words)

    def __repr__(self) -> str:
        return f"<Message {self.forms[0]!r} {self.values}>"


class Domain:
    """Marks the sentences of one area, whose French is in one .po file."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, sentence: str, /, **values: object) -> Message:
        return Message(self.name, (sentence,), values)

    def plural(self, singular: str, plural: str, n: int, /, **values: object) -> Message:
        """A sentence that agrees with a number, which it may show as `{n}`."""
        return Message(self.name, (singular, plural), {"n": n, **values})


def _elided(word: re.Match[str], following: str) -> str:
    """French drops the e of "de" and "que" before a name such as Évoli."""
    return f"{word[1]}'" if _STARTS_WITH_A_VOWEL.match(following) else word[0]


def checked(lang: str) -> str:
    """`lang` itself. Raises ValueError unless it is one of LANGUAGES."""
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: choose among {', '.join(LANGUAGES)}")
    return lang


def default_language() -> str:
    """The first of the user's preferred languages that is one of ours, or else English."""
    for preference in _preferences():
        lang = preference.replace("-", "_").replace(".", "_").split("_")[0].lower()
        if lang in LANGUAGES:
            return lang
    return "en"


def _preferences() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):  # gettext's order
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        try:
            return list(plistlib.loads(settings.read_bytes()).get("AppleLanguages", []))
        except (OSError, ValueError):
            return []
    return []


@lru_cache(maxsize=256)
def is_singular(n: int, lang: str) -> bool:
    from babel import Locale

    return bool(Locale(lang).plural_form(n) == "one")


def said(value: object, lang: str) -> object:
    return value.text(lang) if isinstance(value, Text) else value


@cache
def _translations(domain: str, lang: str) -> dict[str, tuple[str, ...]]:
    from babel.messages.pofile import read_po

    with (LOCALES / lang / f"{domain}.po").open(encoding="utf-8") as file:
        entries = [(_forms(entry.id), _forms(entry.string or "")) for entry in read_po(file)]
    return {english[0]: translated for english, translated in entries if all(translated)}


def _forms(strings: str | Iterable[str]) -> tuple[str, ...]:
    return (strings,) if isinstance(strings, str) else tuple(strings)
