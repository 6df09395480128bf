"""Temporal Forces."""

import pytest

from scenes import (
    HERDIER,
    LECHONK,
    MELMETAL,
    WALL,
    attacked_by,
    attacking,
    bench_cards,
    bench_damage,
    bench_names,
    evolving,
    playing,
)
from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon, names

CROWN = "Iron Crown ex TEF 81"
BOLT = "Raging Bolt ex TEF 123"
HURT = mon(DREEPY, damage=10)


@pytest.mark.parametrize(
    ("attacker", "attack", "keys", "damage"),
    [
        ("Nuzleaf TEF 4", "Comet Slap", {"coins": "HTH"}, 60),
        ("Torterra ex TEF 12", "Forest March", {"bench": ["Pineco TEF 2", DREEPY]}, 60),
        ("Dhelmise TEF 19", "Steel Anchor", {"bench": ["Meltan TEF 116"]}, 160),
        ("Dhelmise TEF 19", "Steel Anchor", {"bench": [DREEPY]}, 80),
        (mon("Brambleghast TEF 21", "GGGG"), "Powerful Needles", {"coins": "HTTHH"}, 160),
        ("Rabsca TEF 24", "Psychic", {"their_active": mon(WALL, "RP")}, 70),
        ("Rabsca TEF 24", "Psychic", {}, 10),
        ("Slugma TEF 28", "Roasting Heat", {"their_active": mon(WALL, conditions=["burned"])}, 50),
        (
            "Slugma TEF 28",
            "Roasting Heat",
            {"their_active": mon(WALL, conditions=["poisoned"])},
            10,
        ),
        (
            "Centiskorch TEF 37",
            "Charring Breath",
            {"their_active": mon(WALL, conditions=["burned"])},
            180,
        ),
        ("Centiskorch TEF 37", "Charring Breath", {}, 0),
        (
            "Walking Wake ex TEF 50",
            "Catharsis Roar",
            {"their_active": mon(WALL, conditions=["confused"])},
            240,
        ),
        (
            "Walking Wake ex TEF 50",
            "Catharsis Roar",
            {"their_active": "Turtwig TEF 10"},
            120,
        ),  # R52
        ("Electivire TEF 54", "Short-Circuit Knuckle", {"their_bench": [LAPRAS]}, 160),
        ("Electivire TEF 54", "Short-Circuit Knuckle", {"bench": [LAPRAS]}, 40),
        ("Vikavolt TEF 56", "Circuit Cannon", {"bench": ["Charjabug TEF 55", DREEPY]}, 200),
        ("Yamper TEF 58", "Whimsy Tackle", {"coins": "H"}, 20),
        ("Yamper TEF 58", "Whimsy Tackle", {"coins": "T"}, 0),
        ("Iron Hands TEF 61", "Superalloy Hands", {}, 160),
        ("Iron Hands TEF 61", "Superalloy Hands", {"their_active": SNORLAX}, 80),
        ("Marill TEF 64", "Ball Roll", {"coins": "HHHT"}, 30),
        ("Azumarill TEF 65", "Play Rough", {"coins": "H"}, 60),
        ("Azumarill TEF 65", "Play Rough", {"coins": "T"}, 30),
        ("Girafarig TEF 66", "Psychic Assault", {"their_active": mon(WALL, damage=30)}, 50),
        ("Bronzor TEF 68", "Mirror Attack", {"their_active": CROWN}, 40),
        ("Bronzor TEF 68", "Mirror Attack", {}, 10),
        ("Beheeyem TEF 74", "Cosmic Beatdown", {"bench": [DREEPY, DREEPY]}, 60),
        ("Iron Valiant TEF 80", "Majestic Sword", {"played": ["Ciphermaniac's Codebreaking"]}, 200),
        ("Iron Valiant TEF 80", "Majestic Sword", {"played": ["Eri", "Reboot Pod"]}, 100),
        (mon("Coalossal TEF 95", "FRR"), "Gatling Tar", {}, 200),
        ("Great Tusk TEF 96", "Wrathful Charge", {"bench": [DREEPY, HURT]}, 160),
        ("Great Tusk TEF 96", "Wrathful Charge", {"bench": [DREEPY]}, 80),
        (
            "Sandy Shocks TEF 98",
            "Magnetic Burst",
            {"bench": [HERDIER], "their_active": SNORLAX},
            90,
        ),
        ("Sandy Shocks TEF 98", "Magnetic Burst", {"bench": [mon(DREEPY, "R")]}, 20),
        (
            "Roaring Moon TEF 109",
            "Vengeance Fletching",
            {"discard": [BOLT, "Awakening Drum", CROWN]},
            90,
        ),
        ("Koraidon TEF 119", "Primordial Beatdown", {"bench": [BOLT, CROWN]}, 60),
        ("Koraidon TEF 119", "Shred", {"their_active": "Turtwig TEF 10"}, 130),
        (mon("Koraidon ex TEF 120", damage=60), "Retribution Strike", {}, 80),
        ("Miraidon ex TEF 122", "Repulsion Bolt", {"their_active": HURT}, 160),
        ("Miraidon ex TEF 122", "Repulsion Bolt", {}, 60),
        (mon("Cinccino TEF 137", "G", "Mist Energy", "Mist Energy"), "Special Roll", {}, 140),
        ("Drampa TEF 138", "Raging Cannon", {"bench": [HURT, HURT]}, 220),
        ("Drampa TEF 138", "Raging Cannon", {"bench": [HURT, DREEPY]}, 100),
        ("Drampa TEF 138", "Raging Cannon", {}, 100),
    ],
)
def test_damage_follows_the_board(attacker, attack, keys, damage):
    assert attacking(attacker, attack, **keys).dealt == damage


