"""Kinds of Pokémon, how card text is read, and who knows what."""

import pytest

from rules.cast import (
    CRUSTLE,
    DRAGAPULT,
    DRAKLOAK,
    DUSKNOIR,
    FEZANDIPITI,
    FLUTTER_MANE,
    GOGOAT,
    KLEFKI,
    LOPUNNY,
    MUNKIDORI,
    OGERPON,
    POLTCHAGEIST,
    SKIDDO,
)
from story import DARKRAI_EX, DREEPY, LAPRAS, SNORLAX, board, cards, mon, names

IRON_LEAVES = "Iron Leaves ex TEF 25"  # may switch in when benched from the hand


def test_r80_a_mega_evolution_is_an_ex_that_evolves_without_ending_the_turn():
    game = board(active=mon("Buneary PFL 83", "G"), hand=[LOPUNNY], their_active=CRUSTLE)
    assert game.play("evolve Mega Lopunny ex").turn == 3
    assert game.play("attack Gale Thrust").dealt == 0


def test_r81_every_pokemon_ex_has_a_rule_box():
    game = board(hand=["Poké Pad"], deck=[DARKRAI_EX, LOPUNNY, DRAGAPULT, DUSKNOIR])
    assert game.play("play Poké Pad").options == ["choose Dusknoir", "done"]


def test_r82_a_benched_tera_pokemon_takes_counters_but_no_damage_even_under_a_lock():
    game = board(active=mon(FEZANDIPITI, "DDD"), their_active=KLEFKI, their_bench=[OGERPON])
    assert game.play("attack Cruel Arrow", "Teal Mask Ogerpon ex").them.bench[0].damage == 0
    game = board(active=mon("Landorus BLK 53", "FFF"), bench=[OGERPON]).play("attack Earthquake")
    assert game.me.bench[0].damage == 0
    game = board(active=mon(DRAGAPULT, "RP"), their_active=LOPUNNY, their_bench=[OGERPON])
    assert game.play("attack Phantom Dive").them.bench[0].damage == 60


def test_r83_ancient_is_a_label_for_other_cards_to_count():
    game = board(
        bench=[FLUTTER_MANE, "Raging Bolt ex TEF 123", IRON_LEAVES], hand=["Awakening Drum"]
    )
    assert len(game.play("play Awakening Drum").me.hand) == 2


def test_r84_cannot_outranks_do():
    game = board(
        active=mon(MUNKIDORI, "PP"), their_active=mon(LAPRAS, "W"), stadium="Festival Grounds"
    )
    assert game.play("attack Mind Bend").them.active.conditions == []


def test_r85_a_short_deck_gives_what_it_has():
    game = board(hand=["Professor's Research"], deck="RW").play("play Professor's Research")
    assert (game.me.hand, game.result) == (names("RW"), None)


def test_r86_a_cost_is_all_or_nothing():
    assert board(hand=["Ultra Ball", "R"]).refusal("play Ultra Ball") == "cost"
    game = board(hand=["Ultra Ball", "R", "W", "G"]).play("play Ultra Ball", "R")
    assert not game.offers("done")


@pytest.mark.parametrize(
    ("card", "keys"),
    [
        ("Nest Ball", {"deck": []}),
        ("Nest Ball", {"bench": [DREEPY] * 5}),
        ("Potion", {}),
        ("Switch", {}),
    ],
)
def test_r87_a_trainer_that_would_change_nothing_cannot_be_played(card, keys):
    assert board(hand=[card], **keys).refusal(f"play {card}") == "no_effect"


def test_r87_a_search_may_be_played_whatever_the_deck_holds():
    assert board(hand=["Nest Ball"], deck="R").offers("play Nest Ball")


def test_r88_with_a_full_bench_an_attack_does_not_see_the_deck():
    game = board(active=mon("Mawile ASC 144", "M"), bench=[DREEPY] * 5, deck=[LAPRAS, "R"])
    game.play("attack Call for Family")
    assert (game.turn, game.game.view(0)["players"][0]["deck"]) == (4, [])


