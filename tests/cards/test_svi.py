"""Scarlet & Violet."""

import pytest

from dresseur import Game
from story import DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, Story, board, mon, names

WALL = "Tinkaton ex PAL 240"  # Psychic Stage 2, 300 HP, weak to Metal
PRESSER = mon(SNORLAX, "GGGG")  # Lazy Press: 120
SURFER = mon(LAPRAS, "WWW")  # Water Gun: 20, Surf: 80
STAGE_1 = "Arctibax PAL 59"  # Water, 90 HP, retreat 2
PSYCHIC = "Ralts SVI 84"  # Basic, 70 HP
FIGHTING = "Makuhita PAL 112"  # Basic, 90 HP, retreat 3
LIGHTNING = "Mareep SVI 66"  # Basic, 60 HP
SPECIAL = "Jet Energy"  # provides Colorless
TOOL = "Choice Belt"  # does nothing here
STADIUM = "Academy at Night"
TALENTED = "Drakloak TWM 129"  # Stage 1 with an Ability, 90 HP


@pytest.mark.parametrize(
    ("attacker", "move", "situation", "damage"),
    [
        (mon("Gogoat SVI 12", "GGG"), "attack Rising Lunge", {"coins": "H"}, 60),
        (mon("Gogoat SVI 12", "GGG"), "attack Rising Lunge", {"coins": "T"}, 30),
        (mon("Floatzel SVI 47", "WWR"), "attack Hydro Pump", {}, 90),
        (
            mon("Dondozo SVI 61", "WW"),
            "attack Release Rage",
            {"discard": ["Tatsugiri SVI 62", "Tatsugiri TWM 131", DREEPY]},
            100,
        ),
        (
            mon("Pachirisu SVI 68", "LL"),
            "attack Everyone Discharge",
            {"bench": [LIGHTNING, DREEPY], "their_active": LAPRAS},
            30,
        ),
        (mon("Drifloon SVI 89", "PP", damage=40), "attack Balloon Blast", {}, 120),
        (
            mon("Espathra SVI 103", "PPP"),
            "attack Psychic",
            {"their_active": mon(SNORLAX, "RW")},
            130,
        ),
        (
            mon("Greavard SVI 104", "P"),
            "attack Graveyard Gamboling",
            {"discard": [PSYCHIC, WALL, DREEPY, "P"]},
            20,
        ),
        (mon("Annihilape SVI 109", "F"), "attack Rage Fist", {"their_prizes": 4}, 140),
        (mon("Meditite SVI 110", "F"), "attack Feint", {"their_active": "Starly SVI 148"}, 10),
        (mon("Medicham SVI 111", "F"), "attack Kick Shot", {"coins": "H"}, 90),
        (mon("Medicham SVI 111", "F"), "attack Kick Shot", {"coins": "T"}, 0),
        (
            mon("Lucario SVI 114", "F"),
            "attack Avenging Knuckle",
            {"lost_to_damage": [FIGHTING]},
            150,
        ),
        (mon("Lucario SVI 114", "F"), "attack Avenging Knuckle", {"lost_to_damage": [DREEPY]}, 30),
        (mon("Lucario SVI 114", "F"), "attack Avenging Knuckle", {"lost": [FIGHTING]}, 30),
        (mon("Revavroom SVI 142", "MMMM"), "attack Knock Away", {"coins": "H"}, 180),
        (mon("Revavroom SVI 142", "MMMM"), "attack Knock Away", {"coins": "T"}, 90),
        (
            mon("Maushold SVI 161", "GG"),
            "attack Family Attack",
            {"bench": ["Maushold SVI 161", DREEPY]},
            140,
        ),
        (mon("Magikarp SVI 44", "W"), "attack Jump", {"coins": "H"}, 10),
        (mon("Magikarp SVI 44", "W"), "attack Jump", {"coins": "T"}, 0),
    ],
)
def test_damage_follows_the_board(attacker, move, situation, damage):
    game = board(active=attacker, **situation)
    game.play(move)
    assert game.dealt == damage


