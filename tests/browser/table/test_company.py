"""Friends, spectators and matches."""

from playwright.sync_api import expect

from browser.checks import assert_accessible, covered
from browser.players import ACTION, Finger, Mouse, pile, verb
from served import served

BASICS = {"text": "4 Skiddo SVI 11\n4 Pinsir PRE 3\n52 Basic Grass Energy SVE 1"}


def friends(server, visit, **wish):
    """Ada, who starts, and Bob on a phone. The basic rules have no mulligan."""
    url = server.new_game("friend", name="Ada", deck=BASICS, rules="basic", first=0, **wish)
    friend_url = server.join(url, BASICS, "Bob")
    return Mouse(visit(url)), Finger(visit(friend_url, phone=True))


def concede(player):
    player.await_decision()
    player.press("#open-menu", "dialog .danger", "dialog .confirm")


def test_friends_set_up_together_and_an_undo_waits_for_its_answer(server, visit):
    ada, bob = friends(server, visit)
    expect(ada.page.locator("#hint")).to_have_text("You go first.")
    expect(bob.page.locator("#hint")).to_have_text("Ada goes first.")
    bob.press("#hand .legal")
    ada.press("#hand .legal")
    bob.catch_up(ada.seq())
    bob.press(ACTION)  # the card that he was reading is still open
    ada.catch_up(bob.seq())
    ada.press(verb("end"), "dialog .confirm")

    for answer in ("Refuse", "Agree"):
        expect(ada.page.locator("#status")).to_contain_text("Turn 2")
        ada.press('[data-do="undo"]')
        expect(bob.page.locator("#request li").first).to_have_text("Ada ends their turn.")
        assert covered(bob.page, "#board [data-spot], #request button") == []
        assert_accessible(bob.page)
        bob.press(f'#request button:has-text("{answer}")')
        expect(ada.page.locator("#request")).to_be_empty()
    expect(ada.page.locator("#status")).to_contain_text("Turn 1")


def test_a_spectator_comes_by_a_copied_link_and_sees_no_hand(server, visit):
    ada, bob = friends(server, visit)
    ada.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ada.press("#open-menu", 'dialog button:has-text("Copy")')
    expect(ada.page.locator("dialog")).to_contain_text("Copied.")
    spectator = Mouse(visit(ada.page.evaluate("navigator.clipboard.readText()")))
    assert spectator.spots("[data-card]") == []
    expect(ada.page.locator("#status")).to_contain_text("1 spectator")

    bob.page.close()
    expect(ada.page.locator("#far .name")).to_contain_text("Disconnected")
    ada.press("dialog .danger", "dialog .confirm")
    expect(spectator.page.locator("#dialog-title")).to_have_text("Bob wins")


def test_the_host_who_opens_the_invitation_leaves_the_seat_free(server, visit):
    host = visit(server.url)
    host.get_by_role("radio", name="A friend").check()
    host.click("#go")
    invitation = host.get_by_label("Invitation link").input_value()
    host.goto(invitation)
    expect(host.locator("#waiting")).to_contain_text("your own invitation")
    friend = visit(invitation)
    friend.click("#go")
    for page in (host, friend):
        expect(page.locator(pile(0, "deck"))).to_be_visible()


def test_a_match_in_which_the_loser_says_who_starts(server, visit):
    ada, bob = friends(server, visit, best_of=3, minutes=50)
    expect(bob.page.locator("#match")).to_contain_text("Game 1 · 0–0")
    expect(bob.page.locator("#clock")).to_contain_text("49:")
    concede(ada)
    ada.press('dialog [data-do="next_second"]')
    expect(bob.page.locator("dialog .notice")).to_have_text("Ada is ready for the next game.")
    assert_accessible(bob.page)
    bob.hit('dialog [data-do="next_game"]')
    expect(bob.page.locator("#match")).to_contain_text("Game 2 · 1–0")
    expect(ada.page.locator("#hint")).to_have_text("Bob goes first.")
    concede(ada)
    expect(bob.page.locator("#dialog-title")).to_have_text("You win the match!")
    expect(ada.page.locator("dialog .score")).to_have_text("Match: 0–2")


def test_a_rematch_can_be_asked_again_after_a_restart(tmp_path, visit, console_errors):
    with served(tmp_path) as first:
        ada, bob = friends(first, visit)
        concede(ada)
        ada.hit('dialog button:has-text("Rematch")')
        expect(ada.page.get_by_role("dialog")).to_contain_text("You asked for a rematch.")
        bob.page.close()
    with served(tmp_path, first.port):
        expect(ada.page.locator('dialog button:has-text("Rematch")')).to_be_visible()
        ada.page.close()
    console_errors[:] = [error for error in console_errors if "WebSocket connection" not in error]
