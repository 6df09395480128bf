import base64
import re
import time

import pytest

from dresseur.records.files import write_record
from dresseur.review.archetypes import archetype_of
from dresseur.web.review.standings import Score
from live_import.logs import ENGLISH, FRENCH
from reviewed import played, win_at_hand
from web.sitting import Sitting, token


def upload(server, record):
    return token(server.http.post("/api/records", content=write_record(record)).json()["url"])


def outcome(server, link):
    deadline = time.monotonic() + 300
    while (found := server.http.get(f"/api/review/{link}").json())["state"] == "running":
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def rows(page):
    """Each row of the results: its title, then the games won, lost and tied."""
    found = re.findall(r'<th scope="row">(.*?)</th>\s*<td>(\d+)-(\d+)-(\d+)</td>', page)
    return [(title, *map(int, figures)) for title, *figures in found]


def test_a_review_is_stopped_run_kept_and_deleted_with_its_game(start_server, tmp_path):
    server = start_server(tmp_path)
    link = upload(server, played(win_at_hand(), "end"))
    address = f"/api/review/{link}"
    assert server.http.get(address).json() == {"state": "none"}
    server.http.post(address)
    assert server.http.delete(address).json()["state"] == "stopped"
    server.http.post(address)
    (mistake,) = outcome(server, link)["mistakes"]
    assert mistake["heading"] == "Turn 5: Ada missed a win"
    assert mistake["frames"][-1]["view"]["result"]["winner"] == 0

    server.stop()
    cookies, server = server.http.cookies, start_server(tmp_path)
    server.http.cookies = cookies
    french = server.http.get(f"{address}?lang=fr").json()
    assert french["mistakes"][0]["reason"] == "Joué ainsi, le tour gagne la partie."
    server.http.delete(f"/api/games/{link}")
    assert server.store.database.rows("SELECT * FROM documents") == []


def test_the_options_of_a_step_are_ranked(server):
    link = upload(server, played(win_at_hand(), "end", "concede"))
    advice = server.http.get(f"/api/review/{link}/options/0").json()
    best, *others = advice["options"]
    assert (best["label"], best["chance"]) == ("Attach Basic Fire Energy to Dreepy (Active)", 1)
    assert [one["label"] for one in others if one["played"]] == ["End the turn"]
    assert advice["why"] == "Played this way, the turn wins the game."
    assert "no decision" in server.http.get(f"/api/review/{link}/options/2").json()["text"]
    assert server.http.get(f"/api/review/{link}/options/3").status_code == 404


def test_nothing_is_offered_during_a_game_between_friends(server):
    host = server.new_game("friend")
    for url in (host, server.join(host)):
        address = f"/api/review/{token(url)}"
        assert server.http.get(address).json()["state"] == "hidden"
        assert server.http.post(address).status_code == 403
        assert server.http.get(f"{address}/options/0").status_code == 403
    with Sitting(host) as table:
        table.ask("concede")
        watch = token(table.state["table"]["links"]["watch"])
    assert server.http.get(f"/api/review/{token(host)}").json()["state"] == "none"
    assert server.http.post(f"/api/review/{watch}").status_code == 403


def test_several_logs_are_imported_at_once_and_added_up_by_deck(server):
    unreadable = "Setup\nAda won the coin toss.\n"
    answer = server.http.post("/api/imports", json={"log": f"{ENGLISH}\n{unreadable}\n{ENGLISH}"})
    assert (answer.json()["saved"], answer.json()["url"]) == (2, "/games")
    (refusal,) = answer.json()["refusals"]
    assert refusal.startswith("Log 2: ")
    with Sitting(server.new_game("random")) as table:
        table.send("concede")
        while not table.over:
            table.until("state")
    server.new_game("random")  # unfinished, so not counted
    page = server.http.get("/games/decks").text
    assert "Ada wins" in ENGLISH
    assert ("Going second", 1, 0, 0) in rows(page)  # the same log twice is one game
    assert ("Against Ice Floe", 0, 1, 0) in rows(page)
    assert "Green Meadow" in page


def test_different_logs_of_the_same_players_all_count(server):
    shorter = ENGLISH[: ENGLISH.index("Ada played Iono")] + "Opponent conceded. Ada wins.\n"
    for log in (ENGLISH, shorter, shorter.replace("Bob played Budew", "Bob played Pinsir")):
        assert server.http.post("/api/imports", json={"log": log}).json()["saved"] == 1
    totals = [
        row[1:] for row in rows(server.http.get("/games/decks").text) if row[0] == "All games"
    ]
    assert sum(map(sum, totals)) == 3


def test_a_game_that_is_tried_again_stays_out_of_the_results(server):
    def concede(url):
        with Sitting(url) as table:
            table.send("concede")
            while not table.over:
                table.until("state")

    concede(url := server.new_game("random"))
    wish = {"step": 0, "opponent": "random", "seat": 0}
    again = server.http.post(f"/api/replay/{token(url)}/play", json=wish).json()["url"]
    concede(url.replace(token(url), token(again)))
    assert rows(server.http.get("/games/decks").text)[0] == ("All games", 0, 1, 0)


def test_a_tie_is_half_a_win_in_the_results():
    assert Score(won=1, tied=1, lost=2).rate == 1.5 / 4


def test_a_log_file_is_read_in_its_own_encoding(server):
    file = base64.b64encode(FRENCH.encode("utf-16")).decode()
    assert server.http.post("/api/imports", json={"file": file}).json()["url"].startswith("/replay")


@pytest.mark.parametrize(
    ("prints", "name"),
    [
        (["TWM 128", "TWM 129", "TWM 130", "SFA 18", "SFA 20"], "Dragapult ex and Dusknoir"),
        (["SVI 81", "SVI 81", "SVI 11", "SVE 4"], "Miraidon ex"),
        (["SVE 4", "XXX 1"], "Unknown deck"),
    ],
)
def test_a_deck_is_named_from_the_cards_that_it_shows(prints, name):
    assert str(archetype_of(prints)) == name
