"""Obsidian Flames."""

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

HURT = mon(DREEPY, damage=10)


@pytest.mark.parametrize(
    ("attacker", "attack", "keys", "damage"),
    [
        (
            "Toedscruel ex OBF 22",
            "Colony Rush",
            {"bench": [mon(DREEPY, "GG"), mon(DREEPY, "R")]},
            120,
        ),
        (
            "Scovillain OBF 25",
            "Spicy Headbutt",
            {"their_active": "Melmetal ex OBF 153"},
            220,
        ),  # R48
        ("Scovillain OBF 25", "Spicy Headbutt", {"their_active": DARKRAI_EX}, 220),
        (HERDIER, "Hammer In", {"their_active": "Entei OBF 30"}, 30),
        (HERDIER, "Hammer In", {"their_active": "Bouffalant OBF 174"}, 30),
        (HERDIER, "Hammer In", {"their_active": "Bellibolt OBF 78"}, 50),
        ("Charjabug TEF 55", "Static Shock", {"their_active": "Bellibolt OBF 78"}, 0),
        ("Camerupt OBF 32", "Eruption", {}, 250),
        ("Camerupt OBF 32", "Eruption", {"deck": ["Switch", "R"]}, 150),
        ("Sharpedo OBF 47", "Aqua Impact", {"their_active": SNORLAX}, 100),
        (
            "Stoutland OBF 172",
            "Chomp Chomp Panic",
            {"their_active": mon(SNORLAX, "", "Rescue Board")},
            100,
        ),
        ("Froakie OBF 56", "Try Bouncing", {"coins": "H"}, 30),
        ("Froakie OBF 56", "Try Bouncing", {"coins": "T"}, 0),
        ("Houndour OBF 131", "Focus Fangs", {"coins": "H"}, 30),
        ("Houndour OBF 131", "Focus Fangs", {"coins": "T"}, 0),
        (mon("Palafin OBF 62", this_turn=["moved_up"]), "Justice Kick", {}, 210),
        ("Palafin OBF 62", "Justice Kick", {}, 0),
        ("Toxtricity OBF 72", "Loud Mix", {"bench": [DREEPY, DREEPY, LAPRAS]}, 110),
        (mon("Mawile OBF 89", "PPR"), "Mischievous Crunch", {}, 60),
        ("Houndstone OBF 101", "Two Four-ocious", {"their_prizes": 2}, 200),
        ("Houndstone OBF 101", "Two Four-ocious", {"their_prizes": 3}, 80),
        ("Houndstone OBF 101", "Two Four-ocious", {"their_prizes": 4}, 200),
        (
            "Houndstone ex OBF 102",
            "Last Respects",
            {"discard": ["Spoink OBF 90", "P", DREEPY]},
            170,
        ),
        ("Lycanroc OBF 117", "Finishing Fang", {"their_active": HURT}, 90),
        ("Lycanroc OBF 117", "Finishing Fang", {}, 0),
        ("Charizard ex OBF 125", "Burning Darkness", {"their_prizes": 4, "prizes": 5}, 240),
        ("Umbreon OBF 130", "Feint Attack", {"their_active": "Spoink OBF 90"}, 50),
        ("Umbreon OBF 130", "Feint Attack", {"their_active": "Bouffalant OBF 174"}, 50),
        ("Houndoom OBF 133", "Daring Strike", {"their_active": LUCARIO_EX}, 120),
        ("Houndoom OBF 133", "Daring Strike", {}, 50),
        ("Absol ex OBF 135", "Cursed Slug", {"their_hand": "RRR"}, 220),
        ("Absol ex OBF 135", "Cursed Slug", {"their_hand": "RRRR"}, 100),
        ("Scizor OBF 141", "Punishing Scissors", {"their_bench": ["Entei OBF 30", DREEPY]}, 60),
        ("Bronzong OBF 145", "Extrasensory", {"hand": "RR", "their_hand": "WW"}, 160),
        ("Bronzong OBF 145", "Extrasensory", {"hand": "RR", "their_hand": "W"}, 70),
        ("Bisharp OBF 149", "Fury Cutter", {"coins": "TTT"}, 50),
        ("Bisharp OBF 149", "Fury Cutter", {"coins": "THT"}, 70),
        ("Bisharp OBF 149", "Fury Cutter", {"coins": "HHT"}, 110),
        ("Bisharp OBF 149", "Fury Cutter", {"coins": "HHH"}, 170),
        (mon("Melmetal ex OBF 153", "MMMR"), "Full Metal Knuckle", {}, 180),
        ("Bouffalant OBF 174", "Damage Rush", {"coins": "HHT"}, 110),
    ],
)
def test_damage_follows_the_board(attacker, attack, keys, damage):
    assert attacking(attacker, attack, **keys).dealt == damage


