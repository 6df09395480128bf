"""From what a visitor asks for to a stored game."""

import asyncio
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from dresseur import NotPlayableError, PositionError
from dresseur.i18n.messages import Domain
from dresseur.records.record import Player, Seat, Start, new_seed, tidy_name
from dresseur.records.recording import Recording
from dresseur.records.store import SEAT_ROLES, Header, Link, Match, Role, SavedGame, Store
from dresseur.web.decks.choosing import DeckChoice, chosen_deck
from dresseur.web.server.quotas import check_room_for_game
from dresseur.web.server.refusals import BAD_MESSAGE, RefusedError
from dresseur.web.server.site import Site
from dresseur.web.server.storage import Storage
from dresseur.web.table import match

_ = Domain("table")


class NewGame(Struct):
    opponent: str
    name: str = ""
    deck: DeckChoice | None = None
    other: DeckChoice | None = None
    rules: Literal["full", "basic"] = "full"
    first: Seat | None = None
    position: dict[str, Any] | None = None
    seat: Seat = 0
    best_of: Literal[1, 3] = 1
    minutes: Annotated[int, Meta(ge=1, le=match.LONGEST_MINUTES)] | None = None


class Joining(Struct):
    deck: DeckChoice
    name: str = ""


async def create(site: Site, visitor: str, wish: NewGame) -> Link:
    storage, wished = site.storage, _match(wish)
    if wish.position is not None:
        start = Start(new_seed(), position=wish.position)
        players = (Player(), Player())
    else:
        deck = await chosen_deck(storage, visitor, wish.deck)
        other = (
            deck if wish.opponent == "friend" else await chosen_deck(storage, visitor, wish.other)
        )
        start = Start(new_seed(), (deck.cards, other.cards), wish.rules, wish.first)
        players = (Player(deck=deck.title), Player(deck=other.title))
        if wish.opponent == "friend":
            await check_room_for_game(storage, visitor)
            header = Header(
                (Player(tidy_name(wish.name), deck=deck.title), Player()), start, match=wished
            )
            roles: dict[Role, str | None] = {"a": visitor, "invite": None}
            return (await storage(Store.add_game, "friend", header, roles))["a"]
    try:
        recording = await asyncio.to_thread(Recording, start)
    except PositionError as error:
        raise RefusedError(error.message) from None
    except NotPlayableError:
        raise RefusedError(_("This position holds a card that is not playable yet.")) from None
    seat = 0 if wish.position is None else wish.seat
    named = replace(players[seat], name=tidy_name(wish.name))
    players = (players[0], named) if seat else (named, players[1])
    return await sit_down(site, visitor, recording, players, seat, wish.opponent, wished)


def _match(wish: NewGame) -> Match | None:
    if wish.best_of == 1 and wish.minutes is None:
        return None
    if wish.best_of == 1 or wish.opponent == "self" or wish.position is not None:
        raise RefusedError(BAD_MESSAGE, "bad_message")
    return Match(wish.minutes)


async def sit_down(
    site: Site,
    visitor: str,
    recording: Recording,
    players: tuple[Player, Player],
    seat: int,
    opponent: str,
    wished: Match | None = None,
    *,
    retried: bool = False,
) -> Link:
    """Store a game against a bot or oneself, wherever the recording stands."""
    storage = site.storage
    if opponent != "self" and opponent not in site.bots.levels:
        raise RefusedError(_("There is no such opponent."))
    await check_room_for_game(storage, visitor)
    bot = None if opponent == "self" else opponent
    first, second = (
        Player("", bot, player.deck) if bot and place != seat else replace(player, bot=None)
        for place, player in enumerate(players)
    )
    role = SEAT_ROLES[seat] if bot else "both"
    begun = wished and match.started(wished)
    header = Header((first, second), recording.start, match=begun, retried=retried)
    steps, view = recording.steps, recording.views[None]
    mode: Literal["bot", "self"] = "bot" if bot else "self"
    return (await storage(Store.add_game, mode, header, {role: visitor}, steps, view))[role]


async def join(storage: Storage, visitor: str, game: SavedGame, wish: Joining) -> Link:
    await check_room_for_game(storage, visitor)
    deck = await chosen_deck(storage, visitor, wish.deck)
    start = game.header.start
    assert start is not None
    assert start.decks is not None
    recording = await asyncio.to_thread(
        Recording, replace(start, decks=(start.decks[0], deck.cards))
    )
    friend = Player(tidy_name(wish.name), deck=deck.title)
    begun = game.header.match and match.started(game.header.match)
    header = Header((game.header.players[0], friend), recording.start, match=begun)
    steps, view = recording.steps, recording.views[None]
    return await storage(Store.seat_friend, game.id, header, visitor, steps, view)
