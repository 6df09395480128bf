"""Trainers, Energy, retreat and evolution."""

import pytest

from rules.cast import DRAGAPULT, DRAKLOAK, FOSSIL, GOGOAT, MUNKIDORI, OGERPON, SKIDDO
from story import DREEPY, LAPRAS, SNORLAX, board, mon, names

DEVOLUTION = "Technical Machine: Devolution"
PLAY_A_HALF = "play Legendary Summit [DLR 96]"
STUNFISK = mon("Stunfisk ex ASC 114", "F")  # Big Bite: 30, and no retreat


def test_r8_cards_are_played_with_their_latest_text():
    game = board(hand=["Super Rod"], discard=[DREEPY, LAPRAS, "R"]).play("play Super Rod", "R")
    assert game.offers("done")


def test_r17_energy_from_an_effect_leaves_the_attachment():
    game = board(active=OGERPON, hand="GR").play("use Teal Dance", "G")
    assert game.offers("attach Basic Fire Energy to active")


def test_r17_one_stadium_a_turn():
    game = board(hand=["Jamming Tower", "Gravity Mountain"]).play("play Jamming Tower")
    assert game.refusal("play Gravity Mountain") == "stadium_spent"


def test_r18_a_card_may_allow_itself_on_the_first_turn():
    assert board(turn=1, hand=["Carmine"]).offers("play Carmine")


def test_r19_a_trainer_reaches_the_discard_pile_only_once_resolved():
    game = board(hand=["Nest Ball"], deck=[DREEPY]).play("play Nest Ball")
    assert (game.me.hand, game.me.discard) == ([], [])
    assert game.play("Dreepy").me.discard == ["Nest Ball"]


def test_r20_one_tool_per_pokemon_which_stays_through_evolving_and_switching():
    game = board(
        active=SKIDDO, bench=[DREEPY], hand=["Rocky Helmet", "Air Balloon", GOGOAT, "Switch"]
    )
    game.play("attach Rocky Helmet to active")
    assert game.refusal("attach Air Balloon to active") == "has_tool"
    assert game.play("evolve Gogoat", "play Switch").me.bench[0].attached == ["Rocky Helmet"]


def test_r20_a_tool_is_not_an_item():
    game = board(active="Budew PRE 4", their_hand=["Air Balloon"]).play("attack Itchy Pollen")
    assert game.offers("attach Air Balloon")


def test_r21_a_stadium_sends_another_to_its_owners_discard_pile_but_not_a_namesake():
    game = board(their_stadium="Jamming Tower", hand=["Jamming Tower", "Gravity Mountain"])
    assert game.refusal("play Jamming Tower") == "same_stadium"
    game.play("play Gravity Mountain")
    assert (game.stadium, game.them.discard) == ("Gravity Mountain", ["Jamming Tower"])


def test_r21_each_player_may_use_a_stadium_once_a_turn():
    game = board(stadium="Artazon", deck=[DREEPY] * 3).play("use Artazon", "Dreepy")
    assert game.refusal("use Artazon") == "already_used"
    assert game.play("end").offers("use Artazon")


def test_r23_a_technical_machine_lends_its_attack_at_its_cost_for_one_turn():
    game = board(active=mon(SKIDDO, "", DEVOLUTION), hand="G")
    assert game.refusal("attack Devolution") == "attack_energy"
    assert game.play("attach Basic Grass Energy").offers("attack Devolution")
    assert game.play("end").me.discard == [DEVOLUTION]


def test_r23_p8_under_jamming_tower_it_lends_nothing_and_stays():
    game = board(active=mon(SKIDDO, "G", DEVOLUTION), stadium="Jamming Tower")
    assert not game.offers("attack Devolution")
    assert DEVOLUTION in game.play("end").me.active.attached


def test_r24_a_fossil_is_an_item_in_the_deck_and_a_basic_in_play():
    game = board(hand=["Nest Ball", FOSSIL], deck=[FOSSIL]).play("play Nest Ball")
    assert game.options == ["done"]
    fossil = game.play("done", f"play {FOSSIL}").me.bench[0]
    assert (fossil.hp, fossil.types) == (60, "C")


def test_r24_a_fossil_evolves_and_gives_a_prize_card():
    assert board(bench=[FOSSIL], hand=["Kabuto MEW 140"]).offers("evolve Kabuto")
    game = board(active=mon(SNORLAX, "GGGG"), their_active=FOSSIL, their_bench=[DREEPY])
    assert game.play("attack").me.prizes == 5


def test_r25_a_fossil_cannot_retreat_but_may_be_discarded_for_no_prize_card():
    game = board(active=FOSSIL, bench=[DREEPY])
    assert game.refusal("retreat") == "forbidden"
    game.play(f"use {FOSSIL}")
    assert (game.me.discard, game.me.active.name, game.them.prizes) == ([FOSSIL], "Dreepy", 6)


