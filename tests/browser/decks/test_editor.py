"""My decks and the deck editor."""

import re

from playwright.sync_api import expect

from browser.checks import assert_accessible
from browser.visitors import MARKUP, press
from dresseur import Deck
from dresseur.decks.builtin import built_in_decks


def test_a_deck_is_pasted_corrected_completed_saved_exported_and_deleted(server, visit):
    page = visit(f"{server.url}/decks/new")
    typed = built_in_decks()["dragapult"].text().replace("4 Drakloak TWM 129", "4 Drakloek")
    page.get_by_label("Name of the deck").fill(MARKUP)
    page.get_by_label("The list as text").fill(typed.replace("4 Dreepy", "2 Dreepy"))
    page.get_by_role("button", name=re.compile("Replace with.*Drakloak.*TWM 129")).click()
    expect(page.locator("#lines .error")).to_have_count(0)
    expect(page.locator("#standing")).to_contain_text("58 / 60")
    page.get_by_label("Name", exact=True).fill("fantyrm")
    add = page.locator("#found").get_by_role("button", name="Add one Dreepy TWM 128")
    add.click(click_count=3)
    expect(page.locator("#standing")).to_contain_text("61 / 60")
    press(page, "Remove one Dreepy TWM 128")
    expect(page.locator("#standing")).to_contain_text("Ready to play")
    expect(page.locator("#lines").get_by_label("Remove one Dreepy TWM 128")).to_be_focused()
    press(page, "Export")
    expect(page.locator("#exported")).to_be_visible()
    assert Deck.parse(page.locator("#live").input_value()) == Deck.load("dragapult")
    assert_accessible(page)
    press(page, "Close")
    press(page, "Play")
    expect(page.get_by_role("radio", name=MARKUP)).to_be_checked()
    press(page, "My decks", "link")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("You have no deck yet")).to_be_visible()


def saved_deck(page, server):
    deck = {"name": "Mine", "text": built_in_decks()["dragapult"].text()}
    saved = page.request.post(f"{server.url}/api/decks", data=deck).json()
    page.goto(url := f"{server.url}/decks/{saved['id']}")
    return url


def remove_a_card_in_another_tab(first, url):
    second = first.context.new_page()
    second.goto(url)
    press(second, "Remove one Dreepy TWM 128")
    press(second, "Save")
    expect(second.locator("#count")).to_contain_text("59")
    expect(second.locator("#saved")).to_have_text("Saved.")
    return second


def test_two_tabs_do_not_overwrite_each_other(server, visit, console_errors):
    first = visit(f"{server.url}/decks", phone=True)
    url = saved_deck(first, server)
    remove_a_card_in_another_tab(first, url)
    press(first, "Add one Dreepy TWM 128")
    first.locator("#more").scroll_into_view_if_needed()
    expect(first.locator("#count")).to_have_text("61 / 60 cards")
    expect(first.locator("#saving")).to_be_in_viewport(ratio=0.95)
    press(first, "Save")
    expect(first.get_by_role("dialog")).to_contain_text("changed in another tab")
    assert "409" in console_errors.pop()
    assert_accessible(first)
    press(first, "Save as a new deck")
    expect(first.get_by_label("Name of the deck")).to_have_value("Mine (2)")
    assert "3 Dreepy TWM 128" in first.request.get(url).text()


def test_play_never_takes_the_list_of_another_tab(server, visit, console_errors):
    first = visit(f"{server.url}/decks")
    url = saved_deck(first, server)
    second = remove_a_card_in_another_tab(first, url)
    first.locator("#play").click()
    expect(first.get_by_role("dialog")).to_contain_text("changed in another tab")
    assert "409" in console_errors.pop()
    second.goto(url.replace("/decks/", "/?deck="))
    expect(second.locator("#wish-lost")).to_contain_text("is not ready")


def test_an_edit_takes_back_ready_and_saved_and_play_asks_first(server, visit, console_errors):
    page = visit(f"{server.url}/decks")
    url = saved_deck(page, server)
    expect(page.locator("#standing")).to_contain_text("Ready to play")
    page.get_by_text("Paste a list").click()
    text = page.get_by_label("The list as text")
    typed = text.input_value()
    text.fill("oops")
    expect(page.locator("#standing")).to_have_text("Not ready")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert "400" in console_errors.pop()
    text.fill(built_in_decks()["grass"].text())
    press(page, "Play")
    press(page, "Save as a new deck")
    expect(page.get_by_role("radio", name="Mine (2)")).to_be_checked()
    press(page, "My decks", "link")
    page.get_by_role("group", name="Mine", exact=True).get_by_text("Duplicate").dblclick()
    expect(page.get_by_label("Name of the deck")).to_have_value("Mine (3)")
    assert page.url != url
    assert page.locator("#text").input_value() == typed
    assert "Mine (4)" not in page.request.get(f"{server.url}/decks").text()


def test_a_list_of_2024_sets_the_format_and_the_search_follows(server, visit):
    page = visit(f"{server.url}/decks/new")
    page.get_by_label("The list as text").fill("4 Arceus V BRS 122\n56 Basic Water Energy")
    expect(page.locator("#standing")).to_contain_text("Legal in Standard 2024")
    page.get_by_label("Name", exact=True).fill("arceus vstar")
    page.locator("#found").get_by_label("Add one Arceus VSTAR").first.click()
    expect(page.locator("#count")).to_contain_text("61")
    expect(page.get_by_label("Format")).to_have_value("standard-2024")
    page.get_by_label("Format").select_option("standard")
    expect(page.locator("#lines .warns")).to_have_count(2)
    expect(page.locator("#found li")).to_have_count(0)


def test_unsaved_edits_outlive_a_reload_and_still_do_not_overwrite(server, visit, console_errors):
    page = visit(f"{server.url}/decks", phone=True)
    url = saved_deck(page, server)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Remove one Dreepy TWM 128")
    expect(page.locator("#count")).to_contain_text("59")
    elsewhere = {"id": url.split("/")[-1], "name": "Mine", "text": built_in_decks()["grass"].text()}
    page.request.post(f"{server.url}/api/decks", data=elsewhere)
    page.reload()
    expect(page.locator("#count")).to_contain_text("59")
    expect(page.locator("#saved")).to_have_text("Not saved")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("changed in another tab")
    assert "409" in console_errors.pop()


def test_a_deck_with_no_name_takes_that_of_its_pokemon(server, visit):
    page = visit(f"{server.url}/decks/new")
    page.get_by_label("The list as text").fill("4 Dreepy TWM 128\n3 Dragapult ex TWM 130")
    press(page, "Save")
    expect(page.get_by_label("Name of the deck")).to_have_value("My Dragapult ex deck")


def test_a_file_replaces_an_unsaved_list_only_once_that_is_agreed(server, visit, tmp_path):
    (file := tmp_path / "list.txt").write_text("2 Skiddo SVI 11")
    page = visit(f"{server.url}/decks/new")
    (text := page.get_by_label("The list as text")).fill("4 Dreepy TWM 128")
    for answer, left in (("dismiss", "4 Dreepy TWM 128"), ("accept", "2 Skiddo SVI 11")):
        with page.expect_event("dialog") as asked:
            page.set_input_files("#file", file)
        getattr(asked.value, answer)()
        expect(text).to_have_value(left)


def test_the_other_language_keeps_the_chosen_deck(server, visit):
    page = visit(f"{server.url}/?deck=zoroark")
    press(page, "Français", "link")
    expect(page).to_have_url(f"{server.url}/?deck=zoroark&lang=fr")
