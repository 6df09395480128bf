"""Writing down what a move changed, for each seat and for a spectator."""

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.api.option import outline
from dresseur.api.view import all_views
from dresseur.records.patches import Change, diff
from dresseur.records.record import CONCEDE, EYES, Json, RecordedMove, Sight, Step

Views = dict[int | None, Json]


class Scribe:
    """Follows one game. `views` are those last written down, after so many `events`.

    A saved game's may differ from today's. None stands for today's, which are made when needed.
    """

    def __init__(self, game: Game, views: Views | None, events: int) -> None:
        self.game = game
        self.events = events
        self._views = views
        self._are_todays = views is None

    @property
    def views(self) -> Views:
        if self._views is None:
            self._views = all_views(state_of(self.game))
        return self._views

    def copy(self) -> "Scribe":
        return Scribe(self.game.clone(), None if self._are_todays else self._views, self.events)

    def skip(self, index: int, step: Step) -> None:
        """Make a move whose step a copy has written."""
        self.game.choose(index)
        self.events += len(step.events)
        self._views, self._are_todays = None, True

    def choose(self, index: int) -> Step:
        decision, state = self.game.decision, state_of(self.game)
        move = RecordedMove.of(decision.purpose, outline(state, state.options[index]))
        before = self.views
        self.game.choose(index)
        return self._write(before, decision.seat, move)

    def concede(self, seat: int) -> Step:
        before = self.views
        self.game.concede(seat)
        return self._write(before, seat, RecordedMove(CONCEDE, CONCEDE))

    def start(self) -> Step:
        """Step 0, which shows the whole game as it stands."""
        return self._write({viewer: {} for viewer in EYES}, None, None)

    def _write(self, before: Views, seat: int | None, move: RecordedMove | None) -> Step:
        game = self.game
        views = all_views(state_of(game))
        events = game.events(None, self.events)
        board, changes = _changes(before, views)
        # Whether a change of Prize cards looks the same to a seat that knows them tells of them.
        common = (c for c in changes[None] if not c[0].endswith(".prizes"))
        shared = [c for c in common if c in changes[0] and c in changes[1]]
        secret = any("count" in event and "cards" not in event for event in events)
        only = {}
        for viewer, eyes in EYES.items():
            own = [change for change in changes[viewer] if change not in shared]
            seen = game.events(viewer, self.events) if secret and viewer is not None else events
            if own or seen != events:
                only[eyes] = Sight(own, diff(events, seen))
        self._views, self._are_todays = views, True
        self.events += len(events)
        return Step(seat, move, events, board + shared, only)


def _changes(old: Views, new: Views) -> tuple[list[Change], dict[int | None, list[Change]]]:
    """Those of the Pokémon in play, which are most of a view and the same for all, and the rest."""
    if not old[None]:
        return [], {viewer: diff({}, new[viewer]) for viewer in EYES}
    (a, b), (old_a, old_b) = _boards(new[None]), _boards(old[None])
    rest = {}
    for viewer in EYES:
        first, second = old[viewer]["players"]
        rest[viewer] = diff(old[viewer] | {"players": [first | a, second | b]}, new[viewer])
    return diff({"players": [old_a, old_b]}, {"players": [a, b]}), rest


def _boards(view: Json) -> list[Json]:
    return [{"active": side["active"], "bench": side["bench"]} for side in view["players"]]
