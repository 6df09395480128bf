import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from dresseur.records.patches import patched
from dresseur.records.recording import Recording
from dresseur.web.server import bot_worker, limits
from dresseur.web.server.opponents import LEVELS
from dresseur.web.table.telling import UNTOLD
from web.sitting import Sitting, play_together, position, token, without_text

FIRE, POTION, ULTRA_BALL = "SVE 2", "SVI 188", "SVI 196"


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 100_000)


@pytest.fixture
def friends(server):
    url = server.new_game("friend", name="Ada", first=0)
    other = server.join(url, name="Bob")
    with Sitting(url) as ada, Sitting(other, "fr") as bob:
        yield ada, bob


def test_a_whole_game_against_a_bot_arrives_move_by_move(server):
    url, chance = server.new_game("greedy"), random.Random(1)
    with Sitting(url) as table:
        table.await_turn()
        while not table.over:
            table.play_any(chance)
            table.await_turn()
    first, *states = table.received
    frames = [frame for state in states for frame in state["frames"]]
    assert {frame["seat"] for frame in frames} == {0, 1}
    stills = server.http.get(f"/api/replay/{token(url)}").json()["frames"]
    assert stills[-1]["view"] == table.state["view"]
    assert any("changes" in frame for frame in frames)
    for frame in (frame for frame in frames if "changes" in frame):
        before, after = (stills[frame["step"] + by]["view"] for by in (-1, 0))
        assert without_text(patched(before, frame["changes"])) == without_text(after)
    lines = [e["text"] for frame in frames for e in frame["events"] if e["text"]]
    assert UNTOLD.text("en") not in lines
    with Sitting(url) as again:
        assert [line["text"] for line in again.state["log"][len(first["log"]) :]] == lines


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves(server, level):
    with Sitting(server.new_game(level, position=position(), seat=1)) as table:
        table.await_turn()
        assert table.state["view"]["turn"] == 4


def test_a_double_click_plays_once(server):
    with Sitting(server.new_game(position=position())) as table:
        index = table.index("end")
        table.send("choose", index=index)
        table.send("choose", index=index)
        assert table.until("error")["code"] == "stale"
        assert table.until("state")["view"]["turn"] == 4


def test_a_refused_move_comes_with_its_reason(server):
    with Sitting(server.new_game(position=position(hand=[FIRE, FIRE])), "fr") as table:
        table.choose("attach")
        [refused] = [one for one in table.decision["refused"] if one["verb"] == "attach"]
    assert (refused["card"], refused["slot"], refused["reason"]) == (FIRE, 0, "energy_spent")
    assert "déjà attaché" in refused["text"]


def test_a_reload_returns_to_the_same_choice_which_can_be_taken_back(server):
    url = server.new_game(position=position(hand=[ULTRA_BALL, FIRE, "SVE 5", POTION]))
    with Sitting(url) as table:
        start = table.state["view"]
        table.choose("play", card=ULTRA_BALL)
        table.choose("card", card=POTION)
    server.rooms._open.clear()
    with Sitting(url) as again:
        assert again.decision == table.decision
        assert [pick["card"] for pick in again.decision["picked"]] == [POTION]
        assert again.ask("back")["decision"]["picked"] == []
        assert again.ask("cancel")["view"] == start
        assert again.ask("cancel")["code"] == "refused"


def test_undo_against_a_bot_takes_back_its_turn_too_and_the_same_turn_comes_again(server):
    board = position()
    board["b"] |= {"hand": ["SVE 1", "SVI 11", "SVI 189"], "deck": ["SVE 1", "SVI 11"] * 10}
    with Sitting(server.new_game("random", position=board)) as table:
        start, futures = table.state["view"], []
        for _ in range(3):
            table.choose("end")
            table.await_turn()
            futures.append(table.state["view"])
            assert table.ask("undo")["view"] == start
        assert not table.state["can"]["undo"]
    assert futures[0] == futures[1] == futures[2] != start


def test_both_seats_see_both_hands_from_the_side_of_the_one_to_move(server):
    with Sitting(server.new_game(position=position(hand=[FIRE]))) as table:
        view = table.choose("end")["view"]
        assert (view["seat"], view["players"][0]["hand"]) == (1, [FIRE])
        assert table.ask("concede")["view"]["result"] == {"winner": 0, "reason": "concession"}


def test_the_language_changes_mid_game(server):
    with Sitting(server.new_game(position=position())) as table:
        assert table.state["cards"]["TWM 128"]["name"] == "Dreepy"
        state = table.ask("language", lang="fr")
    assert (state["reset"], state["cards"]["TWM 128"]["name"]) == (True, "Fantyrm")
    assert state["cards"]["TWM 128"]["scan"].endswith("/fr/sv/sv06/128/high.webp")


