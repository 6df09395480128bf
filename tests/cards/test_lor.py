"""Lost Origin."""

import pytest

from story import (
    ARCEUS_V,
    ARCEUS_VSTAR,
    DREEPY,
    KINGLER_VMAX,
    LAPRAS,
    LAPRAS_ATTACK,
    LUCARIO_EX,
    SNORLAX,
    attack,
    attacked_by_lapras,
    attacked_by_v,
    board,
    mon,
    names,
)


@pytest.mark.parametrize(
    ("coin", "banned", "free"), [("H", "Barry", "Potion"), ("T", "Potion", "Barry")]
)
def test_vileplume_bans_supporters_or_items(coin, banned, free):
    game = attack(
        "Vileplume LOR 3", "GGG", "Allergy Storm", coins=coin, their_hand=["Barry", "Potion"]
    )
    assert (game.offers(f"play {banned}"), game.offers(f"play {free}")) == (False, True)


def test_parasect_puts_both_active_pokemon_to_sleep():
    game = board(bench=["Paras LOR 4"], hand=["Parasect LOR 5"]).play("evolve Parasect", "yes")
    assert game.me.active.conditions == game.them.active.conditions == ["asleep", "poisoned"]


def test_wurmple_gathers_its_family():
    game = attack(
        "Wurmple LOR 6",
        "GGG",
        "Creepy-Crawly Congregation",
        "Silcoon",
        "Dustox",
        "done",
        deck=["Silcoon LOR 7", "Dustox LOR 10", DREEPY],
    )
    assert game.me.hand == ["Dustox", "Silcoon"]


def test_silcoon_stops_an_attack_on_heads():
    game = attack(
        "Silcoon LOR 7", "G", "Entangling String", coins="H", their_active=mon(LAPRAS, "WWW")
    )
    assert game.refusal(LAPRAS_ATTACK) == "forbidden"


def test_beautifly_draws_to_six():
    assert len(board(bench=["Beautifly LOR 8"]).play("use Stoked Straw").me.hand) == 6


def test_dustox_poisons_for_eight_counters():
    active = attack("Dustox LOR 10", "GG", "Nadir Powder").them.active
    assert (active.damage, active.conditions) == (80, ["confused", "poisoned"])


def test_shiftry_goes_to_the_lost_zone_with_its_cards():
    shiftry = mon("Shiftry LOR 13", "G", under=["Seedot LOR 11"])
    game = board(active=shiftry, bench=[DREEPY], their_active=ARCEUS_V).play("attack Tearing Gust")
    assert (game.dealt, game.me.lost_zone, game.them.prizes) == (
        210,
        names(["G", "Seedot LOR 11", "Shiftry LOR 13"]),
        6,
    )


def test_roserade_hits_the_bench_behind_a_special_condition():
    game = attack(
        "Roserade LOR 15",
        "GG",
        "Assassin's Rose",
        their_active=mon(SNORLAX, conditions=["confused"]),
        their_bench=[LAPRAS],
    )
    assert game.them.bench[0].damage == 60


def test_trevenant_gives_no_prize_card_to_a_pokemon_v():
    assert attacked_by_v(active="Trevenant LOR 17", bench=[DREEPY]).them.prizes == 6
    assert (
        attacked_by_lapras(active=mon("Trevenant LOR 17", damage=100), bench=[DREEPY]).them.prizes
        == 5
    )


def test_orbeetle_loads_the_opponents_pokemon():
    game = board(active="Dottler LOR 19", hand=["Orbeetle LOR 20"], their_discard="WWW")
    assert game.play("evolve Orbeetle", "yes", *"WW").them.active.attached == names("WWW")


def test_slugma_and_magcargo():
    assert attack("Slugma LOR 21", "R", "Draw In", discard="R").me.active.attached == names("RR")
    assert attack("Magcargo LOR 22", "RRW", "Lost Volcano").me.lost_zone == names("RRW")


