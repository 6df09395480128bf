"""The editor of a field, and its file."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from dresseur import Deck
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.fields import BUILT_IN_FIELDS, HEAVIEST, LIGHTEST, MOST_LISTS, Field, Member
from dresseur.i18n.messages import Domain
from dresseur.records.documents import delete_document
from dresseur.records.record import tidy_name
from dresseur.web.decks.choosing import DeckChoice
from dresseur.web.lab.pages import attachment, lab_page
from dresseur.web.lab.saved_fields import (
    chosen_list,
    found_field,
    playable_members,
    read_field,
    reading_notes,
    save_field,
)
from dresseur.web.server.exchange import answer, body, given, language, visitor
from dresseur.web.server.refusals import unknown
from dresseur.web.server.site import site_of

_ = Domain("web_lab")
router = APIRouter()


class WeighedChoice(Struct):
    deck: DeckChoice
    weight: Annotated[float, Meta(ge=LIGHTEST, le=HEAVIEST)]
    name: str = ""  # of a list that is given as text


class FieldToSave(Struct):
    name: str
    lines: Annotated[list[WeighedChoice], Meta(min_length=1, max_length=MOST_LISTS)]
    replaced: tuple[str, float] | None = None


@router.get("/lab/fields/{field_id}")
async def editor(request: Request, field_id: str) -> Response:
    field, revision = Field("", ()), 0.0
    if field_id != "new":
        field, revision = await found_field(site_of(request).storage, visitor(request), field_id)
    return await lab_page(
        request,
        "lab/field.html",
        field_id=field_id,
        name="" if field_id in BUILT_IN_FIELDS else field.name,
        revision=revision,
        lines=await asyncio.to_thread(lambda: list(map(_line, field.members))),
    )


@router.get("/lab/fields/{field_id}/file")
async def download(request: Request, field_id: str) -> Response:
    field, _revision = await found_field(site_of(request).storage, visitor(request), field_id)
    return attachment(await asyncio.to_thread(field.to_text), "dresseur-field.txt", "text/plain")


@router.post("/api/lab/fields")
async def save(request: Request) -> Response:
    storage, owner = site_of(request).storage, visitor(request)
    wish = await given(request, FieldToSave)
    members = [
        Member(await chosen_list(storage, owner, line.deck, tidy_name(line.name)), line.weight)
        for line in wish.lines
    ]
    field_id = await _save(request, Field(wish.name, tuple(members)), wish.replaced)
    return answer({"id": field_id, "url": "/lab#fields"})


@router.post("/api/lab/fields/file")
async def save_file(request: Request) -> Response:
    name = request.query_params.get("name", "")
    field = await asyncio.to_thread(read_field, await body(request), name)
    await asyncio.to_thread(playable_members, field)
    field_id = await _save(request, field, None)
    notes = reading_notes(field).text(language(request))
    return answer({"id": field_id, "url": f"/lab/fields/{field_id}", "notes": notes})


@router.delete("/api/lab/fields/{field_id}")
async def delete(request: Request, field_id: str) -> Response:
    if not await site_of(request).storage(delete_document, visitor(request), "field", field_id):
        raise unknown()
    return answer({})


async def _save(request: Request, field: Field, replaced: tuple[str, float] | None) -> str:
    name = tidy_name(field.name) or _("My field").text(language(request))
    text = await asyncio.to_thread(field.to_text)
    return await site_of(request).storage(save_field, visitor(request), name, text, replaced)


def _line(member: Member) -> dict[str, Any]:
    deck, weight = member
    built_in = built_in_decks().get(deck.name)
    is_built_in = built_in is not None and deck == Deck.parse(built_in.text())
    return {
        "choice": f"builtin:{deck.name}" if is_built_in else f"text:{deck.to_live()}",
        "kept": None if is_built_in else deck.name,
        "weight": f"{weight:.6f}".rstrip("0").rstrip("."),
    }
