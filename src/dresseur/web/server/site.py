"""What the routes of every feature share."""

from collections.abc import Mapping
from pathlib import Path

from starlette.requests import HTTPConnection

from dresseur.records.database import StorageError
from dresseur.records.store import Link, SavedGame, Store
from dresseur.web.server.addresses import Addresses
from dresseur.web.server.folder_lock import lock_folder
from dresseur.web.server.opponents import BotPool
from dresseur.web.server.refusals import unknown, unknown_invitation
from dresseur.web.server.storage import Storage


class Site:
    def __init__(self, folder: Path, addresses: Addresses, own_bots: Mapping[str, str]) -> None:
        self.addresses = addresses
        self.storage = Storage(Store(folder))
        try:
            self._lock = lock_folder(folder)
        except StorageError:
            self.storage.close()
            raise
        self.bots = BotPool(own_bots)

    async def find(self, token: str, *, invitation: bool = False) -> tuple[Link, SavedGame]:
        link = await self.storage(Store.link, token)
        game = await self.storage(Store.game, link.game) if link else None
        if link is None or game is None or (link.role == "invite") != invitation:
            raise unknown_invitation() if invitation else unknown()
        return link, game

    def close(self) -> None:
        self.bots.close()
        self.storage.close()
        self._lock.close()


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
