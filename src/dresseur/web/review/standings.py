"""A visitor's finished games, added up for each deck that they played."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from dresseur.records.record import Start
from dresseur.records.store import Link, SavedGame, Store
from dresseur.review import report
from dresseur.review.archetypes import archetype_of
from dresseur.review.findings import Mistake
from dresseur.web.review.keeping import COSTLIEST, Summary, summaries
from dresseur.web.review.strings import STANDINGS_WORDS
from dresseur.web.server.exchange import language, visitor
from dresseur.web.server.rendering import page
from dresseur.web.server.site import site_of
from dresseur.web.table.client import SEATS
from dresseur.web.table.imported import deck_of
from dresseur.web.table.match import OUT_OF_TIME
from dresseur.web.table.telling import deck_title

router = APIRouter()


class Score(Counter[str]):
    """Counts "won", "lost" and "tied"."""

    @property
    def rate(self) -> float:
        """A tie is half a win, as in the lab."""
        return (self["won"] + self["tied"] / 2) / self.total()


class Lapse(NamedTuple):
    mistake: Mistake
    token: str
    against: str


@dataclass
class DeckRecord:
    total: Score = field(default_factory=Score)
    by_start: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    by_opponent: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    lapses: list[Lapse] = field(default_factory=list)
    unreviewed: list[str] = field(default_factory=list)

    @property
    def costliest(self) -> list[Lapse]:
        return sorted(self.lapses, key=lambda lapse: -lapse.mistake.loss)[:COSTLIEST]

    @property
    def opponents(self) -> list[tuple[str, Score]]:
        return sorted(self.by_opponent.items(), key=lambda row: (-row[1].total(), row[0]))


@router.get("/games/decks")
async def by_deck(request: Request) -> Response:
    storage, who, lang = site_of(request).storage, visitor(request), language(request)
    games, starters = await storage(Store.games, who), await storage(Store.starters, who)
    decks = await asyncio.to_thread(standings, games, starters, await storage(summaries, who), lang)
    return page(request, "review/standings.html", STANDINGS_WORDS, decks=decks, report=report)


def standings(
    games: list[tuple[Link, SavedGame]],
    starters: dict[int, int],
    reviews: dict[str, Summary],
    lang: str,
) -> list[tuple[str, DeckRecord]]:
    """The most played deck first."""
    decks: dict[str, DeckRecord] = defaultdict(DeckRecord)
    for link, game in _each_log_once(games):
        seat, start = _own_seat(link, game), game.header.start
        if seat is None or start is None or game.reason in (None, OUT_OF_TIME["reason"]):
            continue
        own, against = (archetype_of(_cards(start, s)).text(lang) for s in (seat, seat ^ 1))
        standing = decks[deck_title(game.header.players[seat], lang) or own]
        result = "tied" if game.winner is None else "won" if game.winner == seat else "lost"
        standing.total[result] += 1
        standing.by_opponent[against][result] += 1
        if game.id in starters:
            standing.by_start["first" if starters[game.id] == seat else "second"][result] += 1
        review = reviews.get(link.token)
        if review is None or review.seq != game.seq:
            standing.unreviewed.append(link.token)
        else:
            standing.lapses += [
                Lapse(m, link.token, against) for m in review.worst if m.seat == seat
            ]
    return sorted(decks.items(), key=lambda deck: -deck[1].total.total())


def _each_log_once(games: list[tuple[Link, SavedGame]]) -> Iterable[tuple[Link, SavedGame]]:
    """The latest import of each. An imported position's seed is a digest of its kinds of move."""
    found: dict[str, tuple[Link, SavedGame]] = {}
    for link, game in games:
        start = game.header.start
        if game.mode == "record" and start and start.imported and start.position:
            shown = [sorted(_cards(start, seat)) for seat in (0, 1)]
            key = repr((game.header.players, game.winner, start.position.get("seed"), shown))
            found.setdefault(key, (link, game))
        else:
            found[link.token] = link, game
    return found.values()


def _own_seat(link: Link, game: SavedGame) -> int | None:
    """None where the visitor played both sides or neither, began from a position, or retried."""
    start, seats = game.header.start, SEATS[link.role]
    if start is None or game.header.retried:
        return None
    if game.mode != "record":
        return seats[0] if len(seats) == 1 and start.decks is not None else None
    people = [seat for seat, player in enumerate(game.header.players) if player.bot is None]
    return 0 if start.imported else people[0] if len(people) == 1 else None


def _cards(start: Start, seat: int) -> list[str]:
    """For an imported game, only those that are no guess."""
    if start.decks is not None:
        return start.decks[seat]
    guesses = Counter(start.imported.guesses[seat] if start.imported else [])
    return list((Counter(deck_of(start.position, seat)) - guesses).elements())
