"""Watching a game again, playing on from it, and taking it to another machine."""

import asyncio
from typing import Annotated, Any, Final, NamedTuple

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct
from msgspec.structs import replace

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.live_import.importing import free_of_the_log
from dresseur.records import files
from dresseur.records.playback import as_seen_by, frames, last_view
from dresseur.records.record import Json, Record, RecordError, Seat
from dresseur.records.resuming import OUTDATED, playable_until, resume
from dresseur.records.store import Link, SavedGame, Store
from dresseur.web.cards.data import with_cards
from dresseur.web.server.exchange import answer, body, given, language, visitor
from dresseur.web.server.opponents import bot_title
from dresseur.web.server.quotas import check_room_for_game
from dresseur.web.server.refusals import RefusedError, unknown
from dresseur.web.server.site import site_of
from dresseur.web.table.audience import table_data
from dresseur.web.table.client import SEATS, Client
from dresseur.web.table.new_games import sit_down
from dresseur.web.table.telling import Teller

_ = Domain("web_games")
router = APIRouter()

# From these sizes on, the work goes to another process: on a thread, it would slow every game.
_LONG_GAME: Final = 1_000  # steps
_LONG_FILE: Final = 300_000  # bytes


class PlayOn(Struct):
    step: Annotated[int, Meta(ge=0)]
    opponent: str
    seat: Seat = 0


class Opened(NamedTuple):
    link: Link
    game: SavedGame
    record: Record  # with no more than the link may see
    why_not: Text  # play can go on, if the record has no start


async def open_replay(request: Request, token: str) -> Opened:
    site = site_of(request)
    link, game = await site.find(token)
    record = await site.storage(Store.record, game)
    if not game.seq or not record.steps:
        raise unknown()
    seats = SEATS[link.role]
    why_not = _("This file holds only what one player saw, so play cannot go on from it.")
    if not seats:
        record, why_not = as_seen_by(record, None), _("Spectators only watch.")
    elif game.mode == "friend" and game.reason is None:
        record = as_seen_by(record, seats[0])
        why_not = _("Until this game is over, you see only your own side of it.")
    return Opened(link, game, record, why_not)


@router.get("/api/replay/{token}")
async def replay(request: Request, token: str) -> Response:
    site, lang = site_of(request), language(request)
    opened = await open_replay(request, token)
    allowed = opened.record.seats
    asked = [seat for seat in allowed if str(seat) == request.query_params.get("seat")]
    own = [seat for seat in SEATS[opened.link.role] if seat in allowed]
    links = await site.storage(Store.links, opened.game.id)
    client = Client(opened.link, lang, site.addresses.to_share(request))
    table = table_data(opened.game, links, client)
    viewer = next(iter(asked + own), None)
    levels = list(site.bots.levels)
    if len(opened.record.steps) < _LONG_GAME:
        return answer(await asyncio.to_thread(_replay, opened, viewer, lang, table, levels))
    packed = msgspec.json.encode(opened.record)  # far quicker than a pickle
    bare = opened._replace(record=replace(opened.record, steps=[]))
    return answer(await site.bots.run(_long_replay, packed, bare, viewer, lang, table, levels))


def _long_replay(packed: bytes, bare: Opened, *rest: Any) -> bytes:
    return _replay(bare._replace(record=msgspec.json.decode(packed, type=Record)), *rest)


def _replay(opened: Opened, viewer: int | None, lang: str, table: Json, levels: list[str]) -> bytes:
    record = opened.record
    teller = Teller(record.players, viewer, lang)
    until = playable_until(record)
    message = {
        "lang": lang,
        "table": table,
        "seat": viewer,
        "seats": record.seats,
        "frames": [
            teller.frame(record.steps[frame.step], frame.step, frame.view)
            for frame in frames(record.steps, viewer)
        ],
        "playable_until": until,
        "notice": _notice(opened, until).text(lang),
        "opponents": [
            *({"id": name, "name": bot_title(name).text(lang)} for name in levels),
            {"id": "self", "name": _("Myself").text(lang)},
        ],
    }
    return with_cards(message, lang)


def _notice(opened: Opened, until: int | None) -> Text:
    record = opened.record
    if record.start is None:
        return opened.why_not
    if until is None:
        return Listed([OUTDATED, _("It can be watched, but play cannot go on from it.")], " ")
    if until == len(record.steps) - 1:
        return Listed([])
    turn = last_view(record.steps[: until + 1], None)["turn"]
    limit = _(
        "Play can go on from any move up to move {step}, in turn {turn}.", step=until, turn=turn
    )
    return Listed([OUTDATED, limit], " ")


@router.post("/api/replay/{token}/play")
async def play_on(request: Request, token: str) -> Response:
    wish = await given(request, PlayOn)
    opened = await open_replay(request, token)
    record = opened.record
    until = await asyncio.to_thread(playable_until, record)
    if wish.step >= len(record.steps):
        raise unknown()
    if until is None or wish.step > until:
        raise RefusedError(_notice(opened, until), "outdated", 409)
    recording = await asyncio.to_thread(resume, record, wish.step)
    if recording.game.over:
        raise RefusedError(_("The game is over here. Go back a move to play on."))
    await asyncio.to_thread(free_of_the_log, recording)
    site, who = site_of(request), visitor(request)
    retried = wish.step < len(record.steps) - 1 or opened.game.mode != "record"
    link = await sit_down(
        site, who, recording, record.players, wish.seat, wish.opponent, retried=retried
    )
    return answer({"url": f"/play/{link.token}"})


@router.get("/download/{token}")
async def download(request: Request, token: str) -> Response:
    record = (await open_replay(request, token)).record
    response = answer(await asyncio.to_thread(files.write_record, record))
    stamp = record.created[:16].replace("T", "-").replace(":", "")
    response.headers["content-disposition"] = f'attachment; filename="dresseur-{stamp}.json"'
    return response


def _checked(data: bytes) -> bytes | Text:
    try:
        return msgspec.json.encode(files.read_record(data))
    except RecordError as error:
        return error.message


@router.post("/api/records")
async def upload(request: Request) -> Response:
    storage = site_of(request).storage
    data = await body(request, files.MAX_BYTES, files.TOO_LARGE)
    if len(data) < _LONG_FILE:
        record = await asyncio.to_thread(files.read_record, data)
    elif isinstance(checked := await site_of(request).bots.run(_checked, data), Text):
        raise RecordError(checked)
    else:
        record = msgspec.json.decode(checked, type=Record)
    await check_room_for_game(storage, visitor(request))
    link = await storage(Store.add_record, visitor(request), record)
    return answer({"url": f"/replay/{link.token}"})
