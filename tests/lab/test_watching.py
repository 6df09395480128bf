"""What the lab counts as played, dead in hand and used (docs/lab.md)."""

from dresseur import Card
from dresseur.lab.watching import Watcher
from story import DREEPY, board, card, mon

DRAGAPULT = "Dragapult ex TWM 130"


def number(text):
    return Card.find(card(text)).facts.number


def watched(game, *moves):
    watcher = Watcher(game.game)
    for move in moves:
        watcher.look()
        game.game.choose(move)
    return watcher.sightings()[0]


def test_using_the_opponents_stadium_is_not_playing_ones_own():
    game = board(their_stadium="Academy at Night", hand="R", deck=["Academy at Night"])
    seen = watched(game, "use Academy at Night", "end")
    assert number("Academy at Night") not in seen.played | seen.drawn


def test_both_halves_of_a_stadium_are_played():
    """R22."""
    halves = ["DLR 96", "DLR 97"]
    seen = watched(board(hand=halves), "play Legendary Summit [DLR 96]")
    assert seen.played == set(map(number, halves))


def test_a_stage_2_is_not_dead_while_rare_candy_could_put_it_in_play():
    stranded = "Dusknoir SFA 20"
    seen = watched(board(active=DREEPY, hand=["Rare Candy", DRAGAPULT, stranded]), "end")
    assert seen.dead == (number(stranded),)


def test_an_attack_that_confusion_stops_is_not_used():
    """R44."""
    confused = mon(DREEPY, "P", conditions=["confused"])
    assert watched(board(active=confused, coins="T"), "attack Petty Grudge").attacks == ()
    used = watched(board(active=confused, coins="H"), "attack Petty Grudge").attacks
    assert used == (((number(DREEPY), "Petty Grudge"), 2),)
