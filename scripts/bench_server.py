"""Many simultaneous games on a real server over loopback: time to answer a move, and memory.

    python scripts/bench_server.py [--games 400] [--seconds 60] [--opponent greedy]

Each game has one connection, which plays a move a second. A move's time runs from sending it to
receiving its acknowledgement. A game that ends is replaced. Memory is read from /proc (Linux).
"""

import argparse
import asyncio
import gc
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import msgspec
from websockets.asyncio.client import connect

from dresseur.decks.builtin import competitive_decks
from dresseur.engine.build import is_compiled

WARM_UP_SECONDS = 10


class Option(msgspec.Struct):
    verb: str


class Decision(msgspec.Struct):
    options: list[Option]


class View(msgspec.Struct):
    result: dict[str, object] | None


class Message(msgspec.Struct):
    type: str
    seq: int = 0
    text: str = ""
    decision: Decision | None = None
    view: View | None = None


read_message = msgspec.json.Decoder(Message).decode


def lively_choice(decision: Decision, chance: random.Random) -> int:
    weights = [0.05 if option.verb in ("end", "retreat") else 1 for option in decision.options]
    return chance.choices(range(len(weights)), weights)[0]


class Load:
    def __init__(self, url: str, opponent: str, decks: list[str], seconds: float) -> None:
        self.http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60)
        self.url = url
        self.opponent = opponent
        self.decks = decks
        self.start = time.monotonic() + WARM_UP_SECONDS
        self.end = self.start + seconds
        self.times: list[float] = []
        self.games = 0
        self.busy = 0.0

    async def player(self, number: int) -> None:
        chance = random.Random(number)
        await asyncio.sleep(chance.random() * WARM_UP_SECONDS * 0.8)
        while time.monotonic() < self.end:
            deck, other = ({"builtin": chance.choice(self.decks)} for _ in range(2))
            wish = {"opponent": self.opponent, "deck": deck, "other": other}
            response = await self.http.post("/api/games", json=wish)
            self.games += 1
            await self.play(response.raise_for_status().json()["url"], chance)

    async def play(self, path: str, chance: random.Random) -> None:
        address = self.url.replace("http", "ws") + path.replace("/play/", "/ws/")
        async with connect(address, proxy=None, open_timeout=60) as socket:
            due, sent = time.monotonic(), None
            while time.monotonic() < self.end:
                state = read_message(await socket.recv(decode=False))
                if state.type == "error":
                    raise RuntimeError(state.text)
                if state.type != "state":
                    continue
                if sent is not None and sent >= self.start:
                    self.times.append(time.monotonic() - sent)
                sent = None
                if state.view and state.view.result:
                    return
                if state.decision:
                    due = max(due + 1, time.monotonic())
                    await asyncio.sleep(due - time.monotonic())
                    index = lively_choice(state.decision, chance)
                    move = {"type": "choose", "seq": state.seq, "index": index}
                    sent = time.monotonic()
                    await socket.send(msgspec.json.encode(move), text=True)

    async def watch(self, server: int) -> None:
        await asyncio.sleep(self.start - time.monotonic())
        before = processor_seconds(server)
        await asyncio.sleep(self.end - time.monotonic())
        self.busy = processor_seconds(server) - before

    async def run(self, games: int, server: int) -> None:
        async with self.http:
            await asyncio.gather(self.watch(server), *map(self.player, range(games)))


def peak_megabytes(process: int) -> float:
    """The sum of the peak resident sizes of a process and of its children."""
    folder = Path(f"/proc/{process}")
    peak = re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())
    children = " ".join(path.read_text() for path in folder.glob("task/*/children")).split()
    return (int(peak[1]) * 1024 / 1e6 if peak else 0) + sum(map(peak_megabytes, map(int, children)))


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--opponent", default="greedy", help="a bot, or self")
    tournament = [deck.name for deck in competitive_decks()]
    parser.add_argument("--decks", nargs="+", default=tournament)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "dresseur", "serve", "--port=0", f"--data={folder}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                assert server.stdout is not None
                [url] = re.findall(r"http://[\d.:]+", server.stdout.readline())
                load = Load(url, asked.opponent, asked.decks, asked.seconds)
                gc.freeze()
                asyncio.run(load.run(asked.games, server.pid))
                memory = peak_megabytes(server.pid)
            finally:
                server.terminate()
    cuts = [cut * 1000 for cut in statistics.quantiles(load.times, n=100)]
    build = "compiled" if is_compiled() else "pure Python"
    print(f"{asked.games} games at once against {asked.opponent} ({build}), {load.games} in all")
    print(f"{len(load.times) / asked.seconds:.0f} moves a second for {asked.seconds:.0f} s")
    print(f"answered in {cuts[49]:.1f} ms (median), {cuts[94]:.1f} (95%), {cuts[98]:.1f} (99%)")
    print(f"{max(load.times) * 1000:.0f} ms at worst")
    print(f"{load.busy / len(load.times) * 1000:.2f} ms of the server's processor a move")
    print(f"{memory:.0f} MB at most, bots included")


if __name__ == "__main__":
    main()