@pytest.mark.parametrize(
    ("attacker", "move", "damage", "recoil"),
    [
        (mon("Skeledirge SVI 38", "RRR"), "attack Blazing Shout", 190, 30),
        (mon("Mankey SVI 107", "F"), "attack Monkey Beatdown", 30, 10),
        (mon("Primeape SVI 108", "F"), "attack Raging Punch", 70, 20),
        (mon("Annihilape SVI 109", "FF"), "attack Dynamite Punch", 170, 50),
        (mon("Flamigo SVI 165", "GGG"), "attack Nosedive", 110, 20),
    ],
)
def test_recoil(attacker, move, damage, recoil):
    game = board(active=attacker, their_active=WALL)
    game.play(move)
    assert (game.dealt, game.me.active.damage) == (damage, recoil)


@pytest.mark.parametrize(
    ("attacker", "move", "drawn"),
    [
        (mon("Wattrel SVI 77", "G"), "attack Collect", 1),
        (mon("Lechonk SVI 155", "G"), "attack Collect", 1),
        (mon("Cyclizar SVI 164", "G"), "attack Touring", 2),
    ],
)
def test_drawing_attacks(attacker, move, drawn):
    game = board(active=attacker)
    game.play(move)
    assert len(game.me.hand) == drawn


@pytest.mark.parametrize(
    ("attacker", "move", "active", "benched"),
    [
        (mon("Rotom SVI 69", "L"), "attack Linear Attack", 0, 20),
        (mon("Kilowattrel SVI 79", "LL"), "attack Skill Dive", 0, 50),
        (mon("Miraidon SVI 80", "LLL"), "attack Lightning Laser", 90, 30),
    ],
)
def test_attacks_that_reach_the_bench(attacker, move, active, benched):
    game = board(active=attacker, their_bench=[DREEPY, LAPRAS])
    game.play(move, "Lapras")
    assert (game.dealt, [pokemon.damage for pokemon in game.them.bench]) == (
        active,
        [0, benched],
    )  # R49


@pytest.mark.parametrize(
    ("attacker", "move", "left"),
    [
        (mon("Kilowattrel SVI 79", "LRR"), "attack Thunder Blast", "RR"),
        (mon("Koraidon SVI 124", "FFFF"), "attack Rampaging Fang", "F"),
        (mon("Staraptor SVI 150", "GGG"), "attack Power Blast", "GG"),
    ],
)
def test_attacks_that_spend_energy(attacker, move, left):
    game = board(active=attacker, their_active=WALL)
    game.play(move)
    assert game.me.active.attached == names(left)


def test_absorb_heals():
    game = board(active=mon("Shroomish SVI 3", "G", damage=30))
    game.play("attack Absorb")
    assert game.me.active.damage == 20


@pytest.mark.parametrize(
    ("defender", "damage"),
    [("Cacnea SVI 5", 30), ("Cacturne SVI 6", 30), (mon(SNORLAX, "", "Rocky Helmet"), 20)],
)
def test_spikes_hurt_the_attacker(defender, damage):
    game = board(active=SURFER, their_active=defender)
    game.play("attack Water Gun")
    assert game.me.active.damage == damage
    game = board(active=mon("Rotom SVI 69", "L"), their_bench=[defender])
    game.play("attack Linear Attack")
    game.play(game.options[-1])
    assert ([pokemon.damage for pokemon in game.them.bench], game.me.active.damage) == ([20], 0)


def test_adaptive_evolution_runs_the_whole_line_on_turn_one():
    game = board(turn=1, hand=["Scatterbug SVI 8", "Spewpa SVI 9", "Vivillon SVI 10"])
    game.play("play Scatterbug", "evolve Spewpa", "evolve Vivillon")
    assert [pokemon.name for pokemon in game.me.bench] == ["Vivillon"]


def test_miracle_powder_offers_every_condition():
    game = board(active=mon("Vivillon SVI 10", "G"), coins="H")
    game.play("attack Miracle Powder")
    assert len(game.options) == 5
    game.play("option 4")
    assert game.them.active.conditions == ["paralyzed"]


