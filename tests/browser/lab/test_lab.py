from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from browser.checks import assert_accessible, overflow, small_targets
from dresseur import Deck
from dresseur.lab.games import Outcome
from dresseur.lab.reports.tuning import tuning_report
from dresseur.lab.study import Entrant
from dresseur.lab.tuning import Tuning
from dresseur.records.documents import save_document
from dresseur.records.store import Store
from dresseur.web.lab.saved_reports import as_document

NAME = "<i>Mon</i> deck"
GAMES_TIMEOUT = 180_000  # ms: the lab's processes yield to those of every other test
CUT_OFF = """() => [...document.querySelectorAll(".scroller")]
    .filter((table) => table.checkVisibility() && table.scrollWidth > table.clientWidth + 1)
    .map((table) => table.innerText.slice(0, 60))"""
SPLIT_WORDS = """() => [...document.querySelectorAll(".report table:not(.wide) thead th")]
    .flatMap((heading) => [...heading.childNodes].filter((node) => node instanceof Text))
    .flatMap((text) => [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""


def box(page, name):
    return page.get_by_role("combobox", name=name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_matchup(page, games):
    page.get_by_label("Games in each matchup").fill(str(games))
    box(page, "Played by").select_option("random")
    press(page, "Start")


def shown_report(page):
    expect(page.locator(".report")).to_be_visible(timeout=GAMES_TIMEOUT)
    return page.locator(".report")


def assert_fits_a_phone(page):
    for fold in page.locator(".report summary").all():
        fold.click()
    assert_accessible(page)
    assert (overflow(page)[0], small_targets(page), page.evaluate(CUT_OFF)) == (0, [], [])
    assert page.evaluate(SPLIT_WORDS) == []


def test_a_visitor_compares_their_list_stops_early_and_replays_a_game(server, visit):
    page = visit(f"{server.url}/lab", lang="fr", phone=True)
    deck = {"name": NAME, "text": Deck.load("grass").to_live()}
    assert page.request.post(f"{server.url}/api/decks", data=deck).ok
    page.reload()
    page.get_by_role("radio", name="Comparer des listes").check()
    box(page, "Contre").select_option("")
    press(page, "Ajouter un adversaire")
    page.get_by_role("spinbutton", name="Poids").last.fill("2")
    page.get_by_label("Parties pour chaque liste").fill("10000")
    box(page, "Jouées par").select_option("random")
    press(page, "Lancer")
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.reload()
    page.wait_for_function("() => progress.value >= 20", timeout=GAMES_TIMEOUT)
    page.get_by_role("button", name="Arrêter").click()
    report = shown_report(page)
    expect(page.get_by_role("heading", name=NAME).first).to_be_visible()
    expect(report).to_contain_text("Arrêt avant la fin")
    expect(report).to_contain_text("le jeu de ces robots")
    expect(report.get_by_role("row").filter(has_text="50,0").first).to_be_visible()
    assert_fits_a_phone(page)

    with page.expect_download() as saving:
        page.get_by_role("link", name="HTML").click()
    saved = saving.value.path().read_text(encoding="utf-8")
    page.get_by_role("button", name="gagne").first.click()
    page.wait_for_url("**/replay/*")
    expect(page.locator("body")).to_contain_text("Robot")

    page.goto("about:blank")
    page.set_content(saved)
    expect(page.get_by_role("heading", level=1)).to_contain_text(NAME)
    assert_accessible(page)


def test_a_matchup_fits_a_phone_in_french(server, visit):
    page = visit(f"{server.url}/lab", lang="fr", phone=True)
    page.get_by_label("Parties").first.fill("4")
    box(page, "Jouées par").select_option("random")
    press(page, "Lancer")
    expect(shown_report(page)).to_contain_text("Intervalle")
    assert_fits_a_phone(page)


def test_the_form_is_as_it_was_left_after_a_reload_and_after_back(server, visit):
    page = visit(f"{server.url}/lab")
    expect(box(page, "Played by")).to_have_value("instinct")
    page.get_by_role("radio", name="Compare lists").check()
    press(page, "Add a list")
    press(page, "Add a list")
    page.get_by_role("button", name="Remove").first.click()
    box(page, "List").last.select_option("builtin:water")
    box(page, "Against").select_option("")
    page.get_by_role("spinbutton", name="Weight").last.fill("7")
    box(page, "Matches").select_option("3")
    read = "() => [...new FormData(lab)]"
    left = page.evaluate(read)
    assert len([name for name, _value in left if name == "deck"]) == 3 + 2

    page.reload()
    assert page.evaluate(read) == left
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Start")).to_be_enabled()
    assert page.evaluate(read) == left
    expect(page.get_by_label("Games for each list")).to_be_visible()


def test_two_tabs_keep_their_own_reports_and_one_can_be_deleted(server, visit):
    first = visit(f"{server.url}/lab")
    start_matchup(first, 2)
    shown_report(first)
    second = first.context.new_page()
    second.goto(f"{server.url}/lab")
    second.get_by_role("radio", name="Odds").check()
    second.get_by_label("Questions").fill("a Basic and a Supporter by turn 2")
    press(second, "Start")
    expect(shown_report(second)).to_contain_text("1+ Supporter by turn 2")

    first.reload()
    with first.expect_download() as saving:
        first.get_by_role("link", name="JSON").click()
    assert '"games": 2' in saving.value.path().read_text(encoding="utf-8")
    expect(first.locator("#reports li")).to_have_count(2)
    first.locator("#reports").get_by_role("button", name="Delete").last.click()
    expect(first.get_by_role("dialog")).to_contain_text("against")
    first.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(first.locator("#reports li")).to_have_count(1)
    expect(first.locator("#reports li")).to_contain_text("Odds of")


def test_stop_outlasts_a_loss_of_network(server, visit, console_errors):
    page = visit(f"{server.url}/lab")
    start_matchup(page, 50_000)
    stop = page.get_by_role("button", name="Stop")
    expect(stop).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("keeps trying")).to_be_visible()
    expect(stop).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("keeps trying")).to_be_hidden()
    stop.click()
    expect(shown_report(page)).to_contain_text("You stopped the games.")
    console_errors[:] = [said for said in console_errors if "DISCONNECTED" not in said]


def test_a_field_is_saved_and_another_tab_cannot_overwrite_it(server, visit, console_errors):
    page = visit(f"{server.url}/lab", phone=True)
    text = f"water = 3\n[Léa's] = 1.5\n{Deck.load('grass').to_live()}\nGood luck"
    file = {"name": "Club.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Open a field's file").set_input_files(file)
    expect(page.get_by_label("Name of the field")).to_have_value("Club")
    expect(page.locator("#notes")).to_contain_text("“Good luck” was not read as a card")
    assert_fits_a_phone(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("spinbutton", name="Weight").first.fill("9")
    press(other, "Save")
    other.wait_for_url("**/lab#fields")

    page.get_by_role("button", name="Remove").first.click()
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed or deleted elsewhere")
    page.get_by_label("Name of the field").fill("Léa alone")
    press(page, "Save as a new field")
    page.get_by_role("radio", name="Compare lists").check()
    box(page, "Against").select_option(label="Léa alone")
    press(page, "Add a list")
    page.get_by_label("Games for each list").fill("2")
    box(page, "Played by").select_option("random")
    press(page, "Start")
    expect(shown_report(page)).to_contain_text("Ranking of 3 lists")
    expect(shown_report(page)).to_contain_text("Léa's")
    assert_fits_a_phone(page)
    page.get_by_role("link", name="Club").click()
    expect(page.get_by_role("spinbutton", name="Weight").first).to_have_value("9")
    console_errors[:] = [said for said in console_errors if "409" not in said]


def tuning_that_finds_a_swap():
    """Its games are not played: the list always loses, and wins with any swap."""
    grass = Entrant.of_deck(Deck.load("grass"))
    study = Tuning(grass, [(grass, 1)], 200, ("greedy", "greedy"), 1)
    for series in study.rounds():
        for matchups, games, start in series:
            for number in range(start, games):
                ends = (Outcome(number, int(not one.in_place), "prizes", 9) for one in matchups)
                study.add(0, tuple(ends))
    return tuning_report(study)


def test_a_card_to_try_is_checked_and_a_tuned_list_is_saved_as_a_deck(
    server, visit, console_errors
):
    report = tuning_that_finds_a_swap()
    (folder,) = (word[7:] for word in server.process.args if word.startswith("--data="))
    with closing(Store(Path(folder))) as store:
        save_document(store, as_document("tuned", store.local_visitor, report, []))
    page = visit(server.own_url, lang="fr", phone=True)
    page.goto(f"{server.url}/lab/reports/tuned")
    page.get_by_role("radio", name="Régler une liste").check()
    page.get_by_label("Cartes à essayer").fill("Juge\nZzyzx")
    press(page, "Lancer")
    expect(page.get_by_role("alert")).to_contain_text("Zzyzx")
    console_errors[:] = [said for said in console_errors if "400" not in said]

    expect(shown_report(page)).to_contain_text("Remplacez")
    assert_fits_a_phone(page)
    page.locator("[data-list]").first.click()
    page.wait_for_url("**/decks/*")
    saved = page.locator("#text").input_value()
    assert Deck.parse(saved) == Deck.parse(report.data["swaps"][0]["list"]) != Deck.load("grass")
