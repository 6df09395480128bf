"""Journey Together."""

import pytest

from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon, names


@pytest.mark.parametrize(
    ("attacker", "attack", "setting", "dealt"),
    [
        (mon("Parasect JTG 5", "GG"), "Scissor Swing", {"coins": "HH"}, 120),
        (mon("Parasect JTG 5", "GG"), "Scissor Swing", {"coins": "TT"}, 60),
        (
            mon("N's Darmanitan JTG 27", "RR"),
            "Back Draft",
            {"their_discard": ["R", "W", "Spiky Energy JTG 159"], "discard": "R"},
            60,
        ),
        (mon("Remoraid JTG 33", "W"), "Flail", {}, 0),
        (mon("Remoraid JTG 33", "W", damage=40), "Flail", {}, 40),
        (mon("Octillery JTG 34", "WWW"), "Octo Beatdown", {"coins": "HHT"}, 180),
        (mon("Octillery JTG 34", "WWW"), "Octo Beatdown", {"coins": "T"}, 0),
        (mon("Wailord JTG 41", "WWRR"), "Hydro Pump", {}, 110),
        (
            mon("Iono's Voltorb JTG 47", "LR"),
            "Voltaic Chain",
            {"bench": [mon("Iono's Tadbulb JTG 52", "LL"), mon(LAPRAS, "L")]},
            80,
        ),
        (
            mon("Tapu Koko ex JTG 51", "LL"),
            "Linked Lightning",
            {"bench": [LAPRAS, DREEPY], "their_bench": [LAPRAS]},
            100,
        ),
        (mon("Lillie's Clefairy ex JTG 56", "PP"), "Full Moon Rondo", {}, 20),
        (
            mon("Lillie's Clefairy ex JTG 56", "PP"),
            "Full Moon Rondo",
            {"bench": [LAPRAS, DREEPY], "their_bench": [LAPRAS]},
            80,
        ),
        (mon("Alolan Marowak JTG 57", "P"), "Retaliate", {"lost_to_damage": [LAPRAS]}, 120),
        (mon("Alolan Marowak JTG 57", "P"), "Retaliate", {"lost": [LAPRAS]}, 30),
        (
            mon("Metagross JTG 63", "PP"),
            "Conjoined Beams",
            {"bench": ["Beldum JTG 61", "Metang JTG 62"]},
            280,
        ),
        (
            mon("Metagross JTG 63", "PP"),
            "Conjoined Beams",
            {"bench": ["Beldum JTG 61", "Beldum JTG 61"]},
            130,
        ),
        (mon("Grimmsnarl JTG 73", "P"), "Shadowy Knot", {}, 150),
        (
            mon("Grimmsnarl JTG 73", "P"),
            "Shadowy Knot",
            {"their_active": mon(SNORLAX, "", "Air Balloon BLK 79")},
            50,
        ),
        (
            mon("Mamoswine ex JTG 79", "FF"),
            "Rumbling March",
            {"bench": ["Ampharos SVP 109", LUCARIO_EX]},
            220,
        ),
        (mon("Regirock JTG 82", "FFF"), "Breaching Lariat", {"their_active": "Mewtwo SCR 59"}, 120),
        (mon("Regirock JTG 82", "FFF"), "Breaching Lariat", {"their_active": SNORLAX}, 240),
        (mon("Pancham JTG 83", "FFF"), "Focus Fist", {"coins": "H"}, 50),
        (mon("Pancham JTG 83", "FFF"), "Focus Fist", {"coins": "T"}, 0),
        (
            mon("Lycanroc JTG 85", "FFF"),
            "Clamping Fangs",
            {"their_active": mon(LAPRAS, damage=20)},
            120,
        ),
        (mon("N's Reshiram JTG 116", "RL"), "Powerful Rage", {}, 0),
        (mon("N's Reshiram JTG 116", "RL", damage=60), "Powerful Rage", {}, 120),
        (
            mon("Dudunsparce ex JTG 121", "G"),
            "Tenacious Tail",
            {"their_active": DARKRAI_EX, "their_bench": [LUCARIO_EX, LAPRAS]},
            120,
        ),
        (mon("Dudunsparce ex JTG 121", "G"), "Tenacious Tail", {}, 0),
        (
            mon("Dudunsparce ex JTG 121", "GGG"),
            "Destructive Drill",
            {"their_active": "Dubwool SCR 125"},
            150,
        ),
        (mon("Hop's Cramorant JTG 138", "G"), "Fickle Spitting", {"their_prizes": 2}, 0),
        (mon("Hop's Cramorant JTG 138", "G"), "Fickle Spitting", {"their_prizes": 3}, 120),
        (mon("Hop's Cramorant JTG 138", "G"), "Fickle Spitting", {"their_prizes": 4}, 120),
        (mon("Hop's Cramorant JTG 138", "G"), "Fickle Spitting", {"their_prizes": 5}, 0),
    ],
)
def test_damage_follows_the_board_and_the_coins(attacker, attack, setting, dealt):
    assert board(active=attacker, **setting).play(f"attack {attack}").dealt == dealt