def test_r89_up_to_is_at_least_one_on_a_trainer():
    game = board(hand=["Energy Retrieval"], discard="RW").play("play Energy Retrieval")
    assert not game.offers("done")
    assert game.play("R").offers("done")


def test_r90_any_number_includes_none_and_may_can_be_declined():
    game = board(active=mon(SKIDDO, "G"), hand=[IRON_LEAVES]).play("play Iron Leaves ex", "no")
    assert game.me.active.name == "Skiddo"
    game = board(active=mon(SKIDDO, "G"), hand=[IRON_LEAVES]).play("play Iron Leaves ex", "yes")
    game.play(*["yes"] * game.offers("yes"), "done")
    assert (game.me.active.name, game.me.active.attached) == ("Iron Leaves ex", [])


def test_r91_a_described_search_may_fail_and_shuffles_either_way():
    game = board(hand=["Nest Ball"], deck=[DREEPY]).play("play Nest Ball", "done")
    assert (game.me.bench, len(game.events("shuffle"))) == ([], 1)


def test_r91_a_search_for_any_card_takes_at_least_one_even_in_an_attack():
    game = board(active=mon("Tatsugiri PAR 141", "WW"), deck="RWG").play("attack Survival Strategy")
    assert not game.offers("done")
    assert game.play("R").offers("done")


def test_r92_only_an_attack_may_withhold_the_card_of_the_hand_that_it_begins_with():
    assert not board(active=OGERPON, hand="G").play("use Teal Dance").offers("done")
    game = board(active=DREEPY, hand=["Rare Candy", "Dragapult ex TWM 130"])
    assert game.play("play Rare Candy").options == ["choose Dragapult ex"]
    game = board(active=mon("Gorebyss DRI 56", "W"), hand="W")
    assert game.play("attack Crescendo Wave", "yes").offers("done")
    game = board(hand=["Night Stretcher"], discard=[DREEPY, "R"]).play("play Night Stretcher")
    assert not game.offers("done")


def test_r93_once_a_turn_counts_per_pokemon_and_one_by_name_per_player():
    game = board(active=DRAKLOAK, bench=[DRAKLOAK]).play("use Recon Directive from active", "G")
    assert game.offers("use Recon Directive from bench 1")
    game = board(active=FEZANDIPITI, bench=[FEZANDIPITI], lost=[DREEPY])
    assert (
        game.play("use Flip the Script from active").refusal("use Flip the Script")
        == "already_used"
    )


def test_r93_a_pokemon_that_leaves_and_returns_starts_afresh():
    game = board(bench=[mon(OGERPON, used=["Teal Dance"])], hand=["Penny", "G"])
    game.play("play Penny", "Teal Mask Ogerpon ex", "play Teal Mask Ogerpon ex")
    assert game.offers("use Teal Dance")


def test_r94_copies_add_up_unless_they_say_otherwise_and_sleep_does_not_stop_them():
    game = board(active=mon("Cynthia's Gible DRI 102", "F"), bench=["Cynthia's Roserade DRI 8"] * 2)
    assert game.play("attack Rock Hurl").dealt == 80
    game = board(
        active=mon("Hop's Snorlax JTG 117", "GGG"),
        bench=["Hop's Snorlax JTG 117"],
        their_active=LOPUNNY,
    )
    assert game.play("attack").dealt == 170
    assert board(active=mon(DRAKLOAK, conditions=["asleep"])).offers("use Recon Directive")


def test_r94_abilities_do_not_work_from_the_hand():
    assert not board(hand=[DRAKLOAK]).offers("use Recon Directive")


def test_r95_an_ability_for_playing_a_pokemon_is_used_at_once_or_lost():
    game = board(hand=[IRON_LEAVES]).play("play Iron Leaves ex", "no")
    assert not game.offers("use Rapid Vernier")
    game = board(hand=["Nest Ball"], deck=[IRON_LEAVES]).play("play Nest Ball", "Iron Leaves ex")
    assert game.decision.kind == "main"


def test_r96_attaching_by_an_effect_triggers_too_once_per_card():
    game = board(active=OGERPON, hand="GR", their_bench=["Gengar ex TEF 104"])
    assert game.play("use Teal Dance", "G").me.active.damage == 20
    assert game.play("attach Basic Fire Energy").me.active.damage == 40


