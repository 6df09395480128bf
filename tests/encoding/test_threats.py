"""The Prize cards that an observation says are in reach, against the printed cards."""

from observed import figures, option
from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon


def threats(story, name):
    game = figures(story, "game", ...)
    return [game[f"{name}_{when}"] for when in ("now", "soon", "by_any_attacker")]


def test_a_knock_out_counts_once_an_attacker_could_pay_for_it():
    def against_dreepy(**mine):  # Surf, for WCC, does 80
        story = board(their_active=DREEPY, their_bench=[SNORLAX], **mine)
        return threats(story, "my_prizes_from_active")

    assert against_dreepy(active=mon(LAPRAS, "WWW")) == [1, 1, 1]
    assert against_dreepy(active=mon(LAPRAS, "WW")) == [0, 1, 1]
    assert against_dreepy(active=SNORLAX, bench=[mon(LAPRAS, "WW")]) == [0, 0, 1]
    assert against_dreepy(active=mon(LAPRAS, "W")) == [0, 0, 0]


def test_the_best_target_of_the_bench_counts_and_not_their_sum():
    bench = [mon(DARKRAI_EX, damage=130), DREEPY, LUCARIO_EX]
    story = board(active=mon(LAPRAS, "WWW"), their_active=DREEPY, their_bench=bench)
    assert threats(story, "my_prizes_from_bench") == [2, 2, 2]
    assert threats(story, "my_more_from_bench") == [1, 1, 1]
    assert threats(story, "my_win_from_bench") == [0, 0, 0]


def test_the_opponent_threatens_to_win_by_their_last_prize_cards():
    story = board(
        active=DREEPY,
        bench=[mon(DARKRAI_EX, damage=130)],
        their_active=mon(LAPRAS, "WW"),
        their_prizes="RR",
    )
    assert threats(story, "their_win_from_active") == [0, 0, 0]
    assert threats(story, "their_win_from_bench") == [0, 1, 1]


def test_knocking_out_the_only_pokemon_wins():
    story = board(active=mon(LAPRAS, "WWW"), their_active=DREEPY)
    assert threats(story, "my_win_from_active") == [1, 1, 1]


def test_each_attacker_shows_what_it_could_take_from_the_opposing_bench():
    story = board(
        active=SNORLAX,
        bench=[mon(LAPRAS, "WWW"), mon(LAPRAS, "WW"), mon(DREEPY, "RP")],  # 80, 20 or 80, and 40
        their_active=LUCARIO_EX,
        their_bench=[mon(DARKRAI_EX, damage=130), mon(SNORLAX, damage=140)],
    )
    rows = [figures(story, "pokemon", line) for line in range(4)]
    assert [row["prizes_from_bench_now"] for row in rows] == [0, 2, 1, 1]
    assert [row["prizes_from_bench_soon"] for row in rows] == [0, 2, 2, 1]


def reply_to(story, attack):
    row = option(story, f"attack {attack}")
    return row["reply_grows"], row["reply_shrinks"], row["reply_knocks_out"]


def test_an_attack_shows_the_reply_that_it_provokes():
    reshiram = mon("N's Reshiram JTG 116", "R")  # Powerful Rage, for RL: 20 a counter on it
    story = board(active=mon(LAPRAS, "WWW"), their_active=reshiram)
    assert reply_to(story, "Surf") == (16, 0, 1)
    assert reply_to(story, "Water Gun") == (4, 0, 0)


def test_an_attack_shows_the_reply_that_it_softens():
    shelgon = mon("Shelgon JTG 113", "RW")  # 100 HP; after Guard Press it takes 30 less
    story = board(active=shelgon, their_active=mon(LAPRAS, "WWW"))
    assert reply_to(story, "Guard Press") == (0, 3, 0)


def test_a_pokemon_that_is_knocked_out_makes_no_reply():
    story = board(
        active=mon(LAPRAS, "WWW", damage=120), their_active=DREEPY, their_bench=[mon(LAPRAS, "W")]
    )
    assert reply_to(story, "Surf") == (0, 0, 0)
    assert reply_to(story, "Water Gun") == (0, 0, 1)  # Dreepy's first attack, for P, does 10