@pytest.mark.parametrize(
    ("foe", "attack", "taken"),
    [("Wailmer JTG 40", "Surf", 0), ("Simipour BLK 18", "Gentle Slap", 70)],
)
def test_harden_stops_60_and_less(foe, attack, taken):
    game = board(active=mon("Metapod JTG 2", "G"), their_active=mon(foe, "WWW"))
    game.play("attack Harden", f"attack {attack}")
    assert game.me.active.damage == taken


@pytest.mark.parametrize(
    ("coins", "dealt", "conditions"), [("HTTT", 60, []), ("HTHT", 120, ["paralyzed"])]
)
def test_scale_hurricane_paralyzes_from_two_heads(coins, dealt, conditions):
    game = board(active=mon("Butterfree JTG 3", "G"), coins=coins)
    game.play("attack Scale Hurricane")
    assert (game.dealt, game.them.active.conditions) == (dealt, conditions)


def test_leech_life_heals_what_it_dealt_after_weakness():
    game = board(active=mon("Paras JTG 4", "G", damage=50), their_active=DARKRAI_EX)
    game.play("attack Leech Life")
    assert game.me.active.damage == 30


def test_spore_puts_the_foe_to_sleep():
    game = board(active=mon("Parasect JTG 5", "G"), coins="T")
    game.play("attack Spore")
    assert game.them.active.conditions == ["asleep"]


@pytest.mark.parametrize(
    ("attacker", "attack", "dealt"),
    [
        ("Caterpie JTG 1", "Bug Bite", 40),
        ("Torkoal JTG 25", "Live Coal", 40),
        (LAPRAS, "Water Gun", 20),
    ],
)
def test_sunny_day_boosts_grass_and_fire(attacker, attack, dealt):
    game = board(active=mon(attacker, "GRW"), bench=["Lilligant JTG 7"])
    game.play(f"attack {attack}")
    assert game.dealt == dealt


@pytest.mark.parametrize(("hurt", "counters"), [(90, 60), (80, 0)])
def test_exploding_needles_answers_a_lethal_hit_only(hurt, counters):
    game = board(
        active=mon(LAPRAS, "W"),
        their_active=mon("Maractus JTG 8", damage=hurt),
        their_bench=[DREEPY],
    )
    game.play("attack Water Gun")
    assert game.me.active.damage == counters


@pytest.mark.parametrize(("coin", "taken"), [("H", 0), ("T", 20)])
def test_shell_smack_hides_from_damage_on_heads(coin, taken):
    game = board(active=mon("Shelmet JTG 12", "GG"), their_active=mon(LAPRAS, "W"), coins=coin)
    game.play("attack Shell Smack", "attack Water Gun")
    assert game.me.active.damage == taken


def test_poisonous_ploy_leaves_two_conditions_and_switches():
    game = board(active=mon("Accelgor JTG 13", "GG"), bench=[LAPRAS])
    game.play("attack Poisonous Ploy")
    assert (game.them.active.conditions, game.me.active.name) == (
        ["confused", "poisoned"],
        "Lapras",
    )


@pytest.mark.parametrize(("coin", "dealt", "left"), [("H", 60, 20), ("T", 30, 50)])
def test_magical_leaf_adds_damage_and_heals_on_heads(coin, dealt, left):
    game = board(active=mon("Floragato JTG 17", "GG", damage=50), coins=coin)
    game.play("attack Magical Leaf")
    assert (game.dealt, game.me.active.damage) == (dealt, left)


def test_showtime_brings_its_user_up_from_the_bench():
    game = board(bench=[LAPRAS, "Meowscarada JTG 18"])
    game.play("use Showtime")
    assert game.me.active.name == "Meowscarada"
    assert not board(active="Meowscarada JTG 18", bench=[LAPRAS]).offers("use Showtime")