def test_chandelure_burns_three_cards():
    game = board(active="Lampent LOR 25", hand=["Chandelure LOR 26"]).play(
        "evolve Chandelure", "yes"
    )
    assert len(game.them.discard) == 3


def test_delphox_v_loses_two_energy_and_hits_the_bench():
    game = attack("Delphox V LOR 27", "RRR", "Magical Fire", their_bench=[LAPRAS])
    assert (game.dealt, game.them.bench[0].damage, game.me.lost_zone) == (120, 120, names("RR"))


def test_pyroar_makes_a_burn_four_counters_however_many_there_are():
    game = board(bench=2 * ["Pyroar LOR 29"], their_active=mon(SNORLAX, conditions=["burned"]))
    assert game.play("end").them.active.damage == 40


def test_politoed_counts_each_relative_once():
    bench = ["Poliwag LOR 30", "Poliwag LOR 30", "Poliwrath LOR 85"]
    assert attack("Politoed LOR 32", "WW", "Lordly Songleader", bench=bench).dealt == 10 + 60 + 120


def test_dewgong_returns_water_energy_to_the_deck():
    game = attack("Dewgong LOR 34", "WWW", "Floe Return", "W", "W", "done")
    assert (game.dealt, len(game.me.deck)) == (80, 22)


def test_kingdra_gives_either_player_four_new_cards():
    game = board(bench=["Kingdra LOR 37"], hand="R", their_hand="W").play(
        "use Seething Currents", "option 2"
    )
    assert (game.me.hand, game.them.hand, game.them.deck[-1:]) == (
        names("R"),
        names("GGGG"),
        names("W"),
    )


def test_luvdisc_gives_each_player_two_cards():
    game = attack("Luvdisc LOR 38", "W", "Matching Look")
    assert (len(game.me.hand), len(game.them.hand)) == (2, 3)


def test_finneon_powers_those_that_swim_freely():
    game = board(bench=["Finneon LOR 40", "Dewgong LOR 34"], hand="WW")
    assert game.play(*2 * ["use Oceanic Accompaniment", "W"]).me.bench[1].attached == names("WW")


def test_hisuian_basculegion_counts_energy_then_shuffles_it_back():
    game = attack(
        "Hisuian Basculegion LOR 45", "", "Upstream Spirits", discard=[*"WRL", "Gift Energy"]
    )
    assert (game.dealt, game.me.discard) == (60, ["Gift Energy"])


def test_kyurem_v_empties_the_hand_of_water_energy():
    assert attack(
        "Kyurem V LOR 48", "W", "Rapid Freeze", "W", "W", hand="WW"
    ).me.active.attached == names("WWW")


def test_kyurem_vmax():
    game = board(active=mon("Kyurem VMAX LOR 49", "WW"), deck="WG", their_active=ARCEUS_VSTAR).play(
        "use Glaciated World"
    )
    assert game.play("attack Max Frost", "W", "W", "done").dealt == 220


def test_cramorant_attacks_for_nothing_with_four_lost_cards():
    assert (
        attack(
            "Cramorant LOR 50",
            "",
            "Spit Innocently",
            lost_zone="GGGG",
            their_active="Entei V BRS 22",
        ).dealt
        == 110
    )
    assert not board(active="Cramorant LOR 50", lost_zone="GGG", their_lost_zone="G").offers(
        "attack"
    )


def test_pikachu_dashes_with_any_energy():
    assert board(active=mon("Pikachu LOR 52", "W")).me.active.retreat_cost == 0


@pytest.mark.parametrize(("whose", "dealt"), [("vstar_used", 220), ("their_vstar_used", 100)])
def test_raichu_follows_its_players_vstar_power(whose, dealt):
    assert attack("Raichu LOR 53", "LLL", "Ace Spark", **{whose: True}).dealt == dealt


