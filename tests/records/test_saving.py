"""A game played from Python, saved as a record."""

import random

import pytest

from dresseur import Deck, Game
from dresseur.records.playback import last_view
from dresseur.records.resuming import resume
from dresseur.records.saving import load_record, save_game
from records.playing import lively


def play(game, moves, seed=0):
    chance = random.Random(seed)
    for _move in range(moves):
        if not game.over:
            game.choose(lively(game, chance))
    return game


def at_a_main_decision():
    game = play(Game(Deck.load("dragapult"), Deck.load("zoroark"), 2), 20)
    while game.decision.purpose != "main":
        game.choose(0)
    return game


STARTS = {
    "no seed": lambda: Game(Deck.load("dragapult"), Deck.load("zoroark")),
    "basic rules": lambda: Game(Deck.load("grass"), Deck.load("water"), -5, rules="basic", first=1),
    "a position": lambda: Game.from_position(at_a_main_decision().position()),
    "a redeal": lambda: at_a_main_decision().redeal(0, 3),
}


@pytest.mark.parametrize("start", STARTS)
def test_the_file_holds_the_game_and_its_future(start, tmp_path):
    game = play(STARTS[start](), 30)
    save_game(game, tmp_path / "game.json", ["Zoé", "my\nbot"])
    record = load_record(tmp_path / "game.json")
    assert [player.name for player in record.players] == ["Zoé", "my bot"]
    assert [last_view(record.steps, seat) for seat in (0, 1)] == [game.view(0), game.view(1)]
    assert play(resume(record).game, 40).view(0) == play(game, 40).view(0)


def test_a_concession_is_saved(tmp_path):
    game = at_a_main_decision()
    game.concede(0)
    save_game(game, str(tmp_path / "game.json"))
    view = last_view(load_record(tmp_path / "game.json").steps, None)
    assert view["result"] == {"winner": 1, "reason": "concession"}


def test_a_redeal_in_the_middle_of_a_move_is_refused(tmp_path):
    game = play(Game(Deck.load("grass"), Deck.load("water"), 1), 1).redeal(0)
    with pytest.raises(ValueError, match="main decision"):
        save_game(game, tmp_path / "game.json")