def test_r97_a_locked_pokemon_has_no_ability_for_any_purpose():
    game = board(active=KLEFKI, bench=["Froslass TWM 53", MUNKIDORI], hand=[IRON_LEAVES])
    assert game.play("play Iron Leaves ex").decision.kind == "main"
    game.play("end")
    assert (game.me.active.damage, game.me.bench[1].damage) == (10, 0)


def test_r98_of_two_locks_the_one_already_working_prevails():
    benched = mon(MUNKIDORI, "D", damage=10)
    game = board(bench=[FLUTTER_MANE, benched], hand=["Switch"], their_active=KLEFKI)
    assert game.play("play Switch", "Flutter Mane").refusal("use Adrena-Brain") == "no_ability"
    game = board(active=FLUTTER_MANE, bench=[benched], hand=["Boss's Orders"], their_bench=[KLEFKI])
    assert game.play("play Boss's Orders").offers("use Adrena-Brain")


@pytest.mark.parametrize(("started", "turn", "works"), [("a", 1, True), ("b", 2, False)])
def test_r98_at_the_start_the_starting_players_lock_prevails(started, turn, works):
    game = board(
        started=started,
        turn=turn,
        active=FLUTTER_MANE,
        bench=[mon(MUNKIDORI, "D", damage=10)],
        their_active=KLEFKI,
    )
    assert game.offers("use Adrena-Brain") == works


def test_r99_k38_blocking_abilities_beats_a_pokemons_lock():
    game = board(active=FLUTTER_MANE, bench=[DUSKNOIR], their_active=POLTCHAGEIST)
    assert game.play("use Cursed Blast").them.active.damage == 0


ENAMORUS = "Enamorus V"  # keeps opposing Abilities off the others that have Psychic Energy
NEW_MOON = ["Lunatone OBF 92", "Solrock OBF 93"]  # keep every Stadium's effects off


def test_r97_a_locked_ability_keeps_no_lock_off_the_others():
    bench = [mon("Gardevoir ex SVI 86", "P"), ENAMORUS]
    game = board(bench=bench, discard=["P"], their_active="Iron Thorns ex TWM 77")
    assert game.refusal("use Psychic Embrace") == "no_ability"


@pytest.mark.parametrize(("facing", "works"), [(DREEPY, True), (KLEFKI, False)])
def test_r97_a_locked_ability_keeps_no_stadium_off_the_others(facing, works):
    bench = ["Dudunsparce TEF 129", *NEW_MOON]
    game = board(bench=bench, their_active=facing, stadium="Team Rocket's Watchtower")
    assert game.offers("use Run Away Draw") == works


def test_r97_a_lock_that_has_lost_its_shield_stops_working():
    """Klefki takes Enamorus V's Ability, then Spiritomb's, which barred only Basic Pokémon V."""
    bench = [mon("Spiritomb PAL 89", "P"), ENAMORUS]
    game = board(bench=bench, their_active=KLEFKI)
    assert "locking" not in game.game.position()["a"]["bench"][0]


@pytest.mark.parametrize(("started", "turn"), [("a", 3), ("b", 4)])
def test_r98_a_lock_that_a_swap_brings_in_is_the_newer_one(started, turn):
    game = board(
        started=started,
        turn=turn,
        active="Klefki SVI 96",
        bench=["Mew ex MEW 151"],
        hand=["Thorton"],
        discard=["Flutter Mane TEF 78"],
        their_active="Klefki SVI 96",
    )
    game.play("play Thorton", "active")
    assert game.me.active.name == "Flutter Mane"
    assert not game.offers("use Restart")


@pytest.mark.parametrize("immune", [mon("Garganacl ex SCR 89"), mon("Virizion V ASR 164", "G")])
def test_r67_an_immunity_that_was_locked_for_the_turn_is_back_before_checkup(immune):
    game = board(active="Volcanion ex JTG 31", hand=["Canceling Cologne"], their_active=immune)
    game.play("play Canceling Cologne", "use Scalding Steam")
    assert game.them.active.conditions == ["burned"]
    game.play("end")
    assert (game.them.active.conditions, game.them.active.damage) == ([], 0)