def test_magma_surge_deepens_the_opponents_burn_only():
    game = board(
        active=mon(SNORLAX, conditions=["burned"]),
        bench=["Magmortar JTG 21"],
        their_active=mon(SNORLAX, conditions=["burned"]),
    )
    game.play("end")
    assert (game.me.active.damage, game.them.active.damage) == (20, 50)


def test_seething_spirit_returns_one_basic_energy_a_turn():
    game = board(
        active="Blaziken ex JTG 24", bench=[LAPRAS], discard=["W", "W", "Spiky Energy JTG 159"]
    )
    game.play("use Seething Spirit", "Lapras")
    assert [pokemon.attached for pokemon in game.me.bench] == [names("W")]
    assert game.refusal("use Seething Spirit") == "already_used"


@pytest.mark.parametrize(
    ("attacker", "energy", "attack"),
    [
        ("Blaziken ex JTG 24", "RR", "Smolder-sault"),
        ("Hop's Zacian ex JTG 111", "MMMM", "Brave Slash"),
    ],
)
def test_a_heavy_attack_rests_the_next_turn(attacker, energy, attack):
    game = board(active=mon(attacker, energy), their_active="Garganacl ex SCR 89")
    game.play(f"attack {attack}", "end")
    assert game.refusal(f"attack {attack}") == "forbidden"
    game.play("end", "end")
    assert game.offers(f"attack {attack}")


def test_flamebody_cannon_spends_everything_to_hit_the_bench_too():
    game = board(active=mon("N's Darmanitan JTG 27", "RRW"), their_bench=[LAPRAS])
    game.play("attack Flamebody Cannon")
    assert (
        game.dealt,
        [pokemon.damage for pokemon in game.them.bench],
        game.me.active.attached,
    ) == (90, [90], [])


def test_scalding_steam_burns_from_the_active_spot():
    game = board(active="Volcanion ex JTG 31")
    game.play("use Scalding Steam")
    assert game.them.active.conditions == ["burned"]
    assert board(bench=["Volcanion ex JTG 31"]).refusal("use Scalding Steam") == "condition"


def test_scorching_cyclone_passes_an_energy_to_the_bench():
    game = board(active=mon("Volcanion ex JTG 31", "RRW"), bench=[LAPRAS], their_active=DARKRAI_EX)
    game.play("attack Scorching Cyclone", "W")
    assert (game.me.active.attached, [pokemon.attached for pokemon in game.me.bench]) == (
        names("RR"),
        [names("W")],
    )


def test_frigid_fluttering_charges_itself_with_two_water():
    game = board(active=mon("Articuno JTG 32", "R"), bench=[LAPRAS], deck="WWWG")
    game.play("attack Frigid Fluttering", "W", "W")
    assert game.me.active.attached == names("RWW")


@pytest.mark.parametrize(("answer", "hand"), [("yes", "RG"), ("no", "G")])
def test_aqua_wash_may_send_an_energy_back_to_the_hand(answer, hand):
    game = board(active=mon("Octillery JTG 34", "W"), their_active=mon(SNORLAX, "R"))
    game.play("attack Aqua Wash", answer)
    assert game.them.hand == names(hand)


def test_vibrant_dance_adds_40_hp_once():
    game = board(bench=["Ludicolo JTG 37", "Ludicolo JTG 37"])
    assert (game.me.active.hp, game.me.bench[0].hp, game.them.active.hp) == (200, 180, 160)


@pytest.mark.parametrize(
    ("attacker", "energy", "attack", "expected"),
    [
        ("Regice JTG 42", "WWW", "Blizzard", (90, [0, 0], [10, 10])),
        ("Hop's Sandaconda JTG 87", "FFF", "Break Ground", (140, [20, 20], [0, 0])),
        ("Salamence ex JTG 114", "RRR", "Wide Blast", (0, [0, 0], [50, 50])),
    ],
)
def test_an_attack_also_reaches_a_bench(attacker, energy, attack, expected):
    game = board(
        active=mon(attacker, energy),
        their_active=DARKRAI_EX,
        bench=[SNORLAX, DREEPY],
        their_bench=[SNORLAX, DREEPY],
    )
    game.play(f"attack {attack}")
    assert (
        game.dealt,
        [pokemon.damage for pokemon in game.me.bench],
        [pokemon.damage for pokemon in game.them.bench],
    ) == expected


@pytest.mark.parametrize(
    ("attacker", "attack", "damage"),
    [
        ("Hop's Corviknight JTG 108", "Shoot Through", 50),
        ("Hop's Zacian ex JTG 111", "Insta-Strike", 30),
    ],
)
def test_an_attack_also_hits_one_benched_pokemon(attacker, attack, damage):
    game = board(active=mon(attacker, "M"), their_bench=[LAPRAS, DREEPY])
    game.play(f"attack {attack}", "Dreepy")
    assert (game.dealt, [pokemon.damage for pokemon in game.them.bench]) == (damage, [0, damage])


