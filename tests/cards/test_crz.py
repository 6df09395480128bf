"""Crown Zenith."""

import pytest

from dresseur import Game
from story import (
    ARCEUS_V,
    ARCEUS_VSTAR,
    DREEPY,
    KINGLER_VMAX,
    LAPRAS,
    SNORLAX,
    Story,
    attack,
    attacked_by_v,
    board,
    card,
    mon,
    names,
)


def test_bellossom_spins_away():
    game = attack("Bellossom CRZ 3", "GG", "Flower Spin", coins="HTT", bench=[DREEPY])
    assert (game.dealt, game.me.active.name) == (80, "Dreepy")


def test_leafeon_vstar_drags_a_pokemon_up():
    assert (
        board(bench=["Leafeon VSTAR CRZ 14"], their_bench=[DREEPY])
        .play("use Ivy Star")
        .them.active.name
        == "Dreepy"
    )


@pytest.mark.parametrize(("energy", "cost"), [("R", 0), ("W", 2)])
def test_entei_dashes_with_fire_energy(energy, cost):
    assert board(active=mon("Entei CRZ 21", energy)).me.active.retreat_cost == cost


def test_simisear_vstar_burns_its_own_deck():
    game = attack("Simisear VSTAR CRZ 23", "RRR", "Fireball Fever", 2)
    assert (game.dealt, len(game.me.discard)) == (120, 2)


def test_kyogre():
    assert attack(
        "Kyogre CRZ 36", "W", "Wave Summoning", "W", deck="WG"
    ).me.active.attached == names("WW")
    game = attack("Kyogre CRZ 36", "WWWW", "Dynamic Wave", "Arceus V", their_bench=[ARCEUS_V])
    assert (game.me.hand, game.them.bench[0].damage) == (names("WWW"), 180)


def test_luxio_shocks_those_with_a_tool():
    game = attack(
        "Luxio CRZ 42", "L", "Shorting Spark", their_bench=[mon(SNORLAX, "", "Panic Mask")]
    )
    assert (game.them.active.damage, game.them.bench[0].damage) == (0, 90)


def test_luxray_may_start_the_game():
    deck = [card("Luxray CRZ 44"), card(DREEPY), *12 * ["SVE 1"]]
    side = {"deck": deck, "shuffles": [deck]}
    game = Story(Game.from_position({"turn": 0, "started": "a", "a": side, "b": side}))
    assert game.offers("Luxray [CRZ 44]")


def test_rotom_vstar_converts_its_hand():
    assert board(bench=["Rotom VSTAR CRZ 46"], hand="RWL").play(
        "use Conversion Star", "R", "W", "done"
    ).me.hand == names("LGG")


def test_radiant_charjabug_shocks_any_pokemon_v_that_is_given_energy():
    game = board(active=ARCEUS_V, hand="W", their_bench=["Radiant Charjabug CRZ 51"])
    assert game.play("attach Basic Water Energy").me.active.damage == 20


def test_zeraora_vmax_counts_abilities():
    assert (
        attack(
            "Zeraora VMAX CRZ 54",
            "LL",
            "Reactive Pulse",
            their_bench=[ARCEUS_VSTAR, "Manaphy BRS 41", DREEPY],
        ).dealt
        == 120
    )


def test_zeraora_vstar_aims_four_times():
    game = attack(
        "Zeraora VSTAR CRZ 55",
        "LLLL",
        "Lightning Storm Star",
        "Snorlax",
        *3 * ["Kingler VMAX"],
        their_active=KINGLER_VMAX,
        their_bench=[SNORLAX],
    )
    assert (game.dealt, game.them.bench[0].damage) == (180, 60)


def test_exeggutor_counts_all_its_teams_energy():
    assert attack("Exeggutor CRZ 58", "P", "Powerful Storm", bench=[mon(DREEPY, "RW")]).dealt == 60


def test_mewtwo_pumps_psychic_energy():
    assert attack(
        "Mewtwo CRZ 59", "P", "Psypump", "P", "P", discard="PP"
    ).me.active.attached == names("PPP")


def test_hatterene_v_reads_three_cards():
    game = attack(
        "Hatterene V CRZ 65",
        "P",
        "Horoscope",
        "R",
        "done",
        "Lapras",
        deck=[DREEPY, "R", LAPRAS, "G"],
    )
    assert (game.me.active.attached, game.me.deck[:2]) == (names("PR"), ["Lapras", "Dreepy"])


def test_hatterene_vmax_moves_two_counters_from_any_of_its_team():
    game = board(active=mon("Hatterene VMAX CRZ 66", damage=10), bench=[mon(DREEPY, damage=10)])
    assert game.play("use Witch's Domain", "Dreepy", "yes").them.active.damage == 20


def test_absol_loses_a_card_of_their_hand():
    assert attack("Absol CRZ 76", "DDD", "Lost Claw", their_hand="W").them.lost_zone == names("W")


def test_dragalge_poisons_for_eight_as_it_evolves():
    game = board(active=mon("Skrelp CRZ 81", "D"), hand=["Dragalge CRZ 82"]).play(
        "evolve Dragalge", "attack Rocket Poison"
    )
    assert game.them.active.damage == 80
    assert attack("Dragalge CRZ 82", "D", "Rocket Poison").them.active.damage == 10