def test_r98_a_lock_that_undoes_its_own_shield_does_not_flicker():
    """Spiritomb locks Enamorus V, which would have kept Flutter Mane's lock off Spiritomb."""
    game = board(
        active=mon("Spiritomb PAL 89", "P"),
        bench=[ENAMORUS, "Rotom V LOR 58"],
        hand=[DREEPY],
        their_active=FLUTTER_MANE,
    )
    before = game.offers("use Instant Charge")
    game.play("play Dreepy")
    assert game.offers("use Instant Charge") == before


def test_r99_a_stadiums_protection_is_kept_off_like_its_other_effects():
    """Japanese answer 714 says so of Neutralization Zone."""
    game = board(active=mon(DRAGAPULT, "R", "P"), their_bench=NEW_MOON, stadium="Battle Cage")
    game.play("attack Phantom Dive", *["Lunatone in opposing bench 1"] * 6)
    assert game.them.bench[0].damage == 60


@pytest.mark.parametrize("order", [1, -1])
def test_r94_abilities_of_two_names_each_double_their_own_energy(order):
    bench = ["Meganium MEG 10", "Charizard PGO 10"][::order]
    assert board(active=mon(SNORLAX, "G", "R"), bench=bench).offers("attack Lazy Press")


def test_r100_the_smallest_bench_size_wins_and_its_owner_picks_the_discards():
    game = board(
        active=OGERPON,
        bench=[DREEPY] * 4 + [SKIDDO] * 2,
        stadium="Area Zero Underdepths",
        hand=["Boss's Orders"],
        their_bench=["Glimmora ex OBF 123"],
    ).play("play Boss's Orders", "bench 1", "bench 5", "bench 6")
    assert ([one.name for one in game.me.bench], game.them.prizes) == (["Dreepy"] * 3, 6)


def test_r100_when_area_zero_leaves_its_owner_discards_first():
    crowd = {"active": OGERPON, "bench": [DREEPY] * 6}
    game = board(
        **crowd,
        **{f"their_{key}": value for key, value in crowd.items()},
        their_stadium="Area Zero Underdepths",
        hand=["Jamming Tower"],
    ).play("play Jamming Tower")
    assert game.decision.seat == 1
    assert game.play("bench 1").decision.seat == 0


def test_r101_r102_a_view_has_the_public_zones_and_only_its_own_hand():
    game = board(hand=["Switch"], discard=[GOGOAT], their_hand=["Iono", "R"], their_discard="W")
    me, them = game.game.view(0)["players"]
    assert (me["hand"], them["hand"], them["hand_count"]) == (cards(["Switch"]), [], 2)
    assert (me["discard"], them["discard"]) == (cards([GOGOAT]), cards("W"))
    assert (me["deck"], me["deck_count"], me["prizes"]) == ([], 20, [None] * 6)


def test_r103_a_search_informs_the_searcher_and_a_reveal_both():
    game = board(hand=["Poké Pad"], deck=[DREEPY, "R"]).play("play Poké Pad", "Dreepy")
    assert game.game.view(0)["players"][0]["deck"] == cards("R")
    seen = game.game.view(1)["players"][0]
    assert (seen["hand"], seen["deck"]) == (cards([DREEPY]), [])


def test_r103_a_look_informs_one_player_until_a_shuffle():
    game = board(active=DRAKLOAK, hand=["Nest Ball"], deck="RWGG").play("use Recon Directive", "R")
    assert game.game.view(0)["players"][0]["deck_bottom"] == cards("W")
    seen = game.game.view(1)["players"][0]
    assert (seen["hand"], seen["deck_bottom"]) == ([], [])
    assert game.play("play Nest Ball", "done").game.view(0)["players"][0]["deck_bottom"] == []


def test_r90_an_attack_repeated_to_no_purpose_ends_the_turn_and_not_the_game():
    game = board(active=mon("Sableye TEF 107", "DD"), their_bench=[mon(DREEPY, damage=10)])
    game.play("attack Damage Collection")
    while game.offers("yes"):
        game.play("yes", "0")
    assert not game.game.over
    assert game.them.bench[0].damage == 10
