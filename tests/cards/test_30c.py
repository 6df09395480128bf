"""30th Celebration."""

import pytest

from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon, names

BIRDS = ["Moltres 30C 11", "Articuno 30C 18", "Zapdos 30C 55"]
MEW_EX = "Mew ex 30C 66"
PIKACHU = mon("Pikachu 30C 30", "L")  # Mach Bolt: 30


@pytest.mark.parametrize(("energy", "hp"), [("GGGGGG", 400), ("GGGGGW", 150)])
def test_alolan_exeggutor_grows_with_six_grass_energy(energy, hp):
    assert board(active=mon("Alolan Exeggutor 30C 2", energy)).me.active.hp == hp


@pytest.mark.parametrize("side", ["bench", "their_bench"])
@pytest.mark.parametrize(("partner", "dealt"), [("Volbeat 30C 3", 90), (DREEPY, 60)])
def test_illumise_triples_weakness_beside_volbeat(side, partner, dealt):
    game = board(active=PIKACHU, their_active=LAPRAS, **{side: ["Illumise 30C 4", partner]})
    assert game.play("attack Mach Bolt").dealt == dealt


def test_vivillon_searches_on_heads():
    keys = {"bench": ["Vivillon 30C 8"], "deck": [LAPRAS, "G"]}
    assert board(coins="H", **keys).play("use Guiding Dance", "Lapras").me.hand == ["Lapras"]
    assert board(coins="T", **keys).play("use Guiding Dance").offers("end")


@pytest.mark.parametrize(
    ("place", "energy", "ability"),
    [(0, "R", "Fiery Flapping"), (1, "W", "Frosty Flapping"), (2, "L", "Flash-Pop Flapping")],
)
def test_a_bird_charges_itself_when_all_three_are_in_play(place, energy, ability):
    game = board(bench=BIRDS, hand="RWL").play(f"use {ability}", energy)
    assert game.me.bench[place].attached == names(energy)
    for other in (place - 1, place - 2):
        assert not board(bench=[BIRDS[place], BIRDS[other]], hand="RWL").offers(f"use {ability}")


def test_ho_oh_gives_up_its_energy_to_heal_the_bench():
    game = board(active=mon("Ho-Oh 30C 12", "RRW"), bench=[mon(LAPRAS, damage=120)])
    game.play("attack Sacred Breath")
    assert (game.me.active.attached, game.me.bench[0].damage) == ([], 0)


def test_greninja_counts_the_counters_of_its_target():
    game = board(active=mon("Greninja ex 30C 21", "W"), their_bench=[mon(LAPRAS, damage=20)])
    assert game.play("attack Stealthy Slash", "Lapras").them.bench[0].damage == 20 + 60


@pytest.mark.parametrize(("target", "taken"), [("Wishiwashi ex DLR 29", 60), (LAPRAS, 0)])
def test_each_wishiwashi_avenges_an_active_one(target, taken):
    game = board(
        active=mon("Toxtricity 30C 60", "L"), their_active=target, their_bench=2 * ["30C 22"]
    )
    assert game.play("attack Light Punch").me.active.damage == taken


def test_a_lonely_pikachu_softens_attacks_from_the_active_spot_only():
    assert board(active=PIKACHU, their_active="30C 28").play("attack Mach Bolt").dealt == 10
    assert board(active=PIKACHU, their_bench=["30C 28"]).play("attack Mach Bolt").dealt == 30


def test_a_hidden_pikachu_is_safe_on_the_bench_only():
    game = board(
        active=mon("Articuno 30C 18", "WWW"), their_active="30C 33", their_bench=["30C 33"]
    )
    game.play("attack Hail")
    assert (game.dealt, game.them.bench[0].damage) == (30, 0)
    game = board(active=mon("Gengar ex 30C 90", "DD"), their_bench=["30C 33"])
    assert game.play("attack Chaotic Pain", "Pikachu").them.bench[0].damage == 0


@pytest.mark.parametrize("target", [SNORLAX, DREEPY])
def test_pikachu_makes_its_target_weak_to_lightning(target):
    game = board(active=mon("Pikachu 30C 40", "L"), their_active=target)
    assert game.play("attack Overwriting Bolt").dealt == 10
    assert game.play("end", "attack Overwriting Bolt").dealt == 20


def test_pikachu_charges_once_for_each_heads():
    game = board(active=mon("Pikachu 30C 42", "G"), deck="LLLG", coins="HHT")
    assert game.play("attack Charge-Up Dash", "L", "L").me.active.attached == names("GLL")


