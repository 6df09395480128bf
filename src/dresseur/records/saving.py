"""Saves a game that was played from Python, and opens one. See docs/python.md."""

import os
from collections.abc import Sequence
from pathlib import Path

from dresseur import Game
from dresseur.api.game import history_of
from dresseur.api.history import History, replayed
from dresseur.api.positions import writer
from dresseur.engine import setup
from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE
from dresseur.engine.zones import shuffle_if_due
from dresseur.records.files import MAX_BYTES, read_record, write_record
from dresseur.records.record import Json, Player, Record, Start, tidy_name
from dresseur.records.recording import Recording

__all__ = ["load_record", "save_game"]


def load_record(path: str | os.PathLike[str]) -> Record:
    """A saved game, for `review_game`. Raises OSError, or RecordError for a faulty file."""
    with Path(path).open("rb") as file:
        return read_record(file.read(MAX_BYTES + 1))


def save_game(game: Game, path: str | os.PathLike[str], names: Sequence[str] = ("", "")) -> None:
    """Writes the game so far as a record, which the replay viewer opens and play can go on from.

    `names` are those of seats 0 and 1. Raises ValueError for a game that is too long for a file,
    or that comes from a redeal in the middle of a move.
    """
    if isinstance(names, str) or len(names) != 2:
        raise ValueError("names are two, for seats 0 and 1")
    history = history_of(game)
    recording = Recording(Start("0", position=_first_position(history)))
    for choice in history.choices:
        recording.choose(choice)
    if history.conceded != NOWHERE:
        recording.concede(history.conceded)
    first, second = (Player(tidy_name(name)) for name in names)
    Path(path).write_bytes(write_record(recording.record((first, second))))


def _first_position(history: History) -> Json:
    """A game does not keep its seed, so its record starts from where chance stood."""
    origin = history.origin
    if origin.turn == 0 and origin.stack[-1].phase in (setup.TOSS, setup.DEAL):
        return _before_set_up(origin.clone())
    state = replayed(origin, [])
    if state.over or state.purpose != "main":
        raise ValueError("a game from a redeal is saved only if that was made at a main decision")
    return writer.write(state)


def _before_set_up(state: State) -> Json:
    position: Json = {"turn": 0, "rules": state.rules.name, "coins": state.coin_script}
    if state.stack[-1].phase == setup.DEAL:
        position["started"] = "ab"[state.starter]
    for name, side in zip("ab", (state.a, state.b), strict=True):
        shuffle_if_due(state, side)
        position[name] = {
            "deck": [state.card(card).id for card in reversed(side.order)],
            "shuffles": [[card.id for card in top] for top in side.script],
            "at_random": [[card.id for card in first] for first in side.random_script],
        }
    streams = (state.coins, state.a.shuffles, state.b.shuffles)
    position["chance"] = [word for stream in streams for word in (stream.low, stream.high)]
    return position
