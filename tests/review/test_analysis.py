import tomllib
from pathlib import Path

import pytest

from dresseur import Deck, Game
from dresseur.api.game import GameOverError, state_of
from dresseur.review import analyse
from dresseur.review.analysis import reason_to_choose
from dresseur.review.dilemma import Dilemma
from dresseur.review.wins import sure_win
from reviewed import FIRE, GRASS, POTION, SWITCH, WATER, in_danger, win_at_hand

POSITIONS = sorted((Path(__file__).parents[1] / "bots" / "positions").glob("*.toml"))


def by_move(game, analysis):
    moves = [str(option).split()[0] for option in game.decision.options]
    return dict(zip(moves, analysis.chances, strict=True))


def test_staying_in_reach_of_the_last_knock_out_loses_and_retreating_does_not(blank):
    game = Game.from_position(in_danger())
    before = game.position()
    analysis = analyse(game, seed=1)
    chances = by_move(game, analysis)
    assert chances["retreat"] == 0.5
    assert chances["end"] == pytest.approx(0.25, abs=0.001)  # even as their turn starts, then lost
    assert game.decision.options[analysis.best].verb == "retreat"
    assert "harder for the opponent to win" in analysis.why()
    assert "victoire adverse" in analysis.why("fr")
    assert game.position() == before


def test_a_sure_win_is_certain_and_is_told_to_its_end():
    game = Game.from_position(win_at_hand())
    analysis = analyse(game)
    assert by_move(game, analysis)["attach"] == 1 == analysis.chances[analysis.best]
    assert sorted(analysis.chances)[-2] < 1
    assert [str(move) for move in analysis.line] == [
        "Attach Basic Fire Energy to Dreepy (Active)",
        "Attack: Bite, 40 damage",
    ]
    assert analysis.why() == "Played this way, the turn wins the game."


def test_a_lone_move_is_not_said_to_do_what_the_attack_after_it_does():
    def reason(words, lang):
        index = [words in str(option) for option in game.decision.options].index(True)
        return reason_to_choose(game, index).text(lang)

    game = Game.from_position(win_at_hand())
    assert reason("attach", "en") == "Played this way, the turn wins the game."
    assert reason("attach", "fr") == "Joué ainsi, le tour gagne la partie."
    game.choose(analyse(game).best)
    assert reason("Bite", "en") == "This wins the game at once."


def test_only_hidden_cards_differ_so_the_chances_do_not():
    def chances(deck, hand, rest):
        position = in_danger({"deck": deck}, {"hand": [hand], "deck": [rest, *[GRASS] * 6]})
        return analyse(Game.from_position(position), seed=3).chances

    deck = [FIRE, POTION, *[WATER] * 4]
    assert chances(deck, SWITCH, POTION) == chances(deck[::-1], POTION, SWITCH)


def test_the_first_decision_of_a_game_has_a_chance_for_each_option():
    game = Game(Deck.load("grass"), Deck.load("water"), seed=1)
    analysis = analyse(game, seed=1)
    assert len(analysis.chances) == len(game.decision.options)
    assert 0 < min(analysis.chances) <= max(analysis.chances) == analysis.chances[analysis.best]


def test_a_finished_game_has_nothing_to_analyse():
    game = Game.from_position(win_at_hand())
    game.concede(0)
    with pytest.raises(GameOverError):
        analyse(game)


def test_a_win_that_needs_a_lucky_draw_is_not_sure():
    position = win_at_hand(hand=["SVI 180"], deck=[FIRE, *[WATER] * 11])  # Nemona draws 3
    assert sure_win(Dilemma(state_of(Game.from_position(position)), 0)) is None


@pytest.mark.parametrize("path", POSITIONS, ids=lambda path: path.stem)
def test_the_win_of_each_position_is_found(path):
    position = tomllib.loads(path.read_text("utf-8"))
    del position["solution"]
    assert sure_win(Dilemma(state_of(Game.from_position(position)), 0))


def hinted(mine, theirs, move):
    game = Game.from_position({"turn": 5, "a": mine, "b": theirs})
    index = [str(option) for option in game.decision.options].index(move)
    return str(reason_to_choose(game, index))


LAPRAS_ON_50 = {"active": {"card": "OBF 45", "damage": 50}, "bench": [{"card": "SVI 11"}]}


