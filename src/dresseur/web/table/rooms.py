"""The games that are open. Any other is in the store, and is rebuilt when someone comes back."""

import asyncio
import time
from typing import Final

from starlette.requests import HTTPConnection

from dresseur.i18n.messages import Domain
from dresseur.records.record import RecordError
from dresseur.records.resuming import resume
from dresseur.records.store import Store
from dresseur.web.server import limits
from dresseur.web.server.opponents import BotPool
from dresseur.web.server.refusals import RefusedError, unknown
from dresseur.web.server.storage import Storage
from dresseur.web.table.hosted_game import HostedGame
from dresseur.web.table.match import is_under_way
from dresseur.web.table.room import Room

_ = Domain("table")

FULL: Final = _("The server is full. Try again in a few minutes.")
_LINGER_SECONDS: Final = 30  # so that a reload does not rebuild the game


class Rooms:
    def __init__(self, storage: Storage, bots: BotPool) -> None:
        self._storage = storage
        self._bots = bots
        self._open: dict[int, Room] = {}
        self._opening = asyncio.Lock()

    async def open(self, game: int) -> Room:
        room = self._open.get(game)
        if room is None:
            async with self._opening:
                room = self._open.get(game) or await self._rebuild(game)
                self._open[game] = room
        room.last_used = time.monotonic()
        return room

    def shut(self, game: int, code: int) -> None:
        """Forget what is in memory, and disconnect everyone."""
        room = self._open.pop(game, None)
        for client in room.audience.clients if room else ():
            client.close(code)

    async def _rebuild(self, game: int) -> Room:
        self._make_way()
        saved = await self._storage(Store.game, game)
        if saved is None or not saved.seq or saved.mode == "record":
            raise unknown()
        record = await self._storage(Store.record, saved)
        links = await self._storage(Store.links, game)
        try:
            recording = await asyncio.to_thread(resume, record)
        except RecordError as error:
            raise RefusedError(error.message, "outdated", 409) from None
        hosted = await asyncio.to_thread(HostedGame, saved, links, recording, self._storage)
        if saved.rematch and (sequel := await self._storage(Store.game, saved.rematch)):
            hosted.continued = is_under_way(sequel.header.match)
        return Room(hosted, self._bots)

    def _make_way(self) -> None:
        crowded = len(self._open) >= limits.OPEN_GAMES
        before = time.monotonic() - (0 if crowded else _LINGER_SECONDS)
        for game, room in list(self._open.items()):
            if room.last_used <= before and room.idle:
                del self._open[game]
        if len(self._open) >= limits.OPEN_GAMES:
            raise RefusedError(FULL, "full", 429)


def rooms_of(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms
