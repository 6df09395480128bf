"""What a card is shown to add to the turn's attack, against the printed cards."""

from observed import option
from story import DARKRAI_EX, DREEPY, LAPRAS, LUCARIO_EX, SNORLAX, board, mon

SURFER = mon(LAPRAS, "WWW")  # Surf does 80
SIGILYPH = mon("N's Sigilyph JTG 64", "PPP")  # does 20, or wins if one Prize card is left
BLACK_BELT = "Black Belt's Training"  # 40 more to an Active Pokémon ex, this turn
BOSS = "Boss's Orders"


def added(story, text):
    row = option(story, text)
    return row["adds_prizes"], row["adds_damage"], row["adds_a_win"], row["adds_nothing"]


def against(rival, card, bench=(SNORLAX,), **rest):
    return board(active=SURFER, hand=[card], their_active=rival, their_bench=list(bench), **rest)


def test_a_bonus_shows_the_knock_out_that_it_makes():
    assert added(against(mon(DARKRAI_EX, damage=90), BLACK_BELT), "play") == (2, 4, 0, 0)
    assert added(against(mon(DARKRAI_EX, damage=80), BLACK_BELT), "play") == (0, 4, 0, 0)


def test_a_bonus_adds_nothing_where_it_does_not_apply_or_is_not_needed():
    assert added(against(SNORLAX, BLACK_BELT), "play") == (0, 0, 0, 1)
    assert added(against(mon(DARKRAI_EX, damage=130), BLACK_BELT), "play") == (0, 0, 0, 1)


def test_a_tool_shows_the_win_that_it_makes():
    story = against(mon(DARKRAI_EX, damage=80), "Maximum Belt", bench=[DREEPY], prizes=2)  # 50 more
    assert added(story, "attach") == (2, 5, 1, 0)


def test_a_card_with_two_effects_shows_the_better():
    story = board(
        active=SURFER,
        bench=[DREEPY],
        hand=["Kieran"],  # switches, or adds 30 against a Pokémon ex
        their_active=mon(DARKRAI_EX, damage=100),
        their_bench=[SNORLAX],
    )
    assert added(story, "play") == (2, 3, 0, 0)


def test_a_stadium_that_lowers_hp_shows_the_knock_out():
    dragapult = mon("Dragapult ex TWM 130", damage=210)  # a Stage 2 of 320 HP, which loses 30
    assert added(against(dragapult, "Gravity Mountain"), "play")[0] == 2


def test_a_new_target_counts_for_what_it_gives_beyond_the_present_one():
    bench = [LUCARIO_EX, DREEPY, mon(DARKRAI_EX, damage=130)]
    assert added(against(SNORLAX, BOSS, bench), "play") == (2, 0, 0, 0)
    assert added(against(DREEPY, BOSS, bench), "play") == (1, 1, 0, 0)
    assert added(against(DREEPY, BOSS, [LUCARIO_EX]), "play")[0] == 0


def test_nothing_is_shown_until_an_attack_is_on_offer():
    story = board(active=LAPRAS, hand=[BOSS], their_active=SNORLAX, their_bench=[DREEPY])
    assert added(story, "play") == (0, 0, 0, 0)


def test_a_switch_shows_a_win_that_takes_no_damage():
    def switched(prizes):
        story = board(active=SURFER, bench=[SIGILYPH], hand=["Switch"], prizes=prizes)
        return option(story, "play")["adds_a_win"]

    assert (switched(1), switched(2)) == (1, 0)


def test_a_card_adds_no_win_to_one_that_is_already_on_offer():
    story = board(
        active=SIGILYPH,
        hand=[BOSS],
        their_active=SNORLAX,
        their_bench=[mon(DREEPY, damage=60)],
        prizes=1,
    )
    assert option(story, "play")["adds_a_win"] == 0


def test_a_stadium_shows_the_attack_that_it_lets_a_pokemon_repeat():
    dipplin = mon("Dipplin TWM 18", "G")  # 20 a Benched Pokémon, twice in Festival Grounds
    story = board(
        active=dipplin, bench=[DREEPY] * 3, hand=["Festival Grounds"], their_active=SNORLAX
    )
    assert added(story, "play") == (0, 6, 0, 0)


def test_a_card_to_fetch_shows_what_it_would_add_in_this_turn():
    deck = ["Maximum Belt", BLACK_BELT, "Ultra Ball"]
    story = against(mon(DARKRAI_EX, damage=90), "Team Rocket's Petrel", deck=deck).play("play")
    assert added(story, "choose Maximum Belt") == (2, 4, 0, 0)
    assert added(story, "choose Black Belt") == (0, 0, 0, 0)  # Petrel was the turn's Supporter
    assert added(story, "choose Ultra Ball") == (0, 0, 0, 0)