@pytest.mark.parametrize(
    ("attacker", "attack", "before", "dealt", "after"),
    [
        ("Rellor TEF 23", "Slight Intrusion", 0, 30, 10),
        ("Beldum TEF 113", "Iron Tackle", 0, 50, 10),
        ("Palafin TEF 49", "Vanguard Punch", 40, 130, 80),
        ("Palafin TEF 49", "Vanguard Punch", 0, 130, 0),
        ("Torterra ex TEF 12", "Jungle Hammer", 80, 150, 30),
    ],
)
def test_attacks_that_hurt_or_heal_their_user(attacker, attack, before, dealt, after):
    game = attacking(mon(attacker, damage=before), attack)
    assert (game.dealt, game.me.active.damage) == (dealt, after)


@pytest.mark.parametrize(
    ("attacker", "attack", "coins", "conditions"),
    [
        ("Zeraora TEF 57", "Shocking Knuckle", "H", ["paralyzed"]),
        ("Zeraora TEF 57", "Shocking Knuckle", "T", []),
        ("Ekans TEF 100", "Poison Blend", "H", ["confused", "poisoned"]),
        ("Arbok TEF 101", "Panic Poison", "T", ["burned", "confused", "poisoned"]),
        ("Incineroar ex TEF 34", "Blaze Blast", "T", ["burned"]),
    ],
)
def test_special_conditions(attacker, attack, coins, conditions):
    assert attacking(attacker, attack, coins=coins).them.active.conditions == conditions


@pytest.mark.parametrize(
    ("attacker", "attack"),
    [("Iron Leaves ex TEF 25", "Prism Edge"), ("Scyther TEF 1", "Slashing Strike")],
)
def test_attacks_that_need_a_turn_of_rest(attacker, attack):
    game = attacking(attacker, attack, "end")
    assert game.refusal(f"attack {attack}") == "forbidden"
    assert game.play("end", "end").offers(f"attack {attack}")


@pytest.mark.parametrize(
    ("attacker", "attack", "move"),
    [
        ("Roserade TEF 9", "Bind Down", "retreat"),
        ("Scovillain ex TEF 22", "Chili Snapper Bind", "retreat"),
        ("Frosmoth TEF 46", "Freezing Chill", "attack Strafe"),
    ],
)
def test_the_defender_is_held_for_one_turn(attacker, attack, move):
    game = attacking(attacker, attack, their_active=mon(WALL, "G"), their_bench=[DREEPY], coins="H")
    assert game.refusal(move) == "forbidden"
    assert game.play("end", "end").offers(move)


@pytest.mark.parametrize(
    ("attacker", "attack", "coins", "damage", "conditions"),
    [
        ("Dunsparce TEF 128", "Dig", "H", 0, []),
        ("Dunsparce TEF 128", "Dig", "T", 20, ["confused"]),
        ("Elgyem TEF 73", "Hide", "H", 0, []),
        ("Golett TEF 87", "Iron Defense", "H", 0, ["confused"]),  # R54
        ("Seedot TEF 3", "Rigidify", "", 0, ["confused"]),
    ],
)
def test_guards_against_the_next_attack(attacker, attack, coins, damage, conditions):
    game = attacking(attacker, attack, "attack Disarming Voice", their_active=LECHONK, coins=coins)
    assert (game.me.active.damage, game.me.active.conditions) == (damage, conditions)


def test_expelling_tornado_leaves_three_on_the_bench():
    bench = [DREEPY, mon(LAPRAS, "W"), DREEPY, SNORLAX, DREEPY]
    game = attacking("Shiftry TEF 5", "Expelling Tornado", "Lapras", "Snorlax", their_bench=bench)
    assert bench_names(game.them) == 3 * ["Dreepy"]
    assert len(game.them.deck + game.them.hand) == 23
    assert (
        len(attacking("Shiftry TEF 5", "Expelling Tornado", their_bench=bench[:3]).them.bench) == 3
    )


