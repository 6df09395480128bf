import pytest

from dresseur.decks.search import search_cards


@pytest.mark.parametrize(
    "query",
    [
        "Dragapult ex",
        "lanssorien",
        "ex DRAGAP",
        "plongee fantome",
        "phantom dive",
        "phantomdive",
        "twm 130",
        "MCR 130/167",
        "Dragapult ex PRE 073",
    ],
)
def test_a_card_is_found_by_name_attack_or_print_in_either_language(query):
    assert "TWM 130" in [facts.prints[0] for facts in search_cards(query)]


def test_a_whole_name_comes_first():
    names = [facts.name for facts in search_cards("switch")]
    assert names[0] == "Switch"
    assert "Energy Switch" in names


@pytest.mark.parametrize(("query", "name"), [("ysw", "Energy Switch"), ("tomdi", "Dragapult ex")])
def test_a_word_is_not_found_across_two(query, name):
    assert name not in [facts.name for facts in search_cards(query)]


@pytest.mark.parametrize("query", ["", " ", "?!", "zzzz", "TWM 999", 300 * "a "])
def test_nothing_is_found(query):
    assert search_cards(query) == []


def test_a_name_is_not_dropped_for_another_cards_print():
    assert [card.name for card in search_cards("Dreepy TWM 129")][:2] == ["Drakloak", "Dreepy"]
    assert len(search_cards("Dreepy TWM 128")) == 1
