import signal
import sys
import time
import webbrowser
from queue import Queue

import pytest

from dresseur.cli.main import main
from dresseur.records import database
from dresseur.web.server import running
from served import Server, served
from web.sitting import Sitting, position


def test_the_bare_command_listens_on_loopback_and_opens_the_browser(monkeypatch, tmp_path, capsys):
    opened, started = Queue(), []
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(database, "default_folder", lambda: tmp_path)
    monkeypatch.setattr(running, "USUAL_PORT", 0)
    monkeypatch.setattr(running, "run", lambda app, at: started.append((app, at.getsockname())))
    assert main(["--lang", "fr"]) == 0
    [(app, (host, port))] = started
    app.state.site.close()
    url = opened.get(timeout=60)
    assert host == "127.0.0.1"
    assert url.startswith(f"http://127.0.0.1:{port}/me/")
    assert f"pour vous)\u00a0: {url}" in capsys.readouterr().out


def test_what_stops_it_from_starting_is_said_in_a_sentence(tmp_path, capsys):
    (tmp_path / database.FILE_NAME).write_text("not a database" * 100)
    with running.listen("127.0.0.1", 0) as taken:
        causes = {
            f"--port={taken.getsockname()[1]}": "cannot listen",
            "--url=cards.example/table": "no path",
            "--port=0": "is damaged",
        }
        for flag, cause in causes.items():
            assert main(["serve", "--lang=en", f"--data={tmp_path}", flag]) == 2
            assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_during_a_game_stops_it_with_the_code_of_an_interruption(tmp_path):
    with (tmp_path / "errors").open("w") as errors:
        server = Server(tmp_path, flags=["--lang=en"], stderr=errors)
        try:
            with Sitting(server.new_game("greedy", position=position(), seat=1)) as table:
                table.await_turn()
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(60) == 130
        finally:
            server.stop()
    assert (tmp_path / "errors").read_text().strip() == "Interrupted."


def test_a_second_server_on_a_folder_is_refused_until_the_first_has_stopped(
    start_server, tmp_path, capsys
):
    first = start_server(tmp_path)
    assert main(["serve", "--lang=en", f"--data={tmp_path}", "--port=0"]) == 2
    assert "already serving this folder" in " ".join(capsys.readouterr().err.split())
    first.stop()
    assert start_server(tmp_path).http.get("/").is_success


@pytest.mark.parametrize(
    ("offer", "cause"),
    [
        ("greedy", "NAME=BOT"),
        ("=greedy", "NAME=BOT"),
        ("expert=greedy", "is taken"),
        ("self=greedy", "is taken"),
        ("Mine=nowhere:Bot", "cannot be loaded"),
    ],
)
def test_a_faulty_bot_is_refused_before_anything_starts(tmp_path, capsys, offer, cause):
    assert main(["serve", "--lang=en", f"--data={tmp_path}", "--port=0", "--bot", offer]) == 2
    assert cause in capsys.readouterr().err


BOTS = """
import pathlib, time

class Idle:
    def choose(self, seat):
        return "end"

class Stuck:
    def choose(self, seat):
        pathlib.Path("stuck").touch()
        time.sleep(600)

class Leaving:
    def choose(self, seat):
        raise SystemExit

class Exhausted:
    def choose(self, seat):
        return next(iter(()))
"""


def test_whatever_a_bot_raises_it_fails_its_own_game_alone(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    names = ["Leaving", "Exhausted"]
    with served(tmp_path, flags=[f"--bot={n}=mine:{n}" for n in names], cwd=tmp_path) as server:
        for name in names:
            with Sitting(server.new_game(name, position=position(), seat=1)) as table:
                assert table.until("error")["code"] == "fault"
        assert server.http.get("/").status_code == 200


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ones_own_bots_are_offered_and_ctrl_c_does_not_wait_for_a_stuck_one(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    flags = ["--bot", "<Zoé>=mine:Idle", "--bot", "Slow=mine:Stuck"]
    with served(tmp_path, flags=flags, cwd=tmp_path) as server:
        assert "&lt;Zoé&gt;" in server.http.get("/").text
        wish = {"opponent": "mine:Idle", "position": position()}
        assert server.http.post("/api/games", json=wish).status_code == 400
        with Sitting(server.new_game("<Zoé>", position=position(hand=["SVE 2"]), seat=1)) as table:
            table.await_turn()
            assert table.state["table"]["players"][0]["name"] == "<Zoé>"
            assert table.state["view"]["players"][0]["hand_count"] == 1
        with Sitting(server.new_game("Slow", position=position(), seat=1)):
            while not (tmp_path / "stuck").exists():
                time.sleep(0.05)
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 130