@pytest.mark.parametrize(
    ("hand", "answer", "dealt"), [("RR", ["yes"], 240), ("RR", ["no"], 120), ("", [], 120)]
)
def test_purging_strike_pays_only_for_a_real_discard(hand, answer, dealt):
    game = board(active=mon("Veluza ex JTG 43", "WWW"), hand=hand, their_active=LUCARIO_EX)
    game.play("attack Purging Strike", *answer)
    assert (game.dealt, len(game.me.discard)) == (dealt, 2 * ("yes" in answer))


@pytest.mark.parametrize(("coin", "prizes"), [("H", 5), ("T", 6)])
def test_thump_thump_boom_costs_its_user_and_may_take_the_foe_along(coin, prizes):
    game = board(
        active=mon("Iono's Electrode JTG 48", "LL"),
        bench=[LAPRAS],
        their_bench=[LAPRAS],
        coins=coin,
    )
    game.play("attack Thump-Thump Boom")
    assert (game.me.prizes, game.them.prizes) == (prizes, 5)


@pytest.mark.parametrize(
    ("tools", "conditions"), [(["Air Balloon BLK 79"], ["paralyzed"]), ([], [])]
)
def test_zapping_short_paralyzes_if_a_tool_went(tools, conditions):
    game = board(active=mon("N's Joltik JTG 49", "LL"), their_active=mon(SNORLAX, "", *tools))
    game.play("attack Zapping Short")
    assert (game.them.discard, game.them.active.conditions) == (names(tools), conditions)


def test_electric_streamer_feeds_ionos_pokemon_again_and_again():
    game = board(active="Iono's Bellibolt ex JTG 53", bench=[LAPRAS], hand="LLR")
    game.play("use Electric Streamer", "L", "use Electric Streamer", "L")
    assert game.me.active.attached == names("LL")
    assert game.refusal("use Electric Streamer") == "no_effect"


def test_flashing_draw_burns_its_own_lightning_to_fill_the_hand():
    game = board(active=mon("Iono's Kilowattrel JTG 55", "LR"), hand="WW")
    game.play("use Flashing Draw")
    assert (len(game.me.hand), game.me.active.attached) == (6, names("R"))
    assert (
        board(active=mon("Iono's Kilowattrel JTG 55", "R"), hand="L").refusal("use Flashing Draw")
        == "cost"
    )


def test_fairy_zone_makes_opposing_dragons_weak_to_psychic():
    game = board(
        active=mon("Lillie's Clefairy ex JTG 56", "PP"),
        bench=[DREEPY],
        their_active="N's Reshiram JTG 116",
    )
    assert game.me.bench[0].weakness == ""
    game.play("attack Full Moon Rondo")
    assert game.dealt == 80  # K31


def test_mimic_matches_the_opponents_hand():
    game = board(active=mon("Mr. Mime JTG 58", "P"), hand="R", their_hand="WWW")
    game.play("attack Mimic")
    assert (len(game.me.hand), len(game.me.deck)) == (3, 18)


def test_cursed_words_has_the_opponent_put_back_three_cards():
    game = board(active=mon("Banette JTG 60", "P"), their_hand="RRWL", their_deck="R")
    game.play("attack Cursed Words")
    assert game.decision.seat == 1
    game.play("R", "R", "W")
    assert (len(game.them.hand), len(game.them.deck)) == (1 + 1, 3)
    assert "Basic Lightning Energy" in game.them.hand


@pytest.mark.parametrize(("prizes", "won"), [(1, True), (2, False)])
def test_victory_symbol_wins_on_the_last_prize_card_only(prizes, won):
    game = board(active=mon("N's Sigilyph JTG 64", "PPP"), prizes=prizes)
    game.play("attack Victory Symbol")
    assert (game.result is not None and game.result.winner == 0) == won  # P2


def test_inviting_wink_benches_basics_from_the_opponents_hand():
    game = board(
        active="Lillie's Cutiefly JTG 66",
        hand=["Lillie's Ribombee JTG 67"],
        their_hand=[LAPRAS, DREEPY, LUCARIO_EX],
    )
    game.play("evolve Lillie's Ribombee", "yes")
    assert (game.decision.seat, game.offers("Lucario ex")) == (0, False)
    game.play("Dreepy", "done")
    assert ([pokemon.name for pokemon in game.them.bench], game.me.bench, game.them.hand) == (
        ["Dreepy"],
        [],
        names([LAPRAS, LUCARIO_EX]),
    )


