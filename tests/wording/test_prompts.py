"""A prompt tells the truth about how many cards there are, and whose."""

from dresseur.api.narration import effect_text
from story import DREEPY, attack, board, mon

DOUBLE = "Double Turbo Energy"


def test_energy_is_asked_for_by_units_when_the_cards_are_fewer():
    """R28. Bulky Bump discards 3 Energy, and these two cards provide 4."""
    coalossal = mon("Coalossal ASC 120", "", "Neo Upper Energy", DOUBLE)
    asked = board(active=coalossal, their_bench=[DREEPY]).play("attack Bulky Bump").decision
    assert "Choose 3 Energy in all" in asked.prompt("en")
    assert "Il faut 3 Énergies en tout" in asked.prompt("fr")


def test_no_more_energy_is_asked_for_once_a_card_has_paid_for_two():
    game = board(active=mon("Greninja ex TWM 106", "WW", DOUBLE), their_bench=[DREEPY])
    prompt = game.play("attack Mirage Barrage", DOUBLE).decision.prompt("en")
    assert "enough Energy" in prompt
    assert "Choose 2" not in prompt


def test_the_one_card_that_was_looked_at_is_one_and_has_an_owner():
    asked = board(hand=["Trekking Shoes"]).play("play Trekking Shoes").decision
    assert asked.labels("en")[0] == "Put that card into your hand."
    assert asked.labels("fr")[0] == "Mettez cette carte-là dans votre main."
    asked = attack("Chinchou PAF 20", "LL", "Shine On").decision
    assert asked.prompt("en").endswith("Put that card under your deck.")


def test_an_opposing_effect_says_that_its_owner_discards_their_own_hand():
    game = board(hand=["Amarys"]).play("play Amarys")
    (effect,) = game.game.view(1)["players"][0]["effects"]
    assert "your opponent discards their hand" in effect_text(effect, "en", 1)
    assert "votre adversaire défausse sa main" in effect_text(effect, "fr", 1)