def test_pikachu_dozes_and_refills_the_hand():
    game = board(active=mon("Pikachu 30C 43", "GG"), hand="RR", coins="T")
    game.play("attack Tropical Vibes")
    assert (game.me.active.conditions, len(game.me.hand)) == (["asleep"], 6)


def test_pikachu_shakes_off_poison():
    game = board(active=mon("Pikachu 30C 46", "G", conditions=["poisoned"]))
    game.play("attack Get Some Air")
    assert (game.me.active.conditions, game.me.active.damage) == ([], 0)


def test_pikachu_spends_only_its_lightning_energy_on_any_target():
    game = board(active=mon("Pikachu 30C 51", "LLLG"), their_bench=[LAPRAS])
    game.play("attack Lightning Crash", "Lapras")
    assert (game.them.bench[0].damage, game.me.active.attached) == (90, names("G"))


def test_pikachu_ex_fills_the_bench():
    game = board(active=mon("Pikachu ex 30C 53", "L"), deck=4 * [LAPRAS] + 3 * [DREEPY])
    game.play("attack Pika-Pika Parade", *4 * ["Lapras"], "Dreepy")
    assert (len(game.me.bench), game.turn) == (5, 4)


def test_pikachu_ex_attaches_a_whole_hand():
    game = board(active=mon("Pikachu ex 30C 54", "L"), hand=[*"RW", DREEPY])
    game.play("attack Zip-Zap Frenzy", "yes", "R", "W", "done")
    assert game.me.active.attached == names("LRW")


def test_morpeko_keeps_one_of_three_discarded_cards():
    game = board(active=mon("Morpeko 30C 61", "L"), deck="RWLGG", discard="P")
    game.play("attack Select a Snack")
    assert not game.offers("P")
    game.play("W")
    assert (game.me.hand, game.me.discard) == (names("W"), names("RLP"))


def test_mewtwo_recovers_two_energy_for_one_pokemon():
    game = board(active=mon("Mewtwo 30C 63", "P"), bench=[LAPRAS], discard="RWL")
    assert game.play("attack Empower", "R", "W", "Lapras").me.bench[0].attached == names("RW")


def test_mewtwo_ex_hits_only_pokemon_ex():
    game = board(active=mon("Mewtwo ex 30C 64", "PP"), their_bench=[DARKRAI_EX, LAPRAS])
    game.play("attack Photon Bullets")
    assert [game.dealt, *(pokemon.damage for pokemon in game.them.bench)] == [0, 50, 0]


def test_mew_ex_borrows_from_its_own_bench_the_attacks_it_can_pay():
    keys = {"active": mon(MEW_EX, "L"), "their_active": LUCARIO_EX}
    game = board(bench=["Toxtricity 30C 60"], their_bench=[PIKACHU], **keys)
    assert not game.offers("attack Thunderous Bolt")
    assert not game.offers("attack Mach Bolt")
    assert game.play("attack Light Punch").dealt == 2 * 40


@pytest.mark.parametrize(("answer", "active"), [("yes", "Lapras"), ("no", "Mew ex")])
def test_mew_ex_may_leave_after_its_attack(answer, active):
    game = board(active=mon(MEW_EX, "P"), bench=[LAPRAS])
    game.play("attack Teleportation Burst", answer)
    assert (game.dealt, game.me.active.name) == (30, active)


def test_sylveon_counts_types_of_basic_energy_only():
    bench = [mon(LAPRAS, "WR", "Growing Grass Energy", "Custom Vest")]
    game = board(active=mon("Sylveon ex 30C 71", "PPW"), bench=bench)
    assert game.play("attack Colorful Harmony").dealt == 150


@pytest.mark.parametrize(("damage", "prizes"), [(120, 4), (110, 6)])
def test_unown_takes_one_more_prize_card(damage, prizes):
    target = mon(SNORLAX, damage=damage)
    game = board(active=mon("Unown 30C 72", "PP"), their_active=target, their_bench=[LAPRAS])
    game.play("attack Mysterious Signal")
    while game.turn == 3:
        game.play(game.options[0])
    assert game.me.prizes == prizes


def test_gimmighoul_finds_any_card_on_heads():
    keys = {"active": mon("Gimmighoul 30C 81", "P"), "deck": "GR"}
    assert board(coins="H", **keys).play("attack Strolls So Much", "R").me.hand == names("R")
    assert board(coins="T", **keys).play("attack Strolls So Much").me.hand == []


@pytest.mark.parametrize(("coin", "damage"), [("H", 30), ("T", 60)])
def test_seismitoad_makes_trainers_a_gamble_for_one_turn(coin, damage):
    balls = 2 * ["Tasty Rice Ball"]
    game = board(active=mon("Seismitoad 30C 84", "F"), their_hand=balls, coins=coin + "T")
    game.play("attack Quaking Fist", "play Tasty Rice Ball")
    assert (game.them.active.damage, game.them.discard) == (damage, balls[:1])
    assert game.play("end", "end", "play Tasty Rice Ball").them.active.damage == 0