def test_magnezone_vstar():
    magnezone = "Magnezone VSTAR LOR 57"
    assert [
        one.damage
        for one in attack(magnezone, "LL", "Electro Star", their_bench=2 * [LAPRAS]).them.bench
    ] == [90, 90]
    game = attack(
        magnezone,
        "LLL",
        "Magnetic Grip",
        "Switch",
        "Potion",
        deck=["Switch", "Potion"],
        their_active=ARCEUS_V,
    )
    assert game.me.hand == ["Potion", "Switch"]


def test_rotom_v():
    game = board(bench=["Rotom V LOR 58"]).play("use Instant Charge")
    assert (len(game.me.hand), game.turn) == (3, 4)
    game = attack(
        "Rotom V LOR 58",
        "LL",
        "Scrap Short",
        "Pot Helmet",
        "Pot Helmet",
        discard=2 * ["Pot Helmet"],
    )
    assert (game.dealt, len(game.me.lost_zone)) == (120, 2)


def test_tynamo_and_eelektrik():
    assert attack(
        "Tynamo LOR 59", "L", "Call Sign", "Eelektrik", deck=["Eelektrik LOR 60"]
    ).me.hand == ["Eelektrik"]
    game = board(active="Tynamo LOR 59", hand=["Eelektrik LOR 60"], coins="H").play(
        "evolve Eelektrik", "yes"
    )
    assert game.them.active.conditions == ["paralyzed"]


def test_clefairy_powers_each_benched_clefairy():
    clefairy = "Clefairy LOR 62"
    game = board(active=clefairy, bench=[clefairy, DREEPY, clefairy], deck="PPP").play(
        "use Moon-Watching Party", "P", "P"
    )
    assert [len(one.attached) for one in (game.me.active, *game.me.bench)] == [0, 1, 0, 1]


def test_clefable_takes_30_off_dragons_once():
    game = attack(DREEPY, "RP", "Bite", their_bench=2 * ["Clefable LOR 63"])
    assert game.dealt == 10


def test_gengar():
    gengar = board(discard=["Gengar LOR 66"]).play("use Netherworld Gate").me.bench[0]
    assert (gengar.name, gengar.damage) == ("Gengar", 30)
    assert (
        attack(
            "Gengar LOR 66", "P", "Screaming Circle", their_bench=3 * [DREEPY]
        ).them.active.damage
        == 60
    )


@pytest.mark.parametrize(("lot", "dealt"), [("H", 0), ("T", 80)])
def test_mr_mime_is_safe_if_it_wins_at_rock_paper_scissors(lot, dealt):
    game = attack(
        "Mr. Mime LOR 67", "PPP", "Tricky Slap", coins=lot, their_active=mon(LAPRAS, "WWW")
    )
    assert game.play(LAPRAS_ATTACK).dealt == dealt


def test_radiant_gardevoir_takes_20_off_pokemon_v():
    assert attacked_by_v(bench=["Radiant Gardevoir LOR 69"]).dealt == 110


def test_sableye_needs_ten_lost_cards():
    assert attack("Sableye LOR 70", "P", "Lost Mine", lost_zone=10 * "G").them.active.damage == 120
    assert (
        board(active=mon("Sableye LOR 70", "P"), lost_zone=9 * "G").refusal("attack Lost Mine")
        == "condition"
    )


def test_mawile_traps_and_then_hits_harder():
    game = attack(
        "Mawile LOR 71",
        "PPP",
        "Tempting Trap",
        their_active=mon(KINGLER_VMAX, "WWW"),
        their_bench=[DREEPY],
    )
    assert not game.offers("retreat")
    assert game.play("end", "attack Bite").dealt == 90 + 90


def test_banette_gives_itself_for_a_supporter():
    banette = mon("Banette LOR 73", "P", under=["Shuppet LOR 72"])
    game = board(bench=[banette], discard=["Barry"]).play("use Puppet Offering")
    assert (game.me.hand, game.me.lost_zone, game.me.discard) == (
        ["Barry"],
        ["Banette", "Shuppet"],
        names("P"),
    )


