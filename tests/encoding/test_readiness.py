"""What a Pokémon is shown to deal with the cards in hand, against the printed cards."""

from observed import option
from story import DARKRAI_EX, DREEPY, LAPRAS, SNORLAX, board, mon

DRAKLOAK = "Drakloak TWM 129"  # Dragon Headbutt: 70, for a Fire and a Psychic Energy
DRAGAPULT = "Dragapult ex TWM 130"  # Jet Headbutt: 70 for any Energy. Phantom Dive: 200, as above
OGERPON = "Teal Mask Ogerpon ex TWM 25"  # for GGG: 30, and 30 an Energy on both Active Pokémon
WOUNDED = mon(DARKRAI_EX, damage=10)  # 200 HP left


def ready(story, text):
    row = option(story, text)
    return row["ready_damage"], row["ready_prizes"], row["ready_to_win"]


def brought(story, text):
    row = option(story, text)
    return row["readies_damage"], row["readies_prizes"], row["readies_active"]


def facing(rival=WOUNDED, **keys):
    return board(their_active=rival, their_bench=[SNORLAX], **keys)


def test_an_energy_shows_the_attack_that_it_pays_for_once_the_pokemon_has_evolved():
    story = facing(active=mon(DRAKLOAK, "R"), hand=["P", "W", DRAGAPULT])
    assert ready(story, "attach Basic Psychic") == (20, 2, 0)
    assert brought(story, "attach Basic Psychic") == (13, 2, 1)
    assert ready(story, "attach Basic Water") == (7, 0, 0)
    assert brought(story, "attach Basic Water") == (0, 0, 0)


def test_an_energy_shows_the_damage_that_it_adds_to_an_attack_already_paid_for():
    story = facing(DRAGAPULT, active=mon(OGERPON, "GGG"), hand=["G"])
    assert ready(story, "attach") == (15, 0, 0)
    assert brought(story, "attach") == (3, 0, 1)


def test_an_evolution_counts_on_the_turns_attachment_only_until_it_is_made():
    story = facing(active=mon(DRAKLOAK, "R"), hand=["P", "W", DRAGAPULT], prizes=2)
    assert ready(story, "evolve") == (20, 2, 1)
    story.play("attach Basic Water Energy to active")
    assert ready(story, "evolve") == (7, 0, 0)  # R17: one attachment a turn


def test_a_pokemon_that_just_came_into_play_is_not_shown_evolved():
    story = facing(active=SNORLAX, hand=[DREEPY, DRAKLOAK, "P"]).play("play Dreepy")
    assert ready(story, "attach Basic Psychic Energy to bench 1") == (1, 0, 0)  # Petty Grudge


def test_a_pokemon_to_promote_shows_its_next_turn_with_the_hand():
    story = board(
        active=mon(LAPRAS, "WWW", damage=30),  # Surf does 80
        bench=[SNORLAX],
        hand=["W"],
        their_active=DREEPY,
        their_bench=[SNORLAX, mon(DRAKLOAK, "R")],
        their_hand=["P", DRAGAPULT],
    )
    story.play("attach Basic Water Energy to bench 1").play("attack Surf")
    assert option(story, "choose Drakloak", seat=1)["ready_prizes"] == 1
    assert option(story, "choose Snorlax", seat=1)["ready_prizes"] == 0


def test_a_card_to_fetch_shows_what_it_brings_unless_the_hand_has_one():
    keys = {"active": mon(DRAKLOAK, "RP"), "discard": [DRAGAPULT, DREEPY]}
    story = facing(hand=["Night Stretcher"], **keys).play("play Night Stretcher")
    assert brought(story, "choose Dragapult") == (13, 2, 1)
    assert brought(story, "choose Dreepy") == (0, 0, 0)
    story = facing(hand=["Night Stretcher", DRAGAPULT], **keys).play("play Night Stretcher")
    assert brought(story, "choose Dragapult") == (0, 0, 0)


def test_a_card_to_discard_shows_what_goes_with_it():
    story = facing(active=SNORLAX, bench=[mon(DRAGAPULT, "R")], hand=["Ultra Ball", "P", "W", "G"])
    story.play("play Ultra Ball")
    assert brought(story, "choose Basic Psychic") == (13, 2, 0)
    assert brought(story, "choose Basic Water") == (0, 0, 0)
