"""White Flare."""

import pytest

from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon, names


@pytest.mark.parametrize(
    ("attacker", "attack", "setting", "dealt"),
    [
        (
            mon("Whimsicott ex WHT 5", "G"),
            "Wondrous Cotton",
            {
                "their_hand": ["Brave Bangle WHT 80", "Cheren WHT 81", LAPRAS, "R"],
                "hand": ["Cheren WHT 81"],
            },
            100,
        ),
        (mon("Chandelure WHT 18", "R"), "Incendiary Pillar", {"discard": 10 * "R"}, 150),
        (mon("Chandelure WHT 18", "R"), "Incendiary Pillar", {"discard": 9 * "R" + "W"}, 50),
        (mon("Samurott WHT 23", "WR"), "Energized Slash", {}, 130),
        (mon("Basculin WHT 24", "W"), "Bared Fangs", {}, 0),
        (mon("Basculin WHT 24", "W"), "Bared Fangs", {"their_active": mon(SNORLAX, damage=10)}, 50),
        (mon("Keldeo ex WHT 30", "WW"), "Gale Thrust", {}, 30),
        (mon("Keldeo ex WHT 30", "WW", this_turn=["moved_up"]), "Gale Thrust", {}, 120),
        (mon("Stunfisk WHT 35", "F"), "Muddy Bolt", {}, 40),
        (mon("Stunfisk WHT 35", "L"), "Muddy Bolt", {}, 20),
        (mon("Gothitelle WHT 43", "PP"), "Synchro Shot", {"hand": "R", "their_hand": "W"}, 180),
        (mon("Gothitelle WHT 43", "PP"), "Synchro Shot", {"their_hand": "W"}, 90),
        (mon("Jellicent ex WHT 45", "PPP"), "Power Press", {}, 80),
        (mon("Jellicent ex WHT 45", "PPPP"), "Power Press", {}, 160),
        (mon("Boldore WHT 47", "F"), "Smack Down", {}, 30),
        (mon("Boldore WHT 47", "F"), "Smack Down", {"their_active": "Mewtwo SCR 59"}, 50),
        (
            mon("Gigalith WHT 48", "F", damage=50),
            "Vengeful Cannon",
            {"bench": [mon(LUCARIO_EX, damage=30), mon(LAPRAS, damage=50)]},
            60,
        ),
        (mon("Sawk WHT 49", "F"), "Rising Chop", {}, 0),
        (mon("Sawk WHT 49", "F"), "Rising Chop", {"their_active": "Pikachu ex ASC 276"}, 90),
        (
            mon("Scrafty WHT 58", "DD"),
            "Ruffians Attack",
            {"bench": [DARKRAI_EX, LAPRAS], "coins": "HHH"},
            120,
        ),
        (mon("Scrafty WHT 58", "DD"), "Ruffians Attack", {"coins": "TH"}, 0),
        (
            mon("Zoroark WHT 62", "D"),
            "Mind Jack",
            {"their_bench": [LAPRAS, DREEPY], "bench": [LAPRAS]},
            60,
        ),
        (mon("Zoroark WHT 62", "D"), "Mind Jack", {}, 0),
        (mon("Durant WHT 70", "M"), "Bite Together", {}, 20),
        (mon("Durant WHT 70", "M"), "Bite Together", {"bench": ["Durant WHT 70"]}, 40),
    ],
)
def test_damage_follows_the_board_and_the_coins(attacker, attack, setting, dealt):
    assert board(active=attacker, **setting).play(f"attack {attack}").dealt == dealt


def test_healing_leaves_heals_the_active_pokemon():
    game = board(active=mon(SNORLAX, damage=50), bench=[mon("Swadloon WHT 2", damage=30)])
    game.play("use Healing Leaves")
    assert (game.me.active.damage, [pokemon.damage for pokemon in game.me.bench]) == (30, [30])


def test_healing_wrapping_heals_basic_pokemon_only():
    game = board(
        active=mon("Leavanny WHT 3", "G", damage=50),
        bench=[mon(SNORLAX, damage=120), mon(DREEPY, damage=30)],
    )
    game.play("attack Healing Wrapping")
    assert (game.me.active.damage, [pokemon.damage for pokemon in game.me.bench]) == (50, [20, 0])


def test_energy_gift_shares_out_three_energy():
    game = board(active=mon("Whimsicott ex WHT 5", "G"), bench=[LAPRAS], deck="RWWL")
    game.play("attack Energy Gift", "R", "W", "W", "Whimsicott ex", "Lapras", "Lapras")
    assert (game.me.active.attached, [pokemon.attached for pokemon in game.me.bench]) == (
        names("GR"),
        [names("WW")],
    )