def test_inviting_flowers_benches_lillies_basics():
    game = board(
        active=mon("Lillie's Comfey JTG 68", "P"),
        deck=[
            "Lillie's Cutiefly JTG 66",
            "Lillie's Clefairy ex JTG 56",
            "Lillie's Ribombee JTG 67",
            LAPRAS,
        ],
    )
    game.play("attack Inviting Flowers", "Lillie's Cutiefly", "Lillie's Clefairy ex")
    assert game.options == ["done"]
    game.play("done")
    assert len(game.me.bench) == 2


def test_fade_out_hits_and_returns_to_the_hand():
    game = board(
        active=mon("Lillie's Comfey JTG 68", "P", "Lillie's Pearl JTG 151"), bench=[LAPRAS]
    )
    game.play("attack Fade Out")
    assert (game.dealt, game.me.hand, game.me.active.name) == (
        30,
        names(["Lillie's Comfey JTG 68", "P", "Lillie's Pearl JTG 151"]),
        "Lapras",
    )


def test_mischievous_hands_marks_two_pokemon():
    game = board(active=mon("Mimikyu ex JTG 69", "PP"), their_bench=[LAPRAS, DREEPY])
    game.play("attack Mischievous Hands", "Snorlax", "Dreepy")
    assert (game.them.active.damage, [pokemon.damage for pokemon in game.them.bench]) == (
        30,
        [0, 30],
    )


def test_confectionary_gift_heals_one_pokemon():
    game = board(active=mon("Alcremie ex JTG 75", damage=50), bench=[mon(LAPRAS, damage=50)])
    game.play("use Confectionary Gift", "Lapras")
    assert (game.me.active.damage, [pokemon.damage for pokemon in game.me.bench]) == (50, [20])


def test_mammoth_hauler_finds_any_pokemon():
    game = board(active="Mamoswine ex JTG 79", deck=[LUCARIO_EX, "R"])
    game.play("use Mammoth Hauler")
    assert not game.offers("R")
    game.play("Lucario ex")
    assert game.me.hand == ["Lucario ex"]


@pytest.mark.parametrize(("energy", "dealt"), [("F", 50), ("", 80)])
def test_rock_armor_needs_energy(energy, dealt):
    game = board(active=mon(LAPRAS, "WWW"), their_active=mon("Regirock JTG 82", energy))
    game.play("attack Surf")
    assert game.dealt == dealt


@pytest.mark.parametrize(("answer", "gone", "left"), [("yes", "R", "W"), ("no", "", "RW")])
def test_dig_it_up_may_discard_the_top_card(answer, gone, left):
    game = board(active=mon("Rockruff JTG 84", "F"), deck="RW")
    game.play("attack Dig It Up", answer)
    assert (game.me.discard, game.me.deck) == (names(gone), names(left))


def test_spike_clad_returns_two_spiky_energy():
    game = board(
        active="Rockruff JTG 84",
        hand=["Lycanroc JTG 85"],
        discard=[*3 * ["Spiky Energy JTG 159"], "F"],
    )
    game.play("evolve Lycanroc", "yes")
    assert not game.offers("F")
    game.play("Spiky Energy")
    assert game.me.active.attached == 2 * ["Spiky Energy"]


def test_secret_forest_path_works_from_the_bench():
    assert board(bench=["Toedscruel JTG 89"]).me.active.retreat_cost == 1
    assert board(active="Toedscruel JTG 89").me.active.retreat_cost == 2


@pytest.mark.parametrize(("coins", "left"), [("HH", "W"), ("HT", "WW"), ("TT", "WWW")])
def test_snipping_pincers_discards_one_energy_for_each_heads(coins, left):
    game = board(active=mon("Klawf JTG 90", "FF"), their_active=mon(LAPRAS, "WWW"), coins=coins)
    game.play("attack Snipping Pincers")
    assert game.them.active.attached == names(left)


def test_snipping_pincers_may_count_one_card_as_two_energy():
    """R28."""
    lapras = mon(LAPRAS, "W", "Double Turbo Energy")
    game = board(active=mon("Klawf JTG 90", "FF"), their_active=lapras, coins="HH")
    game.play("attack Snipping Pincers", "Double Turbo Energy", "done")
    assert game.them.active.attached == names("W")