def test_cresselia_gathers_two_counters_from_each_pokemon():
    game = attack(
        "Cresselia LOR 74",
        "P",
        "Moonglow Reverse",
        "Lapras",
        bench=[mon(SNORLAX, damage=50), mon(DREEPY, damage=10)],
        their_bench=[LAPRAS],
    )
    assert ([one.damage for one in game.me.bench], game.them.bench[0].damage) == ([30, 0], 30)


def test_hisuian_zoroark():
    game = attack("Hisuian Zoroark LOR 76", "", "Doom Curse", their_bench=[DREEPY])
    assert (game.me.prizes, game.play("end").me.prizes) == (6, 5)
    assert attack("Hisuian Zoroark LOR 76", "P", "Call Back", discard="W").me.hand == names("W")


@pytest.mark.parametrize(("theirs", "dealt"), [("WL", 120), ("L", 30)])
def test_malamar_looks_for_a_card_in_both_hands(theirs, dealt):
    assert (
        attack("Malamar LOR 78", "P", "Synchro Kinesis", hand="RW", their_hand=theirs).dealt
        == dealt
    )


def test_comfey_keeps_one_card_and_loses_the_other():
    game = board(active="Comfey LOR 79", deck="RWL").play("use Flower Selecting", "W")
    assert (game.me.hand, game.me.lost_zone) == (names("W"), names("R"))
    assert not board(bench=["Comfey LOR 79"]).offers("use Flower Selecting")


def test_mimikyu_counts_all_the_opponents_counters():
    assert (
        attack(
            "Mimikyu LOR 80",
            "PP",
            "Worst Gift",
            their_active=mon(SNORLAX, damage=20),
            their_bench=[mon(DREEPY, damage=30)],
        ).dealt
        == 50
    )


def test_enamorus_v():
    game = board(
        bench=["Hisuian Samurott VSTAR ASR 102"],
        their_active=mon(SNORLAX, "P"),
        their_bench=["Enamorus V LOR 82"],
    )
    assert game.play("use Moon Cleave Star", "Snorlax").them.active.damage == 0
    assert attack(
        "Enamorus V LOR 82", "PPP", "Blossom Tail", "W", "R", bench=[DREEPY], discard="WR"
    ).me.bench[0].attached == names("WR")


def test_machamp():
    assert [board(active="Machamp LOR 88", their_prizes=left).me.active.hp for left in (3, 4)] == [
        300,
        150,
    ]
    game = attack("Machamp LOR 88", "FF", "Strong-Arm Lariat", "yes", their_active=KINGLER_VMAX)
    assert (game.dealt, game.play("end").offers("attack")) == (200, False)


@pytest.mark.parametrize(("top", "dealt", "held"), [("W", 150, 2), (DREEPY, 50, 1)])
def test_rhyperior_fires_the_top_card(top, dealt, held):
    game = attack("Rhyperior LOR 91", "F", "Geo Cannon", deck=[top, "G"], their_active=KINGLER_VMAX)
    assert (game.dealt, len(game.me.active.attached)) == (dealt, held)


def test_aerodactyl_vstar():
    aerodactyl = "Aerodactyl VSTAR LOR 93"
    assert attack(aerodactyl, "FFF", "Lost Dive", deck="RWLG").me.lost_zone == names("RWL")
    game = attack(aerodactyl, "F", "Ancient Star", their_bench=[ARCEUS_VSTAR, "Bibarel BRS 121"])
    assert (game.refusal("use Starbirth"), game.offers("use Industrious Incisors")) == (
        "no_ability",
        True,
    )


def test_medicham_powers_the_bench():
    assert attack(
        "Medicham LOR 100", "F", "Battle Step", "F", "F", bench=[DREEPY], deck="FF"
    ).me.bench[0].attached == names("FF")


def test_gastrodon_recovers_for_an_energy():
    game = board(active=mon("Gastrodon LOR 102", "F", damage=120)).play("attack Recover")
    assert (game.me.active.damage, game.me.discard) == (0, names("F"))