def test_trap_territory_slows_their_active_pokemon():
    game = board(bench=["Spidops ex SVI 19"])
    assert (game.me.active.retreat_cost, game.them.active.retreat_cost) == (3, 4)


def test_nutrients_heals_one_pokemon():
    game = board(active=mon("Smoliv SVI 21", "G", damage=10), bench=[mon(DREEPY, damage=40)])
    game.play("attack Nutrients", "Dreepy")
    assert (game.me.active.damage, [pokemon.damage for pokemon in game.me.bench]) == (10, [10])


@pytest.mark.parametrize(("coins", "damage"), [("H", 20), ("T", 0)])
def test_apply_oil_makes_their_attack_need_heads(coins, damage):
    game = board(active=mon("Dolliv SVI 22", "GG"), their_active=SURFER, coins=coins)
    game.play("attack Apply Oil", "attack Water Gun")
    assert game.me.active.damage == damage


def test_enriching_oil_heals_fully_on_evolving():
    game = board(active=mon(SNORLAX, damage=150), bench=["Dolliv SVI 22"], hand=["Arboliva SVI 23"])
    game.play("evolve Arboliva", "yes")
    assert game.me.active.damage == 0


def test_passionate_singing_shares_discarded_energy():
    game = board(active=mon("Skeledirge SVI 38", "R"), bench=[DREEPY], discard="WL")
    game.play("attack Passionate Singing", "W", "L", "Skeledirge", "Dreepy")
    assert (game.me.active.attached, [pokemon.attached for pokemon in game.me.bench]) == (
        names("RW"),
        [names("L")],
    )


def test_fire_off_moves_fire_forward_again_and_again():
    game = board(bench=[mon("Armarouge SVI 41", "RRW")])
    game.play("use Fire Off", "use Fire Off")
    assert (game.me.active.attached, game.refusal("use Fire Off")) == (names("RR"), "no_effect")


def test_strange_behavior_takes_counters_one_at_a_time():
    game = board(active=mon(SNORLAX, damage=30), bench=["Slowbro SVI 43"])
    game.play("use Strange Behavior", "use Strange Behavior")
    assert (game.me.active.damage, [pokemon.damage for pokemon in game.me.bench]) == (10, [20])


def test_vivid_charge_finds_three_energy():
    game = board(active=mon("Bruxish SVI 51", "W"), deck="RWLG")
    game.play("attack Vivid Charge", "R", "W", "L")
    assert game.me.hand == names("RWL")


def test_energy_carnival_is_an_extra_attachment():
    game = board(active="Quaquaval SVI 54", hand="RW")
    game.play("use Energy Carnival", "R", "attach Basic Water Energy")
    assert game.me.active.attached == names("RW")  # R17


@pytest.mark.parametrize(
    ("attacker", "move", "coins", "milled"),
    [
        (mon("Wiglett SVI 56", "W"), "attack Dig a Little", "H", 1),
        (mon("Wiglett SVI 56", "W"), "attack Dig a Little", "T", 0),
        (mon("Wugtrio SVI 57", "WWW"), "attack Undersea Tunnel", "HTH", 6),
    ],
)
def test_digging_mills_for_each_heads(attacker, move, coins, milled):
    game = board(active=attacker, coins=coins)
    game.play(move)
    assert len(game.them.discard) == milled


def test_mise_en_place_feeds_one_basic():
    game = board(active=mon("Tatsugiri SVI 62", "W"), bench=[DREEPY, STAGE_1], deck="WWG")
    game.play("attack Mise en Place", "W", "W")
    assert not game.offers("Arctibax")
    game.play("Dreepy")
    assert [pokemon.attached for pokemon in game.me.bench] == [names("WW"), []]


def test_electricity_pouches_stop_paralysis():
    game = board(active=mon("Pawmi SVI 73", "L"), their_active="Pachirisu SVI 68", coins="H")
    game.play("attack Jolt")
    assert game.them.active.conditions == []


