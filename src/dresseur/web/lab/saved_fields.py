"""A visitor's saved fields. Each is kept as a field's file, with its own copy of every list."""

import asyncio
from typing import Final

from dresseur import Card, Deck
from dresseur.decks.fields import BUILT_IN_FIELDS, Field, built_in_field
from dresseur.decks.problems import DeckError, notes_heading
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.lab.study import Entrant
from dresseur.records.documents import Document, find_document, list_documents, save_document
from dresseur.records.store import Store, new_token
from dresseur.web.decks.choosing import DeckChoice, chosen_deck
from dresseur.web.server.refusals import RefusedError, in_words
from dresseur.web.server.storage import Storage

_ = Domain("web_lab")

MOST_FIELDS: Final = 50  # for one visitor
_PROBLEMS_SHOWN: Final = 8
_GONE: Final = _("This field no longer exists.")


async def chosen_list(storage: Storage, visitor: str, choice: DeckChoice, name: str = "") -> Deck:
    title, ids = await chosen_deck(storage, visitor, choice)
    return Deck(map(Card.find, ids), title or name)


async def found_field(storage: Storage, visitor: str, field_id: str) -> tuple[Field, float]:
    """With its revision: the time when it was saved."""
    if field_id in BUILT_IN_FIELDS:
        return await asyncio.to_thread(built_in_field, field_id), 0
    saved = await storage(find_document, "field", field_id)
    if saved is None or saved.visitor != visitor:
        raise RefusedError(_GONE, "unknown", 404)
    return await asyncio.to_thread(read_field, saved.body, saved.heading), saved.updated


async def opponents_of(
    storage: Storage, visitor: str, field_id: str
) -> list[tuple[Entrant, float]]:
    field, _revision = await found_field(storage, visitor, field_id)
    return await asyncio.to_thread(playable_members, field)


def read_field(text: str | bytes, name: str) -> Field:
    try:
        return Field.parse(text, name)
    except DeckError as error:
        reasons = map(in_words, error.problems[:_PROBLEMS_SHOWN])
        raise RefusedError(Listed([_("This field cannot be read."), *reasons], "\n")) from None


def reading_notes(field: Field) -> Text:
    lines: list[Text] = []
    for deck, _weight in field.members:
        if deck.notes:
            lines += [notes_heading(deck.name), *map(in_words, deck.notes)]
    return Listed(lines, "\n")


def playable_members(field: Field) -> list[tuple[Entrant, float]]:
    for deck, _weight in field.members:
        if problems := deck.check("open").problems:
            refusal = _("The deck “{name}” of the field cannot be played:", name=deck.name)
            reasons = map(in_words, problems[:_PROBLEMS_SHOWN])
            raise RefusedError(Listed([refusal, *reasons], "\n"), "deck")
    return [(Entrant.of_deck(deck), weight) for deck, weight in field.members]


def save_field(
    store: Store, visitor: str, name: str, text: str, replaced: tuple[str, float] | None = None
) -> str:
    """Its id. `replaced` is the id and the revision that the editor was opened on."""
    revisions = {one.id: one.updated for one in list_documents(store, visitor, "field")}
    if replaced is None and len(revisions) >= MOST_FIELDS:
        message = _("You have {n} fields, the limit. Delete some.", n=MOST_FIELDS)
        raise RefusedError(message, "full", 429)
    if replaced is not None and revisions.get(replaced[0]) != replaced[1]:
        message = _("This field was changed or deleted elsewhere. Save yours as a new field.")
        raise RefusedError(message, "conflict", 409)
    field_id = new_token() if replaced is None else replaced[0]
    save_document(store, Document(field_id, visitor, "field", name, text))
    return field_id