def test_zacian_and_its_vstar():
    assert (
        attack(
            "Zacian CRZ 94",
            "M",
            "Battle Legion",
            bench=2 * [DREEPY],
            their_active="Hisuian Avalugg ASR 48",
        ).dealt
        == 40
    )
    game = attack("Zacian VSTAR CRZ 96", "MMMM", "Sword Star", their_active=KINGLER_VMAX)
    assert (game.dealt, game.me.active.damage) == (310, 30)


def test_zamazenta():
    assert attacked_by_v(active=mon("Zamazenta CRZ 97", "W")).dealt == 100
    assert attack("Zamazenta CRZ 97", "MMM", "Retaliate", lost=[DREEPY]).dealt == 220


def test_zamazenta_vstar_shields_the_team_for_a_turn():
    game = board(bench=["Zamazenta VSTAR CRZ 99"], their_active=mon(ARCEUS_V, "GGG"))
    assert game.play("use Shield Star", "end", "attack Power Edge").dealt == 30


def test_radiant_eternatus_benches_a_vmax_and_ends_the_turn():
    game = board(hand=["Radiant Eternatus CRZ 105"], deck=[KINGLER_VMAX, ARCEUS_VSTAR])
    game.play("play Radiant Eternatus", "yes", "Kingler VMAX", "done")
    assert (game.me.bench[1].name, game.turn) == ("Kingler VMAX", 4)


@pytest.mark.parametrize(("damage", "dealt"), [(10, 180), (0, 0)])
def test_tauros_needs_to_be_hurt(damage, dealt):
    assert (
        board(active=mon("Tauros CRZ 106", "GGG", damage=damage)).play("attack Adrena-Tackle").dealt
        == dealt
    )


def test_bidoof_is_safe_on_the_bench():
    assert (
        attack("Zarude V BRS 16", "G", "Leap to Leap", their_bench=["Bidoof CRZ 111"])
        .them.bench[0]
        .damage
        == 0
    )


def test_regigigas_v_and_its_vstar():
    game = board(active=mon("Regigigas V CRZ 113", "GGG", damage=30)).play("attack Angry Whack")
    assert (game.dealt, game.me.active.conditions) == (130, ["confused"])
    game = board(bench=["Regigigas VSTAR CRZ 114"], their_bench=[DREEPY], their_prizes=1).play(
        "use Star Guardian"
    )
    assert (game.them.discard, game.me.prizes) == (["Dreepy"], 6)


def test_shaymin_shuffles_energy_back():
    assert (
        attack(
            "Shaymin CRZ 115",
            "G",
            "Gather Flowers",
            "W",
            "Gift Energy",
            discard=["W", "Gift Energy"],
        ).me.discard
        == []
    )


def test_gumshoos_waits_for_a_pokemon_that_has_just_come_up():
    game = board(
        turn=4,
        active=mon("Gumshoos CRZ 118", "GG"),
        their_bench=[KINGLER_VMAX],
        their_hand=["Switch"],
    )
    assert game.play("play Switch", "end", "attack Stakeout Headbutt").dealt == 150
    assert game.play("end", "attack Stakeout Headbutt").dealt == 30


def test_oranguru_acts_out_a_discarded_supporter():
    assert (
        len(attack("Oranguru CRZ 119", "G", "Primate Acting", their_discard=["Barry"]).me.hand) == 3
    )


def test_glaceon_vstar_is_safe_for_a_turn():
    game = attack(
        "Glaceon VSTAR CRZ GG40", "WWW", "Crystal Star", their_active=mon(ARCEUS_VSTAR, "GGG")
    )
    assert game.play("attack Trinity Nova").dealt == 0


def test_deoxys_vmax_takes_30_off_pokemon_vstar():
    assert (
        attack(ARCEUS_VSTAR, "GGG", "Trinity Nova", their_active="Deoxys VMAX CRZ GG45").dealt
        == 170
    )
    assert attacked_by_v(active="Deoxys VMAX CRZ GG45").dealt == 130


def test_deoxys_vstar_counts_the_energy_of_both_active_pokemon():
    assert (
        attack("Deoxys VSTAR CRZ GG46", "P", "Star Force", their_active=mon(SNORLAX, "W")).dealt
        == 120
    )


@pytest.mark.parametrize(("coin", "reached"), [("H", True), ("T", False)])
def test_digging_duo_digs_eight_cards_or_three(coin, reached):
    game = board(hand=["Digging Duo"], deck="GGWGGG", coins=coin).play("play Digging Duo")
    assert game.offers("W") == reached


@pytest.mark.parametrize("friends", ["Friends in Hisui", "Friends in Sinnoh"])
def test_friends_draw_three(friends):
    assert len(board(hand=[friends]).play(f"play {friends}").me.hand) == 3


def test_sky_seal_stone_wins_one_more_prize_card():
    game = board(
        active=mon(ARCEUS_V, "GGG", "Sky Seal Stone"),
        their_active=mon(ARCEUS_VSTAR, damage=200),
        their_bench=[DREEPY],
    )
    assert game.play("use Star Order", "attack Power Edge").me.prizes == 3