def test_electrogenesis_feeds_its_user():
    game = board(bench=["Pawmot SVI 76"], deck="LG")
    game.play("use Electrogenesis", "L")
    assert [pokemon.attached for pokemon in game.me.bench] == [names("L")]


def test_tandem_unit_benches_lightning_basics():
    game = board(active="Miraidon ex SVI 81", deck=[LIGHTNING, LIGHTNING, DREEPY])
    game.play("use Tandem Unit")
    assert not game.offers("Dreepy")
    game.play("Mareep", "Mareep")
    assert [pokemon.name for pokemon in game.me.bench] == ["Mareep", "Mareep"]


@pytest.mark.parametrize(
    ("bench", "active", "conditions"), [([DREEPY], "Dreepy", ["asleep"]), ([], "Snorlax", [])]
)
def test_forced_sleep_reaches_only_a_newcomer(bench, active, conditions):
    game = board(active=mon("Drowzee SVI 82", "P"), their_bench=bench, coins="T")
    game.play("attack Forced Sleep")
    assert (game.them.active.name, game.them.active.conditions) == (active, conditions)


@pytest.mark.parametrize(("coins", "moves", "damage"), [("H", ["attack Surf"], 80), ("T", [], 0)])
def test_pendulum_influence_borrows_on_heads(coins, moves, damage):
    game = board(active=mon("Hypno SVI 83", "P"), their_bench=[LAPRAS], coins=coins)
    game.play("attack Pendulum Influence", *moves)
    assert game.them.active.damage == damage


def test_psychic_embrace_hurts_but_never_knocks_out():
    game = board(active=mon(PSYCHIC, damage=10), bench=["Gardevoir ex SVI 86"], discard="PPP")
    game.play("use Psychic Embrace", "Ralts", "use Psychic Embrace", "Ralts", "use Psychic Embrace")
    assert (
        game.me.active.damage,
        game.me.active.attached,
        [pokemon.damage for pokemon in game.me.bench],
    ) == (50, names("PP"), [20])


@pytest.mark.parametrize(("coins", "reason"), [("H", "forbidden"), ("T", None)])
def test_enveloping_shadow_locks_items_on_heads(coins, reason):
    game = board(active=mon("Shuppet SVI 87", "P"), their_hand=["Energy Search"], coins=coins)
    game.play("attack Enveloping Shadow")
    assert game.refusal("play Energy Search") == reason


def test_curse_spreading_shares_eight_counters():
    game = board(active=mon("Drifblim SVI 90", "PPP"), their_bench=[LAPRAS])
    game.play("attack Curse Spreading", *5 * ["Snorlax"], *3 * ["Lapras"])
    assert (game.them.active.damage, [pokemon.damage for pokemon in game.them.bench]) == (50, [30])


def test_blooming_garden_removes_weakness():
    game = board(active=SURFER, their_active="Torkoal SVI 35", their_bench=["Florges SVI 93"])
    game.play("attack Water Gun")
    assert game.dealt == 20


@pytest.mark.parametrize(
    ("situation", "reason"),
    [({"their_active": "Klefki SVI 96"}, "no_ability"), ({"their_bench": ["Klefki SVI 96"]}, None)],
)
def test_mischievous_lock_silences_basics_while_active(situation, reason):
    game = board(active="Miraidon ex SVI 81", bench=[TALENTED], **situation)
    assert game.refusal("use Tandem Unit") == reason
    assert game.offers("use Recon Directive")


@pytest.mark.parametrize(
    ("attacker", "move", "damage"),
    [
        (mon("Armarouge SVI 41", "RRR"), "attack Flame Cannon", 0),
        (mon("Scovillain SVI 29", "G"), "attack Hot Bite", 20),
    ],
)
def test_well_baked_body_shrugs_off_fire(attacker, move, damage):
    game = board(active=attacker, their_active="Dachsbun SVI 99", coins="T")
    game.play(move)
    assert (game.them.active.damage, game.them.active.conditions) == (damage, [])


