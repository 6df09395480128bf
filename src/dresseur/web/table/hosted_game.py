"""A game in memory, kept the same as in the store. It knows nothing of connections."""

import asyncio
import copy
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from dresseur import Game
from dresseur.records.record import Json, Step
from dresseur.records.recording import Noted, Recording
from dresseur.records.store import Header, Link, Role, SavedGame, Store
from dresseur.web.server.storage import Storage
from dresseur.web.table import match
from dresseur.web.table.early_set_up import EarlySetUp
from dresseur.web.tutorial.tutor import Tutor

Seats = tuple[int, ...]  # those that a link holds: one, both, or none for a spectator

_SPREADING: Final = ("spread_counters", "spread_damage")


class MadeStep(NamedTuple):
    number: int
    step: Step


def _out_of_time(header: Header, recording: Recording) -> bool:
    last_turn = None if header.match is None else header.match.last_turn
    return last_turn is not None and recording.game.turn > last_turn


def _result(header: Header, recording: Recording) -> Json | None:
    return match.OUT_OF_TIME if _out_of_time(header, recording) else recording.views[None]["result"]


class HostedGame:
    """A game whose every change is stored before it returns, or else is not made."""

    def __init__(
        self, saved: SavedGame, links: dict[Role, Link], recording: Recording, storage: Storage
    ) -> None:
        self.saved = saved
        self.links = links
        self.recording = recording
        self.storage = storage
        self.tutor = Tutor(saved.header)
        self.seq = saved.seq
        self.early = self._early_set_up()
        self.continued = False  # whether the next game of its match has started
        self._asked_at = [saved.seq, saved.seq]  # the `seq` from which each seat's question stands

    @property
    def result(self) -> Json | None:
        """How the game ended, by the rules or by the clock of a match."""
        return _result(self.saved.header, self.recording)

    def asking(self, seats: Seats) -> Game | None:
        """The game whose decision is that of one of these seats, if they have one to make."""
        game = self.recording.game
        if self.result is not None:
            return None
        if self.early is not None and self.early.seat in seats:
            return self.early.asking(game)
        return game if game.decision.seat in seats else None

    def is_current(self, seat: int, seq: int | None) -> bool:
        """Whether a page at `seq` shows this seat's question as it now stands."""
        return seq is not None and self._asked_at[seat] <= seq <= self.seq

    def most_at_once(self, game: Game) -> int:
        """How many times one option may be chosen at once, as when placing counters."""
        decision = game.decision
        if decision.purpose not in _SPREADING or self.tutor.exercise is not None:
            return 1
        return decision.maximum - len(decision.picked)

    async def choose(self, seat: int, indices: Iterable[int]) -> list[MadeStep]:
        early = self.early
        if early is not None and early.seat == seat:
            await self._set_up_early(seat, (*early.choices, *indices))
            return []
        made = await self._advance(self._moves(indices))
        self._asked_at[seat] = self.seq
        if early is None or self.recording.game.turn:
            self._asked_at[1 - seat] = self.seq
        return made

    async def follow(self, moves: Iterable[Noted]) -> list[MadeStep]:
        """Make a bot's moves, as far as the clock and a puzzle allow."""
        header, recording = self._timed_header(), self.recording
        made = await self._advance(
            partial(recording.follow, move)
            for move in moves
            if not (_out_of_time(header, recording) or self.tutor.halts(recording))
        )
        self._asked_at = [self.seq, self.seq]
        return made

    def _moves(self, indices: Iterable[int]) -> Iterator[Callable[[], Step]]:
        """These choices, then those made early if their turn has come."""
        recording = self.recording
        for index in indices:
            if self.result is None:
                yield partial(recording.choose, index)
        if self.early is not None and recording.game.decision.seat == self.early.seat:
            yield from (partial(recording.choose, index) for index in self.early.choices)

    async def take_back_early_choice(self) -> None:
        assert self.early is not None
        await self._set_up_early(self.early.seat, self.early.choices[:-1])

    async def concede(self, seat: int) -> list[MadeStep]:
        made = await self._advance([partial(self.recording.concede, seat)])
        self._asked_at = [self.seq, self.seq]
        return made

    async def rewind(self, step: int, *, keep_early: bool = False) -> None:
        earlier = copy.copy(self.recording)
        await asyncio.to_thread(earlier.rewind, step)
        kept = self.early if keep_early else None
        header = replace(self._timed_header(), early=kept.choices if kept else ())
        await self._store(earlier, step + 1, header)
        for seat in (1 - kept.seat,) if kept else (0, 1):
            self._asked_at[seat] = self.seq

    def _early_set_up(self) -> EarlySetUp | None:
        if self.saved.mode != "friend":
            return None
        recording = self.recording
        return EarlySetUp.possible_in(
            recording.game, recording.views[None], self.saved.header.early
        )

    async def _set_up_early(self, seat: int, choices: tuple[int, ...]) -> None:
        header = replace(self._timed_header(), early=choices)
        await self._store(self.recording, self.recording.step + 1, header)
        self._asked_at[seat] = self.seq

    async def _advance(self, moves: Iterable[Callable[[], Step]]) -> list[MadeStep]:
        recording, header = self.recording, self._timed_header()
        before = recording.step
        made: list[MadeStep] = []
        try:
            for move in moves:
                step = move()
                made.append(MadeStep(recording.step, step))
            if self.early is not None and made[-1].step.seat == self.early.seat:
                header = replace(header, early=())
            await self._store(recording, before + 1, header)
        except Exception:
            await asyncio.to_thread(recording.rewind, before)
            raise
        return made

    def _timed_header(self) -> Header:
        """Read before each change, so the turn is still the one in which time ran out."""
        header = self.saved.header
        if header.match is None:
            return header
        return replace(header, match=match.with_time_called(header.match, self.recording.game.turn))

    async def _store(self, recording: Recording, first: int, header: Header) -> None:
        steps, view = recording.steps[first:], recording.views[None]
        view = view | {"result": _result(header, recording)}
        learner = self.links["a"].visitor if self.tutor.key else None
        if learner and self.tutor.achieved(recording):
            await self.storage(Store.add_progress, learner, self.tutor.key)
        changed = None if header == self.saved.header else header
        await self.storage.briefly(
            Store.write_steps, self.saved.id, self.seq, first, steps, view, changed
        )
        self.seq += 1
        self.recording = recording
        if changed is not None:
            self.saved = self.saved._replace(header=changed)
        self.early = self._early_set_up()

    def bot_to_move(self) -> str | None:
        if self.result or self.saved.mode != "bot" or self.tutor.halts(self.recording):
            return None
        return self.saved.header.players[self.recording.game.decision.seat].bot

    def viewer(self, seats: Seats) -> int | None:
        """Whose eyes a link has: with both seats, those of the one that must decide."""
        if len(seats) < 2:
            return seats[0] if seats else None
        view = self.recording.views[None]
        return int(view["decision"]["seat"] if view["decision"] else view["turn_of"] or 0)

    def view(self, seats: Seats) -> Json:
        """What a link sees. With both seats, each side is as its own player knows it."""
        views = self.recording.views
        view = views[self.viewer(seats)]
        if len(seats) == 2:
            view = view | {"players": [views[seat]["players"][seat] for seat in seats]}
        if self.early is not None and self.early.seat in seats:
            return self.early.shown_in(view, self.recording.game)
        return view | {"result": self.result, "decision": None} if self.result else view

    def ways_back(self, seats: Seats) -> dict[str, int | None]:
        """The step that each way of taking back would return to, if these seats may."""
        seat, recording = self.viewer(seats), self.recording
        binding = self.saved.mode == "friend" or self.saved.header.match is not None
        if seat is None or (self.result and binding):
            return {"back": None, "cancel": None, "undo": None}
        if self.early is not None and self.early.seat == seat:
            back = recording.step if self.early.choices else None
            return {"back": back, "cancel": None, "undo": None}
        return {
            "back": recording.back_to(seat),
            "cancel": recording.cancel_to(seat),
            "undo": recording.undo_to(seats),
        }

    def offers_hint(self, seats: Seats) -> bool:
        """Whether a hint may be asked for: not against a friend, nor in an exercise."""
        if self.saved.mode == "friend" or self.tutor.exercise is not None:
            return False
        game = self.asking(seats)
        return game is not None and len(game.decision.options) > 1
