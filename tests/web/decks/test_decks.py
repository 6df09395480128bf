import pytest

from dresseur import Card, Deck
from dresseur.decks.builtin import built_in_decks


@pytest.fixture
def check(server):
    def checked(text, lang="en", **edit):
        body = {"text": text, "edit": edit or None}
        return server.http.post(f"/api/decks/check?lang={lang}", json=body).json()

    return checked


def test_each_line_gets_a_verdict_and_a_misspelt_one_its_correction(check):
    text = "Pokémon: 2\n4 Dreepy TWM 128\n\n3 Drakloek\n5 Ultra Ball\n1 Miraidon ex SVI 81\n"
    verdict = check(text)
    lines = {line["number"]: line for line in verdict["lines"]}
    assert [line["verdict"] for line in lines.values()] == [
        "heading",
        "card",
        "unknown",
        "card",
        "card",
    ]
    assert lines[4]["suggestions"][0] == "TWM 129"
    assert [remark["bars"] for remark in lines[5]["remarks"]] == [True]  # R2
    assert lines[6]["remarks"][0]["bars"] is False  # R5 holds in Standard only
    assert (verdict["size"], verdict["ready"], verdict["live"]) == (13, False, None)
    fixed = check(text, line=4, card="TWM 129")["text"]
    assert fixed == text.replace("Drakloek", "Drakloak TWM 129")


def test_adding_and_removing_cards_keeps_the_other_lines(check):
    text = "# mine\n1 Ultra Ball MEG 131\n2 Mystery\nTotal Cards: 3"
    more = check(text, card="SVI 196", change=1)["text"]
    assert more == "# mine\n2 Ultra Ball MEG 131\n2 Mystery\n"
    assert check(text, card="SVI 196", change=-1)["text"] == "# mine\n2 Mystery\n"
    assert check("", "fr", card="TWM 128", change=1)["text"] == "1 Fantyrm TWM 128\n"
    assert check("Pokémon: 1\n1 Dreepy TWM 128", card="TWM 128", change=-1)["size"] == 0
    assert check(text, line=9)["code"] == check(text, card="XYZ 1")["code"] == "bad_message"


def test_the_export_is_the_same_deck_in_lives_format(check):
    verdict = check(built_in_decks()["dragapult"].text(), "fr")
    assert (verdict["ready"], verdict["standard"]) == (True, True)
    assert verdict["live"].startswith("Pokémon: ")
    assert Deck.parse(verdict["live"]) == Deck.load("dragapult")


def test_a_file_is_read_whatever_its_encoding(server):
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        answer = server.http.post("/api/decks/text", content="4 Énergie Feu".encode(encoding))
        assert answer.json() == {"text": "4 Énergie Feu"}
    assert "empty" in server.http.post("/api/decks/text", content=b"").json()["text"]
    assert "not plain text" in server.http.post("/api/decks/text", content=b"%PDF").json()["text"]


@pytest.mark.parametrize(
    ("query", "among", "not_among"),
    [
        ({"name": "dispareptil"}, "TWM 129", "TWM 128"),
        ({"name": "energie feu"}, "SVE 2", "SVE 1"),
        ({"name": "miraidon ex"}, "SVI 81", "TWM 128"),
        ({"name": "miraidon ex", "standard": "on"}, "TEF 122", "SVI 81"),
        ({"name": "ball", "text": "defaussez"}, "SVI 196", "SVI 181"),
        ({"name": "ball", "text": "bench"}, "SVI 181", "SVI 196"),
        ({"kind": "Basic Energy", "type": "W"}, "SVE 3", "SVE 2"),
    ],
)
def test_search(server, query, among, not_among):
    answer = server.http.get("/api/search", params=query).json()
    assert among in answer["found"]
    assert not_among not in answer["found"]
    assert set(answer["cards"]) == set(answer["found"])