@pytest.mark.parametrize(
    ("attacker", "attack", "coins", "recoil"),
    [
        ("Houndoom ex OBF 134", "Hound's Fang", "", 30),
        ("Linoone OBF 168", "Reckless Charge", "", 30),
        ("Oinkologne OBF 183", "High-Impact Kick", "T", 60),
        ("Oinkologne OBF 183", "High-Impact Kick", "H", 0),
    ],
)
def test_recoil(attacker, attack, coins, recoil):
    assert attacking(attacker, attack, coins=coins).me.active.damage == recoil


@pytest.mark.parametrize(
    ("attacker", "attack", "keys", "conditions"),
    [
        ("Eelektrik OBF 68", "Volt Wave", {"coins": "H"}, ["paralyzed"]),
        ("Eelektrik OBF 68", "Volt Wave", {"coins": "T"}, []),
        ("Cryogonal OBF 55", "First Freeze", {"turn": 2, "started": "b"}, ["paralyzed"]),
        ("Cryogonal OBF 55", "First Freeze", {"turn": 4, "started": "b"}, []),
        ("Altaria OBF 160", "Soothing Lullaby", {"coins": "HT"}, ["asleep"]),
        ("Altaria OBF 160", "Soothing Lullaby", {"coins": "HH"}, []),
    ],
)
def test_special_conditions(attacker, attack, keys, conditions):
    assert attacking(attacker, attack, **keys).them.active.conditions == conditions


def test_splattering_poison_poisons_both():
    game = attacking("Paldean Clodsire OBF 129", "Splattering Poison")
    assert game.me.active.conditions == game.them.active.conditions == ["poisoned"]


@pytest.mark.parametrize(
    ("attacker", "attack", "hand"),
    [
        ("Oddish OBF 1", "Feelin' Fine", 2),
        ("Varoom OBF 154", "Spinning Draw", 2),
        ("Miraidon ex OBF 79", "Rapid Draw", 3),
        ("Cleffa OBF 80", "Grasping Draw", 7),
        ("Bronzor OBF 144", "Mirror Draw", 5),
    ],
)
def test_attacks_that_draw(attacker, attack, hand):
    assert len(attacking(attacker, attack, hand="R", their_hand="RRRRR").me.hand) == hand


def test_shared_peace_draws_for_both():
    game = attacking("Togetic OBF 84", "Shared Peace")
    assert (len(game.me.hand), len(game.them.hand)) == (3, 4)


@pytest.mark.parametrize(
    ("attacker", "attack", "coins"),
    [
        ("Victini ex OBF 33", "Victory Flame", ""),
        ("Umbreon OBF 130", "Pitch-Black Blade", ""),
        ("Ninetales OBF 29", "Nine-Tailed Dance", ""),
        ("Dragonite ex OBF 159", "Mighty Meteor", "T"),
    ],
)
def test_attacks_that_need_a_turn_of_rest(attacker, attack, coins):
    game = attacking(attacker, attack, "end", coins=coins)
    assert game.refusal(f"attack {attack}") == "forbidden"
    assert game.play("end", "end").offers(f"attack {attack}")


@pytest.mark.parametrize(
    ("attacker", "attack", "move"),
    [
        ("Wugtrio OBF 59", "Entwining Entrapment", "retreat"),
        ("Eiscue ex OBF 42", "Scalding Block", "attack Strafe"),
        ("Houndoom ex OBF 134", "Evil Claw", "attack Strafe"),
    ],
)
def test_the_defender_is_held_for_one_turn(attacker, attack, move):
    game = attacking(attacker, attack, their_active=mon(WALL, "G"), their_bench=[DREEPY])
    assert game.refusal(move) == "forbidden"
    assert game.play("end", "end").offers(move)


