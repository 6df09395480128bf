"""From the deck that a visitor picks to its cards."""

import asyncio
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from dresseur import Deck
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.problems import DeckError
from dresseur.i18n.messages import Domain, Listed
from dresseur.records.store import Store
from dresseur.web.server.refusals import BAD_MESSAGE, RefusedError, in_words
from dresseur.web.server.storage import Storage

_ = Domain("web_decks")


class DeckChoice(Struct):
    builtin: str | None = None
    saved: str | None = None
    text: str | None = None


class ChosenDeck(NamedTuple):
    title: str
    cards: list[str]


async def chosen_deck(storage: Storage, visitor: str, choice: DeckChoice | None) -> ChosenDeck:
    if choice is None:
        raise RefusedError(BAD_MESSAGE, "bad_message")
    title, text = "", choice.text
    if choice.builtin in built_in_decks():
        return ChosenDeck(choice.builtin, await asyncio.to_thread(_built_in_cards, choice.builtin))
    if choice.saved and (saved := await storage(Store.deck, visitor, choice.saved)):
        # A title in lower case could be taken for the key of a built-in deck.
        title = saved.name.capitalize() if saved.name in built_in_decks() else saved.name
        text = saved.text
    if text is None:
        raise RefusedError(_("This deck no longer exists."), "unknown", 404)
    return ChosenDeck(title, await asyncio.to_thread(playable_cards, text))


@cache
def _built_in_cards(name: str) -> list[str]:
    return playable_cards(built_in_decks()[name].text())


def playable_cards(text: str) -> list[str]:
    try:
        deck = Deck.parse(text)
        if problems := deck.check("open").problems:
            raise DeckError(*problems)
    except DeckError as error:
        reasons = [_("This deck cannot be played."), *map(in_words, error.problems[:8])]
        raise RefusedError(Listed(reasons, "\n"), "deck") from None
    return [card.id for card in deck]
