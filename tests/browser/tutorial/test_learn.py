"""A newcomer who touches only what is framed, or the green button, gets through every lesson."""

import re

import pytest
from playwright.sync_api import expect

from browser.checks import assert_accessible, overflow, small_targets
from browser.players import ACTION, ACTIVE, Finger, Mouse, attack, hand, pokemon, tray, verb
from dresseur.tutorial import course
from dresseur.tutorial.reading import read

LESSONS = [key for part in ("basics", "advanced", "today") for key in course.chapters()[part]]
MOST_TOUCHES = 60
NEXT, GO_ON = '[data-guide="next"]', '[data-guide="go_on"]'
SHOWN = """() => {
    if (document.querySelector("#table")?.ariaBusy !== "false") return null;
    const middle = (element) => {
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return element.contains(document.elementFromPoint(x, y)) && [x, y];
    };
    const next = document.querySelector("#guide .primary");
    const target = next ?? document.querySelector(".pointed");
    return target && middle(target) && {
        text: document.querySelector("#guide p").textContent,
        last: ["go_on", "alone"].includes(next?.dataset.guide),
        at: middle(target),
    };
}"""


def start(page, server, key):
    url = page.request.post(f"{server.url}/api/learn/{key}").json()["url"]
    page.goto(server.url + url)


def follow_the_guide(page, touch, until=None):
    """Returns the texts that were shown. What is touched must be in sight, and not covered."""
    texts = {}
    for _ in range(MOST_TOUCHES):
        shown = page.wait_for_function(SHOWN).json_value()
        texts[shown["text"].removeprefix("✓")] = None
        if shown["last"] or (until and until in shown["text"]):
            return list(texts)
        touch(*shown["at"])
    raise AssertionError(f"no end after {list(texts)}")


@pytest.mark.parametrize(("lang", "phone"), [("fr", True), ("en", False)])
def test_every_lesson_is_played_to_its_end(server, visit, lang, phone):
    page = visit(server.url, lang, phone)
    touch = page.touchscreen.tap if phone else page.mouse.click
    page.click(".newcomer a")
    page.click("#upcoming")
    for key in LESSONS:
        lesson = read(course.source_of(key))
        expect(page.locator("#status b")).to_have_text(lesson.title.text(lang))
        assert follow_the_guide(page, touch) == [step.text.text(lang) for step in lesson.steps]
        assert overflow(page) == (0, 0), key
        with page.expect_navigation():
            page.click(GO_ON)
        if course.after(key) == course.FIRST_GAME:
            page.wait_for_selector('[data-purpose="start_active"]')
            start(page, server, course.after(course.FIRST_GAME))
    page.goto(server.url)
    page.get_by_role("link", name=re.compile("Continue the lessons|Continuer les leçons")).click()
    page.wait_for_url("**/learn")
    done = page.eval_on_selector_all(".done", "all => all.map(one => one.dataset.start)")
    assert done == LESSONS
    assert page.get_attribute("#upcoming", "data-start") == course.FIRST_GAME
    assert_accessible(page)


def test_a_wrong_move_is_answered_with_its_reason(server, visit):
    page = visit(server.url)
    start(page, server, "energy")
    player = Mouse(page)
    player.press(hand("SVE 1"), pokemon(0, 0))
    expect(page.locator("#toast")).to_contain_text("Read the message")
    player.press(NEXT, "#answers .button", verb("end"))
    expect(page.locator("#toast")).to_contain_text("That would end your turn")
    player.press(hand("SVE 1"), pokemon(0, 1))
    expect(page.locator("#toast")).to_contain_text("start with the Grass one on Pinsir")
    assert player.seq() == 1
    assert_accessible(page)


def test_a_puzzle_is_failed_then_hinted_then_shown(server, visit):
    page = visit(server.url, phone=True)
    start(page, server, "make-way")
    player = Finger(page)
    player.press(ACTIVE, attack("Vine Whip"))
    expect(page.locator("#guide")).to_contain_text("you have not won")
    assert small_targets(page) == []
    player.press('[data-guide="again"]', '[data-guide="hint"]')
    expect(page.locator("#guide")).to_contain_text("on the Bench")
    with page.expect_navigation():
        player.hit('[data-guide="show"]')
    player.press('[data-guide="hide"]')
    expect(page.locator(".pointed")).to_have_count(0)
    player.press('[data-guide="show"]')
    assert follow_the_guide(page, page.touchscreen.tap)[-1].startswith("That was the solution")
    assert 'class="button done"' not in page.request.get(f"{server.url}/learn").text()
    with page.expect_navigation():
        player.hit('[data-guide="alone"]')
    expect(page.locator('[data-guide="hint"]')).to_be_visible()


def double_tap(page, selector):
    Finger(page)
    box = page.locator(selector).bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#shield")).to_be_hidden()