def test_barbaracle_sends_prize_cards_to_the_lost_zone():
    game = attack(
        ARCEUS_V, "GGG", "Power Edge", their_active=DREEPY, their_bench=["Barbaracle LOR 107"]
    )
    assert (game.me.prizes, game.me.hand, game.me.lost_zone) == (5, [], names("G"))
    game = attack(
        ARCEUS_V, "GGG", "Power Edge", their_active="Barbaracle LOR 107", their_bench=[DREEPY]
    )
    assert game.me.hand == names("G")  # Compendium 1771


def test_falinks_hits_a_pokemon_v_harder_without_weakness():
    assert attack("Falinks LOR 110", "F", "Fighting Headbutt", their_active=ARCEUS_V).dealt == 60


def test_stonjourner():
    assert attack(
        "Stonjourner LOR 111", "FFFF", "Lost Shot", their_deck="RG"
    ).them.lost_zone == names("R")
    assert attack(
        "Stonjourner LOR 111", "F", "Power Stone", "F", "F", hand="FF"
    ).me.active.attached == names("FFF")


def test_spiritomb_leaves_a_message():
    assert (
        "Barry"
        in attacked_by_v(active="Spiritomb LOR 117", bench=[DREEPY], deck=["G", "G", "Barry"])
        .play("Barry")
        .me.hand
    )


def test_drapion_v_hurts_one_of_its_own():
    assert (
        attack(
            "Drapion V LOR 118",
            "DDDD",
            "Dynamic Tail",
            "Lapras",
            bench=[LAPRAS],
            their_active=ARCEUS_V,
        )
        .me.bench[0]
        .damage
        == 60
    )


def test_drapion_vstar_and_radiant_hisuian_sneasler_poison_for_five():
    game = board(bench=["Drapion VSTAR LOR 119", "Radiant Hisuian Sneasler LOR 123"]).play(
        "use Hazard Star", "end"
    )
    assert (game.them.active.damage, game.them.active.conditions) == (50, ["paralyzed", "poisoned"])


def test_hoopa_fetches_a_darkness_energy():
    assert attack(
        "Hoopa LOR 122", "D", "Hand of Djinn", "D", "Dreepy", bench=[DREEPY], deck="D"
    ).me.bench[0].attached == names("D")


def test_radiant_steelix():
    steelix = "Radiant Steelix LOR 124"
    game = attack(steelix, "MMM", "Destructive Finish", deck=["M", DREEPY, "W", "R"])
    assert (game.dealt, game.me.deck) == (120, names("R"))
    assert attack(
        steelix, "M", "Energy Stream", "M", "M", discard="MM"
    ).me.active.attached == names("MMM")


@pytest.mark.parametrize(("whose", "left"), [("their_stadium", 0), ("stadium", 2)])
def test_galarian_stunfisk_needs_their_stadium(whose, left):
    game = attack(
        "Galarian Stunfisk LOR 127",
        "M",
        "Field Trap",
        their_active=mon(SNORLAX, "RR"),
        **{whose: "Lost City"},
    )
    assert len(game.them.active.attached) == left


def test_magearna_is_wound_up_by_a_tool():
    game = board(active=mon("Magearna LOR 128", "MMM", "Pot Helmet")).play("attack Windup Beam")
    assert (game.dealt, game.them.active.conditions) == (120, ["confused"])


def test_giratina_v_keeps_two_cards_of_four():
    game = attack("Giratina V LOR 130", "G", "Abyss Seeking", "R", "L", deck="RWLPG")
    assert (game.me.hand, game.me.lost_zone) == (names("RL"), names("WP"))


def test_giratina_vstar():
    giratina = "Giratina VSTAR LOR 131"
    game = attack(
        giratina,
        "GPP",
        "Lost Impact",
        "W",
        "G",
        bench=[mon(DREEPY, "W")],
        their_active=KINGLER_VMAX,
    )
    assert (game.dealt, game.me.lost_zone) == (280, names("GW"))
    game = attack(
        giratina,
        "GP",
        "Star Requiem",
        lost_zone=10 * "G",
        their_active=KINGLER_VMAX,
        their_bench=[DREEPY],
    )
    assert game.me.prizes == 3


