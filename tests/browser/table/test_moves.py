"""Cards played on the board. Each `press` is one click."""

import pytest
from playwright.sync_api import expect

from browser import positions as p
from browser.checks import assert_accessible
from browser.players import ACTION, ACTIVE, Keyboard, attack, hand, pile, pokemon, tray, verb
from browser.positions import mon, position


def count(player, seat, zone):
    return int(player.page.inner_text(f"{pile(seat, zone)} .count"))


def hp(player, seat, slot):
    return int(player.page.inner_text(f"{pokemon(seat, slot)} .gauge b"))


def test_ultra_ball(sit):
    cards = [p.ULTRA_BALL, p.FIRE, p.POTION, p.BOSS]
    deck = [p.NEMONA, p.GRASS, p.GRASS, p.DRAKLOAK, p.MUNKIDORI]
    player = sit(position({"hand": cards, "deck": deck}))
    page = player.page

    player.press(hand(p.ULTRA_BALL), hand(p.BOSS))
    expect(page.locator(".progress")).to_have_text("1 of 2")
    player.press('[data-do="cancel"]')
    assert count(player, 0, "hand") == 4

    player.press(hand(p.ULTRA_BALL), hand(p.FIRE), hand(p.POTION))
    shown = player.spots("#tray .card")
    assert set(shown[:2]) == {f"tray:{p.DRAKLOAK}", f"tray:{p.MUNKIDORI}"}
    assert player.spots("#tray .legal") == shown[:2]
    assert set(shown[2:]) == {f"tray:{p.NEMONA}", f"tray:{p.GRASS}"}
    expect(page.locator('[data-do="cancel"]')).to_have_count(0)  # the deck has been seen
    assert_accessible(page)

    player.press(tray(p.NEMONA))
    expect(page.locator("#toast")).to_contain_text("cannot choose")
    player.press(tray(p.MUNKIDORI))
    assert player.spots("#hand .card") == [f"hand:{p.MUNKIDORI}", f"hand:{p.BOSS}"]

    player.press(pile(0, "discard"))
    names = page.locator("dialog .gallery .tile-name").all_text_contents()
    assert sorted(names) == ["Basic Fire Energy", "Potion", "Ultra Ball"]
    assert_accessible(page)


def test_rare_candy(sit):
    bench = [mon(p.DREEPY), mon(p.BUDEW), mon(p.DREEPY, p.FIRE, damage=20)]
    player = sit(position({"bench": bench, "hand": [p.RARE_CANDY, p.DRAGAPULT]}))
    player.press(hand(p.RARE_CANDY), hand(p.DRAGAPULT))
    assert player.spots("#board .legal") == ["pokemon:0:1", "pokemon:0:3"]
    player.press(pokemon(0, 3))
    expect(player.page.locator(pokemon(0, 3))).to_have_accessible_name(
        "Dragapult ex, 300 of 320 HP, Energy Fire"
    )
    assert count(player, 0, "hand") == 0


def test_phantom_dive(sit):
    bench = [mon(p.SKIDDO), mon(p.PINSIR), mon(p.GOGOAT)]
    player = sit(position(b={"active": mon(p.TERAPAGOS), "bench": bench}))
    page = player.page
    player.press(ACTIVE, attack("Phantom Dive"))
    assert player.spots("#board .legal") == ["pokemon:1:1", "pokemon:1:2", "pokemon:1:3"]
    player.press(pokemon(1, 1), pokemon(1, 2), pokemon(1, 2), pokemon(1, 3))
    player.press('[data-do="back"]')
    expect(page.locator("#board .tally")).to_have_text(["+10", "+20"])
    expect(page.locator(".progress")).to_have_text("3 of 6")
    assert_accessible(page)
    player.press(pokemon(1, 2), pokemon(1, 2), pokemon(1, 1))
    assert [hp(player, 1, slot) for slot in range(4)] == [230 - 200, 60 - 20, 120 - 40, 130]


