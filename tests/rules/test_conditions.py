"""Special Conditions, the end of a turn and Checkup."""

import pytest

from rules.cast import FEZANDIPITI, FROSLASS, GOGOAT, MUNKIDORI, SKIDDO
from story import DREEPY, LAPRAS, SNORLAX, board, mon

TANGELA = mon("Erika's Tangela ASC 7", "GG")  # Paralyzes on heads
FOONGUS = mon("Foongus BLK 10", "G")  # Poisons
ALL_THREE = ["burned", "confused", "poisoned"]


def skiddo(*conditions, **keys):
    return mon(SKIDDO, "G", conditions=list(conditions), **keys)


def test_q37_q38_going_to_the_bench_or_evolving_cures_everything():
    game = board(active=skiddo(*ALL_THREE), bench=[DREEPY]).play("retreat")
    assert game.me.bench[0].conditions == []
    game = board(active=skiddo(*ALL_THREE), hand=[GOGOAT]).play("evolve Gogoat")
    assert game.me.active.conditions == []


def test_q39_q44_r63_poison_hurts_both_sides_at_every_checkup():
    game = board(active=skiddo("poisoned"), their_active=skiddo("poisoned")).play("end", "end")
    assert (game.me.active.damage, game.them.active.damage) == (20, 20)


@pytest.mark.parametrize(("coin", "left"), [("H", []), ("T", ["asleep"])])
def test_q40_sleep_ends_on_heads(coin, left):
    assert board(active=skiddo("asleep"), coins=coin).play("end").me.active.conditions == left


@pytest.mark.parametrize(("coin", "left"), [("H", []), ("T", ["burned"])])
def test_q41_a_burn_costs_two_counters_then_ends_on_heads(coin, left):
    active = board(active=skiddo("burned"), coins=coin).play("end").me.active
    assert (active.damage, active.conditions) == (20, left)


@pytest.mark.parametrize(("coin", "mine", "theirs"), [("H", 0, 10), ("T", 30, 0)])
def test_q42_confusion_flips_before_the_attack(coin, mine, theirs):
    game = board(active=skiddo("confused"), coins=coin).play("attack Vine Whip")
    assert (game.me.active.damage, game.them.active.damage, game.turn) == (mine, theirs, 4)


def test_q43_q46_p15_paralysis_replaces_confusion_and_lasts_through_its_owners_turn():
    game = board(active=TANGELA, their_active=mon(SNORLAX, conditions=["confused"]), coins="H")
    assert game.play("attack Bind").them.active.conditions == ["paralyzed"]
    assert game.play("end").them.active.conditions == []


@pytest.mark.parametrize("condition", ["asleep", "burned", "confused", "paralyzed", "poisoned"])
def test_q45_r42_only_sleep_and_paralysis_forbid_retreating_and_attacking(condition):
    game = board(active=skiddo(condition), bench=[DREEPY])
    expected = condition if condition in ("asleep", "paralyzed") else None
    assert (game.refusal("retreat"), game.refusal("attack Vine Whip")) == (expected, expected)


def test_q46_q47_burn_and_poison_combine_with_a_third_and_are_told_apart_from_damage():
    sick = mon(LAPRAS, conditions=["asleep", "burned", "poisoned"])
    game = board(active=mon(MUNKIDORI, "PP"), their_active=sick, coins="T").play("attack Mind Bend")
    assert (game.them.active.conditions, game.them.active.damage) == (ALL_THREE, 90)


def test_r62_end_of_turn_effects_follow_a_pass_and_precede_checkup():
    game = board(active=mon(SKIDDO, "", "Leftovers", damage=50, conditions=["poisoned"]))
    assert game.play("end").me.active.damage == 40


def test_r62_the_player_whose_turn_ends_orders_its_effects():
    game = board(active=mon(SKIDDO, "", "Leftovers", "Ignition Energy", damage=20)).play("end")
    assert game.decision.seat == 0
    assert sorted(game.options) == ["resolve Ignition Energy", "resolve Leftovers"]


def test_r63_poison_then_burn_then_sleep():
    game = board(active=skiddo("asleep", "burned", "poisoned"), coins="HT").play("end")
    assert [event["detail"] for event in game.events("suffer")] == ["poisoned", "burned"]
    assert game.me.active.conditions == ["asleep", "poisoned"]


def test_r64_the_next_player_orders_checkup_effects_around_the_conditions():
    game = board(active=mon(MUNKIDORI, conditions=["poisoned"]), bench=[FROSLASS]).play("end")
    assert game.decision.seat == 1
    assert game.options == ["resolve Special Conditions", "resolve Freezing Shroud"]
    assert game.play("resolve Freezing Shroud").me.active.damage == 20


@pytest.mark.parametrize(("first", "damage"), [("Good Sleep", 10), ("Freezing Shroud", 0)])
def test_r64_the_next_player_also_orders_what_sleep_sets_off(first, damage):
    snorlax = mon("Snorlax 30C 119", damage=50, conditions=["asleep"])
    game = board(active=snorlax, their_bench=[FROSLASS], coins="T")
    assert game.play("end", "resolve Special Conditions").decision.seat == 1
    assert game.play(f"resolve {first}").me.active.damage == damage


def test_r65_p12_a_checkup_knock_out_is_in_no_turn_and_spares_the_newcomer():
    game = board(their_active=skiddo("poisoned", damage=50), their_bench=[FEZANDIPITI])
    game.play("end")
    assert (game.me.prizes, game.them.active.damage) == (5, 0)
    assert game.refusal("use Flip the Script") == "condition"


def test_r66_a_new_poison_replaces_a_stronger_one():
    game = board(active=FOONGUS, their_active=mon(SNORLAX, conditions=["poisoned"], poison=8))
    assert game.play("attack Toxic Spore").them.active.damage == 10


def test_r66_more_counters_add_to_an_altered_amount():
    sick = mon(SNORLAX, conditions=["poisoned"], poison=8)
    assert (
        board(active="Pecharunt SVP 129", their_active=sick).play("end").them.active.damage == 130
    )


def test_r67_an_effect_for_the_next_turn_covers_that_turn_alone():
    game = board(active="Budew PRE 4", their_hand=["Switch"], their_bench=[DREEPY])
    assert game.play("attack Itchy Pollen").refusal("play Switch") == "forbidden"
    assert game.play("end", "end").offers("play Switch")