@pytest.mark.parametrize(("energy", "dealt"), [("M", 0), ("W", 130)])
def test_hisuian_goodra_shelters_basic_pokemon_with_metal_energy(energy, dealt):
    assert (
        attacked_by_v(active=mon(SNORLAX, energy), bench=["Hisuian Goodra LOR 134"]).dealt == dealt
    )


def test_hisuian_goodra_vstar_heals_itself():
    assert (
        board(active=mon("Hisuian Goodra VSTAR LOR 136", damage=260))
        .play("use Moisture Star")
        .me.active.damage
        == 0
    )


def test_pidgeot_v_vanishes_from_the_bench():
    assert (
        len(board(bench=[mon("Pidgeot V LOR 137", "W")]).play("use Vanishing Wings").me.deck) == 22
    )


def test_porygon2_counts_the_tools_of_both_lost_zones():
    assert (
        attack(
            "Porygon2 LOR 141",
            "G",
            "Garbage Attack",
            lost_zone=["Pot Helmet", "Switch"],
            their_lost_zone=["Pot Helmet"],
        ).dealt
        == 40
    )


def test_porygon_z_devolves_as_far_as_you_like():
    dusknoir = mon("Dusknoir BRS 62", under=["Duskull BRS 60", "Dusclops BRS 61"])
    assert (
        attack(
            "Porygon-Z LOR 142", "GG", "Downgrading Beam", "yes", "yes", their_active=dusknoir
        ).them.active.name
        == "Duskull"
    )


@pytest.mark.parametrize(
    ("top", "under", "left"),
    [
        ("Charizard PGO 10", ["Charmander PAF 7", "Charmeleon PAF 8"], "Charmander"),
        ("Charmeleon PAF 8", ["Charmander PAF 7"], "Charmeleon"),
        ("Beedrill MEW 15", ["Weedle MEW 13", "Kakuna MEW 14"], "Weedle"),
    ],
)
def test_only_the_top_card_can_shield_a_pokemon_from_downgrading_beam(top, under, left):
    """The cards are removed in one go, so Flare Veil and Cocoon Cover are never uncovered."""
    game = attack(
        "Porygon-Z LOR 142", "GG", "Downgrading Beam", "yes", their_active=mon(top, under=under)
    )
    game.play("yes" if len(under) > 1 else "no")
    assert game.them.active.name == left


def test_snorlax():
    assert (
        attack(
            "Dustox LOR 10", "GG", "Nadir Powder", their_active="Snorlax LOR 143"
        ).them.active.conditions
        == []
    )
    assert attack(
        "Snorlax LOR 143", "GGG", "Thumping Snore", coins="HT", their_active=ARCEUS_V
    ).me.active.conditions == ["asleep"]


def test_aipom_may_have_the_deck_shuffled():
    game = attack(
        "Aipom LOR 144", "G", "Mischievous Tail", "yes", their_deck="RGGW", their_shuffles=["W"]
    )
    assert game.them.hand == names("W")


def test_hisuian_zoroark_vstar_draws_a_new_hand_of_seven():
    assert board(bench=["Hisuian Zoroark VSTAR LOR 147"], hand="W").play(
        "use Phantom Star"
    ).me.hand == names(7 * "G")


def test_bouffalant_loses_an_energy_of_theirs():
    assert attack(
        "Bouffalant LOR 148", "GGG", "Lost Headbutt", their_active=mon(SNORLAX, "R")
    ).them.lost_zone == names("R")


@pytest.mark.parametrize(("conditions", "prizes"), [(["asleep"], 6), ([], 5)])
def test_komala_gives_no_prize_card_in_its_sleep(conditions, prizes):
    assert (
        attacked_by_v(
            active=mon("Komala LOR 149", conditions=conditions), bench=[DREEPY]
        ).them.prizes
        == prizes
    )


