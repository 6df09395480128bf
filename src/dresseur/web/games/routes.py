"""The home page and My games."""

from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from dresseur.records.store import Store
from dresseur.web.games.listing import damaged, listing
from dresseur.web.games.strings import GAME_WORDS
from dresseur.web.server.exchange import answer, language, visitor
from dresseur.web.server.refusals import unknown
from dresseur.web.server.rendering import page
from dresseur.web.server.site import site_of
from dresseur.web.table.pages import start_form_values
from dresseur.web.table.rooms import rooms_of
from dresseur.web.table.sockets import RECONNECT
from dresseur.web.tutorial.strings import learn_strings

router = APIRouter()

_GAMES_A_PAGE: Final = 30
_RECENT: Final = 10


@router.get("/")
async def home(request: Request) -> Response:
    lang = language(request)
    recent = await site_of(request).storage(Store.games, visitor(request), _RECENT)
    listed = (listing(link, game, lang) for link, game in recent)
    unfinished = next((game for game in listed if game.resumable), None)
    values = {"unfinished": unfinished, "teach": learn_strings(lang)}
    form = await start_form_values(request)
    newcomer = not form["shelves"]["saved"] and not any(game.reason for _link, game in recent)
    learning = newcomer and bool(await site_of(request).storage(Store.progress, visitor(request)))
    return page(
        request,
        "games/home.html",
        GAME_WORDS,
        newcomer=newcomer,
        learning=learning,
        **values,
        **form,
    )


@router.get("/games")
async def my_games(request: Request) -> Response:
    asked = request.query_params.get("page", "")
    number = int(asked[:4]) if asked.isdecimal() else 0
    rows = await site_of(request).storage(
        Store.listed, visitor(request), _GAMES_A_PAGE + 1, number * _GAMES_A_PAGE
    )
    if number and not rows:
        return RedirectResponse("/games")
    lang = language(request)
    games = [
        listing(link, game, lang) if game else damaged(link, lang)
        for link, game in rows[:_GAMES_A_PAGE]
    ]
    return page(
        request,
        "games/games.html",
        GAME_WORDS,
        games=games,
        number=number,
        more=len(rows) > len(games),
    )


@router.delete("/api/games/{token}")
async def delete_game(request: Request, token: str) -> Response:
    site = site_of(request)
    link = await site.storage(Store.link, token)
    if link is None or not await site.storage(Store.forget_game, visitor(request), token):
        raise unknown()
    if not await site.storage(Store.links, link.game):
        rooms_of(request).shut(link.game, RECONNECT)
    return answer({})
