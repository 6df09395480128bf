"""The decks and bots that a command is given."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from dresseur.bots import BOT_NAMES, Bot, UnknownBotError, make_bot
from dresseur.bots.loading import weights_file
from dresseur.cli.interrupts import Interruptible, ended_by_ctrl_c
from dresseur.cli.output import BAD_INPUT, FAILED, CommandError, Output
from dresseur.cli.usage import one_of
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.deck import Deck
from dresseur.decks.legality import FORMATS
from dresseur.decks.problems import DeckError, Problem, notes_heading
from dresseur.decks.source import read_file, read_standard_input
from dresseur.i18n.messages import Domain, Listed, Text

_ = Domain("cli")

DECK_SOURCE = _("A deck list, a built-in deck, or - for standard input.")
BOTS = _("{names}, a weights file, master=FILE or module:Class", names=Listed(BOT_NAMES))


class Problems(Text):
    """A heading, then one problem a line."""

    def __init__(self, heading: Text, problems: Iterable[Problem]) -> None:
        self.heading = heading
        self.problems = tuple(problems)

    def text(self, lang: str) -> str:
        return "\n  ".join([self.heading.text(lang), *(one.text(lang) for one in self.problems)])


def file_or_input(source: str, refusal: Callable[[Text], Exception], limit: int) -> bytes:
    return read_standard_input(limit) if source == "-" else read_file(source, refusal, limit)


def show_how_read(deck: Deck, name: str, lang: str) -> None:
    if deck.notes:
        Output(lang, errors=True).say(Problems(notes_heading(name), deck.notes), "yellow")


def playable_deck(source: str, deck_format: str, lang: str) -> Deck:
    """Shows how the list was read, and refuses one that is illegal or cannot be played."""
    deck_format = one_of("--format", deck_format, FORMATS)
    refusal = _("The deck “{name}” cannot be played:", name=source[:200])
    try:
        deck = Deck.load(source)
    except DeckError as error:
        raise CommandError(Problems(refusal, error.problems), BAD_INPUT) from None
    show_how_read(deck, source, lang)
    if problems := deck.check(deck_format).problems:
        raise CommandError(Problems(refusal, problems), FAILED)
    return deck


def playable_decks(sources: Sequence[str], deck_format: str, lang: str) -> list[Deck]:
    """A source that is named twice is read once, as standard input must be."""
    decks = {source: playable_deck(source, deck_format, lang) for source in dict.fromkeys(sources)}
    return [decks[source] for source in sources]


def title_of(deck: Deck) -> Text:
    built_in = built_in_decks().get(deck.name)
    if built_in is not None and deck == Deck.parse(built_in.text()):
        return built_in.title
    return Listed([deck.name]) if deck.name else _("pasted list")


def pair(flag: str, value: str) -> tuple[str, str]:
    """Two names apart by a comma; a single one stands for both. A file's name may hold commas."""
    splits = ((value[:at], value[at + 1 :]) for at, sign in enumerate(value) if sign == ",")
    for first, second in chain([(value, value)], splits):
        if _is_one_name(first.strip()) and _is_one_name(second.strip()):
            return first.strip(), second.strip()
    raise CommandError(_("The option {flag} takes two names with a comma between them.", flag=flag))


def _is_one_name(name: str) -> bool:
    return weights_file(name) is not None if "," in name else name != ""


def bot_named(name: str, seed: int) -> Bot:
    try:
        if name in BOT_NAMES:
            return make_bot(name, seed)
        with ended_by_ctrl_c():
            return Interruptible(make_bot(name, seed))
    except UnknownBotError as error:
        raise CommandError(error.message) from None
