import csv
import io
import json
import re

import pytest

from dresseur import Deck
from dresseur.bots.network.weights import SHIPPED
from dresseur.records.files import read_record

QUICK = "--seed 4 --jobs 1 --bots random"
BOT_PLAY = "This measures how these bots play"


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_sim_is_the_same_on_any_number_of_processes_and_adds_up(dresseur):
    line = "sim grass water --games 11 --seed 4 --bots greedy,random --json --jobs"
    found = json.loads(dresseur(line, 1).out)
    assert found == json.loads(dresseur(line, 2).out)
    assert (
        sum(found["wins"]) + found["ties"] == found["games"] == sum(found["turns"].values()) == 11
    )
    assert found["interval"][0] < found["rate"] <= found["interval"][1]
    halves = found["going_first"], found["going_second"]
    assert [sum(half["wins"]) + half["ties"] for half in halves] == [6, 5]
    assert [sum(ways.values()) for ways in found["ways"]] == found["wins"]
    assert found["wins"][0] > found["wins"][1]


def test_instinct_plays_unless_another_bot_or_a_weights_file_is_named(dresseur, tmp_path):
    line, file = "sim grass water --games 4 --seed 4 --json", tmp_path / "mine"
    found = json.loads(dresseur(line).out)
    assert (found["bots"], found["errors"]) == (["instinct", "instinct"], 0)
    file.write_bytes(SHIPPED.read_bytes())
    assert json.loads(dresseur(line, "--bots", file).out)["happenings"] == found["happenings"]
    file.write_bytes(SHIPPED.read_bytes()[:-9])
    assert "is damaged" in dresseur(line, "--bots", file).err


def test_three_decks_make_a_matrix(dresseur):
    found = json.loads(dresseur(f"sim grass water psychic --games 3 {QUICK} --json").out)
    matrix, last = found["matrix"], found["matchups"][2]
    assert (found["games"], last["decks"]) == (9, ["water", "psychic"])
    assert (matrix[1][1], matrix[1][2]) == (None, last["rate"])
    assert matrix[2][1] == pytest.approx(1 - last["rate"], abs=1e-5)
    assert found["overall"][2]["rate"] == pytest.approx(sum(matrix[2][:2]) / 2, abs=1e-5)


