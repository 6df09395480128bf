import pickle
import sys

import pytest

from dresseur import Deck, Game, IllegalMoveError
from dresseur.bots import BOT_NAMES, Bot, Seat, UnknownBotError, make_bot, move, untrained_cards
from dresseur.bots.network.weights import SHIPPED
from story import board


class Says(Bot):
    def __init__(self, answer):
        self.answer = answer

    def choose(self, seat):
        return self.answer(seat)


@pytest.mark.parametrize(
    "answer", [lambda seat: 1, lambda seat: seat.decision.options[1], lambda seat: "end"]
)
def test_a_bot_answers_with_an_index_an_option_or_a_text(answer):
    game = board(hand="G").game
    before = pickle.dumps(game)
    assert [str(option).split()[0] for option in game.decision.options] == ["attach", "end"]
    assert move(Says(answer), game) == 1
    assert pickle.dumps(game) == before


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (2, IllegalMoveError),
        (-1, IllegalMoveError),
        ("fly", IllegalMoveError),
        (None, TypeError),
        (True, TypeError),
    ],
)
def test_any_other_answer_is_refused(answer, error):
    with pytest.raises(error):
        move(Says(lambda seat: answer), board(hand="G").game)


def test_a_seat_offers_only_what_it_knows():
    game = board(their_hand=["Ultra Ball"], their_deck="RRRR").game
    seat = Seat(game, 0)
    assert {name for name in dir(seat) if name[0] != "_"} == {
        "number",
        "decision",
        "view",
        "events",
        "redeal",
    }
    assert seat.view()["players"][1]["hand"] == []
    assert len({tuple(seat.redeal(seed).view(1)["players"][1]["hand"]) for seed in range(20)}) > 1
    with pytest.raises(ValueError, match="other seat"):
        Seat(game, 1).decision  # noqa: B018


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_seed_repeats_a_bots_game(name):
    def played():
        game, bot = Game(Deck.load("grass"), Deck.load("water"), seed=1), make_bot(name, 5)
        while not game.over and game.turn < (4 if name == "master" else 99):
            game.choose(move(bot, game))
        return game.events(0)

    assert played() == played()


def test_a_users_class_is_found_in_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(
        "from dresseur.bots import GreedyBot\n"
        "class Plain:\n    def choose(self, seat): return 'end'\n"
        "class Seeded(Plain):\n    def __init__(self, seed): self.seed = seed\n"
        "class Heir(GreedyBot):\n    def choose(self, seat): return super().choose(seat)\n"
        "class Fixed(GreedyBot):\n    def __init__(self): super().__init__(1)\n"
        "class Grandchild(Fixed): pass\n"
        "def factory(seed): return Seeded(seed + 1)\n"
        "class Leaving:\n    def __init__(self): raise SystemExit\n"
        "class Mute: pass\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    game = board(hand="G").game
    assert move(make_bot("own_bots:Plain", 7), game) == 1
    assert move(make_bot("own_bots:Heir", 7), game) == 0
    assert make_bot("own_bots:Seeded", 7).seed == 7
    assert move(make_bot("own_bots:Grandchild", 7), game) == 0
    assert make_bot("own_bots:factory", 7).seed == 8
    own = ("own_bots:Mute", "own_bots:Absent", "own_bots:Leaving")
    for name in (*own, "no_such_module:Bot", "clever", ":"):
        with pytest.raises(UnknownBotError, match=name):
            make_bot(name, 0)


def test_untrained_cards_takes_a_path_and_refuses_a_mistyped_name():
    deck = Deck.load("dragapult")
    assert untrained_cards(SHIPPED, deck) == untrained_cards("mine:Bot", deck) == []
    with pytest.raises(UnknownBotError, match="instict"):
        untrained_cards("instict", deck)