def test_a_win_that_hangs_on_one_coin_comes_five_times_in_ten():
    """Rising Lunge does 30, and 30 more on heads. Lapras has 110 HP."""
    gogoat = {"active": {"card": "SVI 12", "attached": [GRASS, GRASS]}, "prizes": 1}
    said = hinted(gogoat, LAPRAS_ON_50, "attack Rising Lunge")
    assert said == "This wins the game (about 5 times in 10)."


def test_a_confused_attack_does_its_damage_five_times_in_ten():
    pinsir = {"active": {"card": "PRE 3", "attached": [GRASS, GRASS], "conditions": ["confused"]}}
    said = hinted(pinsir, {"active": {"card": "TWM 130"}}, "attack Slash")
    assert said == "This does 60 damage to Dragapult ex (about 5 times in 10)."


def test_damage_to_two_copies_of_a_card_is_not_added_up():
    """Phantom Dive does 200, and puts 6 counters on the Bench."""
    dragapult = {"card": "TWM 130"}
    mine = {"active": dragapult | {"attached": [FIRE, "SVE 5"]}}
    said = hinted(mine, {"active": dragapult, "bench": [dragapult]}, "attack Phantom Dive")
    assert said == "This does 200 damage to Dragapult ex."


def test_a_card_that_is_picked_twice_is_named_once():
    """Crispin finds two Energy of different types: one is attached, the other taken."""
    dragapult = {"card": "TWM 130", "attached": [FIRE]}
    mine = {"active": dragapult, "hand": ["SCR 133"], "deck": [FIRE, "SVE 5", POTION], "prizes": 1}
    game = Game.from_position({"turn": 5, "a": mine, "b": {"active": {"card": "OBF 45"}}})
    first = str(analyse(game, seed=1).line[0])
    assert (first.count("Fire"), first.count("Psychic"), first.count("×")) == (1, 1, 0)


def test_an_attack_that_wins_at_once_comes_before_longer_wins():
    """Slash does 60 to the opponent's only Pokémon, which has 60 HP left."""
    pinsir = {"card": "PRE 3", "attached": [GRASS, GRASS]}
    mine = {"active": pinsir, "hand": ["SVI 11", "SVI 181", GRASS], "deck": ["SVI 11"] * 9}
    game = Game.from_position({"turn": 5, "a": mine, "b": {"active": LAPRAS_ON_50["active"]}})
    analysis = analyse(game, seed=1)
    assert str(game.decision.options[analysis.best]) == "attack Slash"
    sure = [chance == 1 for chance in analysis.chances]
    assert sure == [option.verb != "end" for option in game.decision.options]


def test_a_reason_names_the_move_that_it_is_compared_with():
    mine = {"active": {"card": "PRE 3", "attached": [GRASS, GRASS]}, "deck": [POTION] * 9}
    theirs = {"active": {"card": "OBF 45"}, "deck": [POTION] * 9}
    analysis = analyse(Game.from_position({"turn": 5, "a": mine, "b": theirs}), seed=1)
    assert analysis.why().endswith("With “End the turn”, the turn makes no attack.")


def test_a_choice_within_an_attack_tells_its_damage():
    mine = {"active": {"card": "TWM 130", "attached": [FIRE, "SVE 5"]}}
    theirs = {"active": {"card": "TWM 130"}, "bench": [{"card": "OBF 45"}, {"card": "OBF 45"}]}
    game = Game.from_position({"turn": 5, "a": mine, "b": theirs})
    game.choose("attack Phantom Dive")
    assert "damage to Lapras" in str(reason_to_choose(game, 0))


def test_damage_follows_a_pokemon_that_changes_place():
    """Adrena-Brain moves 3 counters, Boss's Orders brings them up, and Phantom Dive does 200."""
    dragapult = {"card": "TWM 130", "attached": [FIRE, "SVE 5"], "damage": 30}
    munkidori = {"card": "TWM 95", "attached": ["SVE 7"]}
    mine = {"active": dragapult, "bench": [munkidori], "hand": ["PAL 172"], "deck": [POTION] * 9}
    theirs = {"active": {"card": "DRI 12"}, "bench": [{"card": "MEG 104"}], "deck": [POTION] * 9}
    game = Game.from_position({"turn": 5, "a": mine, "b": theirs})
    game.choose("use Adrena-Brain")
    while "opposing" not in str(game.decision.options[0]):
        game.choose(len(game.decision.options) - 1)
    assert "230 damage to Mega Kangaskhan ex" in str(reason_to_choose(game, 1))