def test_a_narrow_terminal_cuts_no_figure(dresseur, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    out = dresseur(f"sim grass water psychic lightning grass --games 1 {QUICK}").out
    assert (
        len(
            re.findall(
                r" (?:0|50|100)\.0%", out.partition("Matrix")[2].partition("First attack")[0]
            )
        )
        == 5 * 4
    )


def test_a_list_does_no_better_than_itself_however_it_is_written(dresseur, tmp_path):
    copy = tmp_path / "copy.txt"
    lines = [line for line in Deck.load("grass").to_live().splitlines() if line[:1].isdigit()]
    copy.write_text("\r\n".join(reversed(lines)), encoding="utf-16")
    line = f"--against water=7,5% psychic=2.5 --games 8 {QUICK} --json"
    found = json.loads(dresseur("compare grass", copy, *line.split()).out)
    assert (found["verdict"], found["difference"]) == ("too_close", 0)
    assert found["interval"][0] == -found["interval"][1] < 0
    field = [(one["weight"], one["pairs"], one["difference"]) for one in found["field"]]
    assert field == [(0.75, 6, 0), (0.25, 2, 0)]


def test_a_list_that_cannot_attack_does_worse(dresseur):
    line = "compare - grass --against water --games 14 --seed 1 --jobs 1 --bots greedy,random"
    out = dresseur(line, typed="1 Skiddo SVI 11\n59 Water Energy").out
    assert out.startswith("Green Meadow does better than pasted list, by")


@pytest.mark.parametrize(
    "command", ["sim", "sim water", "compare water --games 2 --against psychic --", "deck odds"]
)
def test_a_lists_name_stays_text_in_every_output(dresseur, tmp_path, command):
    file, page = tmp_path / "=[red]&amp;,'x'.txt", tmp_path / "report.html"
    file.write_text(Deck.load("grass").to_live(), encoding="utf-8")
    words = [*command.split(), file]
    if command != "deck odds":
        words[1:1] = f"--games 2 {QUICK}".split()
        words += ["psychic"] if words[0] == "sim" else []
    where = 2 if command == "deck odds" else 1

    def output(*flags):
        return dresseur("", *words[:where], *flags, *words[where:]).out

    table, records = output("--html", page), rows(output("--csv"))
    html = page.read_text("utf-8")
    assert any(f"'{file.stem}" in record.values() for record in records)
    assert "=[red]&amp;amp;," in html
    assert "<svg" in html
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", html)
    if command != "deck odds":
        assert file.stem in table
        assert all(BOT_PLAY in text for text in (table, html, records[0]["note"], output("--json")))


def test_copies_of_a_list_are_ranked_level_against_a_fields_file(dresseur, tmp_path):
    (tmp_path / "club.txt").write_text("water = 3\npsychic\n")
    line = f"compare grass grass grass --games 4 {QUICK} --best-of 3 --json --field"
    found = json.loads(dresseur(line, tmp_path / "club.txt").out)
    assert (found["winner"], found["best_of"], found["games"]) == (None, 3, 12)
    assert [one["difference"] for one in found["ranking"]] == [0, 0, 0]
    assert [one["weight"] for one in found["field"]] == [0.75, 0.25]
    assert found["happenings"][0]["games"] >= 2 * 4


def test_tune_tries_the_card_that_is_named(dresseur):
    line = "tune - --against water --games 400 --seed 1 --jobs 1 --bots greedy,random --json --try"
    typed = "4 Skiddo SVI 11\n56 Water Energy"
    found = json.loads(dresseur(line, "Grass Energy", typed=typed).out)
    swaps = found["swaps"] + found["unconfirmed"]
    assert any("Basic Grass Energy SVE 1" in swap["in"] for swap in swaps)
    assert all(swap["interval"][0] > 0 for swap in found["swaps"])
    assert found["games"] == found["planned"]


def test_the_arena_rates_greedy_above_random(dresseur):
    ran = dresseur("arena random greedy --decks grass water --games 12 --seed 1 --jobs 1")
    assert ran.out.startswith("greedy has the highest rating: +")


def test_the_arena_does_not_rate_a_bot_that_finished_no_game(dresseur, tmp_path, monkeypatch):
    (tmp_path / "broken.py").write_text("class Bot:\n    def choose(self, seat): return 1 // 0\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("dresseur.records.database.default_folder", lambda: tmp_path)
    settings = "--decks grass --games 2 --seed 1 --jobs 1"
    ran = dresseur(f"arena broken:Bot random gentle {settings} --json")
    *rated, last = json.loads(ran.out)["ratings"]
    assert last == {"bot": "broken:Bot", "rating": None, "interval": None, "games": 0}
    assert sum(one["rating"] for one in rated) == 0  # they are measured from their mean
    assert "broken:Bot finished no game" in ran.err
    assert "(broken:Bot) against Green Meadow (random) failed" in ran.err
    assert dresseur(f"arena broken:Bot random {settings}").out.startswith("No game was finished")


@pytest.mark.parametrize(
    ("value", "bots"),
    [
        ("~/v1,2", ["~/v1,2", "~/v1,2"]),
        ("random, ~/v1,2", ["random", "~/v1,2"]),
        ("~/v1,2,random", ["~/v1,2", "random"]),
    ],
)
def test_a_weights_file_may_have_a_tilde_and_a_comma(dresseur, tmp_path, monkeypatch, value, bots):
    (tmp_path / "v1,2").write_bytes(SHIPPED.read_bytes())
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    found = json.loads(dresseur("sim grass water --games 2 --jobs 1 --json --bots", value).out)
    assert (found["bots"], found["errors"]) == (bots, 0)


def test_a_run_stopped_before_any_game_keeps_the_earlier_report(dresseur, tmp_path, monkeypatch):
    def interrupted(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("dresseur.lab.study.outcomes", interrupted)
    (tmp_path / "old.html").write_text("earlier")
    assert dresseur(f"sim grass water {QUICK} --html", tmp_path / "old.html").code == 130
    assert (tmp_path / "old.html").read_text() == "earlier"


def test_a_narrow_table_wraps_its_headings_before_its_names(dresseur, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert "Poffin Copain-Copain" in dresseur("deck odds dragapult --details --lang fr").out


def test_details_are_shown_on_request(dresseur):
    line = f"sim grass water --games 2 {QUICK}"
    assert "Dead in hand" not in dresseur(line).out
    assert "Dead in hand" in dresseur(line, "--details").out


def test_deck_odds_answers_a_question(dresseur):
    typed = "1 Skiddo SVI 11\n1 Judge\n58 Grass Energy"
    ran = dresseur("deck odds - --json --ask", "a Basic and a Supporter by turn 2", typed=typed)
    assert json.loads(ran.out)["questions"][0]["odds"] == 8 / 59


def test_deck_odds(dresseur):
    typed = "1 Skiddo SVI 11\n59 Grass Energy"
    found = json.loads(dresseur("deck odds - --json --turn 5", typed=typed).out)
    assert (found["mulligan"], found["turn"], found["cards"][0]["opening"]) == (53 / 60, 5, 1)
    french = dresseur("deck odds - --lang fr", typed=typed).out
    assert french.startswith("88,3\xa0% des mains sont une misère")
    assert "Cabriolaine" in french


def test_failed_games_are_counted_shown_and_saved(dresseur, tmp_path, monkeypatch):
    (tmp_path / "faulty.py").write_text(
        "class Bot:\n    def choose(self, seat): return 0 // (seat.view()['turn'] < 2)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("dresseur.records.database.default_folder", lambda: tmp_path)
    ran = dresseur("sim grass water --games 3 --seed 1 --jobs 1 --bots faulty:Bot,greedy")
    assert ran.code == 1
    assert "Failed: 3." in ran.out
    assert "ZeroDivisionError" in ran.out
    (folder,) = (tmp_path / "failed-games").iterdir()
    assert str(folder) in ran.err
    assert len(list(folder.iterdir())) == 6
    assert "faulty.py" in (folder / "1-game-1.txt").read_text()
    assert read_record((folder / "1-game-1.json").read_bytes()).steps[-1].events[-1]["turn"] == 2


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("sim grass water --json --csv", "--json and --csv"),
        ("sim grass water --jobs 2 --scheduler=", "--jobs and --scheduler"),
        ("sim grass water psychic --bots greedy,random", "takes one name"),
        ("sim grass water --html list.txt", "ends in .html"),
        ("sim grass water --html no/such/folder.html", "cannot be written"),
        ("sim grass water --html no/such/folder.html --lang fr", "ce dossier n'existe pas"),
        ("sim grass water --bots random,random,random", "takes two names"),
        ("sim" + 101 * " grass", "the limit is 100"),
        ("compare grass water", "--against DECK... is missing"),
        ("compare --against psychic grass water", "A is missing"),
        *(
            (f"compare grass water --against psychic={weight}", "a weight from")
            for weight in ("0", "-1", "nan", "inf", "", "much")
        ),
        ("compare grass water --field nowhere", "no file or built-in field named “nowhere”"),
        ("sim grass water --best-of 2", "one of: 1, 3"),
        ("sim grass water --bots nobody", "called nobody"),
        ("tune grass --try Zzyzx", "“Zzyzx” is not in the catalogue"),
        ("tune dragapult --try Drakloak", "5 cards named Drakloak"),
        ("arena greedy", "from 2 to 20 bots"),
        ("deck odds grass --ask Dreepy", "“Dreepy”: The list has no Dreepy"),
        ("deck odds grass --turn 48", "from 1 to 47"),
    ],
    ids=lambda text: text[:50],
)
def test_what_cannot_work_is_refused_before_any_game(dresseur, line, said):
    ran = dresseur(line)
    assert (ran.code, ran.out) == (2, "")
    assert said in ran.err


def test_a_matrix_of_few_games_names_no_best_deck(dresseur):
    out = dresseur(f"sim grass water psychic --games 2 {QUICK}").out
    assert "Too close to tell" in out
    assert "highest win rate" not in out
