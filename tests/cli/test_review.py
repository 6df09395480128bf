import json
from pathlib import Path

import pytest

from dresseur.records.files import write_record
from reviewed import played, win_at_hand

LOG = (Path(__file__).parents[1] / "live_import" / "english.txt").read_text("utf-8")


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(write_record(played(win_at_hand(), "end")))
    return path


def test_json_has_the_chances_the_mistakes_and_the_players(dresseur, saved):
    saved.write_text(saved.read_text("utf-8"), "utf-16")
    found = json.loads(dresseur("review --json --jobs 1", saved).out)
    (mistake,) = found["mistakes"]
    assert (len(found["chances"]), found["chances"][0]) == (2, 1)
    assert (mistake["step"], mistake["seat"], mistake["played"]) == (1, 0, "end")
    assert mistake["better"] == "attach Basic Fire Energy to active"
    assert found["players"][0]["error"] == mistake["loss"] > 0
    assert set(found["players"][1]) == {"error", "luck"}


def test_the_table_and_the_page_tell_the_better_line_in_french(dresseur, saved, tmp_path):
    page = tmp_path / "review.html"
    ran = dresseur("review --lang fr --jobs 1", saved, "--html", page)
    for text in (ran.out, page.read_text("utf-8")):
        assert "Ada a manqué une victoire" in text
        assert "Morsure" in text
    assert "<b>Bob" not in page.read_text("utf-8")


def test_a_log_is_reviewed_from_standard_input(dresseur):
    opening = LOG[: LOG.index("Bob played Buddy")]
    ran = dresseur("review - --jobs 1", typed=opening)
    assert (ran.code, ran.err) == (0, "")
    assert "only guessed" in ran.out


def test_what_cannot_be_reviewed_is_refused_with_its_cause(dresseur, saved):
    assert "are for a log" in dresseur("review --deck grass", saved).err
    assert ".html" in dresseur("review --html list.txt", saved).err
    saved.write_bytes(saved.read_bytes()[:300])
    assert "cut short" in dresseur("review", saved).err
    assert "not a log" in dresseur("review -", typed="hello").err
    assert "several games" in dresseur("review -", typed=LOG + LOG.replace("Ada", "Cy")).err
    missing = "nowhere.txt cannot be read. There is no such file or folder.\n"
    assert dresseur("review nowhere.txt")[::2] == (2, missing)


def test_import_takes_several_logs_and_saves_those_it_can(dresseur, tmp_path):
    (tmp_path / "two.txt").write_text(f"{LOG}\n{LOG.replace('for 70', 'for 80')}", "utf-8")
    ran = dresseur("import nowhere.txt --json --data", tmp_path, tmp_path / "two.txt")
    missing, first, second = json.loads(ran.out)
    assert (ran.code, missing["verified"], first["verified"]) == (2, False, True)
    line = LOG.count("\n") + 2 + LOG[: LOG.index("for 70")].count("\n")
    assert second["problems"][0]["line"] == line
