"""Visitors' decks and games, and the links that lead to a game."""

from __future__ import annotations

import secrets
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec

from dresseur.i18n.messages import Domain
from dresseur.records.database import DamagedError, Database, StorageError
from dresseur.records.playback import last_view
from dresseur.records.record import VERSION, Json, Player, Record, Start, decode_step, encode_step

_ = Domain("records")

Mode = Literal["bot", "friend", "self", "record"]
Role = Literal["a", "b", "both", "watch", "invite"]
SEAT_ROLES: Final[tuple[Role, Role]] = ("a", "b")
_IS_EXERCISE: Final = (
    "coalesce(CASE WHEN json_valid(header) THEN json_extract(header, '$.exercise') END, '') != ''"
)
_RELEASE: Final = version("dresseur")


class Match(msgspec.Struct, frozen=True):
    """A best-of-three match, as one of its games finds it."""

    minutes: int | None = None  # on its clock, if it has one
    ends_at: float | None = None  # when time is up, in seconds since the epoch
    winners: tuple[int | None, ...] = ()  # of the earlier games; None is a tie
    last_turn: int | None = None  # of this game, once time is up


class Header(msgspec.Struct, frozen=True):
    """A record but for its steps. Until a friend joins, both decks are the host's."""

    players: tuple[Player, Player]
    start: Start | None
    seats: list[int] = msgspec.field(default_factory=lambda: [0, 1])
    written_by: str = _RELEASE
    course_key: str = ""  # what finishing it adds to the visitor's progress
    exercise: str = ""  # the file of a lesson or a puzzle
    match: Match | None = None
    early: tuple[int, ...] = ()  # a friend's choices at set-up, made before the engine asks
    retried: bool = False  # played on from another game of this server, or from an earlier move


class Link(NamedTuple):
    token: str
    game: int
    role: Role
    visitor: str | None  # whose list of games has it


class SavedGame(NamedTuple):
    id: int
    mode: Mode
    header: Header
    created: float
    updated: float
    seq: int  # counts changes; 0 while a friend is awaited
    turn: int
    winner: int | None
    reason: str | None  # None until the game is over
    rematch: int | None


class SavedDeck(NamedTuple):
    id: str
    name: str
    text: str


class ChangedElsewhereError(StorageError):
    def __init__(self) -> None:
        super().__init__(_("This game was changed from elsewhere. Reload the page."))


def new_token() -> str:
    return secrets.token_hex(16)