def test_counters_go_several_at_once_or_all_on_one_pokemon(sit):
    """Phantom Dive places 6."""
    player = sit(position(b={"active": mon(p.TERAPAGOS)}))
    player.press(ACTIVE, attack("Phantom Dive"), '[data-do="times_2"]', pokemon(1, 1))
    player.press(pokemon(1, 2), '[data-do="all_here"]')
    assert [hp(player, 1, slot) for slot in (1, 2)] == [60 - 20, 120 - 40]

    player = sit(position(b={"active": mon(p.TERAPAGOS), "bench": [mon(p.PINSIR)]}))
    player.press(ACTIVE, attack("Phantom Dive"))  # with one target, nothing is asked
    assert hp(player, 1, 1) == 120 - 60


def test_after_cancel_the_discard_pile_is_as_it_was(sit):
    cards = [p.ULTRA_BALL, p.FIRE, p.POTION, p.BOSS]
    player = sit(position({"hand": cards, "discard": [p.ULTRA_BALL, p.NEMONA, p.FIRE, p.POTION]}))
    heap = player.page.locator(pile(0, "discard"))
    top = heap.get_attribute("data-card")
    player.press(hand(p.ULTRA_BALL), hand(p.FIRE), '[data-do="cancel"]')
    expect(heap).to_have_attribute("data-card", top)
    player.press(hand(p.ULTRA_BALL), hand(p.FIRE), hand(p.POTION), '[data-do="undo"]')
    expect(heap).to_have_attribute("data-card", top)


def test_benching_takes_one_click_and_attaching_or_evolving_two(sit):
    player = sit(position({"hand": [p.DUSKULL, p.FIRE, p.DRAKLOAK]}))
    player.press(hand(p.DUSKULL), hand(p.FIRE), pokemon(0, 3), hand(p.DRAKLOAK), pokemon(0, 2))
    expect(player.page.locator("#toast")).to_contain_text("evolves from Dreepy")
    player.press(pokemon(0, 1))
    page = player.page
    expect(page.locator("#near .bench .tile-name")).to_have_text(["Drakloak", "Budew", "Duskull"])
    expect(page.locator(f"{pokemon(0, 3)} .energy .symbol")).to_have_attribute("title", "Fire")
    expect(page.locator(".token.spent")).to_have_text(["Energy"])


def test_dragging_and_undo(sit):
    player = sit(position({"hand": [p.DUSKULL, p.FIRE]}))
    page = player.page
    for card, target in ((p.FIRE, pokemon(0, 2)), (p.DUSKULL, "#near .bench .vacancy")):
        page.drag_and_drop(hand(card), target)
        player.settle()
    expect(page.locator(f"{pokemon(0, 2)} .energy .symbol")).to_have_count(1)
    expect(page.locator(pokemon(0, 3))).to_have_attribute("data-card", p.DUSKULL)
    player.press('[data-do="undo"]', '[data-do="undo"]')
    assert player.spots("#hand .legal") == [f"hand:{p.DUSKULL}", f"hand:{p.FIRE}"]


def test_a_double_click_plays_one_card(sit):
    player = sit(position({"hand": [p.DUSKULL] * 3}))
    mouse, card = player.page.mouse, player.page.locator("#hand .card").nth(1).bounding_box()
    mouse.move(card["x"] + card["width"] / 4, card["y"] + 30)
    for click_count in (1, 2):
        mouse.down(click_count=click_count)
        mouse.up(click_count=click_count)
        player.settle()
    assert count(player, 0, "hand") == 2


def test_a_refusal_names_the_card_responsible(sit):
    start = position({"active": mon(p.BUDEW)}, {"hand": [p.SWITCH]})
    player = sit(start, lang="fr")
    player.press(ACTIVE, f'{ACTION}[data-verb="attack"]', hand(p.SWITCH))
    expect(player.page.locator("#toast")).to_contain_text("Rozbouton vous empêche")
    expect(player.page.locator("#far .note")).to_contain_text("Rozbouton")


