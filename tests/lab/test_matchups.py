"""The same seed gives the same games, wherever they are played and whatever befalls a worker."""

import json
import operator
import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest
from threadpoolctl import threadpool_info

from dresseur import Deck
from dresseur.bots import make_bot, move
from dresseur.bots.network.weights import SHIPPED
from dresseur.lab.cluster import Cluster
from dresseur.lab.games import Matchup, Outcome, new_game
from dresseur.lab.running import DIED, PlayedBatch, Series, outcomes
from dresseur.lab.tally import Tally
from dresseur.lab.workers import Processes, StoppedError, WorkerDiedError, Workers

GAMES = 12
# A random player. `Once` kills its process in the game of one seed, if the trap is set.
FRAGILE = """
import os, pathlib, random, signal
from dresseur.lab.games import derived_seed

TRAP = pathlib.Path(__file__).with_name("trap")

class Once:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.doomed = seed == derived_seed(1, 5, 1, size=4)

    def choose(self, seat):
        if self.doomed and seat.view()["turn"] == 1 and self.springs():
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return self.chance.randrange(len(seat.decision.options))

    def springs(self):
        return TRAP.exists() and not TRAP.unlink()

class Always(Once):
    def springs(self):
        return True
"""


def matchup(seed=1, bot="fragile:Once"):
    return Matchup((tuple(Deck.load("grass")), tuple(Deck.load("water"))), ("greedy", bot), seed)


def played(workers, one):
    with closing(workers):
        return [outcome for _index, (outcome,) in outcomes([Series((one,), GAMES)], workers)]


@pytest.fixture(scope="module")
def trap(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "fragile.py").write_text(FRAGILE)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        patch.delitem(sys.modules, "fragile", raising=False)
        yield folder / "trap"


@pytest.fixture(scope="module")
def alone(trap):
    games = played(Workers(), matchup())
    assert [(outcome.number, outcome.error) for outcome in games] == [(n, "") for n in range(GAMES)]
    return games


def test_another_seed_gives_other_games(alone):
    assert not set(played(Workers(), matchup(2))) & set(alone)


def test_two_processes_play_the_same_games_even_if_one_is_killed(alone, trap):
    assert played(Processes(2), matchup()) == alone
    trap.touch()
    assert played(Processes(2), matchup()) == alone
    assert not trap.exists()


def test_a_game_that_always_kills_its_process_fails_alone(alone):
    games = played(Processes(2), matchup(bot="fragile:Always"))
    assert games.pop(5).error == DIED
    assert games == alone[:5] + alone[6:]


def test_games_that_share_a_network_are_those_played_one_by_one():
    shared = matchup()._replace(bots=("instinct", "instinct"), watched=True)
    together = played(Workers(), shared)
    assert not any(outcome.error for outcome in together)
    assert played(Processes(2), shared) == together
    for outcome in together[:2]:
        game, bot = new_game(shared, outcome.number), make_bot("instinct", 0)
        for choice in outcome.choices:
            assert move(bot, game) == choice
            game.choose(choice)
        assert game.result.winner == outcome.winner


def test_a_worker_keeps_to_one_core(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    with closing(Processes(1, background=True)) as workers:
        (pools,) = workers.map(operator.call, [threadpool_info])
    assert {pool["num_threads"] for pool in pools if pool["user_api"] == "blas"} <= {1}


def test_any_function_can_be_mapped_and_its_error_is_raised():
    with closing(Processes(2)) as workers:
        assert list(workers.map(abs, range(-20, 0))) == list(range(20, 0, -1))
        with pytest.raises(ValueError, match="nine"):
            list(workers.map(int, ["8", "nine"]))
        with pytest.raises(WorkerDiedError):
            list(workers.map(os._exit, [1]))


STUCK = """
import ctypes, os

print("loading")

class Bot:
    def choose(self, seat):
        os.write(1, b"stuck\\n")
        ctypes.PyDLL(None).sleep(600)  # native code that keeps the interpreter's lock
"""


@pytest.mark.skipif(os.name == "nt", reason="it uses the C library of Unix")
def test_ctrl_c_stops_a_bot_stuck_in_native_code_and_its_prints_spoil_no_json(tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK)
    line = "-m dresseur sim grass water --jobs 1 --json --bots stuck:Bot"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        try:
            assert b"stuck\n" in process.stderr
            process.send_signal(signal.SIGINT)
            out, _err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, json.loads(out)["games"]) == (130, 0)