def test_stimulated_evolution_needs_karrablast():
    game = board(
        active=mon("Shelmet WHT 8", this_turn=["entered"]),
        bench=["Karrablast BLK 9"],
        hand=["Accelgor WHT 9"],
    )
    game.play("evolve Accelgor")
    assert game.me.active.name == "Accelgor"
    assert not board(
        active=mon("Shelmet WHT 8", this_turn=["entered"]), hand=["Accelgor WHT 9"]
    ).offers("evolve Accelgor")


def test_inferno_fandango_attaches_fire_again_and_again():
    game = board(active="Emboar WHT 13", bench=[LAPRAS], hand="RRW")
    game.play("use Inferno Fandango", "R", "Lapras", "use Inferno Fandango", "R", "Emboar")
    assert (game.me.active.attached, [pokemon.attached for pokemon in game.me.bench]) == (
        names("R"),
        [names("R")],
    )
    assert not game.offers("use Inferno Fandango")


def test_licking_catch_mixes_fire_pokemon_and_fire_energy():
    game = board(active=mon("Heatmor WHT 19", "R"), deck=["Tepig WHT 11", *"RRW", LAPRAS])
    game.play("attack Licking Catch")
    assert len(game.options) == 2 + 1
    game.play("Tepig", "R", "R")
    assert game.me.hand == names(["Tepig WHT 11", *"RR"])


def test_blazing_burst_grows_with_prize_cards_lost_and_spends_an_energy():
    game = board(active=mon("Reshiram ex WHT 20", "RRR"), their_prizes=5, their_active=DARKRAI_EX)
    game.play("attack Blazing Burst")
    assert (game.dealt, game.me.active.attached) == (180, names("RR"))


def test_torrential_whirlpool_switches_both_sides():
    game = board(active="Samurott WHT 23", bench=[LAPRAS], their_bench=[LAPRAS, DREEPY])
    game.play("use Torrential Whirlpool")
    assert game.decision.seat == 1
    game.play("Dreepy")
    assert (game.me.active.name, game.them.active.name) == ("Lapras", "Dreepy")
    assert not board(active="Samurott WHT 23", their_bench=[LAPRAS]).offers(
        "use Torrential Whirlpool"
    )


@pytest.mark.parametrize("fire", ["R", "Prism Energy BLK 86"])
def test_firefighting_discards_what_provides_fire(fire):
    game = board(active=mon("Ducklett WHT 25", "W"), their_active=mon(SNORLAX, "W", fire))
    game.play("attack Firefighting")
    assert game.them.discard == names([fire])


def test_discharge_counts_the_lightning_cards_it_spends():
    game = board(active=mon("Galvantula WHT 34", "LLR"))
    game.play("attack Discharge")
    assert (game.dealt, game.me.active.attached) == (100, names("R"))


def test_happy_return_picks_up_a_benched_pokemon_whole():
    game = board(
        active=mon("Swoobat WHT 37", "P"),
        bench=[mon(LUCARIO_EX, "F", under=["Riolu SCR 81"], damage=100)],
    )
    game.play("attack Happy Return")
    assert (game.me.bench, game.me.hand) == ([], names([LUCARIO_EX, "Riolu SCR 81", "F"]))


def test_reflect_softens_the_next_hit():
    game = board(active=mon("Sigilyph WHT 38", "P"), their_active=mon(LAPRAS, "WWW"))
    game.play("attack Reflect", "attack Surf")
    assert game.me.active.damage == 40


def test_telekinesis_skips_weakness():
    game = board(
        active=mon("Sigilyph WHT 38", "PPP"), their_active=LUCARIO_EX, their_bench=[LAPRAS]
    )
    game.play("attack Telekinesis", "Lucario ex")
    assert game.dealt == 70


def test_extended_damagriiigus_hands_over_all_counters_of_one_benched_pokemon():
    game = board(
        active=mon("Cofagrigus WHT 40", "PP", damage=20),
        bench=[mon(LAPRAS, damage=90), mon(DREEPY, damage=10)],
        their_bench=[LUCARIO_EX],
    )
    game.play("attack Extended Damagriiigus", "Lapras", "Lucario ex")
    assert (
        [pokemon.damage for pokemon in game.me.bench],
        [pokemon.damage for pokemon in game.them.bench],
    ) == ([0, 10], [90])


def test_fortunate_eye_orders_the_opponents_next_five_cards():
    game = board(active=mon("Gothorita WHT 42", "P"), their_deck="RWLFDG")
    game.play("attack Fortunate Eye")
    assert game.decision.seat == 0
    assert not game.offers("G")
    game.play("D", "F", "L", "W")
    assert game.them.hand + game.them.deck == [
        name for letter in "DFLWRG" for name in names(letter)
    ]


