"""Best-of-three matches, and their clock."""

import random
import time
from types import SimpleNamespace

import pytest

from dresseur.records.store import Match
from dresseur.web.table import match
from served import GRASS
from web.sitting import Sitting, play_together

ENERGY_ONLY = {"text": "4 Skiddo SVI 11\n56 Basic Grass Energy SVE 1"}


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(match, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


def starter(table):
    return next(line["seat"] for line in table.state["log"] if line["kind"] == "starter")


def test_friends_play_until_two_wins_and_the_loser_says_who_starts(server):
    url = server.new_game("friend", best_of=3, first=0)
    urls, first = [url, server.join(url)], 0
    for game, (loser, goes_first, wins) in enumerate(
        [(0, False, [0, 1]), (1, True, [1, 1]), (1, True, [2, 1])], 1
    ):
        with Sitting(urls[0]) as ada, Sitting(urls[1]) as bob:
            assert (starter(ada), ada.state["table"]["match"]["game"]) == (first, game)
            losing, winning = (bob, ada) if loser else (ada, bob)
            shown = losing.ask("concede")["table"]["match"]
            assert (shown["wins"], shown["over"]) == (wins, game == 3)
            losing.send("rematch", first=goes_first)
            losing.until("table")
            winning.send("rematch", first=True)
            urls = [server.url + seat.until("goto")["url"] for seat in (ada, bob)]
            first = loser if goes_first else 1 - loser
    assert shown["winner"] == 0
    with Sitting(urls[0]) as anew:
        assert anew.state["table"]["match"]["wins"] == [0, 0]


def test_against_a_bot_a_result_stands_and_leads_to_one_next_game(server):
    url = server.new_game("random", best_of=3)
    with Sitting(url) as table:
        table.await_turn()
        assert not table.ask("concede")["can"]["undo"]
        assert match.goes_on(server.store.game(1))
        table.send("rematch", first=False)
        second = table.until("goto")["url"]
        with Sitting(server.url + second) as again:
            assert starter(again) == 1
            again.await_turn()
            shown = again.ask("concede")["table"]["match"]
            assert (shown["wins"], shown["over"], shown["winner"]) == ([0, 2], True, 1)
        table.send("rematch")
        assert table.until("goto")["url"] == second
    assert not any(match.goes_on(server.store.game(game)) for game in (1, 2))


def test_when_time_is_up_three_more_turns_are_played_even_across_a_restart(server, clock):
    url = server.new_game("friend", deck=ENERGY_ONLY, best_of=3, minutes=50, first=0)
    clock.now += 600  # the clock waits for the friend
    other = server.join(url, ENERGY_ONLY)

    def end_turns(seats, count):
        for _ in range(count):
            seq = next(seat for seat in seats if seat.decision).choose("end")["seq"]
            for seat in seats:
                seat.catch_up(seq)

    with Sitting(url) as ada, Sitting(other) as bob:
        assert ada.state["table"]["match"]["seconds"] == pytest.approx(50 * 60)
        play_together((ada, bob), random.Random(0), until=lambda seat: seat.state["view"]["turn"])
        end_turns((ada, bob), 1)
        clock.now += 50 * 60
        end_turns((ada, bob), 2)
    server.rooms._open.clear()
    with Sitting(url) as ada, Sitting(other) as bob:
        assert ada.state["table"]["match"]["last_turn"] == 2 + 3
        end_turns((ada, bob), 2)
        assert ada.state["view"]["result"] == {"winner": None, "reason": "time"}
        shown = ada.state["table"]["match"]
        assert (shown["wins"], shown["over"], shown["winner"]) == ([0, 0], True, None)
        assert (bob.decision, bob.ask("choose", index=0)["code"]) == (None, "refused")
    assert server.store.game(1).reason == "time"
    assert "Out of time" in server.http.get("/games").text
    assert "<td>0-0-1</td>" not in server.http.get("/games/decks").text


@pytest.mark.parametrize("accepted", [False, True])
def test_time_that_runs_out_between_two_games_ends_the_match(server, clock, accepted):
    url = server.new_game("friend", best_of=3, minutes=50)
    other = server.join(url)
    with Sitting(url) as ada, Sitting(other) as bob:
        ada.ask("concede")
        ada.send("rematch")
        while bob.until("table")["table"]["rematch_asked_by"] is None:
            pass
        clock.now += 50 * 60
        if accepted:
            bob.send("rematch")
        table = bob.until("table", "goto")["table"]
        assert (table["match"]["over"], table["match"]["winner"]) == (True, 1)
        assert ada.until("error", "goto")["code"] == "time"
        assert server.store.game(1).rematch is None


@pytest.mark.parametrize("restarted", [False, True])
def test_old_tables_keep_their_verdict_and_lead_spectators_on(server, restarted):
    urls = [server.new_game("random", best_of=3)]
    for _game in range(2):
        with Sitting(urls[-1]) as table:
            table.await_turn()
            table.ask("concede")
            table.send("rematch")
            urls.append(server.url + table.until("goto")["url"])
    if restarted:
        server.rooms._open.clear()
    with Sitting(urls[0]) as first, Sitting(urls[1]) as last:
        tables = [one.state["table"] for one in (first, last)]
    assert [table["match"]["over"] for table in tables] == [False, True]
    watch = [table["links"]["watch"].partition("/play/")[2] for table in tables]
    with Sitting(f"{server.url}/play/{watch[0]}") as spectator:
        spectator.send("rematch")
        assert spectator.until("goto")["url"] == f"/play/{watch[1]}"


def test_a_finished_rematch_of_a_match_gives_way_to_another(server):
    urls = [server.new_game("random", best_of=3)]
    for _game in range(4):
        with Sitting(urls[-1]) as table:
            table.await_turn()
            table.ask("concede")
            if len(urls) < 4:
                table.send("rematch")
                urls.append(server.url + table.until("goto")["url"])
    with Sitting(urls[0]) as first, Sitting(urls[1]) as last:
        assert [one.state["table"]["match"]["continued"] for one in (first, last)] == [True, False]
        last.send("rematch")
        assert server.url + last.until("goto")["url"] not in urls


def test_the_next_game_is_on_the_list_of_a_player_who_deleted_the_last(server):
    url = server.new_game("friend", best_of=3)
    other = server.join(url)
    with Sitting(url) as ada, Sitting(other) as bob:
        ada.ask("concede")
        mine = server.store.links(1)["a"]
        assert server.store.forget_game(mine.visitor, mine.token)
        ada.send("rematch")
        bob.send("rematch")
        ada.until("goto")
    assert server.store.links(2)["a"].visitor == mine.visitor


@pytest.mark.parametrize(
    ("earlier", "result", "late", "over", "winner"),
    [
        ((0,), match.OUT_OF_TIME, True, True, 0),
        ((0, 1), match.OUT_OF_TIME, True, True, None),
        ((0,), {"winner": 1, "reason": "prizes"}, True, True, None),
        ((), {"winner": 1, "reason": "prizes"}, True, True, 1),
        ((0,), {"winner": None, "reason": "tie"}, False, False, None),
        ((0, None), {"winner": None, "reason": "tie"}, False, True, 0),
    ],
)
def test_the_match_goes_to_the_one_with_more_finished_games_won(
    clock, earlier, result, late, over, winner
):
    standing = Match(50, clock.now + (-1 if late else 1), earlier)
    shown = match.match_data(standing, 9, result, continued=False)
    assert (shown["over"], shown["winner"]) == (over, winner)


@pytest.mark.parametrize(
    "wish",
    [
        {"minutes": 50},
        {"best_of": 2},
        {"best_of": 3, "minutes": 0},
        {"best_of": 3, "opponent": "self"},
    ],
)
def test_a_match_that_makes_no_sense_is_refused(server, wish):
    wish = {"opponent": "greedy", "deck": GRASS, "other": GRASS, **wish}
    assert server.http.post("/api/games", json=wish).status_code == 400
