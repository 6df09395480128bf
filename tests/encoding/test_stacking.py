"""What choosing the deck's top card is shown to do for an attack, against the printed cards."""

import pytest

from observed import option
from story import DARKRAI_EX, DREEPY, LAPRAS, SNORLAX, board, mon

SLOWKING = mon("Slowking SCR 58", "PP")  # Seek Inspiration: an attack of the deck's top card
METAGROSS = "Metagross CRI 61"  # Metallic Hammer: 300, even with no Metal Energy to discard
KYUREM = "Kyurem SFA 47"  # Trifrost: 110 to three Pokémon
ACADEMY = "Academy at Night"  # puts a card of the hand on top of the deck
CODEBREAKING = "Ciphermaniac's Codebreaking"  # puts two cards of the deck on top
GUMSHOOS = "Gumshoos MEG 110"  # trades a card of the hand for the top one


def at_the_academy(**keys):
    usual = {
        "active": SLOWKING,
        "stadium": ACADEMY,
        "hand": ["R", KYUREM, METAGROSS],
        "deck": ["R"] * 5,
        "their_active": DARKRAI_EX,  # 210 HP
        "their_bench": [SNORLAX],
    }
    return board(**{key: value for key, value in (usual | keys).items() if value is not None})


def test_each_card_for_the_top_shows_the_attack_that_it_lends():
    story = at_the_academy().play(f"use {ACADEMY}")

    def shown(card):
        row = option(story, f"choose {card}")
        return row["my_prizes_taken"], row["their_active_damage"], row["their_bench_damage"]

    assert shown("Metagross") == (2, 21, 0)
    assert shown("Kyurem") == (0, 11, 11)
    assert shown("Basic Fire") == (0, 0, 0)


@pytest.mark.parametrize(
    ("move", "keys"),
    [
        (f"use {ACADEMY}", {}),
        ("use Evidence Gathering", {"stadium": None, "bench": [GUMSHOOS]}),
    ],
)
def test_a_move_that_stacks_the_deck_shows_its_best_card(move, keys):
    row = option(at_the_academy(prizes=2, **keys), move)
    assert (row["adds_prizes"], row["adds_a_win"]) == (2, 1)
    assert option(at_the_academy(hand=["R", "W"], **keys), move)["adds_nothing"] == 1


def test_of_two_cards_for_the_top_the_first_is_the_one_that_counts():
    story = at_the_academy(stadium=None, hand=[CODEBREAKING], deck=["R", "W", "G", METAGROSS])
    story.play(f"play {CODEBREAKING}")
    assert option(story, "choose Metagross")["my_prizes_taken"] == 2
    story.play("Basic Fire Energy")
    assert option(story, "choose Metagross")["my_prizes_taken"] == 0


def test_a_retreat_shows_the_attack_that_stacking_would_then_allow():
    def prizes(stadium):
        bench = [DREEPY, SLOWKING]
        story = at_the_academy(active=mon(DREEPY, "R"), bench=bench, stadium=stadium)
        return option(story.play("retreat"), "choose Slowking")["my_prizes_taken"]

    assert (prizes(ACADEMY), prizes(None)) == (2, 0)


def test_a_new_target_is_compared_with_the_deck_stacked_either_way():
    story = at_the_academy(
        hand=["Boss's Orders", "R", METAGROSS],
        their_active=SNORLAX,
        their_bench=["Mega Kangaskhan ex MEG 104"],  # 300 HP, and 3 Prize cards
    )
    assert option(story, "play Boss")["adds_prizes"] == 3 - 1


def test_nothing_is_shown_where_no_attack_uses_the_top_card():
    story = at_the_academy(active=mon(LAPRAS, "WWW"))
    assert option(story, f"use {ACADEMY}")["adds_nothing"] == 0
    assert option(story.play(f"use {ACADEMY}"), "choose Metagross")["their_active_damage"] == 0


def test_a_pokemon_to_fetch_shows_the_attack_that_it_could_lend_from_the_top():
    story = at_the_academy(hand=["Poké Pad", "R"], deck=[METAGROSS, DREEPY, "R"])
    story.play("play Poké Pad")
    assert option(story, "choose Metagross")["adds_prizes"] == 2
    assert option(story, "choose Dreepy")["adds_prizes"] == 0