def test_a_count_changes_on_the_print_that_was_clicked_and_the_line_keeps_its_words(check):
    text = "2 Ultra Ball SVI 196\n1 Ultra Ball BRS 150 # old\n1 Ultra Ball MEG 131\n"
    assert check(text, card="SVI 196", print="SVI 196", change=-1)["text"] == "1" + text[1:]
    more = check(text, card="SVI 196", print="BRS 150", change=1)["text"]
    assert more == text.replace("1 Ultra Ball BRS", "2 Ultra Ball BRS")
    gone = check(text, card="SVI 196", print="PAF 91", change=-1)["text"]
    assert gone == text


@pytest.mark.parametrize(
    "text",
    [
        "4 Dreepy TWM 128 3 Drakloek TWM 999 2 Ultra Ball MEG 131",
        "Name,Set,Number,Count\nDreepy,TWM,128,4\nDrakloek,TWM,999,3\nUltra Ball,MEG,131,2",
    ],
)
def test_editing_a_run_on_list_or_a_sheet_drops_no_other_card(check, text):
    def copies(verdict):
        return {line["card"]: line["copies"] for line in verdict["lines"] if line["copies"]}

    assert copies(check(text, card="TWM 128", change=-1)) == {"TWM 128": 3, None: 3, "SVI 196": 2}
    [wrong] = [line for line in check(text)["lines"] if line["verdict"] == "unknown"]
    fixed = check(text, line=wrong["number"], words=wrong["text"], card="TWM 129")
    assert copies(fixed) == {"TWM 128": 4, "TWM 129": 3, "SVI 196": 2}


def test_the_export_keeps_an_older_print_and_owns_up_to_one_that_it_replaces(check):
    verdict = check("1 Ultra Ball BRS 150\n1 Ultra Ball SVALT 12\n2 Nest Ball SVI 12\n1 Potion")
    assert "1 Ultra Ball BRS 150\n1 Ultra Ball SVALT 12\n2 Nest Ball SVI 181" in verdict["live"]
    assert [line["replaced"] for line in verdict["lines"]] == [False, False, True, False]


def test_decks_get_names_of_their_own_and_a_stale_save_is_refused(server):
    def save(**deck):
        return server.http.post("/api/decks", json={"text": "1 Potion", **deck}).json()

    first = save(name="Mine")
    assert [save(name=name)["name"] for name in ("mine", "Mine (2)")] == ["mine (2)", "Mine (3)"]
    assert save(**first, text="2 Potion")["name"] == "Mine"
    assert save(**first, text="3 Potion")["code"] == "conflict"
    assert "2 Potion" in server.http.get(f"/decks/{first['id']}").text


def test_with_no_name_the_search_offers_the_most_played_first(server):
    found = server.http.get("/api/search", params={"kind": "Supporter"}).json()["found"]
    assert Card.find("PAL 172").id in found[:3]  # Boss's Orders


def test_a_much_played_card_comes_first_from_any_word_of_its_name(server):
    found = server.http.get("/api/search", params={"name": "ball"}).json()["found"]
    assert Card.find(found[0]).name == "Ultra Ball"


def test_a_list_is_judged_and_cards_are_found_in_the_format_of_2024(server, check):
    text = "4 Arceus V BRS 122\n56 Basic Water Energy"
    assert [check(text)[key] for key in ("format", "legal", "standard")] == [
        "standard-2024",
        True,
        False,
    ]
    today = server.http.post("/api/decks/check", json={"text": text, "format": "standard"}).json()
    assert (today["legal"], today["ready"]) == (False, True)
    found = {
        name: server.http.get(f"/api/search?name=arceus+v&format={name}").json().get("found")
        for name in ("standard", "standard-2024", "nonsense")
    }
    assert "BRS 122" in found["standard-2024"]
    assert "BRS 122" not in found["standard"]
    assert found["nonsense"] is None


def test_remarks_outlast_the_last_card(check):
    verdict = check("1 Dreepy TWM 128\nBonne chance !", card="TWM 128", change=-1)
    assert (verdict["size"], verdict["text"]) == (0, "# Bonne chance !\n")


def test_a_card_is_added_above_a_closing_remark(check):
    verdict = check("1 Skiddo SVI 11\n58 Grass Energy\n\nBonne chance !", card="TWM 128", change=1)
    assert verdict["ready"]
    assert verdict["text"].endswith("1 Dreepy TWM 128\n\nBonne chance !\n")