def test_energy_loop_takes_an_energy_back():
    game = attacking(mon("Shiftry TEF 5", "GR"), "Energy Loop", "R")
    assert (game.dealt, game.me.hand, game.me.active.attached) == (140, names("R"), names("G"))


@pytest.mark.parametrize("holder", ["Roselia TEF 8", "Roserade TEF 9"])
def test_poison_point_poisons_whoever_damages_it(holder):
    assert attacked_by(HERDIER, "Hammer In", active=holder).them.active.conditions == ["poisoned"]
    game = attacked_by("Turtonator TEF 35", "Spit-Out Shot", bench=[holder])
    assert (bench_damage(game.me), game.them.active.conditions) == ([40], [])


def test_solid_shell_softens_blows():
    assert attacked_by(HERDIER, "Hammer In", active="Turtwig TEF 10").dealt == 30


def test_pinpoint_dive_reaches_only_a_benched_ex():
    game = attacking("Shaymin TEF 13", "Pinpoint Dive", their_bench=[DREEPY, DARKRAI_EX])
    assert (game.dealt, bench_damage(game.them)) == (0, [0, 60])  # R49


def test_wafting_heal_trades_energy_for_health():
    game = evolving(mon("Cottonee TEF 14", "GR", damage=50), "Whimsicott TEF 15", "yes")
    assert (game.me.active.damage, game.me.discard) == (0, names("GR"))
    game = evolving(mon("Cottonee TEF 14", "GR"), "Whimsicott TEF 15")
    assert (game.offers("yes"), game.me.discard) == (False, [])


@pytest.mark.parametrize(
    ("attacker", "attack", "picks", "lost"),
    [
        (mon("Deerling TEF 16", "GRR"), "Leaf Litter Tackle", "", "G"),
        (mon("Zeraora TEF 57", "LLR"), "Strong Volt", "R", "R"),
        (mon("Heatmor TEF 31", "RRW"), "Licking Flames", "RW", "RW"),
    ],
)
def test_attacks_that_spend_energy(attacker, attack, picks, lost):
    assert attacking(attacker, attack, *picks, coins="THT").me.discard == names(lost)


def test_changing_seasons_finds_a_stadium():
    game = board(active="Sawsbuck TEF 17", deck=["Switch", "Full Metal Lab"]).play(
        "use Changing Seasons"
    )
    assert game.options == ["choose Full Metal Lab", "done"]
    assert game.play("Full Metal Lab").me.hand == ["Full Metal Lab"]


@pytest.mark.parametrize(
    ("attacker", "attack", "found"),
    [
        ("Grubbin TEF 18", "Flock", ["Grubbin", "Grubbin"]),
        ("Skitty TEF 130", "Call for Family", ["Dreepy"]),
        ("Chatot TEF 132", "A Cappella", ["Grubbin", "Dreepy", "Grubbin"]),
        ("Reuniclus TEF 72", "Summoning Gate", ["Charjabug", "Dreepy", "Grubbin", "Grubbin"]),
    ],
)
def test_attacks_that_fill_the_bench(attacker, attack, found):
    deck = ["Grubbin TEF 18", "Grubbin TEF 18", DREEPY, "Charjabug TEF 55"]
    game = attacking(attacker, attack, *found, deck=deck)
    assert (bench_names(game.me), game.turn) == (found, 4)


def test_resilient_soul_grows_with_the_opponents_prizes():
    assert board(active="Brambleghast TEF 21", their_prizes=3, prizes=5).me.active.hp == 250


def test_two_headed_crushing_hits_hand_and_deck():
    game = attacking(
        "Scovillain ex TEF 22", "Two-Headed Crushing", their_hand="R", their_deck="WLP"
    )
    assert game.them.discard == names("RW")


def test_spherical_shield_covers_the_bench_alone():
    bench = ["Rabsca TEF 24"]
    assert bench_damage(attacked_by("Flutter Mane TEF 78", "Hex Hurl", bench=bench).me) == [0]
    game = attacked_by("Iron Valiant TEF 79", "Gemini Laser", bench=bench)
    assert (game.dealt, bench_damage(game.me)) == (20, [0])


def test_rapid_vernier_steps_in_and_gathers_energy():
    game = board(
        active=mon(SNORLAX, "GR"), bench=[mon(DREEPY, "P")], hand=["Iron Leaves ex TEF 25"]
    )
    game.play("play Iron Leaves ex", "yes", "yes", "G", "P", "done")
    assert (game.me.active.name, game.me.active.attached) == ("Iron Leaves ex", names("GP"))
    assert sorted(bench_cards(game.me)) == [[], names("R")]


def test_attacks_that_search_for_cards():
    assert attacking("Ponyta TEF 26", "Charge Energy", "W", deck="RW").me.hand == names("W")
    game = attacking("Noctowl TEF 127", "Talon Hunt", "yes", "W", "Eri", deck=["R", "W", "Eri"])
    assert (game.dealt, game.me.hand) == (70, names(["W", "Eri"]))
    assert attacking("Noctowl TEF 127", "Talon Hunt", "no").me.hand == []