def test_r25_a_fossil_takes_no_condition_and_is_benched_like_a_basic():
    game = board(active=mon(MUNKIDORI, "PP"), their_active=FOSSIL).play("attack Mind Bend")
    assert game.them.active.conditions == []
    game = board(hand=[FOSSIL], stadium="Risky Ruins").play(f"play {FOSSIL}")
    assert game.me.bench[0].damage == 20


def test_r26_each_typed_symbol_needs_its_own_unit():
    assert not board(active=mon(DREEPY, "PP")).offers("attack Bite")
    assert board(active=mon(DREEPY, "RP")).offers("attack Bite")


def test_r27_energy_of_every_type_pays_any_one_symbol_and_is_not_basic():
    assert not board(active=mon(DREEPY, "", "Legacy Energy")).offers("attack Bite")
    assert board(active=mon(DREEPY, "P", "Legacy Energy")).offers("attack Bite")
    game = board(
        active=mon(MUNKIDORI, "", "Legacy Energy", damage=10),
        bench=[DREEPY],
        hand=["Energy Switch"],
    )
    assert game.offers("use Adrena-Brain")
    assert game.refusal("play Energy Switch") == "no_effect"


@pytest.mark.parametrize(
    ("picks", "left"), [(["Basic Grass Energy", "done"], "LL"), (["G", "L"], "L")]
)
def test_r28_two_energy_is_one_double_card_or_two_cards(picks, left):
    game = board(active=mon("Tapu Koko ASC 67", "LLG"), bench=["Meganium MEG 10"])
    assert game.play("attack Thunder Blast", *picks).me.active.attached == names(left)


def test_r29_energy_that_lands_where_it_cannot_be_is_discarded():
    drowzee = mon("Team Rocket's Drowzee DRI 79", "", "Team Rocket's Energy")
    game = board(bench=[drowzee], hand=["N's Plan", "Team Rocket's Energy"])
    assert game.refusal("attach Team Rocket's Energy to active") == "wrong_holder"
    game.play("play N's Plan")
    assert (game.me.active.attached, game.me.bench[0].attached) == ([], [])
    assert "Team Rocket's Energy" in game.me.discard


def test_r30_changes_to_a_cost_add_up_down_to_zero_and_free_overrides_them():
    heavy = {"their_active": mon(LAPRAS, "", "Gravity Gemstone")}
    assert board(active=mon(SNORLAX, "", "Air Balloon"), **heavy).me.active.retreat_cost == 2
    assert board(active=mon(SKIDDO, "", "Air Balloon")).me.active.retreat_cost == 0
    assert (
        board(active="N's Zekrom ASC 155", stadium="N's Castle", **heavy).me.active.retreat_cost
        == 0
    )


def test_r31_a_retreat_needs_a_bench_and_energy_and_the_newcomer_may_attack():
    assert board(active=mon(SKIDDO, "G")).refusal("retreat") == "bench_empty"
    assert board(active=SKIDDO, bench=[DREEPY]).refusal("retreat") == "retreat_energy"
    game = board(active=mon(SKIDDO, "G"), bench=[mon(DREEPY, "P")]).play("retreat")
    assert game.offers("attack Petty Grudge")


def test_r31_a_retreat_foiled_by_a_coin_is_spent():
    game = board(active=mon(SKIDDO, "G"), bench=[DREEPY], their_active="Goodra CRI 68", coins="T")
    game.play("retreat")
    assert (game.me.active.attached, game.refusal("retreat")) == (names("G"), "retreat_spent")


def test_r32_one_card_may_overpay_and_two_double_cards_may_pay_for_two():
    game = board(active=mon(GOGOAT, "", "Ignition Energy"), bench=[DREEPY]).play("retreat")
    assert game.me.discard == ["Ignition Energy"]
    game = board(active=mon(GOGOAT, "GG"), bench=["Meganium MEG 10"]).play("retreat")
    assert game.options == ["choose Basic Grass Energy", "done"]
    assert game.play("G").me.discard == names("GG")


def test_r33_a_switch_is_free_ignores_paralysis_and_leaves_the_retreat():
    game = board(
        active=mon(SNORLAX, conditions=["paralyzed"]), bench=[mon(DREEPY, "P")], hand=["Switch"]
    )
    assert game.play("play Switch").offers("retreat")


def test_r34_r57_leaving_the_active_spot_ends_attack_effects_and_keeps_damage():
    game = board(
        active=STUNFISK,
        their_active=mon(SKIDDO, "G"),
        their_bench=[DREEPY],
        their_hand=["Switch"] * 2,
    )
    assert game.play("attack Big Bite").refusal("retreat") == "forbidden"
    assert game.play("play Switch", "play Switch").offers("retreat")
    assert game.them.active.damage == 30


def test_r35_an_evolution_needs_the_exact_name():
    assert board(active=DREEPY, hand=[DRAGAPULT]).refusal("evolve Dragapult ex") == "wrong_name"