def test_eye_strength_prevents_retreat():
    game = board(active=mon("Espathra SVI 103", "P"), their_active=PRESSER, their_bench=[DREEPY])
    game.play("attack Eye Strength")
    assert game.refusal("retreat") == "forbidden"


def test_underworld_stroll_buries_a_supporter():
    game = board(active=mon("Greavard SVI 105", "PP"), their_hand=["Iono", "Switch"])
    game.play("attack Underworld Stroll", "Iono")
    assert (game.them.hand, game.them.deck[-1]) == (names(["Switch", "G"]), "Iono")


def test_acu_punch_ture_bars_one_attack():
    game = board(active=mon("Medicham SVI 111", "F"), their_active=SURFER)
    game.play("attack Acu-Punch-Ture", "attack Surf")
    assert (game.refusal("attack Surf"), game.refusal("attack Water Gun")) == ("forbidden", None)


def test_flying_entry_pecks_two_benched_pokemon():
    game = board(hand=["Hawlucha SVI 118"], their_bench=[DREEPY, LAPRAS, WALL])
    game.play("play Hawlucha", "yes", "Dreepy", "Lapras")
    assert [pokemon.damage for pokemon in game.them.bench] == [10, 10, 0]


def test_sandstorm_spray_shuffles_their_active_away():
    game = board(active=mon("Sandaconda SVI 120", "FFFF"), their_bench=[DREEPY])
    game.play("attack Sandstorm Spray")
    assert (game.me.active.attached, game.them.active.name, game.me.prizes) == (
        names("FF"),
        "Dreepy",
        6,
    )
    assert "Lapras" in game.them.deck + game.them.hand


def test_exoskeleton_softens_blows():
    game = board(active=SURFER, their_active="Stonjourner SVI 121")
    game.play("attack Surf")
    assert game.dealt == 60


def test_bedrock_breaker_clears_the_stadium():
    game = board(active=mon("Great Tusk ex SVI 123", "F"), stadium=STADIUM)
    game.play("attack Bedrock Breaker")
    assert (game.dealt, game.stadium) == (40, None)


def test_dino_cry_attaches_and_ends_the_turn():
    game = board(active="Koraidon ex SVI 125", bench=[DREEPY, LUCARIO_EX], discard="FF")
    game.play("use Dino Cry", "F")
    assert (game.me.active.attached, game.turn) == (names("FF"), 4)


@pytest.mark.parametrize(("bench", "conditions"), [(["Muk SVI 127"], ["poisoned"]), ([], [])])
def test_poison_sacs_keep_poison_through_evolution(bench, conditions):
    game = board(
        active=mon(DREEPY, conditions=["poisoned", "asleep"]), hand=[TALENTED], their_bench=bench
    )
    game.play("evolve Drakloak")
    assert game.me.active.conditions == conditions


@pytest.mark.parametrize(("coins", "prizes"), [("HH", 5), ("HT", 6)])
def test_doom_decree_needs_two_heads(coins, prizes):
    game = board(active=mon("Spiritomb SVI 129", "DD"), their_bench=[DREEPY], coins=coins)
    game.play("attack Doom Decree")
    assert game.me.prizes == prizes


@pytest.mark.parametrize(
    ("attacker", "move", "damage"),
    [(SURFER, "attack Surf", 110), (mon("Breloom SVI 4", "G"), "attack Mach Cross", 60)],
)
def test_leadership_helps_only_basics(attacker, move, damage):
    game = board(active=attacker, bench=["Kingambit SVI 134"])
    game.play(move)
    assert game.dealt == damage


def test_intimidating_howl_lets_them_pick():
    game = board(bench=["Mabosstiff SVI 137"], their_bench=[DREEPY, LAPRAS])
    game.play("use Intimidating Howl")
    assert game.decision.seat == 1
    game.play("Lapras")
    assert game.them.active.name == "Lapras"


