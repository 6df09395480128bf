"""Brilliant Stars."""

import pytest

from story import (
    ARCEUS_V,
    ARCEUS_VSTAR,
    DREEPY,
    KINGLER_VMAX,
    LAPRAS,
    SNORLAX,
    attack,
    attacked_by_lapras,
    attacked_by_v,
    board,
    mon,
    names,
)


def test_tropius_keeps_confusion_off_pokemon_with_grass_energy():
    for energy, conditions in (("G", []), ("W", ["confused"])):
        game = board(active=mon(SNORLAX, energy, conditions=["confused"]), hand=["Tropius BRS 5"])
        assert game.play("play Tropius").me.active.conditions == conditions


def test_grotle_finds_a_grass_pokemon():
    game = board(active="Grotle BRS 7", deck=[LAPRAS, "Tropius BRS 5"]).play(
        "use Sun-Drenched Shell"
    )
    assert not game.offers("Lapras")
    assert game.play("Tropius").me.hand == ["Tropius"]


def test_shaymin_vstar_heals_the_benched_grass_pokemon():
    bench = [mon("Torterra BRS 8", damage=150), mon(SNORLAX, damage=150)]
    game = board(active=mon("Shaymin VSTAR BRS 14", damage=50), bench=bench).play("use Star Bloom")
    assert [one.damage for one in (game.me.active, *game.me.bench)] == [50, 30, 150]


def test_charizard_vstar_discards_two_energy():
    game = attack("Charizard VSTAR BRS 18", "RRRR", "Star Blaze", their_active=KINGLER_VMAX)
    assert (game.dealt, len(game.me.active.attached), game.me.vstar_used) == (320, 2, True)


@pytest.mark.parametrize("beast", ["Entei V BRS 22", "Raikou V BRS 48"])
def test_fleet_footed_draws_from_the_active_spot(beast):
    assert len(board(active=beast).play("use Fleet-Footed").me.hand) == 1
    assert not board(bench=[beast]).offers("use Fleet-Footed")


def test_simisear_v_attaches_from_the_hand():
    game = attack("Simisear V BRS 27", "R", "Bursting Power", "yes", "W", "L", hand="WLL")
    assert game.me.active.attached == names("RWL")


@pytest.mark.parametrize(
    ("kingler", "name"), [("Kingler V BRS 28", "Falling Bubbles"), (KINGLER_VMAX, "Bubbles Galore")]
)
def test_kingler_gathers_five_water_energy(kingler, name):
    game = attack(kingler, "W", name, *"WWWWW", deck=7 * "W", coins="H")
    assert game.me.active.attached == names(6 * "W")


@pytest.mark.parametrize(("lost", "conditions"), [([DREEPY], ["paralyzed"]), ([], [])])
def test_lapras_paralyzes_after_a_knock_out(lost, conditions):
    game = attack("Lapras BRS 31", "WWW", "Raging Freeze", lost_to_damage=lost)
    assert game.them.active.conditions == conditions


def test_empoleon_comes_back_from_the_discard_pile_on_an_empty_hand():
    game = board(discard=["Empoleon BRS 37"]).play("use Emergency Surfacing")
    assert (game.me.bench[0].name, len(game.me.hand)) == ("Empoleon", 3)
    assert (
        board(discard=["Empoleon BRS 37"], hand="W").refusal("use Emergency Surfacing")
        == "condition"
    )
    assert not board(discard=["Empoleon BRS 37"], bench=5 * [DREEPY]).offers(
        "use Emergency Surfacing"
    )
    assert not board(bench=["Empoleon BRS 37"]).offers("use Emergency Surfacing")


def test_lumineon_v_finds_a_supporter_as_it_is_played():
    game = board(hand=["Lumineon V BRS 40"], deck=["Barry", "G"])
    assert game.play("play Lumineon V", "yes", "Barry").me.hand == ["Barry"]


def test_manaphy_shields_the_bench():
    game = attack("Zarude V BRS 16", "G", "Leap to Leap", their_bench=["Manaphy BRS 41"])
    assert (game.dealt, game.them.bench[0].damage) == (30, 0)


def test_raichu_v_charges_in_the_very_first_turn():
    game = attack("Raichu V BRS 45", "L", "Fast Charge", "L", deck="LG", turn=1)
    assert game.me.active.attached == names("LL")


def test_clefable_evolves_as_many_pokemon_as_heads():
    game = attack(
        "Clefable BRS 54",
        "P",
        "Moonlit Miracle",
        "Dreepy",
        "Drakloak",
        coins="HTT",
        bench=[DREEPY, "Staryu BRS 30"],
        deck=["Drakloak TWM 129", "Starmie BRS 55"],
    )
    assert [one.name for one in game.me.bench] == ["Drakloak", "Staryu"]


