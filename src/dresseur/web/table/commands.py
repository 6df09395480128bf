"""What a page may ask of a game, and who may ask it. See docs/protocol.md."""

from typing import Final, Literal

from msgspec import Struct

from dresseur.i18n.messages import Domain
from dresseur.records.store import Link, Role
from dresseur.review.advice import advice_in_game
from dresseur.web.server.refusals import RefusedError
from dresseur.web.table import next_game
from dresseur.web.table.audience import TIME_IS_UP
from dresseur.web.table.client import Client
from dresseur.web.table.decisions import explanations
from dresseur.web.table.inventory import inventory
from dresseur.web.table.room import Room

_ = Domain("table")

_NOT_NOW: Final = _("This cannot be done now.")


class Command(Struct):
    type: Literal[
        "choose", "back", "cancel", "undo", "consent", "concede", "rematch", "language", "restart",
        "hint", "inventory", "why",
    ]  # fmt: skip
    seq: int | None = None
    index: int = -1
    times: int = 1
    agree: bool = False
    first: bool = True
    seat: int = 0
    lang: Literal["en", "fr"] = "en"


async def obey(room: Room, client: Client, command: Command) -> None:
    """Carry out a command. Raises RefusedError or StorageError, having changed nothing."""
    if command.type == "hint":
        await _hint(room, client, command.seq)
        return
    hosted = room.hosted
    async with room.lock:
        seat = hosted.viewer(client.seats)
        if command.type == "language":
            client.lang = command.lang
            client.cards_sent.clear()
            await room.audience.tell_state(client)
        elif seat is None and command.type == "rematch" and hosted.continued:
            await _follow_match(room, client)
        elif seat is None:
            raise RefusedError(_("Spectators only watch."))
        elif command.type == "inventory":
            _require(command.seat in client.seats)
            found = inventory(hosted.recording.game, hosted.recording.views[command.seat])
            client.send({"type": "inventory", **found})
        elif command.type == "why":
            _explain(room, client, command.seq)
        elif command.type == "concede":
            _require(hosted.result is None)
            await room.concede(seat)
        elif command.type == "rematch":
            await _rematch(room, seat, command.first)
        elif not hosted.is_current(seat, command.seq):
            client.tell("error", "stale", _("The game has moved on."))
            await room.audience.tell_state(client, [])
        elif command.type == "consent":
            await _consent(room, seat, command.agree)
        elif room.audience.undo_asked_by == 1 - seat:
            raise RefusedError(_("Answer your opponent's request first."))
        elif command.type == "choose":
            await _choose(room, seat, command.index, command.times)
        elif command.type == "restart":
            _require(hosted.tutor.exercise is not None)
            await room.rewind(0)
        else:
            await _take_back(room, client, seat, command.type)


def _require(condition: bool) -> None:
    if not condition:
        raise RefusedError(_NOT_NOW)


async def _choose(room: Room, seat: int, index: int, times: int) -> None:
    hosted = room.hosted
    game = hosted.asking((seat,))
    if game is None:
        raise RefusedError(_NOT_NOW)
    _require(0 <= index < len(game.decision.options))
    _require(times == 1 or 1 < times <= hosted.most_at_once(game))
    hosted.tutor.check(hosted.recording, index)
    asked = room.audience.undo_asked_by is not None
    await room.choose(seat, [index] * times)
    if asked:
        _tell_withdrawal(room, seat)


def _explain(room: Room, client: Client, seq: int | None) -> None:
    game = room.hosted.asking(client.seats)
    if game is not None and seq == room.hosted.seq:
        client.send({"type": "why", "seq": seq, "texts": explanations(game, client.lang)})


async def _hint(room: Room, client: Client, seq: int | None) -> None:
    """The bot thinks with the room unlocked, so the game may have moved on by its answer."""
    async with room.lock:
        if seq != room.hosted.seq:
            return
        _require(room.hosted.offers_hint(client.seats))
        game, step = room.hosted.recording.game.clone(), room.hosted.recording.step
    advice = await room.bots.run(advice_in_game, game, step, client.lang)
    if seq == room.hosted.seq:
        client.send({"type": "hint", "seq": seq, "index": advice["options"][0]["index"], **advice})


async def _take_back(room: Room, client: Client, seat: int, way: str) -> None:
    hosted = room.hosted
    step = hosted.ways_back(client.seats)[way]
    if step is None:
        raise RefusedError(_NOT_NOW)
    if hosted.early is not None and hosted.early.seat == seat:
        await room.take_back_early_choice()
    elif way == "undo" and hosted.saved.mode == "friend":
        room.audience.ask_for_undo(seat, step)
    else:
        await room.rewind(step, keep_early=True)


async def _consent(room: Room, seat: int, agree: bool) -> None:
    audience = room.audience
    asker = audience.undo_asked_by
    step = None if asker is None else room.hosted.recording.undo_to([asker])
    if step is None or (agree and seat == asker):
        raise RefusedError(_NOT_NOW)
    if agree:
        await room.rewind(step)
        audience.tell_all("notice", "undone", _("The move was taken back."))
        return
    audience.undo_asked_by = None
    audience.tell_table()
    if seat == asker:
        _tell_withdrawal(room, seat)
    else:
        audience.tell_seat(1 - seat, "undo_refused", _("Your opponent prefers to play on."))


def _tell_withdrawal(room: Room, asker: int) -> None:
    text = _("Your opponent no longer asks to take back a move.")
    room.audience.tell_seat(1 - asker, "undo_withdrawn", text)


async def _follow_match(room: Room, spectator: Client) -> None:
    links = await next_game.under_way(room.hosted)
    if links is None:
        raise RefusedError(_NOT_NOW)
    _send_on([spectator], links)


def _send_on(clients: list[Client], links: dict[Role, Link]) -> None:
    for client in clients:
        client.send({"type": "goto", "url": f"/play/{links[client.link.role].token}"})


async def _rematch(room: Room, seat: int, goes_first: bool) -> None:
    hosted, audience = room.hosted, room.audience
    _require(hosted.result is not None and hosted.tutor.exercise is None)
    if audience.call_time():
        raise RefusedError(TIME_IS_UP, "time")
    if seat == next_game.chooser(hosted):
        room.loser_starts = goes_first
    links = await next_game.under_way(hosted)
    if links is not None:
        called = [client for client in audience.clients if seat in client.seats]
    elif hosted.saved.mode == "friend" and audience.rematch_asked_by in (None, seat):
        audience.rematch_asked_by = seat
        audience.tell_table()
        return
    else:
        links, called = await next_game.start(hosted, room.loser_starts), audience.clients
        audience.rematch_asked_by = None
    _send_on(called, links)
