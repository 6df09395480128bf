"""The Prize cards that an observation says are in reach, against the printed cards."""

from observed import figures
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
