"""Exercises that a teacher hands out: one link gives each pupil a fresh copy."""

import asyncio
import hashlib
import json
from typing import Final, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from dresseur.decks.source import decode_bytes
from dresseur.i18n.messages import LANGUAGES, Domain
from dresseur.records import documents
from dresseur.records.documents import Document
from dresseur.tutorial import course
from dresseur.tutorial.source import LARGEST_FILE, TOO_LARGE
from dresseur.web.server.exchange import answer, body, language, visitor
from dresseur.web.server.refusals import RefusedError, unknown
from dresseur.web.server.site import site_of
from dresseur.web.tutorial.starting import checked, start_built_in, start_exercise
from dresseur.web.tutorial.tutor import course_key

_ = Domain("learn")
router = APIRouter()

MOST_HANDOUTS: Final = 200


class Handout(NamedTuple):
    id: str
    title: str
    link: str


async def handouts_of(request: Request) -> list[Handout]:
    found = await site_of(request).storage(documents.list_documents, visitor(request), "handout")
    lang = language(request)
    return [Handout(one.id, json.loads(one.heading)[lang], _link(request, one.id)) for one in found]


async def source_sent(request: Request) -> str:
    return await asyncio.to_thread(decode_bytes, await body(request, LARGEST_FILE, TOO_LARGE))


@router.get("/exercise/{key}")
async def fresh_copy(request: Request, key: str) -> Response:
    storage, pupil = site_of(request).storage, visitor(request)
    if handout := await storage(documents.find_document, "handout", key):
        link = await start_exercise(storage, pupil, handout.body, stored=True)
    else:
        link = await start_built_in(storage, pupil, key)
    return RedirectResponse(f"/play/{link.token}?{request.url.query}".rstrip("?"), 303)


@router.post("/api/exercises/handouts")
async def hand_out_file(request: Request) -> Response:
    return await _hand_out(request, await source_sent(request))


@router.post("/api/exercises/{token}/handout")
async def hand_out_game(request: Request, token: str) -> Response:
    link, game = await site_of(request).find(token)
    if link.role != "a" or not game.header.exercise:
        raise unknown()
    if (key := course_key(game.header)) in course.in_order():
        return answer({"id": key, "link": _link(request, key)})
    return await _hand_out(request, game.header.exercise, stored=True)


@router.delete("/api/handouts/{key}")
async def withdraw(request: Request, key: str) -> Response:
    storage = site_of(request).storage
    if not await storage(documents.delete_document, visitor(request), "handout", key):
        raise unknown()
    return answer({})


async def _hand_out(request: Request, source: str, stored: bool = False) -> Response:
    """The same file keeps its link, which cannot be guessed without the teacher's cookie."""
    storage, teacher = site_of(request).storage, visitor(request)
    title = (await checked(source, stored)).title
    key = hashlib.blake2b(f"{teacher} {source}".encode(), digest_size=8).hexdigest()
    others = {one.id for one in await storage(documents.list_documents, teacher, "handout")} - {key}
    if len(others) >= MOST_HANDOUTS:
        message = _("You have handed out {n} exercises, the limit. Delete some.", n=MOST_HANDOUTS)
        raise RefusedError(message, "full", 429)
    heading = json.dumps({lang: title.text(lang) for lang in LANGUAGES})
    await storage(documents.save_document, Document(key, teacher, "handout", heading, source))
    return answer({"id": key, "link": _link(request, key)})


def _link(request: Request, key: str) -> str:
    return f"{site_of(request).addresses.to_share(request)}/exercise/{key}"
