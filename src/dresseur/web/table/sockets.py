"""The WebSocket of a table."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.types import Message

from dresseur.records.database import StorageError
from dresseur.records.store import ChangedElsewhereError
from dresseur.web.server import limits
from dresseur.web.server.exchange import decoded, language
from dresseur.web.server.refusals import FAULT, TOO_FAST, RefusedError
from dresseur.web.server.site import site_of
from dresseur.web.table.client import Client
from dresseur.web.table.commands import Command, obey
from dresseur.web.table.room import Room
from dresseur.web.table.rooms import FULL, rooms_of

logger = logging.getLogger(__name__)
router = APIRouter()

RECONNECT: Final = 1012
_BEAT_SECONDS: Final = 2.5  # no silence lasts twice as long: static/connection.js counts on it
_REBUILDING_COST: Final = 3  # of a message that makes the server tell the whole game again


@router.websocket("/ws/{token}")
async def table_socket(socket: WebSocket, token: str) -> None:
    await socket.accept()
    site, lang = site_of(socket), language(socket)
    try:
        link, _game = await site.find(token)
        room = await rooms_of(socket).open(link.game)
        if (
            sum(one.link.token == token for one in room.audience.clients)
            >= limits.CONNECTIONS_A_GAME
        ):
            raise RefusedError(FULL, "full", 429)
    except RefusedError as error:
        await _turn_away(socket, error.code, error.message.text(lang), 4000 + error.status)
        return
    except StorageError as error:
        await _turn_away(socket, "storage", error.message.text(lang), RECONNECT)
        return
    client = Client(link, lang, site.addresses.to_share(socket))
    tasks = [asyncio.create_task(_send(socket, client)), asyncio.create_task(_beat(room, client))]
    try:
        await room.enter(client)
        await _receive(socket, room, client)
    finally:
        room.leave(client)
        for task in tasks:
            task.cancel()


async def _turn_away(socket: WebSocket, code: str, text: str, close_code: int) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_json({"type": "error", "code": code, "text": text})
        await socket.close(close_code)


async def _send(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the second is for a socket just closed
        while isinstance(message := await client.outbox.get(), str):
            await socket.send_text(message)
        await socket.close(message)


async def _beat(room: Room, client: Client) -> None:
    """A sign of life, since a page cannot see the pings of the WebSocket itself."""
    while True:
        await asyncio.sleep(_BEAT_SECONDS)
        if not room.lock.locked():
            room.audience.call_time()
        if client.quiet:
            client.send({"type": "beat"})
        client.quiet = True


async def _receive(socket: WebSocket, room: Room, client: Client) -> None:
    allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    hinting: asyncio.Task[None] | None = None
    while (message := await socket.receive())["type"] == "websocket.receive":
        if client.closed:
            continue
        try:
            command = _command(message, allowance)
        except RefusedError as error:
            client.tell("error", error.code, error.message)
            continue
        if command.type != "hint":
            await _carry_out(socket, room, client, command)
            continue
        # A hint takes a while, and the player may move without waiting for it.
        if hinting is not None:
            await hinting
        hinting = asyncio.create_task(_carry_out(socket, room, client, command))


def _command(message: Message, allowance: limits.Allowance) -> Command:
    if not allowance.take():
        raise RefusedError(TOO_FAST, "too_fast")
    command = decoded(message.get("text") or message.get("bytes") or b"", Command)
    if command.type != "choose" and not allowance.take(_REBUILDING_COST):
        raise RefusedError(TOO_FAST, "too_fast")
    return command


async def _carry_out(socket: WebSocket, room: Room, client: Client, command: Command) -> None:
    try:
        await obey(room, client, command)
    except RefusedError as error:
        client.tell("error", error.code, error.message)
    except ChangedElsewhereError:
        rooms_of(socket).shut(room.hosted.saved.id, RECONNECT)
    except StorageError as error:
        client.tell("error", "storage", error.message)
    except Exception:
        logger.exception("A move failed in game %s", room.hosted.saved.id)
        client.tell("error", "fault", FAULT)
