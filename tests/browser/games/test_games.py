"""My games and the replay."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from browser import positions as p
from browser.checks import assert_accessible, overflow
from browser.players import ACTIVE, Finger, Mouse, attack, hand, pokemon
from browser.visitors import TABLE, press
from dresseur.records.database import FILE_NAME
from served import served
from web.sitting import Sitting


def test_a_game_is_resumed_downloaded_and_opened_by_someone_else(server, visit, tmp_path):
    page = visit(server.url)
    press(page, "Play")
    page.wait_for_url(TABLE)
    table = page.url
    page.goto(f"{server.url}/games")
    with page.expect_download() as download:
        press(page, "Download", "link")
    download.value.save_as(tmp_path / "game.json")
    press(page, "Resume", "link")
    page.wait_for_url(table)
    other = visit(f"{server.url}/games")
    expect(other.get_by_text("No game yet")).to_be_visible()
    other.get_by_label("Open a saved game").set_input_files(tmp_path / "game.json")
    other.wait_for_url(re.compile("/replay/"))
    other.goto(f"{server.url}/games")
    expect(other.get_by_role("link", name="Replay")).to_have_count(1)
    title = other.locator("#game-1").inner_text()
    press(other, "Delete")
    expect(other.get_by_role("dialog")).to_contain_text(title)


def test_a_log_line_shows_its_position_and_play_goes_on_from_there(server, visit):
    url = server.new_game(position=p.position({"hand": [p.DUSKULL, p.FIRE]}))
    player = Mouse(visit(url))
    page = player.page
    player.press(hand(p.DUSKULL), hand(p.FIRE), pokemon(0, 3), ACTIVE, attack("Jet Headbutt"))
    page.goto(url.replace("/play/", "/replay/"))
    expect(page.locator("#prompt")).to_have_text("Move 0 of 3")
    player.press('[data-do="play"]')
    expect(page.locator(f"{pokemon(1, 0)} .gauge b")).to_have_text(str(130 - 70))

    player.press('#log [data-kind="bench"] button')
    expect(page.locator("#prompt")).to_have_text("Move 1 of 3")
    expect(page.locator(f"{pokemon(1, 0)} .gauge b")).to_have_text("130")
    assert_accessible(page)

    player.press("#answers .primary")
    page.select_option('[name="against"]', "self")
    player.hit("dialog .primary")
    page.wait_for_url("**/play/*")
    player.await_decision()
    assert page.url != url
    assert player.spots("#hand .legal") == [f"hand:{p.FIRE}"]
    expect(page.locator(pokemon(0, 3))).to_have_attribute("data-card", p.DUSKULL)


def test_a_replay_goes_by_turns_tells_each_move_on_a_phone_and_keeps_its_place(server, visit):
    url = server.new_game(position=p.position({"hand": [p.DUSKULL, p.FIRE]}))
    with Sitting(url) as seat:
        for verb in ("play", "end", "end"):
            seat.choose(verb)
    player = Finger(visit(url.replace("/play/", "/replay/"), phone=True))
    page, prompt = player.page, player.page.locator("#prompt")
    player.press('[data-do="next"]')
    expect(page.locator("#happened")).to_contain_text("Duskull")
    player.press('[data-do="next_turn"]', '[data-do="next_turn"]', '[data-do="previous_turn"]')
    expect(prompt).to_have_text("Move 2 of 3")
    page.wait_for_url(re.compile("step=2"))
    page.reload()
    expect(prompt).to_have_text("Move 2 of 3")
    assert overflow(page) == (0, 0)
    assert_accessible(page)


@pytest.fixture
def own_server(tmp_path):
    with served(tmp_path) as running:
        yield running


def test_deleting_a_game_keeps_a_log_that_was_pasted(own_server, visit):
    page = visit(own_server.own_url)
    own_server.http.get(own_server.own_url)
    own_server.new_game()
    own_server.new_game()
    page.goto(f"{own_server.url}/games")
    page.click("details:has(#import) > summary")
    page.fill("[name=log]", "Setup")
    page.get_by_role("button", name="Delete").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    expect(page.locator("[name=log]")).to_have_value("Setup")
    page.reload()
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)


def test_a_damaged_game_hides_no_other_and_can_be_deleted(own_server, visit, tmp_path):
    server = own_server
    page = visit(server.own_url)
    server.http.get(server.own_url)
    for _ in range(4):
        server.new_game()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql, sql:
        for game, header in enumerate((b"{", b'{"players": 3}', b"\xff"), 1):
            sql.execute("UPDATE games SET header = CAST(? AS TEXT) WHERE id = ?", (header, game))
        sql.execute("UPDATE steps SET step = '[' WHERE game = 1")
    for path in ("/", "/learn", "/games/decks", "/games"):
        assert page.goto(server.url + path).ok, path
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    damaged = page.get_by_role("group", name="This game cannot be read")
    expect(damaged).to_have_count(3)
    damaged.first.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(damaged).to_have_count(2)