def test_nidorina_heals_a_friend():
    game = board(active=mon(SNORLAX, damage=50), bench=[mon("Nidorina 30C 88", damage=10)])
    assert game.play("use Share Happiness", "active").me.active.damage == 20


@pytest.mark.parametrize(("coin", "their_prizes"), [("H", 5), ("T", 6)])
def test_gengar_may_take_its_attacker_along(coin, their_prizes):
    gengar = mon("Gengar ex 30C 90", damage=270)
    game = board(
        active=PIKACHU, bench=[LAPRAS], their_active=gengar, their_bench=[LAPRAS], coins=coin
    )
    game.play("attack Mach Bolt")
    while game.turn == 3:
        game.play(game.options[0])
    assert (game.me.prizes, game.them.prizes) == (4, their_prizes)


@pytest.mark.parametrize(("coin", "free"), [("H", False), ("T", True)])
def test_murkrow_holds_on_heads(coin, free):
    keys = {"their_active": mon(LAPRAS, "WW"), "their_bench": [DREEPY], "coins": coin}
    game = board(active=mon("Murkrow 30C 93", "D"), **keys).play("attack Clumsily Clutch")
    assert game.offers("retreat") == free


def test_zoroark_eases_retreat_from_the_bench_only():
    assert board(active=LAPRAS, bench=["Zoroark 30C 96"]).offers("retreat")
    assert not board(active=SNORLAX, bench=["Zoroark 30C 96"]).offers("retreat")
    assert not board(active="Zoroark 30C 96", bench=[LAPRAS]).offers("retreat")


def test_hydreigon_bites_off_an_energy_for_each_heads():
    game = board(active=mon("Hydreigon 30C 99", "D"), their_active=mon(LAPRAS, "RWL"), coins="HTH")
    assert game.play("attack Three-Headed Bite", "R", "W").them.active.attached == names("L")


def test_yveltal_stops_healing_of_the_opposing_active_pokemon_only():
    hurt = mon(LAPRAS, damage=50)
    game = board(active=hurt, bench=[hurt], hand=["Grisham"], their_bench=["Yveltal 30C 100"])
    game.play("play Grisham")
    assert (game.me.active.damage, game.me.bench[0].damage) == (50, 0)


def test_dialga_returns_pokemon_and_basic_energy():
    game = board(active=mon("Dialga 30C 103", "M"), discard=[LAPRAS, *"RWL", "Grisham"])
    game.play("attack Reversed Clock")
    assert not game.offers("Grisham")
    game.play("Lapras", "R", "W")
    assert (game.me.discard, len(game.me.deck)) == (names(["L", "Grisham"]), 23)


def test_ferrothorn_bursts_over_the_whole_opposing_side():
    game = board(active=mon("Ferrothorn 30C 104", "MM"), bench=[DREEPY], their_bench=[LAPRAS])
    game.play("attack Kaboom Needles")
    while game.turn == 3:
        game.play(game.options[0])
    assert (game.dealt, game.them.bench[0].damage, game.them.prizes) == (50, 50, 5)


def test_solgaleo_charges_on_the_bench_only():
    game = board(bench=["Solgaleo 30C 105"], deck="MMMG").play("use Sunrise", "M", "M")
    assert game.me.bench[0].attached == names("MM")
    assert not board(active="Solgaleo 30C 105", deck="MMMG").offers("use Sunrise")


@pytest.mark.parametrize(("held", "prizes", "kept"), [(29, 6, 29), (30, 4, 0), (31, 6, 31)])
def test_gholdengo_celebrates_a_hand_of_exactly_thirty(held, prizes, kept):
    game = board(active=mon("Gholdengo 30C 108", "M"), hand=held * "M").play("attack Celebration")
    while game.turn == 3:
        game.play(game.options[0])
    assert (game.me.prizes, len(game.me.hand)) == (prizes, kept)


@pytest.mark.parametrize(("coins", "prizes"), [("T", 4), ("H", 3), ("HH", 2)])
def test_celebration_shuffles_away_the_prize_cards_that_lucky_bonus_wins(coins, prizes):
    """Lucky Bonus acts before its card reaches the hand, so before that hand is shuffled."""
    laid_out = ["Chansey MEW 113", "R", "Chansey MEW 113" if coins == "HH" else "R", *"RRR"]
    gholdengo = mon("Gholdengo 30C 108", "M")
    game = board(active=gholdengo, hand=30 * "M", prizes=laid_out, coins=coins)
    game.play("attack Celebration")
    while game.turn == 3:
        game.play("yes" if game.offers("yes") else game.options[0])
    assert (game.me.prizes, game.me.hand, len(game.me.bench)) == (prizes, [], len(coins))