def test_lava_zone_burns_the_newcomer_on_their_turn_only():
    keys = {"bench": ["Magcargo TEF 29"], "their_bench": [DREEPY]}
    game = board(turn=4, their_hand=["Switch"], **keys).play("play Switch")
    assert (game.them.active.name, game.them.active.conditions) == ("Dreepy", ["burned"])
    assert playing("Repel", **keys).them.active.conditions == []


@pytest.mark.parametrize(
    ("attacker", "attack", "hand", "discard"),
    [
        (BOLT, "Burst Roar", 6, "RW"),
        ("Victini TEF 30", "Flippity Flap", 6, ""),
        ("Keldeo TEF 44", "Rapid Draw", 4, ""),
        ("Latias TEF 67", "Allure", 4, ""),
    ],
)
def test_attacks_that_draw(attacker, attack, hand, discard):
    game = attacking(attacker, attack, hand="RW")
    assert (len(game.me.hand), game.me.discard) == (hand, names(discard))


def test_attacks_that_strip_the_defender():
    target = mon(WALL, "R", "Neo Upper Energy")
    assert attacking("Victini TEF 30", "Singe Off", their_active=target).them.discard == [
        "Neo Upper Energy"
    ]
    game = attacking("Gastly TEF 102", "Mysterious Beam", "R", their_active=target, coins="H")
    assert game.them.discard == names("R")
    game = attacking("Unfezant TEF 135", "Opposing Winds", "yes", their_active=target)
    assert game.them.hand == names(["R", "Neo Upper Energy", "G"])


@pytest.mark.parametrize(("benched", "usable"), [(2, False), (3, True)])
def test_hustle_play_counts_their_bench(benched, usable):
    game = board(active=mon("Incineroar ex TEF 34", "RR"), their_bench=benched * [DREEPY])
    assert game.offers("attack Blaze Blast") == usable


def test_blaze_blitz_is_back_only_after_a_trip_to_the_bench():
    game = attacking(
        "Gouging Fire ex TEF 38",
        "Blaze Blitz",
        "end",
        "end",
        "end",
        bench=[DREEPY],
        hand=2 * ["Switch"],
    )
    assert game.refusal("attack Blaze Blitz") == "forbidden"
    assert game.play("play Switch", "play Switch").offers("attack Blaze Blitz")


def test_attacks_that_switch():
    assert attacking("Croconaw TEF 40", "Reverse Thrust", bench=[DREEPY]).me.active.name == "Dreepy"
    game = attacking("Mightyena TEF 106", "Kick Away", their_bench=[DREEPY, LAPRAS])
    assert game.decision.seat == 1  # R56
    assert sorted(bench_damage(game.play("Lapras").them)) == [0, 50]
    game = attacking("Mawile TEF 112", "Invite and Strike", their_bench=[DREEPY])
    assert (game.them.active.name, game.them.active.damage, bench_damage(game.them)) == (
        "Dreepy",
        30,
        [0],
    )
    assert attacking("Mawile TEF 112", "Invite and Strike").dealt == 0


def test_torrential_heart_trades_counters_for_damage():
    game = board(active=mon("Feraligatr TEF 41", "WW"), their_active="Torterra ex TEF 12")
    game.play("use Torrential Heart", "attack Giant Wave")
    assert (game.dealt, game.me.active.damage) == (280, 50)


def test_chew_off_discards_a_card_for_each_heads():
    assert attacking(
        "Sharpedo TEF 43", "Chew Off", their_hand="RRRR", coins="HTH"
    ).them.discard == names("RR")


def test_random_spark_may_hit_the_active_pokemon_with_weakness():
    game = attacking(
        "Pikachu TEF 51", "Random Spark", "Lapras", their_active=LAPRAS, their_bench=[DREEPY]
    )
    assert game.dealt == 20


def test_collateral_bolts_hits_all_the_wounded_but_its_user():
    game = attacking(
        mon("Raichu TEF 52", damage=10),
        "Collateral Bolts",
        bench=[HURT],
        their_bench=[DREEPY, HURT],
    )
    assert (game.dealt, game.me.active.damage) == (0, 10)
    assert (bench_damage(game.me), bench_damage(game.them)) == ([60], [0, 60])


def test_electrifying_dash_shares_lightning_among_the_bench():
    game = attacking("Boltund TEF 59", "Electrifying Dash", bench=[DREEPY, LAPRAS], deck="LLLR")
    assert not game.offers("R")
    game.play("L", "L", "Dreepy", "Lapras")
    assert (game.dealt, bench_cards(game.me)) == (50, 2 * [names("L")])


