"""The position notation."""

import json
import re
import tomllib

import numpy as np
import pytest

from dresseur import Game, PositionError

EXAMPLE = """
turn = 3
stadium = { card = "TWM 153", owner = "b" }
coins = "HT"

[a]
active = { card = "TWM 130", damage = 30, attached = ["SVE 2", "SVE 5"], conditions = ["poisoned"] }
bench = [{ card = "TWM 128" }]
hand = ["MEG 131"]
deck = ["SVE 2", "TWM 129"]
prizes = 6

[b]
active = { card = "SVI 11" }
"""


def test_a_position_is_read_with_its_defaults():
    game = Game.from_position(tomllib.loads(EXAMPLE))
    position = game.position()
    assert (game.decision.seat, game.decision.kind) == (0, "main")
    assert position["a"]["deck"] == ["SVE 2", "TWM 129"]
    assert position["a"]["active"]["conditions"] == ["poisoned"]
    assert (len(position["b"]["deck"]), len(position["b"]["prizes"])) == (20, 6)
    assert Game.from_position(position).position() == position


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ('"TWM 128"', '"TWM 999"', "a.bench[0].card"),
        ('"TWM 128"', '"SVE 1"', "a.bench[0].card"),
        ('"TWM 128" }', '"TWM 128", conditions = ["asleep"] }', "a.bench[0].conditions"),
        ("damage = 30", "damage = 35", "a.active.damage"),
        ("damage = 30", "damages = 30", "a.active.damages"),
        ('["poisoned"]', '["asleep", "confused"]', "a.active.conditions"),
        ('["poisoned"]', '["dizzy"]', "a.active.conditions[0]"),
        ('"SVE 5"]', '"MEG 131"]', "a.active.attached[1]"),
        ('hand = ["MEG 131"]', 'hand = "MEG 131"', "a.hand"),
        ('hand = ["MEG 131"]', f"hand = {['SVE 1'] * 55}", "a"),
        ("prizes = 6", "prizes = 0", "a.prizes"),
        ("turn = 3", 'turn = "3"', "turn"),
        ('"HT"', '"HxT"', "coins"),
        ('"TWM 153"', '"TWM 128"', "stadium.card"),
        ('active = { card = "SVI 11" }', "", "b.active"),
        ('active = { card = "SVI 11" }', 'active = "SVI 11"', "b.active"),
    ],
)
def test_a_fault_is_named_by_its_place(old, new, place):
    with pytest.raises(PositionError) as raised:
        Game.from_position(tomllib.loads(EXAMPLE.replace(old, new)))
    assert raised.value.place == place
    assert raised.value.text("fr") != raised.value.text("en")


def test_only_a_main_decision_has_a_position():
    game = Game.from_position(tomllib.loads(EXAMPLE.replace('"MEG 131"', '"SVI 181"')))
    game.choose("play Nest Ball")
    with pytest.raises(ValueError, match="main decision"):
        game.position()


@pytest.mark.parametrize("turn", [1, 2])
def test_a_last_attack_survives_a_round_trip_in_the_first_turns(turn):
    position = tomllib.loads(EXAMPLE) | {"turn": turn}
    position["a"]["last_attack"] = {"card": "TWM 130", "name": "Jet Headbutt"}
    position["a"]["active"]["last_attack"] = {"name": "Jet Headbutt"}
    written = Game.from_position(position).position()
    assert written["a"]["active"]["last_attack"]["name"] == "Jet Headbutt"
    assert Game.from_position(written).position() == written


def test_ids_go_on_past_four_digits():
    position = tomllib.loads(EXAMPLE.replace('"MEG 131"', '"TWM 128"')) | {"last_id": 9999}
    game = Game.from_position(position)
    game.choose("play Dreepy")
    again = Game.from_position(game.position())
    assert again.view(0)["players"][0]["bench"][1]["id"] == 10_000


@pytest.mark.parametrize("thirty", [np.int64(30), 30.0])
def test_a_whole_number_of_another_type_is_read(thirty):
    position = tomllib.loads(EXAMPLE)
    position["a"]["active"]["damage"] = thirty
    assert json.dumps(Game.from_position(position).position()["a"]["active"]["damage"]) == "30"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"conditions": [None]}, "conditions[0]: this item is empty"),
        ({"card": None}, "a card is needed here"),
        ({"locking": "false"}, "expected true or false"),
        ({"damage": True}, "expected a whole number"),
        ({"damage": 10.5}, "expected a whole number"),
        ({"attached": 201 * ["SVE 1"]}, "at most 200 items"),
        ({"card": 10_001 * "x"}, "at most 10000 characters"),
        ({"card": 10_000 * "x"}, "no card is printed as"),
        ({10_000 * "x": 1}, "unknown key"),
    ],
)
def test_a_refusal_is_short_and_names_its_cause(keys, cause):
    position = tomllib.loads(EXAMPLE)
    position["a"]["active"] |= keys
    with pytest.raises(PositionError, match=re.escape(cause)) as raised:
        Game.from_position(position)
    assert len(str(raised.value)) < 300


def test_any_number_of_coins_may_be_scripted():
    """As in release 0.1.0, whose positions must open."""
    coins = "HT" * 50_000
    position = tomllib.loads(EXAMPLE) | {"coins": coins}
    assert Game.from_position(position).position()["coins"] == coins


def test_spaces_in_a_print_and_the_case_of_coins_do_not_matter():
    typed = EXAMPLE.replace('"TWM 130"', '" TWM\xa0130 "').replace('"HT"', '"ht"')
    positions = [Game.from_position(tomllib.loads(text)).position() for text in (typed, EXAMPLE)]
    assert positions[0] == positions[1]


def test_a_pokemon_without_an_id_takes_none_that_a_later_one_has():
    a = {"active": {"card": "SVI 11", "id": 1}, "bench": [{"card": "SVI 11"}]}
    position = Game.from_position({"a": a, "b": {"active": {"card": "SVI 11", "id": 2}}}).position()
    assert position["a"]["bench"][0]["id"] not in (1, 2)


def test_sudden_death_has_one_prize_card_by_default():
    side = {"active": {"card": "SVI 11"}}
    game = Game.from_position({"rules": "sudden_death", "a": side, "b": side})
    assert len(game.position()["a"]["prizes"]) == 1


@pytest.mark.parametrize(
    ("side", "said"),
    [({"hand": "SVE 1"}, "in square brackets"), ({"hand": ["SVE 1"] * 40}, "with no “deck”")],
)
def test_a_fault_of_a_side_names_its_true_cause(side, said):
    active = {"active": {"card": "SVI 11"}}
    with pytest.raises(PositionError, match=said):
        Game.from_position({"a": active | side, "b": active})
