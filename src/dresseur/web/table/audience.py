"""Those who are connected to a game, and what each is told of it."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from typing import Final

from dresseur.i18n.messages import Domain, Text
from dresseur.records.playback import changes_anything, changes_of
from dresseur.records.record import Json, Step, decode_step
from dresseur.records.store import Link, Role, SavedGame
from dresseur.web.table.client import Client
from dresseur.web.table.decisions import decision_data
from dresseur.web.table.hosted_game import HostedGame, MadeStep
from dresseur.web.table.match import match_data
from dresseur.web.table.telling import Teller, deck_title, player_names

_ = Domain("table")

TIME_IS_UP: Final = _("Time is up: the match has no next game.")


class Audience:
    """The clients of a game, and the requests that wait for an answer from one of them."""

    def __init__(self, hosted: HostedGame) -> None:
        self.clients: list[Client] = []
        self.undo_asked_by: int | None = None
        self.rematch_asked_by: int | None = None
        self._hosted = hosted
        self._match_over = self._match_is_over()  # as the clients were last told
        self._to_undo: list[Step] = []
        self._tellers: dict[tuple[int | None, str, bool], Teller] = {}
        self._company: dict[tuple[Client, str], Json] = {}  # until someone comes or goes

    async def admit(self, client: Client) -> None:
        log = await self._whole_log(client)
        self.call_time()
        others = self.clients[:]
        self.clients.append(client)
        self._company.clear()
        self.tell_table(others)
        client.send(self._state(client, ()) | log)

    def dismiss(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self._company.clear()
            self.tell_table()

    async def tell_change(self, made: Sequence[MadeStep] | None) -> None:
        """Tell everyone the steps just made; or with None, the whole game anew."""
        self.undo_asked_by = self.rematch_asked_by = None
        self._match_over = self._match_is_over()
        for client in self.clients[:]:
            await self.tell_state(client, made)

    async def tell_state(self, client: Client, made: Sequence[MadeStep] | None = None) -> None:
        log = await self._whole_log(client) if made is None else {}
        client.send(self._state(client, made or ()) | log)

    def ask_for_undo(self, seat: int, back_to: int) -> None:
        self.undo_asked_by = seat
        self._to_undo = [decode_step(step) for step in self._hosted.recording.steps[back_to + 1 :]]
        self.tell_table()

    def call_time(self) -> bool:
        """Tell of a match that the clock has ended between two games. False if that is no news."""
        if self._match_over or not self._match_is_over():
            return False
        asker, self.rematch_asked_by, self._match_over = self.rematch_asked_by, None, True
        self.tell_table()
        for client in self.clients:
            if asker in client.seats:
                client.tell("error", "time", TIME_IS_UP)
        return True

    def _match(self) -> Json | None:
        hosted = self._hosted
        if (match := hosted.saved.header.match) is None:
            return None
        turn = hosted.recording.views[None]["turn"]
        return match_data(match, turn, hosted.result, hosted.continued)

    def _match_is_over(self) -> bool:
        match = self._match() if self._hosted.result else None
        return match is not None and match["over"]

    def tell_table(self, clients: Sequence[Client] | None = None) -> None:
        for client in self.clients if clients is None else clients:
            client.send({"type": "table", "table": self._table(client)})

    def tell_all(self, kind: str, code: str, text: Text) -> None:
        for client in self.clients:
            client.tell(kind, code, text)

    def tell_seat(self, seat: int, code: str, text: Text) -> None:
        for client in self.clients:
            if seat in client.seats:
                client.tell("notice", code, text)

    def _teller(self, client: Client) -> Teller:
        key = (self._hosted.viewer(client.seats), client.lang, len(client.seats) == 2)
        if key not in self._tellers:
            self._tellers[key] = Teller(self._hosted.saved.header.players, *key)
        return self._tellers[key]

    async def _whole_log(self, client: Client) -> Json:
        teller, steps = self._teller(client), self._hosted.recording.steps
        log = await asyncio.to_thread(lambda: teller.log([decode_step(step) for step in steps]))
        return {"reset": True, "log": log}

    def _state(self, client: Client, made: Sequence[MadeStep]) -> Json:
        hosted, seats, teller = self._hosted, client.seats, self._teller(client)
        recording = hosted.recording
        asking = hosted.asking(seats)
        can = {way: step is not None for way, step in hosted.ways_back(seats).items()}
        can["hint"] = hosted.offers_hint(seats)
        can["concede"] = bool(seats) and hosted.result is None
        can["rematch"] = hosted.result is not None if seats else hosted.continued
        message = {
            "type": "state",
            "seq": hosted.seq,
            "lang": client.lang,
            "step": recording.step,
            "reset": False,
            "frames": self._frames(teller, made),
            "view": teller.view(hosted.view(seats)),
            "decision": asking
            and decision_data(asking, client.lang) | {"at_once": hosted.most_at_once(asking)},
            "can": can,
            "table": self._table(client),
        }
        if seats:
            hosted.tutor.annotate(message, recording)
        return message

    def _frames(self, teller: Teller, made: Sequence[MadeStep]) -> list[Json]:
        """A run of a bot's moves carries what each changed, so that the page can show each."""
        frames = []
        for number, step in made:
            if teller.both or changes_anything(step, teller.viewer):
                events = teller.events(step, number)
                frame: Json = {"step": number, "seat": step.seat, "events": events}
                if self._hosted.saved.mode == "bot" and number != made[-1].number:
                    frame["changes"] = changes_of(step, teller.viewer)
                frames.append(frame)
        return frames

    def _table(self, client: Client) -> Json:
        hosted = self._hosted
        key = (client, client.lang)
        if key not in self._company:
            self._company[key] = table_data(hosted.saved, hosted.links, client, self.clients)
        asked = {"undo_asked_by": self.undo_asked_by, "rematch_asked_by": self.rematch_asked_by}
        table = self._company[key] | asked
        if self.undo_asked_by is not None:
            lines = self._teller(client).log(self._to_undo)
            table["undo_takes_back"] = [line["text"] for line in lines]
        table["match"] = self._match()
        return table


def table_data(
    game: SavedGame, links: Mapping[Role, Link], client: Client, present: Collection[Client] = ()
) -> Json:
    seats = client.seats
    open_lists = bool(seats) and game.mode != "friend"
    names = player_names(game.header.players, client.lang)
    players = [
        {
            "name": names[seat],
            "bot": player.bot,
            "deck": deck_title(player, client.lang) if open_lists or seat in seats else "",
            "present": player.bot is not None or any(seat in one.seats for one in present),
        }
        for seat, player in enumerate(game.header.players)
    ]
    token = client.link.token
    return {
        "mode": game.mode,
        "role": ("spectator", "seat", "both")[len(seats)],
        "seat": seats[0] if len(seats) == 1 else None,
        "players": players,
        "spectators": sum(not one.seats for one in present),
        "undo_asked_by": None,
        "undo_takes_back": [],
        "rematch_asked_by": None,
        "match": None,
        "links": {
            "replay": f"/replay/{token}",
            "download": f"/download/{token}",
            "watch": f"{client.site}/play/{links['watch'].token}",
        },
    }