def test_evil_claw_does_not_hold_an_evolution():
    assert attacking("Houndoom ex OBF 134", "Evil Claw", their_active=MELMETAL).offers(
        "attack Hammer In"
    )


@pytest.mark.parametrize(
    ("attacker", "attack", "damage", "conditions"),
    [
        ("Shuckle OBF 5", "Guard Press", 0, ["confused"]),
        ("Bronzong OBF 145", "Oracle Press", 20, []),
    ],
)
def test_guards_against_the_next_attack(attacker, attack, damage, conditions):
    game = attacking(attacker, attack, "attack Disarming Voice", their_active=LECHONK)
    assert (game.me.active.damage, game.me.active.conditions) == (damage, conditions)


@pytest.mark.parametrize(
    ("attacker", "attack"), [("Victini ex OBF 33", "Strafe"), ("Frogadier OBF 57", "Strafe")]
)
def test_strafe_may_switch(attacker, attack):
    assert attacking(attacker, attack, "yes", bench=[DREEPY]).me.active.name == "Dreepy"
    assert bench_names(attacking(attacker, attack, "no", bench=[DREEPY]).me) == ["Dreepy"]


def test_attacks_that_move_their_pokemon():
    assert (
        attacking(
            "Gloom OBF 2", "Inviting Scent", "Lapras", their_bench=[DREEPY, LAPRAS]
        ).them.active.name
        == "Lapras"
    )
    assert (
        attacking(
            "Magnezone OBF 65", "Magnetic Repulsion", "yes", their_bench=[DREEPY]
        ).them.active.name
        == "Dreepy"
    )
    assert (
        attacking(
            "Baltoy OBF 94", "Rapid Spin", bench=[LAPRAS], their_bench=[DREEPY]
        ).them.active.name
        == "Dreepy"
    )
    assert bench_names(attacking("Baltoy OBF 94", "Rapid Spin", their_bench=[DREEPY]).them) == [
        "Dreepy"
    ]
    game = attacking(
        "Floatzel OBF 49",
        "Swirling Tail",
        their_active=mon(LAPRAS, "W"),
        their_bench=[DREEPY],
        coins="H",
    )
    assert game.them.hand == names([LAPRAS, "W", "G"])


@pytest.mark.parametrize(("coins", "conditions"), [("H", ["paralyzed"]), ("T", [])])
def test_suction_shock_hits_the_pokemon_it_drags_in(coins, conditions):
    game = attacking("Eelektross OBF 69", "Suction Shock", their_bench=[SNORLAX], coins=coins)
    assert (game.them.active.name, game.them.active.damage, game.them.active.conditions) == (
        "Snorlax",
        60,
        conditions,
    )
    assert attacking("Eelektross OBF 69", "Suction Shock", coins=coins).them.active.conditions == []


def test_berry_scent_benches_one_basic():
    game = attacking("Shuckle OBF 5", "Berry Scent", "Dreepy", deck=[DREEPY, LAPRAS])
    assert (bench_names(game.me), game.turn) == (["Dreepy"], 4)


def test_attacks_that_discard_cards():
    assert attacking(
        "Masquerain OBF 7", "Panic-Prompting Pattern", their_hand="RRR", coins="HHT"
    ).them.discard == names("RR")
    assert attacking(
        "Whiscash OBF 109", "Raging and Rocking", their_deck="RWL"
    ).them.discard == names("R")
    assert attacking("Tyranitar ex OBF 66", "Mountain Hurl", deck="RWL").me.discard == names("RW")
    assert attacking("Houndoom OBF 133", "Shadow Slash", "D").me.discard == names("D")
    assert attacking("Beartic OBF 54", "Frost Purge", coins="T").me.discard == names("WWG")
    assert (
        attacking("Pidgeot ex OBF 164", "Blustery Wind", "yes", stadium="Town Store").stadium
        is None
    )


