"""The learners' pages, and starting a lesson, a puzzle or the first game."""

import asyncio
from typing import Any
from unicodedata import normalize

from fastapi import APIRouter, Request, Response

from dresseur.records.store import Link, Store
from dresseur.tutorial import coach, course, reference
from dresseur.web.server.exchange import answer, language, visitor
from dresseur.web.server.refusals import unknown
from dresseur.web.server.rendering import page
from dresseur.web.server.site import site_of
from dresseur.web.server.strings import SITE_WORDS
from dresseur.web.tutorial import starting
from dresseur.web.tutorial.handouts import handouts_of, source_sent
from dresseur.web.tutorial.strings import learn_strings
from dresseur.web.tutorial.tutor import SHOWN, course_key

router = APIRouter()


def _page(request: Request, template: str, **values: Any) -> Response:
    return page(request, template, SITE_WORDS, teach=learn_strings(language(request)), **values)


@router.get("/learn")
async def course_page(request: Request) -> Response:
    storage, lang = site_of(request).storage, language(request)
    titles = await asyncio.to_thread(
        lambda: {key: course.title_of(key).text(lang) for key in course.in_order()}
    )
    done = await storage(Store.progress, visitor(request)) & titles.keys()
    upcoming = next((key for key in titles if key not in done), None)
    if await starting.first_game_under_way(storage, visitor(request)):
        titles[course.FIRST_GAME] = learn_strings(lang)["first_game_under_way"]
    values = {"chapters": course.chapters(), "titles": titles, "done": done, "upcoming": upcoming}
    return _page(request, "tutorial/learn.html", handouts=await handouts_of(request), **values)


@router.get("/learn/reference")
async def reference_page(request: Request) -> Response:
    return _page(request, "tutorial/reference.html", **_reference_cards(language(request)))


@router.get("/learn/reference/cards")
async def reference_for_table(request: Request) -> Response:
    return _page(request, "tutorial/reference_cards.html", **_reference_cards(language(request)))


def _reference_cards(lang: str) -> dict[str, Any]:
    glossary = sorted(
        reference.GLOSSARY, key=lambda term: normalize("NFD", term.text(lang).lower())
    )
    return {"cards": reference, "conditions": coach.CONDITIONS.values(), "glossary": glossary}


@router.get("/learn/{key}.toml")
async def example(key: str) -> Response:
    if key not in course.in_order() or key == course.FIRST_GAME:
        raise unknown()
    headers = {"content-disposition": f'attachment; filename="{key}.toml"'}
    return Response(course.source_of(key), headers=headers, media_type="application/toml")


@router.post("/api/learn/{key}")
async def start_built_in(request: Request, key: str) -> Response:
    return _table(await starting.start_built_in(site_of(request).storage, visitor(request), key))


@router.post("/api/exercises")
async def start_from_file(request: Request) -> Response:
    storage, source = site_of(request).storage, await source_sent(request)
    return _table(await starting.start_exercise(storage, visitor(request), source))


@router.post("/api/exercises/{token}/copy")
async def start_again(request: Request, token: str) -> Response:
    """A fresh attempt. With `?solution`, it shows the solution, and so never counts as solved."""
    site = site_of(request)
    link, game = await site.find(token)
    if link.role != "a" or not game.header.exercise:
        raise unknown()
    key = (SHOWN if "solution" in request.query_params else "") + course_key(game.header)
    learner, source = visitor(request), game.header.exercise
    return _table(await starting.start_exercise(site.storage, learner, source, key, stored=True))


def _table(link: Link) -> Response:
    return answer({"url": f"/play/{link.token}"})