def test_daunting_gaze_locks_items_from_the_active_spot():
    assert (
        board(hand=["Hop's Bag JTG 147"], their_active="Tyranitar JTG 95").refusal("play Hop's Bag")
        == "forbidden"
    )
    assert board(hand=["Hop's Bag JTG 147"], their_bench=["Tyranitar JTG 95"]).offers(
        "play Hop's Bag"
    )
    assert board(hand=["Hop's Bag JTG 147"], active="Tyranitar JTG 95").offers("play Hop's Bag")


def test_cracking_stomp_mills_two_cards():
    game = board(active=mon("Tyranitar JTG 95", "DD"), their_deck="RWLG")
    game.play("attack Cracking Stomp")
    assert game.them.discard == names("RW")


def test_thieving_swipe_buries_the_card_that_the_attacker_picks():
    game = board(active=mon("N's Purrloin JTG 96", "DD"), their_hand=[LAPRAS, "R"])
    game.play("attack Thieving Swipe")
    assert game.decision.seat == 0
    game.play("Lapras")
    assert (game.them.deck[-1], game.them.hand) == ("Lapras", names("RG"))


def test_trade_swaps_one_card_for_two():
    game = board(active="N's Zoroark ex JTG 98", hand="RW")
    game.play("use Trade", "R")
    assert (game.me.hand, game.me.discard) == (names("WGG"), names("R"))
    assert board(active="N's Zoroark ex JTG 98").refusal("use Trade") == "cost"


def test_night_joker_borrows_from_benched_ns_pokemon():
    game = board(
        active=mon("N's Zoroark ex JTG 98", "DD", damage=50), bench=["N's Reshiram JTG 116", LAPRAS]
    )
    game.play("attack Night Joker")
    assert not game.offers("attack Surf")
    game.play("attack Powerful Rage")
    assert game.dealt == 100  # R58


def test_torment_bars_the_chosen_attack():
    game = board(active=mon("Pangoro JTG 99", "D"), their_active=mon(LAPRAS, "WWW"))
    game.play("attack Torment", "attack Surf")
    assert game.refusal("attack Surf") == "forbidden"
    assert game.offers("attack Water Gun")


def test_drop_shot_spends_everything_on_one_target():
    game = board(active=mon("Bombirdier JTG 101", "DDD"), their_bench=[LAPRAS])
    game.play("attack Drop Shot", "Lapras")
    assert (
        game.them.active.damage,
        [pokemon.damage for pokemon in game.them.bench],
        game.me.active.attached,
    ) == (0, [120], [])


@pytest.mark.parametrize(
    ("front", "back", "left"),
    [("Magearna JTG 107", SNORLAX, 10), (SNORLAX, "Magearna JTG 107", 100)],
)
def test_auto_heal_works_from_the_active_spot(front, back, left):
    game = board(active=front, bench=[mon(LAPRAS, damage=100), back], hand="W")
    game.play("attach Basic Water Energy to bench 1")
    assert game.me.bench[0].damage == left


def test_spike_draw_hits_and_draws_two():
    game = board(active=mon("Magearna JTG 107", "M"))
    game.play("attack Spike Draw")
    assert (game.dealt, len(game.me.hand)) == (20, 2)


def test_dragons_fury_returns_fire_energy_to_a_dragon():
    game = board(active=mon("Druddigon JTG 115", "W"), bench=[LAPRAS, DREEPY], discard="RW")
    game.play("attack Dragon's Fury")
    assert not game.offers("Lapras")
    game.play("Dreepy")
    assert [pokemon.attached for pokemon in game.me.bench] == [[], names("R")]


@pytest.mark.parametrize(
    ("attacker", "attack", "dealt"),
    [("Hop's Wooloo JTG 135", "Smash Kick", 80), (LAPRAS, "Surf", 80)],
)
def test_extra_helpings_boosts_hops_pokemon_once(attacker, attack, dealt):
    game = board(
        active=mon(attacker, "WWW"), bench=["Hop's Snorlax JTG 117", "Hop's Snorlax JTG 117"]
    )
    game.play(f"attack {attack}")
    assert game.dealt == dealt


def test_dynamic_press_is_boosted_but_its_recoil_is_not():
    game = board(active=mon("Hop's Snorlax JTG 117", "GGG"), their_active=DARKRAI_EX)
    game.play("attack Dynamic Press")
    assert (game.dealt, game.me.active.damage) == (170, 80)