@pytest.mark.parametrize(("bench", "dealt"), [([DREEPY], 180), ([], 90)])
def test_claydol_wants_equal_benches(bench, dealt):
    assert (
        attack(
            "Claydol BRS 59", "PPP", "Coinciding Figures", bench=bench, their_bench=[DREEPY]
        ).dealt
        == dealt
    )


def test_dusknoir_moves_special_energy_only():
    game = board(active=mon("Dusknoir BRS 62", "P", "Double Turbo Energy"), bench=[DREEPY])
    assert game.play("use Special Transfer").me.bench[0].attached == ["Double Turbo Energy"]


def test_whimsicott_vstar_aims_60_for_each_energy():
    game = attack("Whimsicott VSTAR BRS 65", "PW", "Fluffball Star", "Lapras", their_bench=[LAPRAS])
    assert game.them.bench[0].damage == 120


def test_lucario_pays_two_counters_for_an_energy_and_spends_them_all():
    game = board(active=mon("Lucario BRS 79", "FW"), deck="FG", their_active=KINGLER_VMAX)
    assert game.play("use Roaring Resolve", "F").me.active.damage == 20
    assert game.play("attack Aura Sphere Volley").dealt == 10 + 2 * 60
    assert game.me.active.attached == names("W")


def test_golurk_counts_the_hand():
    assert attack("Golurk BRS 83", "FF", "Big Hand", hand="WWW").dealt == 60


def test_muk_slows_a_poisoned_pokemon():
    game = board(bench=["Muk BRS 85"], their_active=mon(SNORLAX, conditions=["poisoned"]))
    assert game.them.active.retreat_cost == 4


def test_weavile_sinks_a_card_for_each_heads():
    game = attack("Weavile BRS 87", "D", "Ransack", "R", coins="HT", their_hand="RW")
    assert (game.them.deck[-1:], game.them.hand) == (names("R"), names("GW"))


def test_honchkrow_v_holds_four_tools():
    game = board(
        active=mon("Honchkrow V BRS 88", "", *3 * ["Pot Helmet"]), hand=2 * ["Choice Belt"]
    )
    assert not game.play("attach Choice Belt").offers("attach Choice Belt")


def test_liepard_trades_a_card_for_two():
    assert board(active="Liepard BRS 91", hand="W").play("use Trade").me.hand == names("GG")


def test_escavalier_takes_100_less_from_pokemon_v():
    assert attacked_by_v(active="Escavalier BRS 101").dealt == 30
    assert attacked_by_lapras(active="Escavalier BRS 101").dealt == 80


def test_klinklang_shields_basic_pokemon():
    assert attacked_by_v(bench=["Klinklang BRS 104"]).dealt == 110
    assert attacked_by_v(active="Klinklang BRS 104").dealt == 130


def test_zamazenta_v_takes_a_new_hand_and_ends_the_turn():
    game = board(active="Zamazenta V BRS 105", hand="W").play("use Regal Stance")
    assert (game.me.hand, game.turn) == (names(5 * "G"), 4)


def test_flygon_v_pays_for_its_bonus_against_a_vmax():
    game = attack(
        "Flygon V BRS 106", "GFFF", "Draconic Impulse", "F", "F", "F", their_active=KINGLER_VMAX
    )
    assert (game.dealt, game.me.active.attached) == (320, names("G"))


def test_garchomp_slips_every_attack_for_a_turn():
    game = board(
        active="Gabite BRS 108", hand=["Garchomp BRS 109"], their_active=mon(ARCEUS_V, "GGG")
    )
    assert game.play("evolve Garchomp", "yes", "end", "attack Power Edge").dealt == 0
    assert game.play("end", "attack Power Edge").dealt == 130


def test_axew_becomes_haxorus_on_heads():
    game = attack(
        "Axew BRS 110", "G", "Ultra Evolution", "Haxorus", coins="H", deck=["Haxorus BRS 112"]
    )
    assert (game.me.active.name, game.me.active.under) == ("Haxorus", ["Axew"])


def test_fraxure_evolves_too_when_it_uses_axews_attack():
    """R58: the user is "this Pokémon"."""
    fraxure = mon("Fraxure BRS 111", "G", under=["Axew BRS 110"])
    game = board(active=fraxure, bench=["Relicanth TEF 84"], deck=["Haxorus BRS 112"], coins="H")
    assert game.play("attack Ultra Evolution", "Haxorus").me.active.name == "Haxorus"


def test_staraptor_blows_the_active_pokemon_into_the_deck():
    game = attack("Staraptor BRS 119", "GGG", "Strong Breeze", their_bench=[LAPRAS])
    assert (game.them.active.name, game.me.prizes) == ("Lapras", 6)


def test_bibarel_draws_to_five():
    assert (
        len(board(bench=["Bibarel BRS 121"], hand="WW").play("use Industrious Incisors").me.hand)
        == 5
    )