@pytest.mark.parametrize(
    ("attacker", "attack", "damage"),
    [
        ("Combee OBF 8", "Share", [40, 80]),
        ("Steenee OBF 17", "Aromatherapy", [10, 70]),
        ("Arboliva OBF 21", "Healing Fruit", [40, 0]),
    ],
)
def test_attacks_that_heal(attacker, attack, damage):
    game = attacking(mon(attacker, damage=40), attack, bench=[mon(LAPRAS, damage=100)])
    assert [game.me.active.damage, *bench_damage(game.me)] == damage


@pytest.mark.parametrize(
    ("attacker", "attack", "mine", "theirs"),
    [
        ("Lapras OBF 45", "Hail", [0], [10, 20]),
        ("Vespiquen ex OBF 96", "Phantom Queen", [0], [0, 40]),
        ("Pupitar OBF 106", "Blasting Tackle", [20], [0, 10]),
        ("Flamigo OBF 185", "Synchronized Feathers", [0], [0, 10]),
    ],
)
def test_attacks_that_reach_a_bench(attacker, attack, mine, theirs):
    game = attacking(attacker, attack, bench=[DREEPY], their_bench=[DREEPY, HURT])
    assert (bench_damage(game.me), bench_damage(game.them)) == (mine, theirs)


def test_synchronized_feathers_snipes_with_a_partner():
    game = attacking(
        "Flamigo OBF 185", "Synchronized Feathers", bench=["Flamigo OBF 185"], their_bench=[DREEPY]
    )
    assert bench_damage(game.them) == [60]


def test_levin_strike_spends_lightning_to_snipe():
    game = attacking("Pawmot ex OBF 73", "Levin Strike")
    assert (game.dealt, game.me.discard) == (220, names("LL"))


def test_forest_miasma_works_in_checkup_from_the_active_spot():
    assert board(active="Trevenant OBF 12").play("end", "end").them.active.damage == 20
    assert board(bench=["Trevenant OBF 12"]).play("end").them.active.damage == 0


def test_total_freedom_switches_either_way():
    assert (
        board(bench=["Decidueye ex OBF 15"]).play("use Total Freedom").me.active.name
        == "Decidueye ex"
    )
    game = board(active="Decidueye ex OBF 15", bench=[DREEPY]).play("use Total Freedom")
    assert (game.me.active.name, game.refusal("use Total Freedom")) == ("Dreepy", "already_used")


def test_queenly_heel_keeps_only_the_defender_from_evolving():
    game = attacking(
        "Tsareena OBF 18",
        "Queenly Heel",
        their_active=DREEPY,
        their_bench=[DREEPY],
        their_hand=["Drakloak TWM 129"],
    )
    assert (game.offers("evolve on active"), game.offers("evolve on bench 1")) == (False, True)


@pytest.mark.parametrize(("energy", "conditions"), [("R", []), ("", ["confused"])])
def test_protective_mycelium_covers_pokemon_with_energy(energy, conditions):
    game = attacked_by(
        LECHONK, "Disarming Voice", active=mon(SNORLAX, energy), bench=["Toedscruel ex OBF 22"]
    )
    assert game.me.active.conditions == conditions


def test_abilities_and_tools_that_strike_back():
    assert attacked_by(
        HERDIER, "Hammer In", active="Armarouge OBF 44", coins="T"
    ).them.active.conditions == ["burned"]
    assert attacked_by(HERDIER, "Hammer In", active="Klawf ex OBF 120").them.discard == names("G")
    assert (
        attacked_by(
            HERDIER, "Hammer In", active=mon("Stunfisk OBF 112", "", "Patrol Cap")
        ).them.active.damage
        == 50
    )
    assert attacked_by(HERDIER, "Hammer In", active="Stunfisk OBF 112").them.active.damage == 0


@pytest.mark.parametrize(("holder", "damage"), [(DREEPY, 40), (SNORLAX, 0)])
def test_vengeful_punch_needs_a_knock_out(holder, damage):
    assert (
        attacked_by(
            MELMETAL, "Hammer In", active=mon(holder, "", "Vengeful Punch"), bench=[LAPRAS]
        ).them.active.damage
        == damage
    )