def test_trading_places_switches_with_the_chosen_pokemon():
    game = board(active=mon("Dunsparce JTG 120", "G"), bench=[LAPRAS, DREEPY])
    game.play("attack Trading Places", "Dreepy")
    assert game.me.active.name == "Dreepy"


@pytest.mark.parametrize(("hand", "size"), [("R", 3), ("", 0)])
def test_fruit_bearing_draws_only_after_a_discard(hand, size):
    game = board(active=mon("Tropius JTG 123", "G"), hand=hand)
    game.play("attack Fruit Bearing")
    assert (game.me.discard, len(game.me.hand)) == (names(hand), size)


def test_tuning_echo_frees_the_howl_when_hands_match():
    assert board(active="Noivern JTG 128", hand="R", their_hand="W").offers(
        "attack Frightening Howl"
    )
    assert not board(active="Noivern JTG 128", hand="R").offers("attack Frightening Howl")


def test_slumbering_smack_sleeps_both_and_hits_harder_next_turn():
    game = board(active=mon("Komala JTG 129", "G"), coins="TTHH")
    game.play("attack Slumbering Smack")
    assert game.me.active.conditions == game.them.active.conditions == ["asleep"]
    game.play("end", "attack Slumbering Smack")
    assert game.dealt == 130


def test_defiant_horn_drags_out_a_benched_pokemon():
    game = board(
        active="Hop's Wooloo JTG 135", hand=["Hop's Dubwool JTG 136"], their_bench=[LAPRAS, DREEPY]
    )
    game.play("evolve Hop's Dubwool", "yes", "Dreepy")
    assert game.them.active.name == "Dreepy"


@pytest.mark.parametrize(("coin", "refusal"), [("H", "forbidden"), ("T", None)])
def test_aromatic_stomps_bars_attacks_on_heads(coin, refusal):
    game = board(active=mon("Oinkologne JTG 140", "GG"), their_active=mon(LAPRAS, "W"), coins=coin)
    game.play("attack Aromatic Stomps")
    assert game.refusal("attack Water Gun") == refusal


@pytest.mark.parametrize(("held", "size"), [(7, 9), (8, 12)])
def test_billy_and_onare_draw_again_from_ten_cards(held, size):
    game = board(hand=["Billy & O'Nare JTG 142", *held * "R"])
    game.play("play Billy & O'Nare")
    assert len(game.me.hand) == size


@pytest.mark.parametrize(
    ("picks", "taken"),
    [
        (["Dreepy", "Lapras"], ["Dreepy", "Lapras"]),
        (["Dreepy", "done"], ["Dreepy"]),
        (["done", "Lucario ex"], ["Lucario ex"]),
    ],
)
def test_brocks_scouting_takes_basics_or_one_evolution_with_the_deck_in_sight(picks, taken):
    game = board(
        hand=["Brock's Scouting JTG 146"], deck=[LAPRAS, DREEPY, SNORLAX, LUCARIO_EX, LUCARIO_EX]
    )
    game.play("play Brock's Scouting")
    assert game.events("search")
    game.play(*picks)
    assert (game.me.hand, game.decision.purpose) == (taken, "main")


def test_hops_bag_benches_two_of_hops_basics():
    game = board(
        hand=["Hop's Bag JTG 147"],
        deck=["Hop's Wooloo JTG 135", "Hop's Snorlax JTG 117", "Hop's Corvisquire JTG 134", LAPRAS],
    )
    game.play("play Hop's Bag")
    assert len(game.options) == 2 + 1
    game.play("Hop's Wooloo", "Hop's Snorlax")
    assert sorted([pokemon.name for pokemon in game.me.bench]) == names(
        ["Hop's Wooloo JTG 135", "Hop's Snorlax JTG 117"]
    )


def test_hops_choice_band_cheapens_and_boosts_hops_pokemon_only():
    game = board(active=mon("Hop's Wooloo JTG 135", "GG", "Hop's Choice Band JTG 148"))
    game.play("attack Smash Kick")
    assert game.dealt == 80
    game = board(active=mon(LAPRAS, "WW", "Hop's Choice Band JTG 148"))
    assert not game.offers("attack Surf")
    game.play("attack Water Gun")
    assert game.dealt == 20


def test_iris_discards_one_and_fills_the_hand():
    game = board(hand=["Iris's Fighting Spirit JTG 149", *"RW"])
    game.play("play Iris's Fighting Spirit", "R")
    assert game.me.hand == names("WGGGGG")
    assert (
        board(hand=["Iris's Fighting Spirit JTG 149"]).refusal("play Iris's Fighting Spirit")
        == "cost"
    )