def test_ending_the_turn_asks_only_while_an_attack_or_attachment_is_left(sit):
    player = sit(position(b={"active": mon(p.GOGOAT)}, a={"deck": [p.POTION] * 5}))
    page = player.page
    player.press(verb("end"))
    expect(page.locator("dialog.confirm")).to_contain_text("You can still attack.")
    player.press("dialog .confirm")
    player.press(hand(p.GRASS), pokemon(1, 1), verb("end"))
    expect(page.locator("#status")).to_contain_text("Turn 5")


def test_current_figures_stand_beside_the_printed_ones(sit):
    """Duskull is weak to Darkness; Air Balloon takes 2 from a Retreat Cost of 1."""
    zorua = mon("JTG 97", p.DARKNESS, p.BALLOON)
    player = sit(position({"active": zorua}, {"active": mon(p.DUSKULL)}))
    page = player.page
    player.press(ACTIVE)
    expect(page.locator("#inspector .attack-line s")).to_have_text("20")
    expect(page.locator("#inspector .attack-line mark")).to_have_text("40")
    expect(page.locator("#inspector .sheet-foot mark")).to_have_text("–")
    player.press(attack("Scratch"))
    expect(page.locator('#log [data-kind="damage"]')).to_contain_text("Weakness")


def test_the_list_of_moves_plays_by_keyboard(server, visit):
    page = visit(server.new_game(position=position({"hand": [p.DUSKULL]})))
    player = Keyboard(page)
    player.press('#tabs [data-pane="moves"]', '#moves [data-verb="play"]')
    expect(page.locator(pokemon(0, 3))).to_be_visible()
    expect(page.locator("#moves :focus")).to_have_count(1)


def test_a_coin_and_the_opponents_turn_are_played_out(sit):
    start = position({"hand": [p.HAMMER]}, {"hand": [p.NEMONA]}, coins="T")
    player = sit(start, opponent="random", speed="slow")
    page = player.page
    page.evaluate("""() => new MutationObserver(() => {
        window.staged = `${window.staged} ${document.querySelector("#stage").textContent}`;
    }).observe(document.querySelector("#stage"), { childList: true, subtree: true })""")
    player.press(hand(p.HAMMER), ACTIVE)
    assert "Tails" in page.evaluate("staged")
    player.hit(attack("Jet Headbutt"))
    page.wait_for_selector('[data-do="skip"]')
    expect(page.locator("#log")).to_contain_text("Turn 4")
    assert "−70" in page.evaluate("staged")
    page.evaluate("""document.querySelector('[data-do="skip"]')?.click()""")
    player.await_decision()
    expect(page.locator("#status")).to_contain_text("Turn 5")


@pytest.mark.parametrize("phone", [False, True])
def test_following_hints_wins_the_game(sit, phone):
    """Phantom Dive needs the Psychic Energy, and its 200 damage Knocks Out the last Pokémon."""
    mine = {"active": mon(p.DRAGAPULT, p.FIRE), "hand": [p.POTION, p.PSYCHIC]}
    player = sit(position(mine, {"bench": []}), "gentle", lang="fr", phone=phone)
    for expected in ("Énergie Psy", "Plongée Fantôme"):
        before = player.seq()
        player.press('[data-do="hint"]')
        expect(player.page.locator("#toast")).to_contain_text(expected)
        while player.seq() == before:
            player.press(".pointed")
        expect(player.page.locator(".pointed")).to_have_count(0)
    expect(player.page.locator("dialog.result")).to_be_visible()


def test_a_face_up_prize_card_is_drawn_face_up(sit):
    prizes = {"prizes": [p.POTION, p.BOSS, p.FIRE], "face_up": [1]}
    page = sit(position(prizes, prizes)).page
    for seat in (0, 1):
        expect(page.locator(f"{pile(seat, 'prizes')} .back")).to_have_count(2)
        expect(page.locator(f"{pile(seat, 'prizes')} .tile-name")).to_have_text("Boss's Orders")
