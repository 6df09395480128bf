"""The rules of a best-of-three match, and of its clock."""

import time
from typing import Final

from msgspec.structs import replace

from dresseur.records.record import Json
from dresseur.records.store import Match, SavedGame

GAMES: Final = 3
EXTRA_TURNS: Final = 3  # once time is up, after the turn under way
LONGEST_MINUTES: Final = 180
OUT_OF_TIME: Final = {"winner": None, "reason": "time"}  # the result of a game that is stopped


def started(match: Match) -> Match:
    """A match with no game played, whose clock runs from now."""
    return Match(match.minutes, match.minutes and time.time() + 60 * match.minutes)


def is_under_way(match: Match | None) -> bool:
    """Whether a game of it has been played already."""
    return match is not None and bool(match.winners)


def time_is_up(match: Match) -> bool:
    return match.ends_at is not None and time.time() >= match.ends_at


def with_time_called(match: Match, turn: int) -> Match:
    """The match with its last turn fixed, if time ran out during this `turn`."""
    if match.last_turn is None and time_is_up(match):
        return replace(match, last_turn=turn + EXTRA_TURNS)
    return match


def _winners(match: Match, result: Json | None) -> tuple[int | None, ...]:
    """Of the games that count: one that the clock stopped does not."""
    if result is None or result == OUT_OF_TIME:
        return match.winners
    return (*match.winners, result["winner"])


def following(match: Match, result: Json) -> Match | None:
    """The match as its next game finds it, or None if this result ends it."""
    winners = _winners(match, result)
    won = any(winners.count(seat) > GAMES // 2 for seat in (0, 1))
    if won or len(winners) == GAMES or time_is_up(match):
        return None
    return replace(match, winners=winners)


def goes_on(game: SavedGame) -> bool:
    """Whether a finished game leaves its match with a game still to start."""
    match, result = game.header.match, {"winner": game.winner, "reason": game.reason}
    finished = game.reason is not None and game.rematch is None
    return match is not None and finished and following(match, result) is not None


def match_data(match: Match, turn: int, result: Json | None, continued: bool) -> Json:
    """The match as the table shows it. `continued` is for one whose next game has started."""
    wins = [_winners(match, result).count(seat) for seat in (0, 1)]
    over = result is not None and not continued and following(match, result) is None
    return {
        "game": len(match.winners) + 1,
        "wins": wins,
        "over": over,
        "continued": continued,
        "winner": wins.index(max(wins)) if over and wins[0] != wins[1] else None,
        "seconds": None if match.ends_at is None else max(0.0, match.ends_at - time.time()),
        "last_turn": turn + EXTRA_TURNS if match.last_turn is None else match.last_turn,
    }
