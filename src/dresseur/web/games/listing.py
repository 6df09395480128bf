"""Games as the pages list them."""

from datetime import UTC, datetime
from typing import NamedTuple

from dresseur.i18n.messages import Domain, Text
from dresseur.records.store import Link, SavedGame
from dresseur.web.table import match
from dresseur.web.table.client import SEATS
from dresseur.web.table.telling import deck_title, player_names

_ = Domain("web_games")


class ListedGame(NamedTuple):
    token: str
    title: str
    decks: str
    status: str
    tone: str  # won, lost, live or ""
    played: str  # an ISO time
    started: bool
    resumable: bool


def listing(link: Link, game: SavedGame, lang: str) -> ListedGame:
    players, seats = game.header.players, SEATS[link.role]
    names = player_names(players, lang)
    if not game.seq:
        title = _("Against a friend")
    elif len(seats) == 1:
        title = _("Against {name}", name=names[1 - seats[0]])
    elif game.mode == "self":
        title = _("Against myself")
    else:
        title = _("{first} against {second}", first=names[0], second=names[1])
    secret = game.mode == "friend" and game.reason is None
    order = seats if secret else (seats[0], 1 - seats[0])
    decks = " · ".join(filter(None, (deck_title(players[seat], lang) for seat in order)))
    status, tone = _status(game, seats, names)
    played = datetime.fromtimestamp(game.updated, UTC).isoformat(timespec="seconds")
    resumable = (game.reason is None and game.mode != "record") or match.goes_on(game)
    said = (title.text(lang), decks, status.text(lang))
    return ListedGame(link.token, *said, tone, played, game.seq > 0, resumable)


def damaged(link: Link, lang: str) -> ListedGame:
    """All that can be done with it is to delete it."""
    title = _("This game cannot be read").text(lang)
    return ListedGame(link.token, title, "", _("Damaged").text(lang), "lost", "", False, False)


def _status(game: SavedGame, seats: tuple[int, ...], names: tuple[str, str]) -> tuple[Text, str]:
    if not game.seq:
        return _("Waiting"), "live"
    if game.reason is None:
        stage = _("Turn {turn}", turn=game.turn) if game.turn else _("Set-up")
        return stage, "" if game.mode == "record" else "live"
    if game.reason == match.OUT_OF_TIME["reason"]:
        return _("Out of time"), ""
    if game.winner is None:
        return _("Tie"), ""
    if len(seats) == 2:
        return _("{name} won", name=names[game.winner]), ""
    return (_("Won"), "won") if game.winner in seats else (_("Lost"), "lost")