@pytest.mark.parametrize(
    ("keys", "usable"),
    [
        ({"their_active": "Seismitoad OBF 52"}, False),
        ({"their_bench": ["Seismitoad OBF 52"]}, True),
        ({"their_stadium": "Pokémon League Headquarters"}, True),
    ],
)
def test_what_raises_the_attack_cost_of_an_evolution(keys, usable):
    assert board(active=HERDIER, **keys).offers("attack Hammer In") == usable


@pytest.mark.parametrize(("energy", "usable"), [("G", False), ("GG", True)])
def test_league_headquarters_taxes_basics(energy, usable):
    assert (
        board(active=mon(WALL, energy), their_stadium="Pokémon League Headquarters").offers(
            "attack Strafe"
        )
        == usable
    )


def test_valiant_evolution_evolves_on_the_bench():
    game = attacking(
        "Finizen OBF 60",
        "Valiant Evolution",
        "Palafin",
        bench=[DREEPY],
        deck=["Palafin OBF 62", "R"],
    )
    assert (game.me.active.name, bench_names(game.me)) == ("Dreepy", ["Palafin"])


def test_adverse_weather_covers_the_bench_from_the_active_spot():
    assert bench_damage(
        attacked_by("Lapras OBF 45", "Hail", active="Thundurus OBF 70", bench=[DREEPY]).me
    ) == [0]
    assert bench_damage(attacked_by("Lapras OBF 45", "Hail", bench=["Thundurus OBF 70"]).me) == [10]


def test_attacks_that_attach_energy():
    game = attacking("Miraidon ex OBF 79", "Techno Turbo", bench=[DREEPY], discard="LLR")
    assert (game.dealt, bench_cards(game.me)) == (150, [names("L")])
    assert attacking("Tadbulb OBF 74", "Energize", discard="LLR").me.active.attached == names("LL")
    assert attacking(
        "Melmetal ex OBF 153", "Metal-bolize", "M", "M", deck="MMM"
    ).me.active.attached == names("MMM")
    game = attacking(
        "Eevee OBF 166",
        "Cheer Up",
        "Mist Energy",
        "Dreepy",
        hand=["Mist Energy", "R"],
        bench=[DREEPY],
    )
    assert bench_cards(game.me) == [["Mist Energy"]]
    game = attacking(
        "Grumpig OBF 91",
        "Powerful Steps",
        "R",
        "W",
        "Grumpig",
        "Dreepy",
        deck="RWL",
        bench=[DREEPY],
    )
    assert (game.me.active.attached, bench_cards(game.me)) == (names("PR"), [names("W")])
    game = attacking(
        "Houndour OBF 131",
        "Coordinated Pack",
        "D",
        deck="DDD",
        bench=["Houndour OBF 132", DARKRAI_EX],
    )
    assert (game.me.active.attached, bench_cards(game.me)) == (names("D"), [names("D"), []])


def test_attacks_that_move_energy():
    game = attacking("Clefable ex OBF 82", "Wondrous Moon", "yes", "P", "P", "done", bench=[DREEPY])
    assert bench_cards(game.me) == [names("PP")]
    game = attacking(
        mon("Darkrai OBF 136", "DDD"),
        "Night Cyclone",
        "Dreepy",
        "Lapras",
        "Lapras",
        bench=[DREEPY, LAPRAS],
    )
    assert bench_cards(game.me) == [names("D"), names("DD")]


@pytest.mark.parametrize(("energy", "cost"), [("P", 0), ("R", 3)])
def test_lunar_zone_frees_pokemon_with_psychic_energy(energy, cost):
    assert (
        board(active=mon(SNORLAX, energy), bench=["Clefable ex OBF 82"]).me.active.retreat_cost
        == cost
    )


def test_precious_gift_refills_after_my_attack_only():
    game = attacking(HERDIER, "Hammer In", "yes", bench=["Togekiss OBF 85"], hand="R")
    assert len(game.me.hand) == 8
    assert not board(turn=4, bench=["Togekiss OBF 85"]).play("end").offers("yes")


@pytest.mark.parametrize(("partner", "damage"), [("Solrock OBF 93", 0), (LAPRAS, 20)])
def test_new_moon_wards_off_stadiums_beside_solrock(partner, damage):
    game = board(
        active="Lunatone OBF 92", bench=[partner], hand=[DREEPY], stadium="Risky Ruins"
    ).play("play Dreepy")
    assert game.me.bench[1].damage == damage