def test_tricolor_pump_grows_with_the_energy_discarded():
    game = attacking(
        "Wugtrio ex TEF 60",
        "Tricolor Pump",
        "R",
        "W",
        "done",
        "Snorlax",
        hand="RWL",
        their_bench=[SNORLAX],
    )
    assert (bench_damage(game.them), game.me.hand) == ([120], names("L"))


def test_destructo_press_discards_the_future_cards_it_counts():
    game = attacking(
        "Iron Thorns TEF 62", "Destructo-Press", deck=[CROWN, "R", "Reboot Pod", BOLT, "R", CROWN]
    )
    assert (game.dealt, game.me.discard, len(game.me.deck)) == (
        140,
        names([CROWN, "Reboot Pod"]),
        4,
    )


def test_look_alike_show_borrows_a_supporter():
    game = attacking(
        "Mr. Mime TEF 63",
        "Look-Alike Show",
        "yes",
        "Professor's Research",
        their_hand=["Professor's Research", "Switch"],
    )
    assert len(game.me.hand) == 7
    assert "Professor's Research" in game.them.hand


def test_evolution_jammer_stops_evolving_even_on_the_bench():
    game = attacking(
        "Bronzong TEF 69",
        "Evolution Jammer",
        their_bench=[DREEPY],
        their_hand=["Drakloak TWM 129", LAPRAS],
    )
    assert (game.offers("evolve"), game.offers("play Lapras")) == (False, True)
    assert game.play("end", "end").offers("evolve")


def test_plentiful_pollen_makes_the_defender_worth_two_more():
    game = attacking(
        "Ribombee TEF 76",
        "Plentiful Pollen",
        "end",
        "attack Plentiful Pollen",
        their_active=HURT,
        their_bench=[LAPRAS],
    )
    assert game.me.prizes == 3


def test_supportive_singing_heals_a_benched_ancient():
    game = attacking(
        "Scream Tail TEF 77", "Supportive Singing", bench=[HURT, mon(BOLT, damage=120)]
    )
    assert bench_damage(game.me) == [10, 20]


def test_midnight_fluttering_silences_the_active_pokemon_from_the_active_spot():
    assert (
        attacking("Flutter Mane TEF 78", "Hex Hurl", their_active="Bouffalant OBF 174").dealt == 90
    )
    game = attacking(
        HERDIER, "Hammer In", bench=["Flutter Mane TEF 78"], their_active="Bouffalant OBF 174"
    )
    assert game.dealt == 30


def test_hex_hurl_and_gemini_laser_reach_the_bench():
    game = attacking(
        "Flutter Mane TEF 78", "Hex Hurl", "Dreepy", "Lapras", their_bench=[DREEPY, LAPRAS]
    )
    assert bench_damage(game.them) == [10, 10]
    game = attacking("Iron Valiant TEF 79", "Gemini Laser", "Lapras", their_bench=[DREEPY, LAPRAS])
    assert (game.dealt, bench_damage(game.them)) == (20, [0, 20])


def test_calculation_orders_the_top_four():
    game = attacking("Iron Valiant TEF 80", "Calculation", "P", "L", "W", deck="RWLPF")
    assert game.me.deck == [names(letter)[0] for letter in "PLWRF"]


def test_cobalt_command_adds_up_for_other_future_pokemon():
    assert attacking("Iron Hands TEF 61", "Volt Wave", bench=[CROWN, CROWN]).dealt == 70  # R94
    assert attacking(HERDIER, "Hammer In", bench=[CROWN]).dealt == 50


def test_twin_shotels_ignores_weakness_and_shields_and_gets_no_help_from_a_twin():
    game = attacking(
        CROWN, "Twin Shotels", bench=[CROWN], their_active=LUCARIO_EX, their_bench=["Rabsca TEF 24"]
    )
    assert (game.dealt, bench_damage(game.them)) == (50, [50])


def test_memory_dive_opens_the_attacks_of_earlier_stages():
    active = mon("Herdier OBF 171", "G", under=["Lillipup OBF 170"])
    assert (
        board(active=active, bench=["Relicanth TEF 84"]).play("attack Rear Kick [OBF 170]").dealt
        == 20
    )
    assert not board(active=active).offers("attack Rear Kick [OBF 170]")


def test_dig_dig_dig_buries_fighting_energy():
    game = board(hand=["Drilbur TEF 85"], deck="FFFFR").play("play Drilbur", "yes", *"FFF")
    assert game.me.discard == names("FFF")


def test_attacks_that_power_up_the_team():
    game = attacking("Lycanroc TEF 90", "Turbo Edge", "F", "F", bench=[DREEPY], discard="FFF")
    assert bench_cards(game.me) == [names("FF")]
    game = attacking(
        "Mudsdale TEF 92", "Mud Stock", "Dreepy", bench=[DREEPY, LAPRAS], discard="FFFR"
    )
    assert bench_cards(game.me) == 2 * [names("F")]
    game = attacking("Miraidon TEF 121", "Peak Acceleration", "R", "W", bench=[DREEPY], deck="RWL")
    assert game.me.active.attached == names("GRW")
    game = attacking("Iron Treads TEF 118", "Wheel Pass", "M", bench=[DREEPY])
    assert (game.me.active.attached, bench_cards(game.me)) == (names("G"), [names("M")])


