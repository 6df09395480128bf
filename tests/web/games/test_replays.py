import json
import shutil
from pathlib import Path

import pytest

from dresseur.records.files import write_record
from dresseur.web.games import replays
from dresseur.web.table.telling import UNTOLD
from records.playing import played, record_of
from web.sitting import Sitting, position, token

SAMPLES = Path(__file__).parents[2] / "records" / "samples"


def upload(server, data):
    answer = server.http.post("/api/records", content=data)
    assert answer.is_success, answer.text
    return "/api" + answer.json()["url"]


def test_a_download_reopens_on_another_machine_and_play_goes_on(server, start_server, tmp_path):
    url = server.new_game(position=position(hand=["SVE 2"]), name="Zoé")
    with Sitting(url) as table:
        attached = table.choose("attach")["view"]
        table.choose("end")
    download = server.http.get(f"/download/{token(url)}")
    assert download.headers["content-disposition"].startswith("attachment")
    other = start_server(tmp_path / "other")
    replay = upload(other, download.content)
    here = server.http.get(f"/api/replay/{token(url)}").json()
    assert other.http.get(replay).json()["frames"] == here["frames"]
    assert other.http.get(replay.replace("api/replay", "download")).content == download.content
    new = other.http.post(f"{replay}/play", json={"step": 1, "seat": 0, "opponent": "greedy"})
    with Sitting(other.url + new.json()["url"]) as table:
        assert table.state["view"] == attached
        assert [player["bot"] for player in table.state["table"]["players"]] == [None, "greedy"]
        assert table.ask("undo")["step"] == 0


def test_a_game_from_before_a_correction_replays_whole_and_says_where_play_can_go_on(server):
    recording = played(2)
    document = json.loads(write_record(record_of(recording)))
    document["steps"][20]["move"]["name"] = "Withdrawn"
    document["steps"][20].setdefault("events", []).append({"kind": "damage", "turn": 1, "seat": 0})
    path = upload(server, json.dumps(document))
    replay = server.http.get(path).json()
    assert (len(replay["frames"]), replay["playable_until"]) == (recording.step + 1, 19)
    assert "up to move 19" in replay["notice"]
    assert replay["frames"][20]["events"][-1]["text"] == UNTOLD.text("en")
    answers = [
        server.http.post(f"{path}/play", json={"step": n, "opponent": "self"}) for n in (19, 20)
    ]
    assert [answer.status_code for answer in answers] == [200, 409]


def test_an_unfinished_game_that_no_longer_fits_opens_as_a_replay_only(server):
    url = server.new_game(position=position())
    with Sitting(url) as table:
        table.choose("end")
    server.rooms._open.clear()
    server.store.database.connection.execute(
        """UPDATE steps SET step = replace(step, '"end"', '"x"')"""
    )
    assert Sitting(url).receive()["code"] == "outdated"
    assert server.http.get(f"/api/replay/{token(url)}").json()["playable_until"] == 0


def test_a_record_with_a_card_from_a_later_release_can_be_watched(server):
    data = write_record(record_of(played(2, steps=10))).replace(b"SVE 1", b"ZZZ 1")
    replay = server.http.get(upload(server, data)).json()
    assert (replay["cards"]["ZZZ 1"]["name"], replay["playable_until"]) == ("ZZZ 1", None)


def test_a_faulty_upload_is_explained_and_not_kept(server):
    answer = server.http.post("/api/records?lang=fr", content=b"bonjour")
    assert "n'est pas une partie" in answer.json()["text"]
    assert server.store.game(1) is None


def assert_told_whole(replay, frames):
    lines = [event["text"] for frame in replay["frames"] for event in frame["events"]]
    assert len(replay["frames"]) == frames
    assert any(lines)
    assert UNTOLD.text(replay["lang"]) not in lines


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_sample_record_of_version_1_still_replays_and_plays_on(server, lang):
    data = (SAMPLES / "record-1.json").read_bytes()
    steps = len(json.loads(data)["steps"])
    replay = server.http.get(f"{upload(server, data)}?lang={lang}").json()
    assert_told_whole(replay, steps)
    assert replay["frames"][-1]["view"]["result"]["reason"] == "prizes"
    assert replay["playable_until"] == steps - 1


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_game_played_before_a_correction_still_replays_whole(server, lang):
    data = (SAMPLES / "record-1-re-brew.json").read_bytes()
    steps = len(json.loads(data)["steps"])
    replay = server.http.get(f"{upload(server, data)}?lang={lang}").json()
    assert_told_whole(replay, steps)
    assert replay["frames"][-1]["view"]["result"] is not None
    assert (replay["playable_until"] or 0) < steps - 1


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("sample", ["record-1-keep-hand.json", "record-1-mulligans.json"])
def test_a_game_that_asked_about_each_opening_hand_is_played_on(server, sample, lang):
    """In the second, each player gives up a hand whose only starter is Cinderace (R15)."""
    data = (SAMPLES / sample).read_bytes()
    steps = len(json.loads(data)["steps"])
    replay = server.http.get(f"{upload(server, data)}?lang={lang}").json()
    assert_told_whole(replay, steps)
    assert replay["playable_until"] == steps - 1


def test_the_sample_database_of_version_1_still_opens(start_server, tmp_path):
    shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "dresseur.sqlite3")
    server = start_server(tmp_path)
    server.http.get(f"/me/{server.store.local_visitor}")
    assert "Prairie de Zoé" in server.http.get("/decks").text
    games = {
        (g.mode, g.seq > 0): link for link, g in server.store.games(server.store.local_visitor)
    }
    page = server.http.get("/games").text
    assert [link.token in page for link in games.values()] == [True] * 5
    for mode in ("bot", "self", "friend"):
        with Sitting(f"{server.url}/play/{games[mode, True].token}") as table:
            replay = server.http.get("/api" + table.state["table"]["links"]["replay"]).json()
            assert_told_whole(replay, table.state["step"] + 1)
            assert table.ask("choose", index=0)["type"] == "state"
    assert server.join(f"{server.url}/play/{games['friend', False].token}")


def test_a_long_game_is_read_and_replayed_in_another_process_with_the_same_result(
    server, monkeypatch
):
    url = server.new_game()
    saved = server.http.get(f"/download/{token(url)}").content
    frames = server.http.get(f"/api/replay/{token(url)}").json()["frames"]
    monkeypatch.setattr(replays, "_LONG_GAME", 0)
    monkeypatch.setattr(replays, "_LONG_FILE", 0)
    opened = server.http.post("/api/records", content=saved).json()["url"]
    assert server.http.get(f"/api{opened}").json()["frames"] == frames
    assert "cut short" in server.http.post("/api/records", content=saved[:-9]).json()["text"]