def test_levincia_returns_two_lightning_for_either_player():
    game = board(their_stadium="Levincia JTG 150", discard="LLLR")
    game.play("use Levincia")
    assert not game.offers("R")
    game.play("L")
    assert game.me.hand == names("LL")
    assert game.refusal("use Levincia") == "already_used"


@pytest.mark.parametrize(
    ("holder", "hurt", "left"),
    [("Lillie's Clefairy ex JTG 56", 180, 5), ("Lillie's Cutiefly JTG 66", 20, 6), (DREEPY, 60, 5)],
)
def test_lillies_pearl_saves_a_prize_card_for_lillies_pokemon(holder, hurt, left):
    game = board(
        active=mon(LAPRAS, "W"),
        their_active=mon(holder, "", "Lillie's Pearl JTG 151", damage=hurt),
        their_bench=[SNORLAX],
    )
    game.play("attack Water Gun")
    assert game.me.prizes == left


def test_ns_castle_frees_ns_pokemon_on_both_sides():
    game = board(
        stadium="N's Castle JTG 152",
        active="N's Reshiram JTG 116",
        bench=[LAPRAS],
        their_active="N's Darumaka JTG 26",
    )
    assert (
        game.me.active.retreat_cost,
        game.me.bench[0].retreat_cost,
        game.them.active.retreat_cost,
    ) == (0, 2, 0)


def test_ns_pp_up_feeds_a_benched_ns_pokemon():
    game = board(
        active="N's Reshiram JTG 116",
        bench=[LAPRAS, "N's Zorua JTG 97"],
        hand=["N's PP Up JTG 153"],
        discard="D",
    )
    game.play("play N's PP Up")
    assert [pokemon.attached for pokemon in game.me.bench] == [[], names("D")]
    assert not board(
        active="N's Reshiram JTG 116", bench=[LAPRAS], hand=["N's PP Up JTG 153"], discard="D"
    ).offers("play N's PP Up")


def test_postwick_boosts_hops_pokemon_on_both_sides():
    game = board(
        active=mon(LAPRAS, "W"),
        stadium="Postwick JTG 154",
        their_active=mon("Hop's Wooloo JTG 135", "GGG"),
    )
    game.play("attack Water Gun", "attack Smash Kick")
    assert (game.them.active.damage, game.me.active.damage) == (20, 80)


def test_redeemable_ticket_deals_new_prize_cards_from_the_top():
    game = board(
        active=mon(LAPRAS, "W"),
        hand=["Redeemable Ticket JTG 156"],
        prizes="RR",
        deck="WWL",
        their_active=mon(DREEPY, damage=60),
        their_bench=[SNORLAX],
    )
    game.play("play Redeemable Ticket")
    assert (game.me.prizes, game.me.deck) == (2, [*names("L"), *names("RR")])
    game.play("attack Water Gun")
    assert game.me.hand == names("W")


def test_ruffian_strips_one_pokemon_of_a_tool_and_a_special_energy():
    game = board(
        hand=["Ruffian JTG 157"],
        their_active=mon(SNORLAX, "", "Spiky Energy JTG 159"),
        their_bench=[mon(LAPRAS, "W", "Spiky Energy JTG 159", "Lillie's Pearl JTG 151")],
    )
    game.play("play Ruffian", "Lapras")
    assert (game.them.active.attached, [pokemon.attached for pokemon in game.them.bench]) == (
        ["Spiky Energy"],
        [names("W")],
    )
    assert not board(hand=["Ruffian JTG 157"], their_active=mon(SNORLAX, "W")).offers(
        "play Ruffian"
    )


def test_super_potion_heals_60_for_an_energy_of_that_pokemon():
    game = board(
        active=mon(SNORLAX, "R"), bench=[mon(LAPRAS, "W", damage=80)], hand=["Super Potion JTG 158"]
    )
    game.play("play Super Potion")
    assert (
        [pokemon.damage for pokemon in game.me.bench],
        [pokemon.attached for pokemon in game.me.bench],
        game.me.active.attached,
    ) == ([20], [[]], names("R"))
    assert not board(hand=["Super Potion JTG 158"]).offers("play Super Potion")


def test_spiky_energy_pricks_once_for_each_copy():
    game = board(
        active=mon(LAPRAS, "W"),
        their_active=mon(SNORLAX, "", "Spiky Energy JTG 159", "Spiky Energy JTG 159"),
    )
    assert game.them.active.energy == ["C", "C"]
    game.play("attack Water Gun")
    assert game.me.active.damage == 40