@pytest.mark.parametrize(
    ("attacker", "attack", "played", "lost"),
    [
        ("Coalossal TEF 95", "Cragalanche", [], "RW"),
        ("Great Tusk TEF 97", "Land Collapse", ["Eri"], "R"),
        ("Great Tusk TEF 97", "Land Collapse", ["Explorer's Guidance"], "RWLP"),
    ],
)
def test_attacks_that_wear_down_the_deck(attacker, attack, played, lost):
    assert attacking(attacker, attack, played=played, their_deck="RWLPFD").them.discard == names(
        lost
    )


def test_counterattacks():
    game = attacking(
        "Iron Boulder ex TEF 99", "Repulsor Axe", "attack Strafe", their_active=mon(WALL, "G")
    )
    assert game.them.active.damage == 60 + 80
    assert attacked_by(HERDIER, "Hammer In", active="Iron Jugulis TEF 139").them.active.damage == 30


def test_gnawing_curse_punishes_their_attachments_only():
    game = board(active="Gengar ex TEF 104", hand="R", their_hand="W")
    game.play("attach", "end", "attach Basic Water Energy")
    assert (game.me.active.damage, game.them.active.damage) == (0, 20)


def test_tricky_steps_moves_their_energy_to_their_bench():
    game = attacking(
        "Gengar ex TEF 104",
        "Tricky Steps",
        "yes",
        their_active=mon(WALL, "R"),
        their_bench=[DREEPY],
    )
    assert (game.them.active.attached, bench_cards(game.them)) == ([], [names("R")])


def test_damage_collection_gathers_from_several_pokemon():
    game = attacking(
        "Sableye TEF 107", "Damage Collection", their_bench=[HURT, mon(LAPRAS, damage=50)]
    )
    game.play("yes", "Dreepy", 1, "yes", 3, "no")
    assert (game.them.active.damage, bench_damage(game.them)) == (40, [0, 20])


@pytest.mark.parametrize(
    ("attacker", "attack", "damage"),
    [
        (WALL, "Strafe", 0),
        (LECHONK, "Disarming Voice", 20),
        ("Torterra ex TEF 12", "Forest March", 60),
    ],
)
def test_armor_tail_stops_only_a_basic_ex(attacker, attack, damage):
    assert attacked_by(attacker, attack, active="Farigiraf ex TEF 108").dealt == damage


def test_cross_breaker_counts_the_metal_it_discards():
    game = attacking(mon("Scizor ex TEF 111", "MMMR"), "Cross Breaker", "M", "M")
    assert (game.dealt, game.me.active.attached) == (240, names("MR"))


def test_metal_maker_attaches_from_the_top_four_and_buries_the_rest():
    game = board(active="Metang TEF 114", bench=[DREEPY], deck="MRMRW").play("use Metal Maker")
    assert not game.offers("R")
    game.play("M", "M", "done", "Metang", "Dreepy")
    assert (game.me.active.attached, bench_cards(game.me)) == (names("M"), [names("M")])
    assert game.me.deck == names("W") + names("RR")


def test_meteor_mash_is_stronger_the_next_turn():
    assert attacking("Metagross TEF 115", "Meteor Mash", "end", "attack Meteor Mash").dealt == 120


def test_dual_core_needs_its_capsule():
    assert (
        board(
            active=mon("Iron Treads TEF 118", "", "Future Booster Energy Capsule")
        ).me.active.types
        == "FM"
    )
    assert board(active=mon("Iron Treads TEF 118", "", "Rescue Board")).me.active.types == "M"


def test_bellowing_thunder_spends_basic_energy_from_anywhere():
    game = attacking(BOLT, "Bellowing Thunder", "yes", bench=[mon(DREEPY, "R", "Mist Energy")])
    assert not game.offers("Mist Energy")
    game.play("R", "L", "done")
    assert (game.dealt, game.me.discard) == (140, names("RL"))
    assert attacking(BOLT, "Bellowing Thunder", "no").dealt == 0


def test_tongue_pull_benches_their_basics():
    game = attacking(
        "Lickitung TEF 124", "Tongue Pull", "Dreepy", "Lapras", their_hand=[DREEPY, LAPRAS, SNORLAX]
    )
    assert (bench_names(game.them), game.me.bench) == (["Dreepy", "Lapras"], [])


def test_silent_wing_shows_their_hand():
    game = attacking("Hoothoot TEF 126", "Silent Wing", their_hand=[DREEPY])
    assert (game.dealt, game.game.view(0)["players"][1]["hand"]) == (20, ["TWM 128"])


