"""What runs in a bot's process. It imports nothing of the server, to stay small."""

import multiprocessing
import os
import signal
import threading
import time
from hashlib import blake2b
from typing import Final

from dresseur import bots
from dresseur.api.game import Game
from dresseur.records.noting import Scribe
from dresseur.records.record import encode_step
from dresseur.records.recording import Noted, mark_of

_REPORT_AFTER_SECONDS: Final = 0.1
_MOVES_AT_ONCE: Final = 40


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(5)  # people's moves are answered first
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    server = multiprocessing.parent_process()
    if server is not None:
        server.join()
        os._exit(0)


def think(name: str, scribe: Scribe, seed: str, step: int) -> list[Noted]:
    """The bot's next moves. Each depends on the game alone, so an undo does not re-roll it.

    They are written down here too, since all games share the one core of the server's loop.
    """
    game = scribe.game
    seat = game.decision.seat
    deadline = time.monotonic() + _REPORT_AFTER_SECONDS
    moves: list[Noted] = []
    while not game.over and game.decision.seat == seat and len(moves) < _MOVES_AT_ONCE:
        digest = blake2b(f"{seed} {step + len(moves)}".encode(), digest_size=7).digest()
        choice = _move(name, int.from_bytes(digest), game)
        made = scribe.choose(choice)
        moves.append(Noted(encode_step(made), mark_of(made, choice, game)))
        if time.monotonic() > deadline:
            break
    return moves


def _move(name: str, seed: int, game: Game) -> int:
    try:
        return bots.move(bots.make_bot(name, seed), game)
    except BaseException as error:
        # Raised again in the server as it is, a SystemExit would end every game.
        raise RuntimeError(f"{name} raised {error!r}") from error