def test_a_double_tap_counts_once(server, visit):
    page = visit(f"{server.url}/exercise/drawing", phone=True)
    double_tap(page, NEXT)
    second = read(course.source_of("drawing")).steps[1]
    expect(page.locator("#guide p")).to_have_text(second.text.text("en"))
    page.goto(f"{server.url}/exercise/make-way")
    puzzle = page.url
    double_tap(page, '[data-guide="hint"]')
    expect(page.locator("#guide")).to_contain_text("on the Bench")
    assert page.url == puzzle


def test_a_link_gives_each_pupil_a_copy_of_their_own(server, visit):
    teacher = visit(f"{server.url}/learn")
    teacher.click(".teachers summary")
    teacher.fill("#pasted", course.source_of("retreat"))
    teacher.click("#hand-out")
    link = teacher.locator(".copyable input").input_value()
    assert_accessible(teacher)
    first = visit(link)
    follow_the_guide(first, first.mouse.click, until="Pinsir is now Active")
    second = visit(link)
    expect(second.locator("#guide")).to_contain_text("Skiddo is badly hurt")
    Mouse(second).press("#open-menu", 'dialog button:text("Link for pupils")')
    expect(second.get_by_role("textbox", name="Link for pupils")).to_have_value(
        re.compile(r"/exercise/\w+")
    )


def test_on_a_phone_the_coach_leaves_the_cards_on_offer_in_sight(server, visit):
    mine = {"active": {"card": "PAR 43"}, "hand": ["SVI 181"], "deck": ["SVI 11", "PRE 3"] * 4}
    position = {"a": mine, "b": {"active": {"card": "DRI 30"}}}
    page = visit(server.new_game("self", position=position), "fr", phone=True, coach=True)
    Finger(page).press(hand("SVI 181"))
    if page.locator(ACTION).count():
        Finger(page).press(ACTION)
    expect(page.locator("#guide")).to_be_visible()
    page.locator(tray("SVI 11")).tap(trial=True)
    guide, card = (page.locator(one).bounding_box() for one in ("#guide", tray("SVI 11")))
    assert guide["y"] + guide["height"] <= card["y"]


def test_the_coach_says_a_rule_once_and_can_be_turned_off(server, visit):
    mine = {"active": {"card": "PAR 43", "attached": ["SVE 3"] * 2}, "hand": ["SVE 3"]}
    position = {"a": mine, "b": {"active": {"card": "DRI 30"}}}
    page = visit(server.new_game("self", position=position), coach=True)
    player, guide = Mouse(page), page.locator("#guide")
    for words in ("Your turn!", "Attach one Energy", "You can attack"):
        expect(guide).to_contain_text(words)
        player.press('[data-guide="got_it"]')
    page.reload()
    player.settle()
    expect(guide).to_be_hidden()
    player.press(ACTIVE, attack("Chilly"))
    expect(page.locator("dialog")).to_contain_text("You have not attached an Energy")
    player.press("dialog .confirm")
    expect(guide).to_contain_text("Weakness!")
    player.press("#open-menu", '[name="coach"]')
    expect(guide).to_be_hidden()


def test_against_a_strong_bot_the_coach_waits_to_be_asked(server, visit):
    position = {"a": {"active": {"card": "PAR 43"}}, "b": {"active": {"card": "DRI 30"}}}
    page = visit(server.new_game("expert", position=position), coach=True)
    Mouse(page).press("#open-menu")
    expect(page.locator("#guide")).to_be_hidden()
    expect(page.get_by_label("Coach", exact=True)).not_to_be_checked()
    page.get_by_label("Coach", exact=True).check()
    expect(page.locator("#guide")).to_contain_text("Your turn!")


def test_the_reference_cards_are_one_click_away_and_print_on_one_page(server, visit):
    page = visit(server.new_game(), "fr")
    Mouse(page).press("#open-reference")
    expect(page.locator("dialog section h2")).to_have_text(
        ["Votre tour", "États Spéciaux", "Lexique français-anglais"]
    )
    assert_accessible(page)
    page.goto(server.url + page.get_attribute("dialog a", "href"))
    expect(page.locator(".reference-cards ul").first).to_have_css("list-style-type", "disc")
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "20mm")
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper, margin=margin).count(b"/Type /Page\n") == 1, paper


def test_a_teacher_pastes_a_faulty_file_then_opens_a_good_one(server, visit, console_errors):
    page = visit(f"{server.url}/learn")
    source = course.source_of("retreat")
    page.click(".teachers summary")
    page.fill("#pasted", source.replace("PRE 3", "PRE 999"))
    page.click("#open")
    expect(page.locator("#problem")).to_contain_text("position.a.bench[0].card")
    assert "400" in console_errors.pop()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": source.encode("utf-16")}
    page.set_input_files("#file", file)
    expect(page.locator("#guide")).to_contain_text("Skiddo is badly hurt")
