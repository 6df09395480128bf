"""What an observation says that each Pokémon could deal, against the printed cards."""

import pytest

from observed import figures
from story import DARKRAI_EX, LAPRAS, SNORLAX, board, mon

ALAKAZAM = mon("Alakazam MEG 56", "P")  # Powerful Hand: 2 counters for each card in hand
DIPPLIN = mon("Dipplin TWM 18", "G")  # Do the Wave: 20 for each Benched Pokémon
LOPUNNY = mon("Mega Lopunny ex PFL 84", "W")  # Gale Thrust: 60, and 170 more if it just moved up
RAGING_BOLT = mon("Raging Bolt ex TEF 123", "LF")  # Bellowing Thunder: 70 for each Energy discarded
SLOWKING = mon("Slowking SCR 58", "PP")  # Seek Inspiration: an attack of the deck's top card
MY_ACTIVE, MY_BENCH, THEIR_ACTIVE = 0, 1, 9


def figure(story, line, name, field="pokemon"):
    return figures(story, field, line)[name]


@pytest.mark.parametrize(
    ("position", "damage"),
    [
        ({"active": RAGING_BOLT, "bench": [mon(LAPRAS, "W")]}, 210),
        # Erasure Ball: 160, and 60 for each of up to 2 Energy from the Bench
        (
            {"active": mon("Team Rocket's Mewtwo ex DRI 81", "PPP"), "bench": [mon(LAPRAS, "WWW")]},
            280,
        ),
        ({"active": ALAKAZAM, "hand": "RRRR"}, 80),
        ({"active": ALAKAZAM, "hand": "RRRR", "their_active": mon(SNORLAX, "", "Mist Energy")}, 0),
        ({"active": mon("Fezandipiti ex SFA 38", "WWW")}, 100),  # Cruel Arrow: 100 to any Pokémon
        ({"active": DIPPLIN, "bench": [LAPRAS] * 3}, 60),
        ({"active": DIPPLIN, "bench": [LAPRAS] * 3, "stadium": "Festival Grounds"}, 120),
        ({"active": LOPUNNY}, 60),
        # Maximum Drilling: 200, and 130 more with 2 Energy to spare
        ({"active": mon("Mega Excadrill ex PBL 65", "MMMM")}, 200),
        ({"active": mon("Mega Excadrill ex PBL 65", "MMMMM")}, 330),
        ({"active": mon("Kangaskhan ex MEW 115", "WWW")}, 400),  # 100 for each heads of 4 coins
        ({"active": mon("Cresselia SFA 21", "PPP")}, 160),  # 80, and 80 for a Prize card turned up
        # Mist Energy stops Icicle Sole's counters, and not Trop Kick's 180
        (
            {
                "active": mon("Tsareena ex PAR 46", "GG"),
                "their_active": mon("Dragapult ex TWM 130", "", "Mist Energy"),
            },
            180,
        ),
        # Crisis Punch, which the Tool lends: 280 if the opponent has 1 Prize card left
        ({"active": mon(SNORLAX, "WWW", "PAF 90"), "their_prizes": "G"}, 280),
    ],
)
def test_the_most_that_the_active_pokemon_could_deal(position, damage):
    assert 10 * figure(board(**position), MY_ACTIVE, "deals_now") == damage


@pytest.mark.parametrize(
    ("attacker", "attack", "damage"),
    [
        (mon("Metagross TEF 115", "M"), "Meteor Mash", 120),  # 60, and 60 more the next turn
        (mon("Watchog WHT 73", "W"), "Focus Energy", 240),  # Hyper Fang's base damage, next turn
    ],
)
def test_a_bonus_to_one_attack_counts(attacker, attack, damage):
    story = board(active=attacker).play(f"attack {attack}", "end")
    assert 10 * figure(story, MY_ACTIVE, "deals_now") == damage


def test_a_weaker_attack_that_ignores_a_shield_counts():
    """Crustle takes nothing from Gale Thrust's 230, but Spiky Hopper's 160 ignores its Ability."""
    story = board(bench=[mon("Mega Lopunny ex PFL 84", "WW")], their_active="Crustle DRI 12")
    assert figure(story, MY_BENCH, "deals_now") == 16


def test_a_benched_pokemon_is_counted_as_having_moved_up_but_is_left_as_it_was():
    story = board(bench=[LOPUNNY])
    assert figure(story, MY_BENCH, "deals_now") == 23
    assert figure(story, MY_BENCH, "just_moved_up") == 0


def test_the_top_of_the_deck_counts_once_its_owner_knows_it():
    story = board(active=SLOWKING, stadium="Academy at Night", hand=[SNORLAX, "R"], deck=[SNORLAX])
    assert figure(story, MY_ACTIVE, "deals_now") == 0
    story.play("use Academy at Night", "Snorlax")
    assert figure(story, MY_ACTIVE, "deals_now") == 12


def test_the_opponents_counters_are_a_threat():
    story = board(active=LAPRAS, their_active=ALAKAZAM, their_hand="R" * 7)
    assert figure(story, MY_ACTIVE, "takes_now") == 14
    assert figure(story, MY_ACTIVE, "falls_now") == 1  # of 130 HP


def test_a_blow_that_falls_short_says_by_how_much():
    story = board(active=mon(DARKRAI_EX, "DDD"), their_active=LAPRAS)  # 110 against 130 HP
    assert [figure(story, MY_ACTIVE, f"falls_short_by_at_most_{n}") for n in (10, 20)] == [0, 1]
    assert [figure(story, THEIR_ACTIVE, f"survives_by_at_most_{n}") for n in (10, 20)] == [0, 1]


def test_done_shows_whether_the_cards_picked_so_far_would_knock_out():
    story = board(
        active=RAGING_BOLT, bench=[mon(LAPRAS, "W")], their_active=LAPRAS, their_bench=[LAPRAS]
    )
    story.play("attack Bellowing Thunder", "yes")
    prizes = []
    for _ in range(2):  # 70, then 140, against 130 HP
        story.game.choose(0)
        prizes.append(figure(story, story.options.index("done"), "my_prizes_taken", "options"))
    assert prizes == [0, 1]