def test_distorted_future_deals_the_opponent_three_new_cards():
    game = board(active="Gothitelle WHT 43", their_hand="RRRRR", hand="W")
    game.play("use Distorted Future")
    assert (len(game.them.hand), len(game.them.deck), game.me.hand) == (3, 22, names("W"))
    assert not board(bench=["Gothitelle WHT 43"]).offers("use Distorted Future")


def test_oceanic_gloom_locks_items_for_one_turn():
    game = board(active=mon("Frillish WHT 44", "P"), their_hand=["Poké Pad ASC 198"])
    game.play("attack Oceanic Gloom")
    assert game.refusal("play Poké Pad") == "forbidden"
    game.play("end", "end")
    assert game.offers("play Poké Pad")


def test_oceanic_curse_locks_items_and_tools_from_the_active_spot():
    game = board(
        hand=["Poké Pad ASC 198", "Brave Bangle WHT 80", "Cheren WHT 81"],
        their_active="Jellicent ex WHT 45",
    )
    assert game.refusal("play Poké Pad") == game.refusal("attach Brave Bangle") == "forbidden"
    assert game.offers("play Cheren")
    assert board(hand=["Brave Bangle WHT 80"], their_bench=["Jellicent ex WHT 45"]).offers(
        "attach Brave Bangle"
    )


def test_ancient_wing_devolves_an_opposing_pokemon():
    game = board(active="Archeops WHT 51", their_bench=[mon(LUCARIO_EX, under=["Riolu SCR 81"])])
    game.play("use Ancient Wing")
    assert ([pokemon.name for pokemon in game.them.bench], game.them.hand) == (
        ["Riolu"],
        ["Lucario ex"],
    )
    assert not board(active="Archeops WHT 51", their_bench=[LUCARIO_EX]).offers(
        "use Ancient Wing"
    )  # R39


def test_invite_evil_finds_darkness_pokemon():
    game = board(
        active=mon("Purrloin WHT 55", "D"), deck=[DARKRAI_EX, "Scraggy WHT 57", LAPRAS, "D"]
    )
    game.play("attack Invite Evil", "Darkrai ex", "Scraggy")
    assert game.options == ["done"]
    game.play("done")
    assert game.me.hand == names([DARKRAI_EX, "Scraggy WHT 57"])


def test_foul_play_turns_the_foes_attack_on_it():
    game = board(active=mon("Zoroark WHT 62", "DDD"), their_active=LAPRAS, their_bench=[SNORLAX])
    game.play("attack Foul Play")
    assert not game.offers("attack Lazy Press")
    game.play("attack Surf")
    assert game.dealt == 80


def test_look_for_prey_benches_a_small_basic_from_the_opponents_hand():
    game = board(bench=["Mandibuzz WHT 64"], their_hand=[DREEPY, LAPRAS])
    game.play("use Look for Prey")
    assert game.options == ["choose Dreepy"]
    game.play("Dreepy")
    assert ([pokemon.name for pokemon in game.them.bench], game.them.hand) == (
        ["Dreepy"],
        ["Lapras"],
    )


@pytest.mark.parametrize(("foe", "prizes"), [(LAPRAS, 4), ("Copperajah JTG 110", 5)])
def test_greedy_eater_takes_one_more_for_a_basic_pokemon(foe, prizes):
    game = board(active=mon("Hydreigon ex WHT 67", "DDDDD"), their_active=foe, their_bench=[DREEPY])
    game.play("attack Dark Bite")
    assert game.me.prizes == prizes


@pytest.mark.parametrize(("coin", "dealt"), [("H", 240), ("T", 0)])
def test_focus_energy_raises_hyper_fang_next_turn(coin, dealt):
    game = board(active=mon("Watchog WHT 73", "G"), coins=coin)
    game.play("attack Focus Energy", "end", "attack Hyper Fang")
    assert game.dealt == dealt


def test_a_copied_hyper_fang_gains_nothing_from_focus_energy():
    """R58: the attack is still Foul Play."""
    game = board(
        active=mon("Zoroark WHT 62", "GGG"),
        their_active="Watchog WHT 73",
        their_bench=[LAPRAS],
        coins="H",
    )
    game.play("attack Foul Play", "attack Focus Energy", "end")
    assert game.play("attack Foul Play", "attack Hyper Fang").dealt == 80


def test_roar_sends_the_foe_to_the_bench():
    game = board(active=mon("Herdier WHT 75", "G"), their_bench=[LAPRAS])
    game.play("attack Roar")
    assert (game.them.active.name, [pokemon.name for pokemon in game.them.bench]) == (
        "Lapras",
        ["Snorlax"],
    )