@pytest.mark.parametrize(("before", "lost"), [(0, True), (270, False)])
def test_kaboom_doll_leaves_ten_hp_and_blows_up_if_it_placed_any(before, lost):
    game = attacking(
        "Claydol OBF 95", "Kaboom Doll", their_active=mon(WALL, damage=before), bench=[DREEPY]
    )
    assert (game.them.active.damage, "Claydol" in game.me.discard) == (270, lost)


def test_attacks_that_recover_cards():
    pile = ["Switch", "Patrol Cap", "Ryme", "M"]
    game = attacking("Polteageist OBF 98", "Antique Collecting", discard=pile)
    assert sorted(game.options) == ["choose Patrol Cap", "choose Switch", "done"]
    assert game.play("Switch", "Patrol Cap").me.hand == ["Patrol Cap", "Switch"]
    assert attacking("Nosepass OBF 107", "Iron Collecting", "M", discard=pile).me.hand == names("M")
    game = attacking("Oinkologne OBF 184", "Finest Selection", "Ryme", discard=pile, coins="THT")
    assert (game.me.hand, game.turn) == (["Ryme"], 4)


def test_pour_tea_places_five_counters():
    assert attacking("Polteageist OBF 98", "Pour Tea").them.active.damage == 50


def test_dust_field_shrinks_their_bench_once_active():
    game = playing(
        "Switch", bench=["Glimmora ex OBF 123"], their_bench=[DREEPY, DREEPY, DREEPY, LAPRAS]
    )
    assert game.decision.seat == 1  # R100
    assert (game.play("Lapras").them.discard, game.me.prizes) == (["Lapras"], 6)


def test_infernal_reign_attaches_three_fire_energy():
    game = evolving(
        "Charmeleon OBF 27",
        "Charizard ex OBF 125",
        "yes",
        *"RRR",
        "Charizard ex",
        "Dreepy",
        "Charizard ex",
        bench=[DREEPY],
        deck="RRRR",
    )
    assert (game.me.active.attached, bench_cards(game.me)) == (names("RR"), [names("R")])


def test_future_sight_orders_either_deck():
    assert (
        attacking("Absol ex OBF 135", "Future Sight", "option 1", "L", "W", deck="RWLP").me.deck[0]
        == names("L")[0]
    )
    assert attacking(
        "Absol ex OBF 135", "Future Sight", "option 2", "L", "W", their_deck="RWLP"
    ).them.hand == names("L")


def test_psychic_insight_shows_me_both_top_cards():
    game = board(active="Malamar OBF 138", deck="RW", their_deck="LP").play("use Psychic Insight")
    assert [names(side["deck_top"]) for side in game.game.view(0)["players"]] == [
        names("R"),
        names("L"),
    ]
    assert [side["deck_top"] for side in game.game.view(1)["players"]] == [[], []]


def test_special_eater_discards_special_energy():
    game = board(hand=["Mawile OBF 143"], their_active=mon(WALL, "R", "Mist Energy")).play(
        "play Mawile", "yes"
    )
    assert game.them.discard == ["Mist Energy"]


@pytest.mark.parametrize(("damage", "prizes"), [(30, 6), (40, 3), (50, 3)])
def test_strike_down_needs_four_counters(damage, prizes):
    assert (
        attacking(
            "Kingambit OBF 150",
            "Strike Down",
            their_active=mon(WALL, damage=damage),
            their_bench=[DREEPY],
        ).me.prizes
        == prizes
    )


def test_tune_up_holds_four_tools_until_the_ability_is_lost():
    game = board(
        active="Revavroom ex OBF 156",
        hand=[*4 * ["Patrol Cap"], "Rescue Board", "Repel"],
        their_bench=["Flutter Mane TEF 78"],
    )
    game.play(*4 * ["attach Patrol Cap"])
    assert not game.offers("attach Rescue Board")
    assert game.play("play Repel").me.active.attached == ["Patrol Cap"]


def test_quick_search_finds_any_card_once_a_turn():
    game = board(active="Pidgeot ex OBF 164", bench=["Pidgeot ex OBF 164"], deck="RW").play(
        "use Quick Search from active", "W"
    )
    assert (game.me.hand, game.offers("use Quick Search")) == (names("W"), False)