def test_a_friend_cannot_move_for_the_other_nor_a_spectator_at_all(friends):
    ada, bob = friends
    play_together(friends, random.Random(2), until=lambda seat: seat.state["view"]["turn"] == 1)
    assert bob.ask("choose", index=0)["code"] == "refused"
    with Sitting(ada.state["table"]["links"]["watch"]) as spectator:
        for kind in ("choose", "undo", "concede", "rematch", "consent"):
            assert spectator.ask(kind, index=0)["code"] == "refused"
        assert spectator.ask("language", lang="fr")["seq"] == ada.state["seq"]


def test_presence(server):
    url = server.new_game("friend")
    other = server.join(url)
    with Sitting(url) as ada:
        assert not ada.state["table"]["players"][1]["present"]
        with Sitting(other):
            assert ada.until("table")["table"]["players"][1]["present"]
        assert not ada.until("table")["table"]["players"][1]["present"]


def test_undo_against_a_friend_needs_consent(friends):
    ada, bob = friends
    play_together(friends, random.Random(2), until=lambda seat: seat.state["view"]["turn"] == 1)
    before = ada.state["view"]
    bob.catch_up(ada.choose("end")["seq"])
    ada.send("undo")
    assert bob.until("table")["table"]["undo_asked_by"] == 0
    assert ada.ask("consent", agree=True)["code"] == "refused"
    bob.send("consent", agree=False)
    assert ada.until("notice")["code"] == "undo_refused"
    assert bob.ask("consent", agree=True)["code"] == "refused"
    ada.send("undo")
    assert bob.until("table")["table"]["undo_asked_by"] == 0
    bob.send("consent", agree=True)
    assert ada.until("state")["view"] == before


def test_a_rematch_needs_both_friends_and_has_a_new_seed(server, friends):
    ada, bob = friends
    assert ada.ask("rematch")["code"] == "refused"
    assert not bob.ask("concede")["can"]["undo"]
    ada.send("rematch")
    assert bob.until("table", "goto")["table"]["rematch_asked_by"] == 0
    bob.send("rematch")
    urls = [seat.until("goto")["url"] for seat in friends]
    bob.send("rematch")
    assert bob.until("goto")["url"] == urls[1]
    for seat, url in enumerate(urls):
        with Sitting(server.url + url) as table:
            assert (table.state["table"]["seat"], table.over) == (seat, False)
    assert server.store.game(1).header.start.seed != server.store.game(2).header.start.seed


def test_an_invitation_seats_one_friend_and_is_no_way_into_the_game(server):
    url = server.new_game("friend")
    invitation = server.invitation(url)
    assert server.http.get(invitation).headers["location"] == f"/play/{token(url)}?own"
    own = server.http.post(f"/api{invitation}", json={"deck": {"builtin": "grass"}})
    assert own.json()["code"] == "own"
    server.join(url)
    with server.visitor() as late:
        joining = {"deck": {"builtin": "grass"}}
        assert late.post(f"/api{invitation}", json=joining).status_code == 409
        assert late.get(invitation).status_code == 409
        assert late.get(f"/download/{token(invitation)}").status_code == 404
    assert server.http.get(invitation).headers["location"] == f"/play/{token(url)}"


def test_a_thinking_bot_stalls_nobody(server, monkeypatch):
    thinking, go_on = threading.Event(), threading.Event()

    def slow(*job, think=bot_worker.think):
        thinking.set()
        assert go_on.wait(60)
        return think(*job)

    monkeypatch.setattr(bot_worker, "think", slow)
    server.site.bots._pool = ThreadPoolExecutor(1)
    with Sitting(server.new_game("greedy", position=position())) as waiting:
        waiting.choose("end")
        assert thinking.wait(60)
        with Sitting(server.new_game(position=position())) as other:
            assert other.choose("end")["view"]["turn"] == 4
        assert waiting.ask("undo")["step"] == 0
        go_on.set()
        server.site.bots._pool.submit(int).result()
        assert waiting.ask("language", lang="en")["step"] == 0  # its late move is dropped


def test_a_bot_whose_process_dies_is_replaced(server):
    with Sitting(server.new_game("greedy", position=position())) as table:
        table.choose("end")
        table.await_turn()
        for worker in list(server.site.bots._pool._processes.values()):
            worker.kill()
        table.choose("end")
        table.await_turn()
        assert table.state["view"]["turn"] == 7


def test_a_fault_of_the_engine_leaves_the_game_as_it_was(server, monkeypatch):
    def faulty(recording, index, choose=Recording.choose):
        choose(recording, index)
        raise IndexError

    with Sitting(server.new_game(position=position())) as table:
        with monkeypatch.context() as patch:
            patch.setattr(Recording, "choose", faulty)
            assert table.ask("choose", index=table.index("end"))["code"] == "fault"
        assert table.choose("end")["view"]["turn"] == 4


def test_an_unknown_link_is_told_so_and_closed_for_good(server):
    table = Sitting(f"{server.url}/play/{'0' * 32}")
    assert table.receive()["code"] == "unknown"
    with pytest.raises(ConnectionClosed, match="4404"):
        table.receive()


