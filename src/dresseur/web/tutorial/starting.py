"""Seats a visitor at a fresh lesson or puzzle, or at their first game."""

import asyncio
from typing import Final

from msgspec.structs import replace

from dresseur.records.record import Player, Start, new_seed
from dresseur.records.recording import Recording
from dresseur.records.store import Header, Link, Store
from dresseur.tutorial import course, first_game
from dresseur.tutorial.exercise import Exercise
from dresseur.tutorial.reading import read
from dresseur.tutorial.source import ExerciseError
from dresseur.web.decks.choosing import DeckChoice, chosen_deck
from dresseur.web.server.quotas import check_room_for_game
from dresseur.web.server.refusals import RefusedError, unknown
from dresseur.web.server.storage import Storage

_PLAYERS: Final = (Player(), Player(bot="gentle"))
_EXERCISES_KEPT: Final = 10


async def checked(source: str, stored: bool = False) -> Exercise:
    try:
        return await asyncio.to_thread(read, source, checked=stored)
    except ExerciseError as error:
        raise RefusedError(error.message, "exercise") from None


async def start_built_in(storage: Storage, visitor: str, key: str) -> Link:
    if key not in course.in_order():
        raise unknown()
    if key != course.FIRST_GAME:
        return await start_exercise(storage, visitor, course.source_of(key), key)
    if under_way := await first_game_under_way(storage, visitor):
        return under_way
    mine, theirs = [
        await chosen_deck(storage, visitor, DeckChoice(name)) for name in first_game.DECKS
    ]
    players = (replace(_PLAYERS[0], deck=mine.title), replace(_PLAYERS[1], deck=theirs.title))
    start = first_game.deal((mine.cards, theirs.cards))
    return await _sit_down(storage, visitor, Header(players, start, course_key=key))


async def first_game_under_way(storage: Storage, visitor: str) -> Link | None:
    for link, game in await storage(Store.games, visitor):
        if game.header.course_key == course.FIRST_GAME and game.reason is None:
            return link
    return None


async def start_exercise(
    storage: Storage, visitor: str, source: str, key: str = "", *, stored: bool = False
) -> Link:
    start = Start(new_seed(), position=(await checked(source, stored)).position)
    await storage(Store.forget_exercises, visitor, _EXERCISES_KEPT - 1)
    header = Header(_PLAYERS, start, course_key=key, exercise=source)
    return await _sit_down(storage, visitor, header)


async def _sit_down(storage: Storage, visitor: str, header: Header) -> Link:
    await check_room_for_game(storage, visitor)
    assert header.start is not None
    recording = Recording(header.start)
    steps, view = recording.steps, recording.views[None]
    return (await storage(Store.add_game, "bot", header, {"a": visitor}, steps, view))["a"]