def test_r3_a_trainers_pokemon_evolves_only_within_its_line():
    game = board(active="Zorua SFA 31", hand=["N's Zoroark ex JTG 98"])
    assert game.refusal("evolve N's Zoroark ex") == "wrong_name"


def test_r36_evolving_ends_attack_effects_and_only_the_top_card_counts():
    game = board(
        active=STUNFISK, their_active=mon(SKIDDO, "GG"), their_bench=[DREEPY], their_hand=[GOGOAT]
    )
    game.play("attack Big Bite", "evolve Gogoat")
    assert game.offers("retreat")
    assert not game.offers("attack Vine Whip")


def test_r37_an_effect_evolves_at_once_unless_it_restates_the_limits():
    game = board(hand=[SKIDDO, "Salvatore"], deck=[GOGOAT]).play("play Skiddo", "play Salvatore")
    assert game.play("Gogoat").me.bench[0].name == "Gogoat"
    game = board(hand=[DREEPY, DRAGAPULT, "Rare Candy"]).play("play Dreepy")
    assert not game.offers("play Rare Candy")


def test_r38_devolving_keeps_damage_and_may_knock_out():
    game = board(
        active=mon(SKIDDO, "G", DEVOLUTION),
        their_active=mon(
            DRAGAPULT, "R", under=[DREEPY, DRAKLOAK], damage=80, conditions=["poisoned"]
        ),
        their_bench=[mon(GOGOAT, under=[SKIDDO], damage=60)],
    ).play("attack Devolution")
    active = game.them.active
    assert (active.name, active.damage, active.attached, active.conditions) == (
        "Drakloak",
        80,
        names("R"),
        [],
    )
    assert (game.them.discard, game.me.prizes) == (["Skiddo"], 5)


def test_r38_a_devolved_pokemon_does_not_evolve_again_that_turn():
    game = board(
        active=mon("Dusclops SFA 19", under=["Duskull SFA 18"]), hand=["Strange Timepiece"]
    )
    assert game.play("play Strange Timepiece").refusal("evolve Dusclops") == "just_entered"


def test_r39_an_evolution_put_straight_into_play_cannot_devolve():
    game = board(active=mon(SKIDDO, "G", DEVOLUTION), their_active=GOGOAT).play("attack Devolution")
    assert game.them.active.name == "Gogoat"


def test_r40_a_pokemon_returns_with_its_lower_stages_and_comes_back_new():
    hurt = mon(GOGOAT, "G", under=[SKIDDO], damage=50)
    game = board(bench=[hurt], hand=["Professor Turo's Scenario"])
    game.play("play Professor Turo's Scenario", "Gogoat")
    assert game.me.hand == names([SKIDDO, GOGOAT])
    assert "Basic Grass Energy" in game.me.discard
    assert game.play("play Skiddo").me.bench[0].damage == 0


def test_r41_a_swapped_pokemon_keeps_its_identity():
    used = mon(OGERPON, "G", damage=30, used=["Teal Dance"])
    game = board(active=used, hand=["Ogre's Mask", "G"], discard=[OGERPON])
    game.play("play Ogre's Mask")
    assert (game.me.active.damage, game.me.active.attached) == (30, names("G"))
    assert game.refusal("use Teal Dance") == "already_used"


def test_r41_swapping_out_and_back_does_not_renew_an_ability():
    used = mon(OGERPON, "G", used=["Teal Dance"])
    hand = ["Ogre's Mask", "Ogre's Mask", "G"]
    game = board(active=used, hand=hand, discard=["Wellspring Mask Ogerpon ex"])
    game.play("play Ogre's Mask", "play Ogre's Mask")
    assert game.refusal("use Teal Dance") == "already_used"


@pytest.mark.parametrize("hand", [["DLR 96"], ["DLR 96", "DLR 96"], ["DLR 96", "DLR 99"]])
def test_r22_half_a_stadium_needs_its_other_half(hand):
    assert board(hand=hand).refusal(PLAY_A_HALF) == "other_half"


def test_r22_two_halves_are_played_and_discarded_as_one_stadium():
    game = board(hand=["DLR 96", "DLR 97", "Artazon"], their_hand=["Artazon"])
    game.play(PLAY_A_HALF)
    assert (game.stadium, game.me.hand, game.me.discard) == ("Legendary Summit", ["Artazon"], [])
    assert not game.offers("play Artazon")
    game.play("end", "play Artazon")
    assert (game.stadium, game.me.discard) == ("Artazon", 2 * ["Legendary Summit"])


def test_r22_an_attack_discards_both_halves():
    game = board(active=mon("Landorus DLR 54", "FFF"), their_stadium="DLR 98")
    game.play("attack Gaia Crush")
    assert (game.stadium, game.them.discard) == (None, 2 * ["Legendary Trench"])