def test_run_away_draw_draws_then_leaves():
    runner = mon("Dudunsparce TEF 129", "P", under=["Dunsparce TEF 128"])
    game = board(active=runner, bench=[DREEPY], deck="RWL").play("use Run Away Draw")
    assert (game.me.hand, game.me.active.name) == (names("RWL"), "Dreepy")
    assert sorted(game.me.deck) == names(["P", "Dunsparce TEF 128", "Dudunsparce TEF 129"])
    assert board(bench=[runner], deck=[]).refusal("use Run Away Draw") == "no_effect"  # R87


def test_energy_blender_moves_energy_both_ways():
    game = attacking(
        mon("Delcatty TEF 131", "GGR"),
        "Energy Blender",
        "yes",
        "R",
        "W",
        "done",
        bench=[mon(DREEPY, "W")],
    )
    assert (game.me.active.attached, bench_cards(game.me)) == (names("GGW"), [names("R")])


def test_emergency_evolution_needs_no_tranquill_to_be_left():
    pidove = mon("Pidove TEF 133", damage=20)
    game = board(active=pidove, deck=["Unfezant TEF 135"], discard=4 * ["Tranquill TEF 134"])
    assert game.play("use Emergency Evolution", "Unfezant").me.active.name == "Unfezant"


def test_emergency_evolution_skips_a_stage_when_nearly_out():
    deck = ["Tranquill TEF 134", "Unfezant TEF 135"]
    game = board(active=mon("Pidove TEF 133", damage=20), deck=deck).play(
        "use Emergency Evolution", "Unfezant"
    )
    assert (game.me.active.name, game.me.active.under) == ("Unfezant", ["Pidove"])
    assert (
        board(active=mon("Pidove TEF 133", damage=10), deck=deck).refusal("use Emergency Evolution")
        == "condition"
    )


def test_cleaning_up_discards_two_tools():
    game = attacking(
        "Minccino TEF 136",
        "Cleaning Up",
        "Hero's Cape",
        "Rescue Board",
        their_active=mon(WALL, "R", "Hero's Cape"),
        their_bench=[mon(DREEPY, "", "Rescue Board")],
    )
    assert game.them.discard == ["Hero's Cape", "Rescue Board"]


def test_awakening_drum_draws_for_each_ancient_pokemon():
    assert len(playing("Awakening Drum", active=BOLT, bench=[BOLT, CROWN]).me.hand) == 2


def test_biancas_devotion_heals_only_the_nearly_out():
    game = playing("Bianca's Devotion", bench=[mon(DREEPY, damage=40), mon(LAPRAS, damage=90)])
    assert bench_damage(game.me) == [0, 90]


def test_boxed_order_finds_two_items_and_ends_the_turn():
    game = playing("Boxed Order", deck=["Switch", "Switch", "Rescue Board"])
    assert game.options == ["choose Switch", "done"]  # R20
    game.play("Switch", "Switch")
    assert (game.me.hand, game.turn) == (["Switch", "Switch"], 4)


def test_poffin_benches_two_small_basics():
    game = playing(
        "Buddy-Buddy Poffin", deck=[DREEPY, DREEPY, DREEPY, "Turtwig TEF 10", "Rabsca TEF 24"]
    )
    assert game.options == ["choose Dreepy", "done"]
    assert bench_names(game.play("Dreepy", "Dreepy").me) == ["Dreepy", "Dreepy"]


def test_codebreaking_stacks_two_cards_after_the_shuffle():
    game = playing("Ciphermaniac's Codebreaking", "W", deck="GGGGGGGGGGRGGW")
    assert not game.offers("done")  # R91
    assert game.play("R").me.deck[:2] == names("W") + names("R")


def test_eri_discards_two_items_from_their_hand():
    game = playing("Eri", their_hand=["Switch", "Switch", "Switch", "Rescue Board"])
    assert not game.offers("Rescue Board")
    assert game.play("Switch", "Switch").them.hand == ["Rescue Board", "Switch"]


def test_explorers_guidance_keeps_two_of_six():
    game = playing("Explorer's Guidance", "R", "D", deck="RWLPFDM")
    assert (game.me.hand, game.me.deck) == (names("RD"), names("M"))
    assert game.me.discard == names([*"WLPF", "Explorer's Guidance"])


def test_full_metal_lab_guards_metal_on_both_sides_but_not_from_itself():
    assert attacked_by(HERDIER, "Hammer In", active=MELMETAL, stadium="Full Metal Lab").dealt == 20
    assert attacked_by(HERDIER, "Hammer In", stadium="Full Metal Lab").dealt == 50
    game = attacking(
        "Beldum TEF 113", "Iron Tackle", their_active=MELMETAL, stadium="Full Metal Lab"
    )
    assert (game.dealt, game.me.active.damage) == (20, 10)  # R50