def test_salamence_brings_back_dragons_of_any_stage():
    game = board(active=mon("Salamence ex 30C 109", "R"), discard=["Kommo-o 30C 112", LAPRAS])
    game.play("attack Booming Call", "Kommo-o")
    assert [pokemon.name for pokemon in game.me.bench] == ["Kommo-o"]


def test_ditto_becomes_any_pokemon_on_heads():
    keys = {"active": mon("Ditto 30C 115", "GG", damage=20), "deck": ["Kommo-o 30C 112"]}
    game = board(coins="H", **keys).play("attack Surprisingly Transform", "Kommo-o")
    active = game.me.active
    assert (active.name, active.damage, active.attached) == ("Kommo-o", 20, names("GG"))
    assert game.me.deck == ["Ditto"]
    assert board(coins="T", **keys).play("attack Surprisingly Transform").me.active.name == "Ditto"


@pytest.mark.parametrize("under", [["SCR 57", "MEG 54"], ["MEG 54", "SCR 57"]])
@pytest.mark.parametrize("top", ["Kadabra MEG 55", "Alakazam MEG 56"])
def test_a_slowking_that_transformed_into_abra_and_evolved_devolves_into_abra(top, under):
    """R38: the card right under the top one is Abra, and Slowpoke is under that."""
    game = board(active=mon(top, under=under), hand=["Strange Timepiece"])
    game.play("play Strange Timepiece")
    assert (game.me.active.name, game.me.active.under) == ("Abra", ["Slowpoke"])


@pytest.mark.parametrize(("coin", "damage"), [("T", 0), ("H", 100)])
def test_snorlax_heals_if_it_sleeps_on(coin, damage):
    snorlax = mon("Snorlax 30C 119", damage=100, conditions=["asleep"])
    assert board(active=snorlax, coins=coin).play("end").me.active.damage == damage


def test_igglybuff_counts_maximum_hp_not_hp_left():
    bench = ["Wishiwashi 30C 22", mon("Igglybuff 30C 120", damage=10), mon(DREEPY, damage=40)]
    assert board(active="Igglybuff 30C 120", bench=bench).play("attack Bouncy Circle").dealt == 60


def test_lugia_discards_one_energy_of_each_type():
    game = board(active=mon("Lugia 30C 121", "RRWLG"), their_active="Mega Golurk ex DLR 47")
    game.play("attack Elemental Blast", "R")
    assert not game.offers("R")
    while game.turn == 3:
        game.play(game.options[0])
    assert (game.dealt, game.me.active.attached) == (250, names("RG"))


def test_lugia_counts_a_special_energy_as_the_type_it_provides():
    game = board(active=mon("Lugia 30C 121", "RWL", "Nitro Fire Energy"), their_bench=[LAPRAS])
    game.play("attack Elemental Blast", "Nitro Fire Energy")
    while game.turn == 3:
        game.play(game.options[0])
    assert game.me.active.attached == names("R")


def test_lugia_discards_all_three_types_though_its_fire_energy_is_doubled():
    game = board(
        active=mon("Lugia 30C 121", "RWL"), bench=["Charizard PGO 10"], their_bench=[LAPRAS]
    )
    game.play("attack Elemental Blast")
    while game.turn == 3:
        game.play(game.options[-1])  # `done`, if it were offered
    assert game.me.active.attached == []


def test_each_maushold_flips_a_coin_to_gnaw_the_deck():
    game = board(active=mon("Maushold 30C 125", "G"), bench=2 * ["Maushold 30C 125"], coins="HTHH")
    assert len(game.play("attack Gnaw Together").them.discard) == 4


def test_unown_takes_nothing_for_a_doll():
    """R84: "can't" wins."""
    game = board(
        active=mon("Unown 30C 72", "PP"),
        their_active=mon("Snorlax Doll", damage=80),
        their_bench=[LAPRAS],
    )
    game.play("attack Mysterious Signal")
    assert (game.them.discard, game.me.prizes) == (["Snorlax Doll"], 6)


def test_unown_takes_no_extra_prize_card_for_a_knock_out_by_poison():
    """R72."""
    game = board(
        active=mon("Unown 30C 72", "PP"),
        their_active=mon(SNORLAX, damage=110, conditions=["poisoned"]),
        their_bench=[LAPRAS],
    )
    assert game.play("attack Mysterious Signal").me.prizes == 5