def test_odor_sleuth_recovers_a_card_for_each_heads():
    game = board(
        active=mon("Stoutland WHT 76", "GG"), discard=[LAPRAS, "Cheren WHT 81", "R"], coins="HTH"
    )
    game.play("attack Odor Sleuth", "Lapras", "Cheren")
    assert (game.me.hand, game.turn) == (names([LAPRAS, "Cheren WHT 81"]), 4)


def test_bouffer_takes_30_less():
    game = board(active=mon(LAPRAS, "WWW"), their_active="Bouffalant ex WHT 77")
    game.play("attack Surf")
    assert game.dealt == 50


def test_wrapped_in_wind_attaches_from_the_hand():
    game = board(active=mon("Tornadus WHT 78", "G"), hand=["R", "Ignition Energy WHT 86"])
    game.play("attack Wrapped in Wind")
    assert not game.offers("Ignition Energy")
    game.play("R")
    assert game.me.active.attached == names("GR")


def test_plume_protection_works_on_the_bench_only():
    game = board(active=mon("Pawmi SCR 56", "L"), their_bench=["Antique Plume Fossil WHT 79"])
    game.play("attack Targeted Spark", "Antique Plume Fossil")
    assert [pokemon.damage for pokemon in game.them.bench] == [0]
    game = board(active=mon(LAPRAS, "W"), their_active="Antique Plume Fossil WHT 79")
    game.play("attack Water Gun")
    assert game.them.active.damage == 20


@pytest.mark.parametrize(
    ("holder", "attack", "foe", "dealt"),
    [
        (LAPRAS, "Water Gun", DARKRAI_EX, 50),
        (LAPRAS, "Water Gun", SNORLAX, 20),
        (DARKRAI_EX, "Wind of Darkness", DARKRAI_EX, 40),
    ],
)
def test_brave_bangle_helps_a_pokemon_with_no_rule_box_against_an_ex(holder, attack, foe, dealt):
    game = board(active=mon(holder, "WD", "Brave Bangle WHT 80"), their_active=foe)
    game.play(f"attack {attack}")
    assert game.dealt == dealt


def test_cheren_draws_three():
    assert board(hand=["Cheren WHT 81"]).play("play Cheren").me.hand == names("GGG")


@pytest.mark.parametrize(("coin", "sizes"), [("H", (5, 3)), ("T", (3, 5))])
def test_harlequin_deals_five_to_the_coins_winner(coin, sizes):
    game = board(hand=["Harlequin WHT 83", "R"], their_hand="WW", coins=coin)
    game.play("play Harlequin")
    assert (len(game.me.hand), len(game.them.hand)) == sizes
    assert len(game.them.hand) + len(game.them.deck) == 22


def test_hilda_finds_an_evolution_and_any_energy():
    game = board(hand=["Hilda WHT 84"], deck=[LUCARIO_EX, LAPRAS, "Ignition Energy WHT 86", "R"])
    game.play("play Hilda")
    assert not game.offers("Lapras")
    game.play("Lucario ex", "Ignition Energy")
    assert game.me.hand == names([LUCARIO_EX, "Ignition Energy WHT 86"])


def test_tool_scrapper_reaches_both_sides():
    game = board(
        active=mon(SNORLAX, "R", "Brave Bangle WHT 80"),
        hand=["Tool Scrapper WHT 85"],
        their_bench=[mon(LAPRAS, "", "Air Balloon BLK 79")],
    )
    game.play("play Tool Scrapper", "Brave Bangle", "Air Balloon")
    assert (game.me.active.attached, game.them.discard) == (names("R"), ["Air Balloon"])
    assert not board(hand=["Tool Scrapper WHT 85"]).offers("play Tool Scrapper")


@pytest.mark.parametrize(("holder", "units"), [(LUCARIO_EX, 3), (SNORLAX, 1)])
def test_ignition_energy_is_triple_on_an_evolution_and_lasts_one_turn(holder, units):
    game = board(active=holder, hand=["Ignition Energy WHT 86"])
    game.play("attach Ignition Energy")
    assert game.me.active.energy == units * ["C"]
    game.play("end")
    assert game.me.discard == ["Ignition Energy"]


def test_greedy_eater_is_not_an_effect_on_the_fallen_pokemon():
    game = board(
        active=mon("Hydreigon ex WHT 67", "DDDDD"),
        their_active="Shuppet PBL 33",
        their_bench=[DREEPY],
    )
    game.play("attack Dark Bite")
    assert game.me.prizes == 4  # R57