def test_hand_trimmer_cuts_both_hands_to_five_theirs_first():
    game = playing("Hand Trimmer", hand="RRRRRW", their_hand="LLLLLPP")
    assert game.decision.seat == 1
    game.play("P", "P", "W")
    assert (game.me.hand, game.them.hand) == (names("RRRRR"), names("LLLLL"))
    assert (
        board(hand=["Hand Trimmer", *"RRRRR"], their_hand="LLLLL").refusal("play Hand Trimmer")
        == "no_effect"
    )


def test_heavy_baton_saves_energy_from_a_heavy_pokemon_only():
    game = attacked_by(
        MELMETAL,
        "Iron Bash",
        "R",
        "R",
        active=mon("Grotle TEF 11", "RRRR", "Heavy Baton"),
        bench=[DREEPY],
    )
    assert game.me.active.attached == names("RRR")
    game = attacked_by(
        MELMETAL, "Iron Bash", active=mon(SNORLAX, "RRR", "Heavy Baton"), bench=[DREEPY]
    )
    assert (game.me.active.name, game.me.active.attached) == ("Dreepy", [])


def test_heros_cape_adds_a_hundred_hp():
    assert board(active=mon(DREEPY, "", "Hero's Cape")).me.active.hp == 170


def test_master_ball_finds_any_pokemon():
    assert playing("Master Ball", "Lucario ex", deck=[LUCARIO_EX, "R"]).me.hand == ["Lucario ex"]


@pytest.mark.parametrize(("target", "damage"), [(WALL, 100), (SNORLAX, 50)])
def test_maximum_belt_works_against_an_ex(target, damage):
    assert (
        attacking(
            mon("Herdier OBF 171", "", "Maximum Belt"), "Hammer In", their_active=target
        ).dealt
        == damage
    )


def test_mortys_conviction_costs_a_card_and_counts_their_bench():
    bench = 3 * [DREEPY]
    assert playing("Morty's Conviction", hand="R", their_bench=bench).me.hand == names("GGG")
    assert (
        board(hand=["Morty's Conviction"], their_bench=bench).refusal("play Morty's Conviction")
        == "cost"
    )


def test_perilous_jungle_worsens_poison_except_for_darkness():
    game = board(
        active=mon(DARKRAI_EX, conditions=["poisoned"]),
        their_active=mon(SNORLAX, conditions=["poisoned"]),
        stadium="Perilous Jungle",
    ).play("end")
    assert (game.me.active.damage, game.them.active.damage) == (10, 30)


def test_prime_catcher_switches_both_sides_and_needs_their_bench():
    game = playing("Prime Catcher", bench=[DREEPY], their_bench=[LAPRAS])
    assert (game.me.active.name, game.them.active.name) == ("Dreepy", "Lapras")
    assert playing("Prime Catcher", their_bench=[LAPRAS]).them.active.name == "Lapras"
    assert (
        board(hand=["Prime Catcher"], bench=[DREEPY]).refusal("play Prime Catcher") == "no_effect"
    )


def test_reboot_pod_gives_each_future_pokemon_one_energy():
    game = playing(
        "Reboot Pod", "R", "W", "Iron Hands", bench=[CROWN, "Iron Hands TEF 61"], discard="RWL"
    )
    assert (game.me.active.attached, bench_cards(game.me)) == ([], [names("W"), names("R")])


@pytest.mark.parametrize(("damage", "cost"), [(120, 2), (130, 0)])
def test_rescue_board_frees_the_nearly_out(damage, cost):
    assert (
        board(active=mon(SNORLAX, "", "Rescue Board", damage=damage)).me.active.retreat_cost == cost
    )


def test_salvatore_evolves_at_once_into_a_card_without_abilities():
    bench = [DREEPY, mon("Lillipup OBF 170", this_turn=["entered"])]
    game = playing(
        "Salvatore", turn=2, started="b", bench=bench, deck=["Drakloak TWM 129", "Herdier OBF 171"]
    )
    assert game.options == ["choose Herdier", "done"]
    assert bench_names(game.play("Herdier").me) == ["Dreepy", "Herdier"]


def test_mist_energy_pays_colorless_and_stops_effects_but_not_damage():
    game = attacked_by(LECHONK, "Disarming Voice", active=mon(WALL, "", "Mist Energy"))
    assert (game.dealt, game.me.active.conditions, game.offers("attack Strafe")) == (20, [], True)


def test_neo_upper_energy_is_two_of_anything_on_a_stage_two_only():
    assert board(active=mon("Feraligatr TEF 41", "", "Neo Upper Energy")).offers(
        "attack Giant Wave"
    )
    assert not board(active=mon("Croconaw TEF 40", "", "Neo Upper Energy")).offers(
        "attack Reverse Thrust"
    )