class Store:
    """Visitors' decks, games and progress, in the database.

    For one thread at a time. Any method may raise StorageError.
    """

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        try:
            rows = self.database.rows("SELECT value FROM settings WHERE name = 'local_visitor'")
            if not rows:
                raise DamagedError
        except StorageError:
            self.close()
            raise
        self.local_visitor: str = rows[0][0]  # the person who runs the commands

    def close(self) -> None:
        self.database.connection.close()

    def merge_visitor(self, old: str, new: str) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE decks SET visitor = ? WHERE visitor = ?", (new, old))
            sql.execute("UPDATE links SET visitor = ? WHERE visitor = ?", (new, old))
            sql.execute("UPDATE documents SET visitor = ? WHERE visitor = ?", (new, old))
            sql.execute("UPDATE OR REPLACE progress SET visitor = ? WHERE visitor = ?", (new, old))

    def progress(self, visitor: str) -> set[str]:
        rows = self.database.rows("SELECT key FROM progress WHERE visitor = ?", visitor)
        return {row[0] for row in rows}

    def add_progress(self, visitor: str, key: str) -> None:
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO progress VALUES (?, ?)", (visitor, key))

    def forget_exercises(self, visitor: str, kept: int) -> None:
        """Erase a visitor's lessons and puzzles, but for the last played."""
        with self.database.writing() as sql:
            sql.execute(
                "DELETE FROM games WHERE id IN (SELECT id FROM links JOIN games ON game = id"
                f" WHERE visitor = ? AND {_IS_EXERCISE} ORDER BY updated DESC LIMIT -1 OFFSET ?)",
                (visitor, kept),
            )

    def decks(self, visitor: str) -> list[SavedDeck]:
        query = "SELECT id, name, list FROM decks WHERE visitor = ? ORDER BY updated DESC"
        return [SavedDeck(*row) for row in self.database.rows(query, visitor)]

    def deck(self, visitor: str, deck_id: str) -> SavedDeck | None:
        query = "SELECT id, name, list FROM decks WHERE visitor = ? AND id = ?"
        return next((SavedDeck(*row) for row in self.database.rows(query, visitor, deck_id)), None)

    def save_deck(self, visitor: str, deck: SavedDeck) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO decks VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET name = excluded.name, list = excluded.list, updated = excluded.updated"
                " WHERE visitor = excluded.visitor",
                (deck.id, visitor, deck.name, deck.text, time.time()),
            )

    def delete_deck(self, visitor: str, deck_id: str) -> bool:
        with self.database.writing() as sql:
            query = "DELETE FROM decks WHERE visitor = ? AND id = ?"
            return sql.execute(query, (visitor, deck_id)).rowcount > 0

    def add_game(
        self,
        mode: Mode,
        header: Header,
        roles: Mapping[Role, str | None],
        steps: Sequence[bytes] = (),
        view: Json | None = None,
        *,
        rematch_of: int | None = None,
        created: float | None = None,
    ) -> dict[Role, Link]:
        """`roles` gives each link's visitor. With no steps, the game waits for a friend."""
        now = time.time()
        with self.database.writing() as sql:
            game = sql.execute(
                "INSERT INTO games (mode, record_version, header, created, updated)"
                " VALUES (?, ?, ?, ?, ?)",
                (mode, VERSION, _json(header), created or now, now),
            ).lastrowid
            assert game is not None
            visitors: dict[Role, str | None] = {"watch": None, **roles}
            links = {role: _add_link(sql, game, role, who) for role, who in visitors.items()}
            if view is not None:
                _write_steps(sql, game, 0, 0, steps, view)
            if rematch_of is not None:
                sql.execute("UPDATE games SET rematch = ? WHERE id = ?", (game, rematch_of))
        return links

    def add_record(self, visitor: str, record: Record) -> Link:
        """A game from elsewhere, to watch and to play on from."""
        created = None
        with suppress(ValueError, OverflowError, OSError):
            created = min(max(datetime.fromisoformat(record.created).timestamp(), 0), time.time())
        header = Header(record.players, record.start, record.seats, record.written_by)
        steps, view = [encode_step(step) for step in record.steps], last_view(record.steps, None)
        links = self.add_game("record", header, {"both": visitor}, steps, view, created=created)
        return links["both"]

    def seat_friend(
        self, game: int, header: Header, visitor: str, steps: Sequence[bytes], view: Json
    ) -> Link:
        """Start a waiting game. The friend's link is new, so the host never holds it."""
        with self.database.writing() as sql:
            _write_steps(sql, game, 0, 0, steps, view)
            sql.execute("UPDATE games SET header = ? WHERE id = ?", (_json(header), game))
            return _add_link(sql, game, "b", visitor)

    def write_steps(
        self,
        game: int,
        seq: int,
        first: int,
        steps: Sequence[bytes],
        view: Json,
        header: Header | None = None,
    ) -> None:
        """Replace the steps from number `first` on, in a game that stands at `seq`."""
        with self.database.writing() as sql:
            _write_steps(sql, game, seq, first, steps, view)
            if header is not None:
                sql.execute("UPDATE games SET header = ? WHERE id = ?", (_json(header), game))

    def link(self, token: str) -> Link | None:
        rows = self.database.rows("SELECT * FROM links WHERE token = ?", token)
        return Link(*rows[0]) if rows else None

    def links(self, game: int) -> dict[Role, Link]:
        rows = self.database.rows("SELECT * FROM links WHERE game = ?", game)
        return {row["role"]: Link(*row) for row in rows}

    def game(self, game: int) -> SavedGame | None:
        rows = self.database.rows("SELECT * FROM games WHERE id = ?", game)
        return _saved(rows[0]) if rows else None

    def games(self, visitor: str, limit: int = -1, skip: int = 0) -> list[tuple[Link, SavedGame]]:
        """Those of `listed` that can be read."""
        return [(link, game) for link, game in self.listed(visitor, limit, skip) if game]

    def listed(
        self, visitor: str, limit: int = -1, skip: int = 0
    ) -> list[tuple[Link, SavedGame | None]]:
        """The last played first, without lessons and puzzles. A damaged game is None."""
        rows = self.database.rows(
            "SELECT links.* FROM links JOIN games ON game = id WHERE visitor = ?"
            f" AND NOT {_IS_EXERCISE} ORDER BY updated DESC LIMIT ? OFFSET ?",
            *(visitor, limit, skip),
        )
        return [(Link(*row), self._undamaged_game(row["game"])) for row in rows]

    def _undamaged_game(self, game: int) -> SavedGame | None:
        try:
            return self.game(game)
        except DamagedError:
            return None

    def starters(self, visitor: str) -> dict[int, int]:
        """The seat that went first, by game, where the first steps say it."""
        rows = self.database.rows(
            "SELECT game, json_extract(value, '$.seat')"
            " FROM links JOIN steps USING (game),"
            " json_each(CASE WHEN json_valid(step) THEN step END, '$.events')"
            " WHERE visitor = ? AND number < 3 AND json_extract(value, '$.kind') = 'starter'",
            visitor,
        )
        return {row[0]: row[1] for row in rows}

    def count_games(self, visitor: str) -> int:
        return int(
            self.database.rows("SELECT count(*) FROM links WHERE visitor = ?", visitor)[0][0]
        )

    def record(self, game: SavedGame) -> Record:
        rows = self.database.rows("SELECT step FROM steps WHERE game = ? ORDER BY number", game.id)
        header = game.header
        created = datetime.fromtimestamp(game.created, UTC).isoformat(timespec="seconds")
        with _undamaged():
            steps = [decode_step(row[0]) for row in rows]
        return Record(header.players, header.start, steps, header.seats, created, header.written_by)

    def forget_game(self, visitor: str, token: str) -> bool:
        """Take a game off a visitor's list. It is erased once it is on nobody's."""
        link = self.link(token)
        if link is None or link.visitor != visitor:
            return False
        with self.database.writing() as sql:
            sql.execute("UPDATE links SET visitor = NULL WHERE token = ?", (token,))
            sql.execute("DELETE FROM documents WHERE kind = 'review' AND id = ?", (token,))
            sql.execute(
                "DELETE FROM games WHERE id = :game AND NOT EXISTS"
                " (SELECT 1 FROM links WHERE game = :game AND visitor IS NOT NULL)",
                {"game": link.game},
            )
        return True