@pytest.mark.parametrize(("hand", "dealt"), [(5, 210), (4, 60)])
def test_greedent_spills_its_hand(hand, dealt):
    assert attack("Greedent LOR 151", "GG", "Spill Out", hand=hand * "W").dealt == dealt


def test_hisuian_electrode_v_counts_its_own_conditions():
    electrode = mon("Hisuian Electrode V LOR 172", conditions=["burned", "poisoned"])
    assert board(active=electrode).play("attack Tantrum Blast").dealt == 200


def test_gallade_v_counts_the_prize_cards_taken():
    assert attack("Gallade V LOR 181", "FF", "Rising Sword", prizes=4).dealt == 120


def test_arc_phone_trades_the_top_card_for_a_prize_card():
    game = board(hand=["Arc Phone"], deck="RG", prizes="W").play(
        "play Arc Phone", "yes", "face down"
    )
    view = game.game.view(0)["players"][0]
    assert (game.me.deck[:1], view["deck_top"], view["prizes"]) == (names("W"), [], ["SVE 2"])


def test_arezu_finds_evolutions_without_a_rule_box():
    game = board(hand=["Arezu"], deck=["Bibarel BRS 121", KINGLER_VMAX, LUCARIO_EX, DREEPY]).play(
        "play Arezu"
    )
    assert game.options == ["choose Bibarel", "done"]


@pytest.mark.parametrize(("damage", "counters"), [(0, 80), (10, 0)])
def test_box_of_disaster_avenges_a_pokemon_v_at_full_hp(damage, counters):
    holder = mon(ARCEUS_V, "", "Box of Disaster", damage=damage)
    game = attack(
        "Slaking V PGO 58",
        "GGGG",
        "Heavy Impact",
        prizes=5,
        their_active=holder,
        their_bench=[DREEPY],
    )
    assert game.me.active.damage == counters


def test_colresss_experiment_keeps_three_cards_of_five():
    game = board(hand=["Colress's Experiment"], deck="RWLPFG").play(
        "play Colress's Experiment", *"RWL"
    )
    assert (game.me.hand, game.me.lost_zone) == (names("RWL"), names("PF"))


def test_damage_pump_shares_two_counters_out():
    game = board(hand=["Damage Pump"], active=mon(SNORLAX, damage=50), bench=[DREEPY, LAPRAS])
    game.play("play Damage Pump", 2, "Dreepy", "Lapras")
    assert [one.damage for one in (game.me.active, *game.me.bench)] == [30, 10, 10]


def test_fantina_takes_120_off_pokemon_v():
    game = board(hand=["Fantina"], lost_zone=10 * "G", their_active=mon(ARCEUS_V, "GGG"))
    assert game.play("play Fantina", "end", "attack Power Edge").dealt == 10
    assert not board(hand=["Fantina"], lost_zone=9 * "G").offers("play Fantina")


@pytest.mark.parametrize(("active", "drawn"), [("Hisuian Zorua LOR 75", 4), (SNORLAX, 2)])
def test_iscan_draws_more_for_a_hisuian_pokemon(active, drawn):
    assert len(board(hand=["Iscan"], active=active).play("play Iscan").me.hand) == drawn


def test_lady_finds_four_basic_energy():
    assert board(hand=["Lady"]).play("play Lady", *"GGGG").me.hand == names("GGGG")


@pytest.mark.parametrize(("energy", "dealt"), [("W", 110), ("F", 110), ("G", 130)])
def test_lake_acuity_shields_pokemon_with_water_or_fighting_energy(energy, dealt):
    assert attacked_by_v(active=mon(SNORLAX, energy), their_stadium="Lake Acuity").dealt == dealt


