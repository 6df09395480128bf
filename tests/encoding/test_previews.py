"""What options are shown to do. Expected figures come from the printed cards and the rules."""

from observed import figures, option
from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon

DRAGAPULT = "Dragapult ex TWM 130"  # Phantom Dive, for RP: 200, and 6 counters on the Bench
MUNKIDORI = mon("Munkidori TWM 95", "D")  # Adrena-Brain moves up to 3 counters to the opponent
BOSS = "Boss's Orders"


def test_an_attack_shows_its_damage_after_weakness_and_the_prize_cards_it_takes():
    story = board(active=mon(LUCARIO_EX, "FFF"), their_active=SNORLAX, their_bench=[DREEPY])
    weak, strong = (figures(story, "options", line) for line in (0, 1))
    assert (weak["their_active_damage"], weak["my_prizes_taken"]) == (10, 0)  # 50 × 2
    assert (strong["their_active_damage"], strong["my_prizes_taken"]) == (16, 1)  # all 160 HP
    assert not strong["wins"]
    assert figures(board(active=mon(LUCARIO_EX, "FFF"), their_active=SNORLAX), "options", 1)["wins"]


def test_an_attack_that_is_prevented_harms_nothing():
    story = board(active=mon(DARKRAI_EX, "DD"), their_active="Crustle DRI 12")  # stops Pokémon ex
    assert option(story, "attack")["harms_nothing"]
    assert figures(story, "pokemon", 0)["deals_now"] == 0


def test_counters_aimed_at_mist_energy_harm_it_not():
    shielded = mon(SNORLAX, "", "Mist Energy")
    story = board(
        active=mon(DRAGAPULT, "RP"), their_active=LUCARIO_EX, their_bench=[shielded, LAPRAS]
    )
    story.play("attack Phantom Dive")
    assert [figures(story, "options", n)["their_bench_damage"] for n in (0, 1)] == [0, 6]
    assert [figures(story, "pokemon", n)["protected_from_effects"] for n in (10, 11)] == [1, 0]


def test_an_energy_shows_the_cost_that_it_completes():
    story = board(active=mon(DRAGAPULT, "R"), hand="PG")  # Phantom Dive costs RP
    assert option(story, "attach Basic Psychic")["completes_last_attack"]
    assert not option(story, "attach Basic Grass")["pays_towards_last_attack"]


def test_a_copying_attack_shows_the_best_that_it_could_copy():
    story = board(
        active=mon("N's Zoroark ex JTG 98", "DD"),
        bench=["N's Reshiram JTG 116"],  # Virtuous Flame: 170
        their_active=LUCARIO_EX,
    )
    assert option(story, "attack Night Joker")["their_active_damage"] == 17
    assert figures(story, "pokemon", 0)["deals_now"] == 17


def prizes_shown(story):
    return [figures(story, "options", n)["my_prizes_taken"] for n in range(len(story.options))]


def test_an_attack_aims_its_counters_at_those_nearest_a_knock_out():
    bench = [SNORLAX, mon(DARKRAI_EX, damage=170), mon(DREEPY, damage=50)]  # 40 and 20 HP left
    story = board(active=mon(DRAGAPULT, "RP"), their_active=LUCARIO_EX, their_bench=bench)
    assert option(story, "attack Phantom Dive")["my_prizes_taken"] == 2 + 1


def test_an_attack_aims_its_damage_at_the_one_nearest_a_knock_out():
    sniper = mon("Fezandipiti ex SFA 38", "DDD")  # Cruel Arrow: 100 to any one Pokémon
    story = board(active=sniper, their_active=SNORLAX, their_bench=[LAPRAS, DREEPY])
    assert option(story, "attack Cruel Arrow")["my_prizes_taken"] == 1


def test_a_target_to_bring_up_shows_all_that_the_attack_would_then_take():
    story = board(
        active=mon(DRAGAPULT, "RP"),
        hand=[BOSS],
        their_active=LUCARIO_EX,
        their_bench=[mon(DARKRAI_EX, damage=170), LAPRAS],
    ).play(f"play {BOSS}")
    assert prizes_shown(story) == [2, 1 + 2]  # with Lapras up, the counters finish Darkrai ex


def test_a_retreat_shows_what_each_replacement_would_take():
    bench = [mon(LAPRAS, "W"), mon(LAPRAS, "WWW"), SNORLAX]  # 20, 80, and no attack paid for
    story = board(active=mon(DREEPY, "P"), bench=bench, their_active=DREEPY).play("retreat")
    assert prizes_shown(story) == [0, 1, 0]


def test_counters_show_that_they_bring_a_knock_out_within_the_attacks_reach():
    story = board(
        active=mon(LAPRAS, "WWW", damage=30),
        bench=[MUNKIDORI],
        their_active=mon(SNORLAX, damage=50),  # 110 HP left: 30, then Surf's 80
        their_bench=[LAPRAS],
    ).play("use Adrena-Brain", "choose 3")
    assert prizes_shown(story) == [1, 0]


def test_a_promotion_in_the_opponents_turn_shows_no_attack():
    story = board(
        active=mon(LAPRAS, "WWW"), their_active=DREEPY, their_bench=[mon(LAPRAS, "WWW"), SNORLAX]
    ).play("attack Surf")
    while story.game.decision.seat == 0:
        story.game.choose(0)
    assert figures(story, "options", 0, seat=1)["their_active_damage"] == 0