def _json(header: Header) -> str:
    return msgspec.json.encode(header).decode()


def _saved(row: sqlite3.Row) -> SavedGame:
    game = SavedGame._make(row[name] for name in SavedGame._fields)
    with _undamaged():
        return game._replace(header=msgspec.json.decode(row["header"], type=Header))


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        raise DamagedError from error


def _add_link(sql: sqlite3.Connection, game: int, role: Role, visitor: str | None) -> Link:
    link = Link(new_token(), game, role, visitor)
    sql.execute("INSERT INTO links VALUES (?, ?, ?, ?)", link)
    return link


def _write_steps(
    sql: sqlite3.Connection, game: int, seq: int, first: int, steps: Sequence[bytes], view: Json
) -> None:
    result = view["result"] or {}
    updated = sql.execute(
        "UPDATE games SET seq = seq + 1, updated = ?, turn = ?, winner = ?, reason = ?"
        " WHERE id = ? AND seq = ?",
        (time.time(), view["turn"], result.get("winner"), result.get("reason"), game, seq),
    )
    if not updated.rowcount:
        raise ChangedElsewhereError
    sql.execute("DELETE FROM steps WHERE game = ? AND number >= ?", (game, first))
    rows = [(game, number, step.decode()) for number, step in enumerate(steps, first)]
    sql.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
