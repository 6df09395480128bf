"""The game that follows a finished one: a rematch, or the next of a match."""

import asyncio

from msgspec.structs import replace

from dresseur.records.recording import Recording
from dresseur.records.store import Header, Link, Role, Store
from dresseur.web.server.quotas import check_room_for_game
from dresseur.web.table import match
from dresseur.web.table.hosted_game import HostedGame


async def under_way(hosted: HostedGame) -> dict[Role, Link] | None:
    """The links of the game that already follows. A finished rematch gives way to another."""
    saved = hosted.saved
    sequel = await hosted.storage(Store.game, saved.rematch) if saved.rematch else None
    while sequel and not hosted.continued and sequel.reason and not match.goes_on(sequel):
        later = sequel.header.match and sequel.rematch
        sequel = await hosted.storage(Store.game, later) if later else None
    if sequel is None:
        return None
    return await hosted.storage(Store.links, sequel.id)


def chooser(hosted: HostedGame) -> int | None:
    """The seat that says who starts the next game of a match: the loser of this one."""
    current, result = hosted.saved.header.match, hosted.result
    if current is None or result is None or match.following(current, result) is None:
        return None
    return None if result["winner"] is None else 1 - int(result["winner"])


async def start(hosted: HostedGame, loser_starts: bool) -> dict[Role, Link]:
    saved, storage = hosted.saved, hosted.storage
    links = await storage(Store.links, saved.id)
    # A player may have taken this game off their list since they sat down.
    seated = {role: link.visitor for role, link in hosted.links.items()}
    roles = {role: link.visitor or seated.get(role) for role, link in links.items()}
    roles.pop("invite", None)
    for visitor in filter(None, roles.values()):
        await check_room_for_game(storage, visitor)
    deal, sequel = hosted.tutor.dealt_again(hosted.recording.start), None
    if (current := saved.header.match) and hosted.result:
        loser = chooser(hosted)
        deal = replace(deal, first=loser if loser is None or loser_starts else 1 - loser)
        sequel = match.following(current, hosted.result) or match.started(current)
    recording = await asyncio.to_thread(Recording, deal)
    header = Header(saved.header.players, deal, course_key=saved.header.course_key, match=sequel)
    steps, view = recording.steps, recording.views[None]
    links = await storage(
        Store.add_game, saved.mode, header, roles, steps, view, rematch_of=saved.id
    )
    hosted.saved = saved._replace(rematch=links["watch"].game)
    hosted.continued = match.is_under_way(sequel)
    return links