def test_rumbling_engine_burns_an_energy_to_refill():
    game = board(active="Revavroom SVI 142", hand=["R", "Iono"])
    game.play("use Rumbling Engine", "R")
    assert (game.me.hand, game.me.discard) == (names(["Iono", *"GGGGG"]), names("R"))
    game = board(active="Revavroom SVI 142", hand=["Iono"])
    assert game.refusal("use Rumbling Engine") == "cost"


def test_busybody_nurse_cures_everything():
    game = board(active=mon(SNORLAX, conditions=["asleep", "burned"]), bench=["Blissey SVI 145"])
    game.play("use Busybody Nurse")
    assert game.me.active.conditions == []


@pytest.mark.parametrize(
    ("target", "move", "damage"),
    [(SURFER, "attack Surf", 0), (mon("Breloom SVI 4", "G"), "attack Mach Cross", 60)],
)
def test_tailspin_away_dodges_basics(target, move, damage):
    game = board(active=mon("Staraptor SVI 150", "GG"), their_active=target)
    game.play("attack Tailspin Away", move)
    assert game.me.active.damage == damage


def test_nest_stash_trades_the_hand_for_one_card():
    game = board(active="Skwovet SVI 151", hand="RW")
    game.play("use Nest Stash")
    assert (game.me.hand, sorted(game.me.deck[-2:])) == (names("G"), names("RW"))


@pytest.mark.parametrize(("coins", "reason"), [("T", "forbidden"), ("H", None)])
def test_leg_stomp_needs_a_rest_on_tails(coins, reason):
    game = board(active=mon("Oinkologne SVI 157", "GGG"), coins=coins)
    game.play("attack Leg Stomp", "end")
    assert game.refusal("attack Leg Stomp") == reason


def test_call_for_family_benches_two_basics():
    game = board(active=mon("Squawkabilly SVI 162", "G"), deck=[DREEPY, LAPRAS, STAGE_1])
    game.play("attack Call for Family", "Dreepy", "Lapras")
    assert [pokemon.name for pokemon in game.me.bench] == ["Dreepy", "Lapras"]


@pytest.mark.parametrize(("coins", "damage", "taken"), [("H", 60, 0), ("T", 0, 20)])
def test_fly_hits_and_hides_only_on_heads(coins, damage, taken):
    game = board(active=mon("Squawkabilly SVI 162", "GG"), their_active=SURFER, coins=coins)
    game.play("attack Fly", "attack Water Gun")
    assert (game.them.active.damage, game.me.active.damage) == (damage, taken)


def test_arven_finds_an_item_and_a_tool():
    game = board(hand=["Arven"], deck=["Switch", TOOL, "G"])
    game.play("play Arven")
    assert not game.offers(TOOL)  # R20
    game.play("Switch", TOOL)
    assert game.me.hand == names(["Switch", TOOL])


def test_beach_court_helps_every_basic():
    game = board(stadium="Beach Court", bench=[STAGE_1])
    assert (
        game.me.active.retreat_cost,
        game.them.active.retreat_cost,
        game.me.bench[0].retreat_cost,
    ) == (2, 2, 2)


@pytest.mark.parametrize(("coins", "discarded"), [("H", "R"), ("T", "")])
def test_crushing_hammer_needs_heads(coins, discarded):
    game = board(hand=["Crushing Hammer"], their_bench=[mon(DREEPY, "R")], coins=coins)
    game.play("play Crushing Hammer")
    assert game.them.discard == names(discarded)


@pytest.mark.parametrize(
    ("band", "their_prizes", "damage"),
    [("Defiance Band", 5, 50), ("Defiance Band", 6, 20), ("Vitality Band", 6, 30)],
)
def test_bands_add_damage(band, their_prizes, damage):
    game = board(active=mon(LAPRAS, "W", band), their_prizes=their_prizes)
    game.play("attack Water Gun")
    assert game.dealt == damage


