"""Reviews in the store: one for each link to a game, good until that game changes."""

from contextlib import suppress
from typing import Final

import msgspec

from dresseur.records.documents import Document, find_document, list_documents, save_document
from dresseur.records.store import Link, SavedGame, Store
from dresseur.review.findings import Mistake, Review

COSTLIEST: Final = 5


class Summary(msgspec.Struct):
    """What the results by deck show of a review. Its mistakes lack their boards."""

    seq: int
    worst: list[Mistake]


def keep(store: Store, visitor: str, link: Link, game: SavedGame, review: Review) -> None:
    if store.link(link.token) != link:
        return  # the game was deleted meanwhile
    costliest = sorted(review.mistakes, key=lambda mistake: -mistake.loss)
    worst = [
        msgspec.structs.replace(mistake, shown=[])
        for seat in (0, 1)
        for mistake in [one for one in costliest if one.seat == seat][:COSTLIEST]
    ]
    heading, body = (msgspec.json.encode(x).decode() for x in (Summary(game.seq, worst), review))
    save_document(store, Document(link.token, link.visitor or visitor, "review", heading, body))


def kept(store: Store, link: Link, game: SavedGame) -> Review | None:
    """One that another release wrote in another shape is simply made again."""
    document = find_document(store, "review", link.token)
    with suppress(msgspec.DecodeError):
        if document and msgspec.json.decode(document.heading, type=Summary).seq == game.seq:
            return msgspec.json.decode(document.body, type=Review)
    return None


def summaries(store: Store, visitor: str) -> dict[str, Summary]:
    """By the token of each link."""
    found = {}
    for document in list_documents(store, visitor, "review"):
        with suppress(msgspec.DecodeError):
            found[document.id] = msgspec.json.decode(document.heading, type=Summary)
    return found
