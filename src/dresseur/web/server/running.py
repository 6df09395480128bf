"""Runs the application."""

import gc
import socket
import sys
from contextlib import suppress
from typing import Final

import uvicorn
from fastapi import FastAPI

from dresseur.cards.facts import all_facts
from dresseur.web.server import limits

USUAL_PORT: Final = 8151


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one or else a near one. Raises OSError."""
    if port is None:
        for near in range(USUAL_PORT, USUAL_PORT + 9):
            with suppress(OSError):
                return listen(host, near)
        port = USUAL_PORT
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def configured(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # a table's address is the key to its seat
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,  # so that a friend whose network has dropped is soon shown as away
        ws_ping_timeout=10,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until Ctrl-C, then raise KeyboardInterrupt."""
    config = configured(app)
    config.load()
    all_facts()
    gc.freeze()  # else each full collection walks every module and card, and stalls all games
    # Every open game holds fresh views, so a collection that waits walks them all at once. Small
    # ones go unnoticed, and full ones can be rare: the server makes few cycles.
    gc.set_threshold(100, 1, 100_000)
    sys.setswitchinterval(0.001)  # the storage thread waits this long at each statement
    uvicorn.Server(config).run([listener])