def test_electric_generator_feeds_benched_lightning():
    game = board(
        active=LIGHTNING, bench=[DREEPY, LIGHTNING], hand=["Electric Generator"], deck="GLGGGL"
    )
    game.play("play Electric Generator", "L")
    assert game.options == ["done"]
    game.play("done")
    assert (game.me.active.attached, [pokemon.attached for pokemon in game.me.bench]) == (
        [],
        [[], names("L")],
    )


def test_energy_retrieval_recovers_two_basic_energy():
    game = board(hand=["Energy Retrieval"], discard=["R", "W", SPECIAL])
    game.play("play Energy Retrieval")
    assert not game.offers(SPECIAL)
    game.play("R", "W")
    assert game.me.hand == names("RW")


@pytest.mark.parametrize(
    ("trainer", "found"), [("Energy Search", "Basic Fire Energy"), ("Pokégear 3.0", "Iono")]
)
def test_searches_offer_only_what_they_describe(trainer, found):
    game = board(hand=[trainer], deck=["R", SPECIAL, "Iono", DREEPY])
    game.play(f"play {trainer}")
    assert game.options == [f"choose {found}", "done"]
    game.play(found)
    assert game.me.hand == [found]


def test_energy_switch_moves_basic_energy():
    game = board(active=mon(SNORLAX, "R", SPECIAL), bench=[DREEPY], hand=["Energy Switch"])
    game.play("play Energy Switch")
    assert [pokemon.attached for pokemon in game.me.bench] == [names("R")]
    game = board(active=PRESSER, hand=["Energy Switch"])
    assert game.refusal("play Energy Switch") == "no_effect"


def test_exp_share_inherits_an_energy():
    game = board(
        active=PRESSER,
        their_active=mon(DREEPY, "R", SPECIAL),
        their_bench=[mon(LAPRAS, "", "Exp. Share")],
    )
    game.play("attack Lazy Press", "yes")
    assert game.them.active.attached == names(["Exp. Share", "R"])


def test_jacq_finds_two_evolutions():
    game = board(hand=["Jacq"], deck=[WALL, STAGE_1, DREEPY])
    game.play("play Jacq")
    assert not game.offers("Dreepy")
    game.play("Tinkaton ex", "Arctibax")
    assert game.me.hand == names([WALL, STAGE_1])


@pytest.mark.parametrize(
    ("supporter", "hand", "deck", "their_hand", "turn"),
    [
        ("Judge", 4, 17, 4, 3),
        ("Katy", 8, 13, 2, 4),
        ("Nemona", 4, 17, 1, 3),
        ("Youngster", 5, 16, 1, 3),
        ("Professor's Research", 7, 13, 1, 3),
    ],
)
def test_supporters_that_draw(supporter, hand, deck, their_hand, turn):
    game = board(hand=[supporter, "R"], their_hand="R")
    game.play(f"play {supporter}")
    assert (len(game.me.hand), len(game.me.deck)) == (hand, deck)
    assert (len(game.them.hand), game.turn) == (their_hand, turn)


@pytest.mark.parametrize(
    ("situation", "move"),
    [({"stadium": "Mesagoza"}, "use Mesagoza"), ({"hand": ["Poké Ball"]}, "play Poké Ball")],
)
def test_coin_searches_for_a_pokemon(situation, move):
    game = board(deck=[WALL, "G"], coins="H", **situation)
    game.play(move, "Tinkaton ex")
    assert game.me.hand == ["Tinkaton ex"]
    game = board(deck=[WALL, "G"], coins="T", **situation)
    game.play(move)
    assert (game.me.hand, game.decision.purpose) == ([], "main")


def test_miriam_recycles_pokemon_then_draws():
    game = board(hand=["Miriam"], discard=[DREEPY])
    game.play("play Miriam")
    assert (len(game.me.hand), len(game.me.deck), game.me.discard) == (3, 18, ["Miriam"])
    game = board(hand=["Miriam"])
    assert game.refusal("play Miriam") == "no_effect"