def test_arceus_v_charges_pokemon_v_only():
    game = attack(ARCEUS_V, "WW", "Trinity Charge", *"GGG", bench=[DREEPY])
    assert game.me.active.attached == names("WWGGG")


def test_arceus_vstar_finds_any_two_cards():
    game = board(active=ARCEUS_VSTAR, deck=["Barry", LAPRAS, "G"]).play(
        "use Starbirth", "Barry", "Lapras"
    )
    assert game.me.hand == ["Barry", "Lapras"]


def test_tornadus_sends_the_active_pokemon_back():
    game = board(hand=["Tornadus BRS 126"], their_bench=[LAPRAS]).play("play Tornadus", "yes")
    assert game.them.active.name == "Lapras"


def test_pikachu_v_may_discard_for_120_more():
    game = attack("Pikachu V BRS 157", "LLW", "Lightning Blast", "yes", their_active=ARCEUS_VSTAR)
    assert (game.dealt, game.me.active.attached) == (220, names("W"))


def test_barry_draws_three():
    assert len(board(hand=["Barry"]).play("play Barry").me.hand) == 3


def test_cherens_care_picks_up_a_damaged_colorless_pokemon():
    bench = [mon(ARCEUS_V, "W", damage=10), mon(LAPRAS, damage=10)]
    assert board(hand=["Cheren's Care"], bench=bench).play("play Cheren's Care").me.hand == names(
        [ARCEUS_V, "W"]
    )


def test_collapsed_stadium_cuts_its_players_bench_first():
    five = [LAPRAS, *4 * [DREEPY]]
    game = board(
        hand=["Collapsed Stadium"], bench=five, their_bench=five, their_stadium="Lake Acuity"
    )
    assert game.play("play Collapsed Stadium").decision.seat == 0
    game.play("Lapras", "Lapras")
    assert (len(game.me.bench), len(game.them.bench)) == (4, 4)


@pytest.mark.parametrize(("lost", "hand"), [([], 5), ([DREEPY], 8)])
def test_cynthias_ambition_draws_more_after_a_knock_out(lost, hand):
    assert (
        len(
            board(hand=["Cynthia's Ambition", "W"], lost=lost)
            .play("play Cynthia's Ambition")
            .me.hand
        )
        == hand
    )


def test_fresh_water_set_heals_everyone():
    game = board(
        hand=["Fresh Water Set"], active=mon(SNORLAX, damage=30), bench=[mon(DREEPY, damage=10)]
    )
    game.play("play Fresh Water Set")
    assert (game.me.active.damage, game.me.bench[0].damage) == (10, 0)


def test_kindler_needs_a_fire_energy():
    assert not board(hand=["Kindler", "W"]).offers("play Kindler")
    assert board(hand=["Kindler", "R"]).play("play Kindler", "R", "G", "G").me.hand == names("GG")


def test_magma_basin_attaches_at_the_price_of_two_counters():
    game = board(their_stadium="Magma Basin", bench=["Entei V BRS 22", DREEPY], discard="R").play(
        "use Magma Basin"
    )
    assert (game.me.bench[0].attached, game.me.bench[0].damage) == (names("R"), 20)


def test_marnies_pride_attaches_to_the_bench():
    game = board(hand=["Marnie's Pride"], bench=[DREEPY], discard="W").play("play Marnie's Pride")
    assert game.me.bench[0].attached == names("W")


@pytest.mark.parametrize(
    ("wearer", "dealt"), [(SNORLAX, 100), (ARCEUS_V, 130), ("Radiant Heatran ASR 27", 130)]
)
def test_pot_helmet_is_for_pokemon_without_a_rule_box(wearer, dealt):
    assert attacked_by_v(active=mon(wearer, "", "Pot Helmet")).dealt == dealt


def test_roseannes_backup_takes_at_least_one_kind():
    def played():
        game = board(hand=["Roseanne's Backup"], discard=[DREEPY, "Pot Helmet", "W"])
        return game.play("play Roseanne's Backup")

    assert played().play("yes", "no", "yes").me.discard == ["Pot Helmet", "Roseanne's Backup"]
    assert played().play("no", "no").me.discard == ["Dreepy", "Pot Helmet", "Roseanne's Backup"]


def test_team_yells_cheer_does_not_bring_itself_back():
    game = board(hand=["Team Yell's Cheer"], discard=["Team Yell's Cheer", "Barry", DREEPY, "W"])
    game.play("play Team Yell's Cheer", "Barry", "Dreepy")
    assert game.me.discard == names(["W", *2 * ["Team Yell's Cheer"]])


def test_double_turbo_energy_gives_two_and_costs_20_damage_each():
    game = board(active=mon(ARCEUS_V, "", *2 * ["Double Turbo Energy"]))
    assert game.play("attack Power Edge").dealt == 90