@contextmanager
def dask(*arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host=127.0.0.1", "--no-dashboard"]
    with subprocess.Popen([*command, "--dashboard-address=127.0.0.1:0"]) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_cluster_plays_the_same_games_even_if_a_worker_is_killed(alone, trap, tmp_path):
    from distributed import Client

    file = tmp_path / "scheduler.json"
    meeting = f"--scheduler-file={file}"
    worker = ("worker", meeting, "--no-nanny", "--nthreads=1", f"--local-directory={tmp_path}")
    with (
        dask("scheduler", meeting, "--port=0") as scheduler,
        dask(*worker) as one,
        dask(*worker) as other,
    ):
        wait_for(file.exists)
        with Client(scheduler_file=file, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        assert played(Cluster(address), matchup()) == alone
        trap.touch()
        assert played(Cluster(address), matchup()) == alone
        assert not trap.exists()
        wait_for(lambda: [one.poll(), other.poll()].count(None) == 1)

        with closing(Cluster(address)) as cluster:
            with pytest.raises(ValueError, match="nine"):
                list(cluster.map(int, ["nine"]))
            cluster.carry("~/mine", SHIPPED.read_bytes())
            mine, shipped = (matchup(bot=bot) for bot in ("~/mine", "instinct"))
            assert played(cluster, mine) == played(Workers(), shipped)

        with closing(Cluster(address)) as cluster:
            cluster._release = "0.0.1"  # as if the worker had joined after the first check
            with pytest.raises(StoppedError, match=r"needs Dresseur 0\.0\.1"):
                list(cluster.map(abs, [1]))

        with closing(Cluster(address)) as cluster:
            endless = outcomes([Series((matchup(),), 10**6)], cluster)
            assert next(endless) == (0, (alone[0],))
            scheduler.kill()
            with pytest.raises(StoppedError, match="was lost"):
                list(endless)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr("dresseur.lab.cluster.CONNECT_SECONDS", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(StoppedError, match=address):
            Cluster(address)


def test_a_bad_address_ends_the_command_with_one_line():
    line = "-m dresseur sim grass water --lang en --scheduler nonsense://127.0.0.1"
    ran = subprocess.run([sys.executable, *line.split()], capture_output=True, check=False)
    assert ran.returncode == 1
    assert ran.stderr.startswith(b"No Dask scheduler answers")
    assert len(ran.stderr.splitlines()) == 1


class Instant(Workers):
    def result(self, ticket):
        (batch,) = ticket.args
        return PlayedBatch(
            [(one.series, (Outcome(one.number, 0, "prizes", 9),)) for one in batch], 1e-6
        )


def test_all_series_advance_together_and_no_game_is_planned_far_ahead():
    one = matchup()
    running = outcomes([Series((one,), 10**12), Series((one,), 3 * 10**12)], Instant())
    first = [next(running)[0] for _ in range(4000)]
    assert first.count(0) == pytest.approx(1000, abs=128)


def test_the_decks_start_in_turn():
    starts = [new_game(matchup(), number).events(None)[0] for number in range(4)]
    assert [(e["kind"], e["seat"]) for e in starts] == 2 * [("starter", 0), ("starter", 1)]


def test_a_tie_is_half_a_win_and_a_failure_enters_no_rate():
    tally = Tally()
    tally.add(Outcome(0, 0, "prizes", 10))
    tally.add(Outcome(1, None, "turn_cap", 300))
    tally.add(Outcome(2, None, "", 0, error="oops"))
    assert (tally.games, tally.results(), tally.errors) == (3, (1, 0, 1), 1)
    assert [tally.rate(0, first).value for first in (None, 0, 1)] == [0.75, 1, 0.5]
    assert (tally.ways(0), tally.mean_length()) == ({"prizes": 1}, 155)


def test_a_tally_does_not_grow_with_its_games():
    tally, sizes = Tally(), []
    for number in range(10_000):
        error = "" if number % 7 else "oops"
        tally.add(Outcome(number, number % 3 % 2, "prizes", number % 11, (number,), error))
        if number in (999, 9_999):
            sizes.append(len(pickle.dumps(tally)))
    assert sizes[1] < 1.1 * sizes[0]