def test_nest_ball_benches_a_basic():
    game = board(hand=["Nest Ball"], deck=[DREEPY, STAGE_1])
    game.play("play Nest Ball")
    assert game.options == ["choose Dreepy", "done"]
    game.play("Dreepy")
    assert [pokemon.name for pokemon in game.me.bench] == ["Dreepy"]


def test_pal_pad_recycles_supporters():
    game = board(hand=["Pal Pad"], discard=["Iono", "Judge", "Switch"], deck=[])
    game.play("play Pal Pad", "Iono", "Judge")
    assert sorted(game.me.deck) == ["Iono", "Judge"]


def test_penny_picks_up_a_basic():
    game = board(active=WALL, bench=[mon(DREEPY, "R")], hand=["Penny"])
    game.play("play Penny")
    assert game.me.hand == names([DREEPY, "R"])


def test_picnic_basket_heals_both_sides():
    game = board(
        bench=[mon(DREEPY, damage=40)], their_active=mon(SNORLAX, damage=50), hand=["Picnic Basket"]
    )
    game.play("play Picnic Basket")
    assert ([pokemon.damage for pokemon in game.me.bench], game.them.active.damage) == ([10], 20)


@pytest.mark.parametrize(("coins", "active"), [("H", "Dreepy"), ("T", "Snorlax")])
def test_pokemon_catcher_needs_heads(coins, active):
    game = board(hand=["Pokémon Catcher"], their_bench=[DREEPY], coins=coins)
    game.play("play Pokémon Catcher")
    assert game.them.active.name == active


def test_potion_heals_thirty():
    game = board(active=mon(SNORLAX, damage=50), hand=["Potion"])
    game.play("play Potion")
    assert game.me.active.damage == 20


def test_rare_candy_skips_a_stage_but_not_the_wait():
    game = board(active=DREEPY, hand=["Rare Candy", "Dragapult ex TWM 130"])
    game.play("play Rare Candy", "Dragapult ex")
    assert game.me.active.name == "Dragapult ex"
    game = board(hand=["Rare Candy", DREEPY, "Dragapult ex TWM 130"])
    game.play("play Dreepy")
    assert not game.offers("play Rare Candy")  # R37


@pytest.mark.parametrize(("holder", "damage"), [(FIGHTING, 50), (SNORLAX, 80)])
def test_rock_chestplate_suits_only_fighting(holder, damage):
    game = board(active=SURFER, their_active=mon(holder, "", "Rock Chestplate"))
    game.play("attack Surf")
    assert game.dealt == damage


def test_switch_swaps_for_free():
    game = board(bench=[DREEPY], hand=["Switch"])
    game.play("play Switch")
    assert (game.me.active.name, [pokemon.name for pokemon in game.me.bench]) == (
        "Dreepy",
        ["Snorlax"],
    )


def test_team_star_grunt_stacks_their_energy():
    game = board(hand=["Team Star Grunt"], their_active=mon(SNORLAX, "R"))
    game.play("play Team Star Grunt")
    assert (game.them.active.attached, game.them.deck[:1]) == ([], names("R"))


def test_ultra_ball_costs_two_cards():
    game = board(hand=["Ultra Ball", "R", "W"], deck=[WALL, "G"])
    game.play("play Ultra Ball", "Tinkaton ex")
    assert (game.me.hand, game.me.discard) == (["Tinkaton ex"], names(["Ultra Ball", "R", "W"]))


@pytest.mark.parametrize(
    ("tool", "damage"), [("Future Booster Energy Capsule", 300), ("Rescue Board", 60)]
)
def test_avenging_knuckle_reads_the_type_that_the_fallen_pokemon_had(tool, damage):
    """With its Capsule, Dual Core makes Iron Treads a Fighting Pokémon. Snorlax takes double."""
    game = board(
        active=PRESSER,
        their_active=mon("Iron Treads TEF 118", "", tool, damage=100),
        their_bench=[mon("Lucario SVI 114", "F")],
    )
    game.play("attack Lazy Press")
    reopened = Story(Game.from_position(game.game.position()))
    for one in (game, reopened):
        assert one.play("attack Avenging Knuckle").dealt == damage