def test_a_hint_finds_the_attachment_that_pays_for_a_winning_attack(server):
    """Dreepy's Bite costs Fire and Psychic and deals 40; a Skiddo has 60 HP."""
    start = position(active={"card": "TWM 128", "attached": ["SVE 5"]}, hand=[POTION, FIRE])
    start["b"]["active"]["damage"] = 20
    with Sitting(server.new_game("gentle", position=start)) as table:
        assert table.state["can"]["hint"]
        table.send("hint")
        assert table.until("hint")["index"] == table.index("attach", card=FIRE)
        table.choose("attach")
        table.send("hint")
        assert table.until("hint")["index"] == table.index("attack", name="Bite")


def test_no_hint_is_given_against_a_friend(friends):
    for one in friends:
        assert not one.state["can"]["hint"]
        assert one.ask("hint")["code"] == "refused"


def test_a_hint_about_an_earlier_position_is_not_given(server):
    with Sitting(server.new_game(position=position(hand=[FIRE, "TWM 128"]))) as table:
        earlier = table.state["seq"]
        table.choose("attach")
        table.send("hint", seq=earlier)
        table.send("hint")
        assert table.until("hint")["seq"] == earlier + 1


def test_an_undo_request_says_what_goes_in_each_ones_words_and_waits_for_its_answer(friends):
    ada, bob = friends
    play_together(friends, random.Random(2), until=lambda seat: seat.state["view"]["turn"] == 1)
    bob.catch_up(ada.choose("end")["seq"])
    ada.send("undo")
    hers, his = (seat.until("table")["table"]["undo_takes_back"] for seat in friends)
    assert (hers[0], hers[-1]) == ("You end your turn.", "Bob draws a card.")
    assert his[0].startswith("Ada")
    assert "piochez" in his[-1]
    assert bob.ask("choose", index=bob.index("end"))["code"] == "refused"
    ada.send("consent", agree=False)
    assert bob.until("notice")["code"] == "undo_withdrawn"
    bob.choose("end")


def test_several_counters_go_in_one_message_but_no_more_than_are_left(server):
    """Phantom Dive places 6 counters."""
    start = position(active={"card": "TWM 130", "attached": [FIRE, "SVE 5"]}, hand=[FIRE])
    start["b"] = {"active": {"card": "TWM 130"}, "bench": [{"card": "SVI 12"}] * 2}
    with Sitting(server.new_game(position=start)) as table:
        assert table.ask("choose", index=table.index("attach"), times=2)["code"] == "refused"
        table.choose("attack", name="Phantom Dive")
        assert table.ask("choose", index=0, times=4)["decision"]["at_once"] == 2
        for times in (3, 0, -1):
            assert table.ask("choose", index=1, times=times)["code"] == "refused"
        bench = table.ask("choose", index=1, times=2)["view"]["players"][1]["bench"]
        assert [pokemon["damage"] for pokemon in bench] == [40, 20]


def test_an_undo_replays_the_game_off_the_event_loop(server, monkeypatch):
    replaying, go_on = threading.Event(), threading.Event()

    def slow(recording, step, rewind=Recording.rewind):
        replaying.set()
        assert go_on.wait(60)
        rewind(recording, step)

    monkeypatch.setattr(Recording, "rewind", slow)
    with Sitting(server.new_game(position=position())) as undoing:
        undoing.choose("end")
        undoing.send("undo")
        assert replaying.wait(60)
        with Sitting(server.new_game(position=position())) as other:
            assert other.choose("end")["view"]["turn"] == 4
        go_on.set()
        assert undoing.until("state")["step"] == 0


def test_a_bot_that_takes_too_long_is_reported(server, monkeypatch):
    monkeypatch.setattr(limits, "THINKING_SECONDS", 0)
    with Sitting(server.new_game("greedy", position=position(), seat=1)) as table:
        assert "took too long" in table.until("error")["text"]


def test_a_lasting_effect_reads_rightly_from_each_seat(server):
    """Itchy Pollen stops the other player from playing Items."""

    def told(table):
        [effect] = (e for side in table.state["view"]["players"] for e in side["effects"])
        return effect["text"]

    with Sitting(server.new_game(position=position(active={"card": "PRE 4"}))) as table:
        attacked = table.choose("attack")
        assert "You cannot play Item cards" in told(table)
        with Sitting(attacked["table"]["links"]["watch"]) as spectator:
            assert told(spectator).startswith("As Player 1 reads it")
            assert "Your opponent cannot play Item cards" in told(spectator)


def test_a_reason_that_depends_on_the_position_is_worded_when_asked_for(server):
    """Dreepy's Bite costs 2 Energy."""
    with Sitting(server.new_game(position=position())) as table:
        names = [one["name"] for one in table.decision["refused"]]
        table.send("why")
        assert "2 more Energy" in table.until("why")["texts"][names.index("Bite")]


def test_a_withdrawn_invitation_says_so(server):
    url = server.new_game("friend")
    invitation = server.invitation(url)
    server.http.delete(f"/api/games/{url.rpartition('/')[2]}")
    with server.visitor() as friend:
        assert "This invitation was withdrawn" in friend.get(invitation).text