def test_lost_city_takes_the_whole_evolution_and_not_its_energy():
    bibarel = mon("Bibarel BRS 121", "W", under=["Bidoof BRS 120"])
    game = attacked_by_v(active=bibarel, bench=[DREEPY], their_stadium="Lost City")
    assert (game.me.lost_zone, game.me.discard, game.them.prizes) == (
        ["Bibarel", "Bidoof"],
        names("W"),
        5,
    )


def test_lost_vacuum_loses_a_tool_or_a_stadium():
    game = board(
        hand=["Lost Vacuum", "W"],
        their_active=mon(SNORLAX, "", "Pot Helmet"),
        stadium="Lake Acuity",
    )
    game.play("play Lost Vacuum", "option 1")
    assert (game.me.lost_zone, game.them.lost_zone, game.stadium) == (
        names("W"),
        ["Pot Helmet"],
        "Lake Acuity",
    )
    assert board(hand=["Lost Vacuum", "W"], their_stadium="Lake Acuity").play(
        "play Lost Vacuum"
    ).them.lost_zone == ["Lake Acuity"]
    assert not board(hand=["Lost Vacuum", "W"]).offers("play Lost Vacuum")  # Compendium 1836


def test_mirage_gate_needs_seven_lost_cards():
    game = board(hand=["Mirage Gate"], lost_zone=7 * "G", deck="RRW").play("play Mirage Gate", "R")
    assert not game.offers("R")
    assert game.play("W").me.active.attached == names("RW")
    assert not board(hand=["Mirage Gate"], lost_zone=6 * "G").offers("play Mirage Gate")


def test_miss_fortune_sisters_discard_items_from_their_deck():
    game = board(hand=["Miss Fortune Sisters"], their_deck=["Switch", *"GGGG", "Potion"])
    assert game.play("play Miss Fortune Sisters", "Switch", "done").them.discard == ["Switch"]


@pytest.mark.parametrize(("damage", "dealt"), [(180, 0), (170, 130)])
def test_panic_mask_stops_attackers_with_40_hp_left(damage, dealt):
    game = board(
        active=mon(ARCEUS_V, "GGG", damage=damage), their_active=mon(SNORLAX, "", "Panic Mask")
    )
    assert game.play("attack Power Edge").dealt == dealt


def test_riley_lets_the_opponent_discard_two_of_five():
    game = board(hand=["Riley"], deck="RWLPFG").play("play Riley")
    assert game.decision.seat == 1
    assert game.play("R", "W").me.hand == names("LPF")


def test_thorton_swaps_two_basic_pokemon():
    game = board(hand=["Thorton"], active=mon(SNORLAX, "W", damage=30), discard=[ARCEUS_V]).play(
        "play Thorton"
    )
    assert (game.me.active.name, game.me.active.damage, game.me.active.attached) == (
        "Arceus V",
        30,
        names("W"),
    )


def test_tool_box_takes_the_tools_of_seven_cards():
    game = board(hand=["Tool Box"], deck=["Pot Helmet", "Panic Mask", "G"]).play(
        "play Tool Box", "Pot Helmet", "Panic Mask", "done"
    )
    assert game.me.hand == ["Panic Mask", "Pot Helmet"]


def test_volo_discards_a_benched_pokemon_v():
    assert board(hand=["Volo"], bench=[DREEPY, KINGLER_VMAX]).play("play Volo").me.discard == [
        "Kingler VMAX",
        "Volo",
    ]


@pytest.mark.parametrize("condition", ["asleep", "paralyzed"])
def test_windup_arm_lets_its_holder_attack_but_not_retreat(condition):
    game = board(active=mon(ARCEUS_V, "GGG", "Windup Arm", conditions=[condition]), bench=[DREEPY])
    assert (game.offers("attack Power Edge"), game.refusal("retreat")) == (True, condition)


def test_gift_energy_draws_to_seven():
    game = attacked_by_v(active=mon(DREEPY, "", "Gift Energy"), bench=[LAPRAS], hand="W")
    assert len(game.me.hand) == 7 + 1  # and the turn's card
