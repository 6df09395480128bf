"""Lessons, puzzles and the coach through a real server, without a browser."""

import sqlite3
from contextlib import closing

import pytest

from dresseur import Card
from dresseur.tutorial import coach, course
from dresseur.tutorial.source import LARGEST_FILE
from served import served
from web.sitting import Sitting

PREFERENCE = ("evolve", "play", "attach", "attack", "end")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("learn")) as running:
        yield running


def start(server, visitor, key):
    return server.url + visitor.post(f"/api/learn/{key}").json()["url"]


def finished(visitor):
    return visitor.get("/learn").text.count('class="button done"')


def follow(seat):
    while seat.state["guide"]["status"] == "playing":
        if seat.decision:
            seat.ask("choose", index=seat.state["guide"]["move"])
        else:
            seat.until("state")
    return seat.state["guide"]["status"]


def test_every_puzzle_is_solved_by_its_solution_and_counts_for_that_visitor_alone(server):
    with server.visitor() as visitor, server.visitor() as other:
        urls = []
        for key in course.chapters()["puzzles"]:
            urls.append(start(server, visitor, key))
            with Sitting(urls[-1]) as seat:
                assert follow(seat) == "done", key
        assert (finished(visitor), finished(other)) == (len(urls), 0)
        assert "/replay/" not in visitor.get("/games").text
        assert [visitor.get(url).status_code for url in urls[-11:-9]] == [404, 200]


def test_a_failed_puzzle_stops_and_does_not_count(server):
    with server.visitor() as visitor, Sitting(start(server, visitor, "make-way")) as seat:
        assert seat.choose("end")["guide"]["status"] == "failed"
        assert finished(visitor) == 0
        assert seat.ask("restart")["step"] == 0
        assert follow(seat) == "done"


def test_the_opponent_promotes_and_then_plays_no_turn_after_a_failed_puzzle(server):
    with server.visitor() as visitor, Sitting(start(server, visitor, "two-at-once")) as seat:
        turn, options = seat.state["view"]["turn"], seat.decision["options"]
        state = seat.ask("choose", index=[one["name"] for one in options].index("Solar Beam"))
        while state["guide"]["status"] == "playing":
            state = seat.until("state")
        assert state["view"]["turn"] == turn + 1


def test_an_ordinary_game_cannot_be_restarted(server):
    with Sitting(server.new_game()) as seat:
        assert seat.ask("restart")["code"] == "refused"


def test_a_lesson_and_the_progress_outlive_the_server(tmp_path):
    with served(tmp_path) as first:
        first.http.get(first.own_url)
        with Sitting(start(first, first.http, "bench")) as seat:
            follow(seat)
        url = start(first, first.http, "energy")
        with Sitting(url) as seat:
            pages = seat.choose("attach", card="SVE 1", slot=0)["guide"]["pages"]
    with served(tmp_path) as second, Sitting(url.replace(first.url, second.url)) as seat:
        second.http.get(second.own_url)
        assert finished(second.http) == 1
        assert seat.state["guide"]["pages"] == pages


def test_a_file_past_the_limit_is_refused(server):
    response = server.http.post("/api/exercises?lang=fr", content=b"#" * (LARGEST_FILE + 1))
    assert response.status_code == 413
    assert "50 ko" in response.json()["text"]


def test_the_first_game_has_basic_rules_and_a_coach_and_counts_only_if_won(server):
    with server.visitor() as visitor, Sitting(start(server, visitor, course.FIRST_GAME)) as seat:
        assert seat.state["view"]["rules"] == "basic"
        assert seat.state["table"]["players"][1]["bot"] == "gentle"
        hand = [Card.find(card).facts for card in seat.state["view"]["players"][0]["hand"]]
        assert sum(facts.kind == "Pokemon" and facts.stage == 0 for facts in hand) >= 2
        while not seat.over:
            options = [(option["verb"], option["slot"]) for option in seat.decision["options"]]
            order = [*PREFERENCE, *(verb for verb, _slot in options)]
            best = min(reversed(options), key=lambda one: (order.index(one[0]), one[1] or 0))
            seat.ask("choose", index=len(options) - 1 - options[::-1].index(best))
            seat.await_turn()
        won = seat.state["view"]["result"]["winner"] == 0
        assert finished(visitor) == won
        assert seat.state["coach"]["next"] == ("set-up" if won else None)
    told = [message["coach"] for message in seat.received if message["type"] == "state"]
    notes = {key for one in told for key in one["happened"] + one["possible"]}
    assert {"basic", "start", "turn", "help", "energy"} <= notes <= coach.NOTES.keys()


def test_the_first_game_is_resumed_and_its_rematch_is_dealt_as_kindly(server):
    with server.visitor() as visitor:
        url = start(server, visitor, course.FIRST_GAME)
        assert start(server, visitor, course.FIRST_GAME) == url
        for _ in range(4):  # a plain deal is that kind about one time in four
            with Sitting(url) as seat:
                hand = seat.state["view"]["players"][0]["hand"]
                kinds = [f.kind for card in hand if (f := Card.find(card).facts).stage == 0]
                assert min(kinds.count("Pokemon"), kinds.count("Basic Energy")) >= 2
                seat.ask("concede")
                seat.send("rematch")
                url = server.url + seat.until("goto")["url"]
        assert start(server, visitor, course.FIRST_GAME) == url


def test_a_handout_keeps_its_link_until_its_teacher_deletes_it(server):
    source = course.source_of("bench").encode()
    with server.visitor() as teacher, server.visitor() as pupil:
        teacher.get("/learn")
        first, again = (teacher.post("/api/exercises/handouts", content=source) for _ in range(2))
        assert first.json() == again.json()
        key = first.json()["id"]
        assert len({pupil.get(f"/exercise/{key}").headers["location"] for _ in range(2)}) == 2
        assert pupil.delete(f"/api/handouts/{key}").status_code == 404
        assert teacher.delete(f"/api/handouts/{key}").is_success
        assert pupil.get(f"/exercise/{key}").status_code == 404


def test_a_stored_exercise_opens_when_its_move_is_no_longer_allowed(tmp_path):
    with served(tmp_path) as first:
        source = course.source_of("energy").encode()
        key = first.http.post("/api/exercises/handouts", content=source).json()["id"]
    with closing(sqlite3.connect(tmp_path / "dresseur.sqlite3")) as database, database:
        database.execute("""UPDATE documents SET body = replace(body, '"attach ', '"retreat ')""")
    with served(tmp_path) as second:
        url = second.http.get(f"/exercise/{key}").headers["location"]
        with Sitting(second.url + url) as seat:
            pages = seat.state["guide"]["pages"]
        assert any("only to be read" in page["text"] for page in pages)
        assert second.http.post(url.replace("/play", "/api/exercises") + "/copy").is_success