@pytest.mark.parametrize(("answer", "hand", "discard"), [("yes", "RWL", ""), ("no", "PFD", "RWL")])
def test_never_ever_enough_keeps_three_or_tries_the_next_three(answer, hand, discard):
    game = attacking("Greedent ex OBF 179", "Never Ever Enough", answer, deck="RWLPFDM")
    assert (game.me.hand, game.me.discard) == (names(hand), names(discard))


@pytest.mark.parametrize("hand", ["", "RRR"])
def test_brassius_draws_one_more_than_it_shuffles_in(hand):
    game = playing("Brassius", hand=hand)
    assert (len(game.me.hand), len(game.me.deck)) == (len(hand) + 1, 19)


def test_geeta_needs_a_deck():
    """R87: giving up one's attack is no effect."""
    assert board(hand=["Geeta"], deck=[]).refusal("play Geeta") == "no_effect"


def test_geeta_attaches_two_energy_and_forbids_attacking():
    game = playing(
        "Geeta", "R", "W", "Herdier", active="Herdier OBF 171", bench=[DREEPY], deck="RWLL"
    )
    assert (game.me.active.attached, game.refusal("attack Hammer In")) == (names("RW"), "forbidden")
    assert game.play("end", "end").offers("attack Hammer In")


def test_letter_of_encouragement_needs_a_loss():
    assert playing("Letter of Encouragement", *"RWL", deck="RWLP", lost=[DREEPY]).me.hand == names(
        "RWL"
    )
    assert (
        board(hand=["Letter of Encouragement"]).refusal("play Letter of Encouragement")
        == "condition"
    )


@pytest.mark.parametrize(("answer", "hand"), [("yes", "RG"), ("no", "R")])
def test_ortega_buries_a_card_and_they_may_draw(answer, hand):
    game = playing("Ortega", "Switch", their_hand=["Switch", "R"])
    assert game.decision.seat == 1
    assert (game.play(answer).them.hand, game.them.deck[-1]) == (names(hand), "Switch")


def test_patrol_cap_guards_my_deck_from_them_while_active():
    assert (
        attacked_by(
            "Skwovet OBF 178", "Nicked Nibble", active=mon(SNORLAX, "", "Patrol Cap")
        ).me.discard
        == []
    )
    assert attacked_by(
        "Skwovet OBF 178", "Nicked Nibble", bench=[mon(SNORLAX, "", "Patrol Cap")]
    ).me.discard == names("G")
    assert attacking(
        mon("Diglett OBF 103", "", "Patrol Cap"), "Hole-Diggin' Noggin"
    ).me.discard == names("G")


def test_poppy_moves_two_energy_from_one_pokemon_to_another():
    game = playing("Poppy", "Snorlax", active=mon(SNORLAX, "RWL"), bench=[mon(DREEPY, "P"), LAPRAS])
    assert not game.offers("P")
    assert bench_cards(game.play("R", "W", "Lapras").me) == [names("P"), names("RW")]


def test_ryme_draws_three_and_repels():
    game = playing("Ryme", their_bench=[DREEPY])
    assert (len(game.me.hand), game.them.active.name) == (3, "Dreepy")


def test_town_store_finds_a_tool_once_a_turn():
    game = board(their_stadium="Town Store", deck=["Patrol Cap", "Switch"]).play(
        "use Town Store", "Patrol Cap"
    )
    assert (game.me.hand, game.refusal("use Town Store")) == (["Patrol Cap"], "already_used")


def test_enticing_pattern_benches_a_basic_grass_pokemon():
    game = attacking(
        "Foongus OBF 9", "Enticing Pattern", deck=["Rowlet OBF 13", "Gloom OBF 2", DREEPY]
    )
    assert game.options == ["choose Rowlet", "done"]
    assert bench_names(game.play("Rowlet").me) == ["Rowlet"]


def test_flame_cloak_attaches_fire_from_the_discard_pile():
    game = attacking("Volcarona OBF 41", "Flame Cloak", discard="RRW")
    assert (game.dealt, game.me.active.attached) == (30, names("RR"))
