"""Clicks made before the server has answered the last one."""

from contextlib import contextmanager

from playwright.sync_api import expect

from browser import positions as p
from browser.players import ACTIVE, attack, hand, pokemon
from browser.positions import mon, position

HOLD = """() => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
    window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()); };
}"""


@contextmanager
def slow_network(player):
    player.page.evaluate(HOLD)
    yield player.page
    player.page.evaluate("release()")
    player.settle()


def test_counters_are_all_placed_and_one_too_many_does_nothing(sit):
    player = sit(position(b={"active": mon(p.TERAPAGOS)}))
    player.press(ACTIVE, attack("Phantom Dive"))
    with slow_network(player) as page:
        page.click(pokemon(1, 1), click_count=2)
        page.click(pokemon(1, 2), click_count=5)
    expect(page.locator("#near .bench .gauge b")).to_have_text(["40", "80"])
    assert player.sees()["kind"] == "main"


def test_cards_are_played_in_order_then_taken_back_as_many_times_as_asked(sit):
    player = sit(position({"hand": [p.DUSKULL, p.MUNKIDORI, p.FEZANDIPITI, p.FIRE]}))
    with slow_network(player) as page:
        for card in (p.MUNKIDORI, p.FEZANDIPITI, p.DUSKULL, p.FIRE):
            player.hit(hand(card))
    player.press(pokemon(0, 5))  # the Energy is still selected
    bench = page.locator("#near .bench .tile-name")
    expect(bench).to_have_text(["Dreepy", "Budew", "Munkidori", "Fezandipiti ex", "Duskull"])
    expect(page.locator("#hand .card")).to_have_count(0)
    with slow_network(player):
        page.click('[data-do="undo"]', click_count=3)
    expect(bench).to_have_text(["Dreepy", "Budew", "Munkidori"])


def test_a_click_that_would_now_answer_another_question_is_dropped(sit):
    player = sit(position({"hand": [p.ULTRA_BALL, p.DUSKULL, p.FIRE, p.POTION]}))
    with slow_network(player) as page:
        player.hit(hand(p.ULTRA_BALL))
        player.hit(hand(p.DUSKULL))  # to bench it, not to discard it
    expect(page.locator(".progress")).to_have_text("0 of 2")


def test_ending_the_turn_cannot_be_confirmed_once_another_question_has_come(sit):
    poke_ball = "SVI 185"
    start = position({"hand": [poke_ball], "deck": [p.DUSKULL, p.FIRE]}, coins="H")
    player = sit(start, "greedy", speed="fast")
    with slow_network(player) as page:
        player.hit(hand(poke_ball))
        player.hit('[data-verb="end"]')
        expect(page.locator("dialog[open]")).to_have_count(1)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_click_behind_a_hint_does_not_wait_for_a_later_move(sit):
    player = sit(position({"hand": [p.DUSKULL, p.MUNKIDORI]}), "greedy")
    with slow_network(player) as page:
        player.hit(hand(p.DUSKULL))
        player.hit('[data-do="hint"]')
        player.hit(hand(p.MUNKIDORI))
    expect(page.locator("#hand .card")).to_have_count(0)
