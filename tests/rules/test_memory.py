"""What a seat keeps knowing while cards move, and so what a redeal must respect (R101-R103)."""

import pytest

from dresseur import Card, Game
from story import DREEPY, board, card, cards, mon

FIRE = card("R")
FIRE_AMONG_THE_PRIZES_ALONE = {"deck": 10 * "GW", "prizes": 6 * "R"}


def deals(story, seat=0):
    """My side, in twenty redeals for that seat."""
    return [story.game.redeal(seat, seed).position()["a"] for seed in range(20)]


def test_r103_prize_cards_stay_deduced_when_the_opponent_reorders_the_deck():
    dottler = mon("Team Rocket's Dottler DRI 88", "PP")
    game = board(hand=["Nest Ball"], their_active=dottler, **FIRE_AMONG_THE_PRIZES_ALONE)
    game.play("play Nest Ball", "done", "end", "attack Disruptive Radar")
    while game.turn == 4:
        game.play(game.options[0])
    assert all(side["prizes"] == 6 * [FIRE] for side in deals(game))


def test_r103_deduced_prize_cards_are_known_to_go_under_the_deck():
    game = board(hand=["Nest Ball", "Redeemable Ticket"], **FIRE_AMONG_THE_PRIZES_ALONE)
    game.play("play Nest Ball", "done", "play Redeemable Ticket")
    assert all(side["deck"][-6:] == 6 * [FIRE] for side in deals(game))


def test_r102_prize_cards_that_were_never_deduced_stay_unknown_under_the_deck():
    game = board(hand=["Redeemable Ticket"], **FIRE_AMONG_THE_PRIZES_ALONE)
    game.play("play Redeemable Ticket")
    assert game.game.view(0)["players"][0]["deck"] == []


@pytest.mark.parametrize(
    ("looker", "attack"),
    [("Inkay SFA 33", "Mischievous Tentacles"), ("Aipom LOR 144", "Mischievous Tail")],
)
def test_r103_my_top_card_stays_known_while_the_opponent_looks_at_it(looker, attack):
    game = board(stadium="Academy at Night", hand="R", their_active=mon(looker, "D"))
    game.play("use Academy at Night")
    game.play("end", f"attack {attack}")
    assert game.game.view(0)["players"][0]["deck_top"] == [FIRE]


def test_r103_the_opponent_still_knows_a_top_card_that_i_look_at_and_leave():
    game = board(active="Morpeko TWM 72", deck="RGGG", known_to_opponent={"deck_places": [0]})
    game.play("use Snack Seek", "no")
    assert all(side["deck"][0] == FIRE for side in deals(game, 1))


def test_r15_under_the_basic_rules_a_redeal_starts_with_a_basic_pokemon():
    deck = [Card.find(one) for one in cards([*4 * [DREEPY, "Cinderace MEG 28"], *52 * "R"])]
    game = Game(deck, deck, 1, rules="basic", first=0)
    game.choose(0)
    for seed in range(20):
        dealt = game.redeal(1, seed)
        dealt.choose(0)
        assert dealt.view(1)["players"][0]["active"]["card"] == card(DREEPY)
