import pickle
from random import Random

import pytest

from dresseur import Card, Deck, Game
from dresseur.api.game import state_of
from dresseur.bots import make_bot, move
from dresseur.bots.heuristics.greedy import option_values
from dresseur.bots.heuristics.profiles import profiles_of
from dresseur.bots.heuristics.roles import roles_of
from dresseur.cards.catalogue import definition
from dresseur.decks.builtin import competitive_decks
from dresseur.engine.cards import Roster
from story import DREEPY, LAPRAS, SNORLAX, board, card, mon

COMPETITIVE = [deck.name for deck in competitive_decks()]
DRAGAPULT = "Dragapult ex TWM 130"


def turn_of(story):
    """Greedy's moves until the turn or the game ends."""
    game, bot, moves = story.game, make_bot("greedy", 0), []
    turn = game.turn
    while not game.over and game.turn == turn:
        index = move(bot, game)
        moves.append(str(game.decision.options[index]))
        game.choose(index)
    return moves


def test_it_attaches_the_energy_that_enables_the_best_attack():
    game = board(active=mon(DRAGAPULT, "R"), bench=[DREEPY], hand="RPG", their_bench=[LAPRAS])
    assert turn_of(game)[:2] == ["attach Basic Psychic Energy to active", "attack Phantom Dive"]


def test_it_benches_and_evolves_before_attacking():
    game = board(active=mon(DREEPY, "RP"), hand=[DREEPY, "Drakloak TWM 129"])
    turn_of(game)
    assert (game.me.active.name, len(game.me.bench), game.dealt) == ("Drakloak", 1, 70)


def test_it_spreads_counters_to_knock_out_two_pokemon():
    hurt = [LAPRAS, mon(DREEPY, damage=30), mon(DREEPY, damage=50)]
    game = board(active=mon(DRAGAPULT, "RP"), their_bench=hurt)
    turn_of(game)
    assert game.me.prizes == 3


def test_it_brings_up_the_pokemon_that_wins_the_game():
    game = board(
        active=mon(LAPRAS, "WWW"), hand=["Boss's Orders"], prizes=1, their_bench=[SNORLAX, DREEPY]
    )
    turn_of(game)
    assert game.result == (0, "prizes")


def test_it_pays_a_retreat_to_let_a_ready_pokemon_attack():
    game = board(active=DREEPY, bench=[mon(DRAGAPULT, "RP")], hand="G", their_bench=[LAPRAS])
    turn_of(game)
    assert game.dealt == 200


def test_it_searches_for_the_evolution_that_it_lacks():
    deck = [SNORLAX, DRAGAPULT, "Drakloak TWM 129", *20 * "G"]
    game = board(
        active=DREEPY, bench=[DREEPY, LAPRAS], hand=["Ultra Ball", "G", "G", "G"], deck=deck
    )
    assert "choose Drakloak" in turn_of(game)


@pytest.mark.parametrize(("deck", "plays"), [(20, True), (4, False)])
def test_it_draws_unless_its_deck_would_run_out(deck, plays):
    assert ("play Nemona" in turn_of(board(hand=["Nemona"], deck=deck * "G"))) == plays


@pytest.mark.parametrize("seed", range(len(COMPETITIVE)))
def test_it_judges_alike_whatever_the_hidden_cards_and_changes_nothing(seed):
    game = Game(Deck.load(COMPETITIVE[seed]), Deck.load(COMPETITIVE[seed - 1]), seed=seed)
    bot, chance = make_bot("greedy", 0), Random(seed)
    while not game.over:
        twin = game.redeal(game.decision.seat, chance.getrandbits(32))
        before = game.view(game.decision.seat)
        assert option_values(state_of(twin)) == option_values(state_of(game))
        assert game.view(game.decision.seat) == before
        strays = chance.random() < 0.2
        game.choose(chance.randrange(len(game.decision.options)) if strays else move(bot, game))
    assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)  # replayed without the bot


def test_it_beats_random_with_every_competitive_deck():
    wins = 0
    for seed, name in enumerate(3 * COMPETITIVE):
        game = Game(Deck.load(name), Deck.load(name), seed=seed)
        bots = [make_bot("greedy", 0), make_bot("random", seed)]
        while not game.over:
            game.choose(move(bots[game.decision.seat], game))
        wins += game.result.winner == 0
    assert wins >= 21  # of 24; at a true rate of 97%, fewer happens once in 200


def test_it_plays_a_supporter_that_attaches_from_the_deck():
    story = board(active=mon(DRAGAPULT), hand=["Crispin"], deck=10 * "RP", their_bench=[LAPRAS])
    turn_of(story)
    assert story.dealt == 200


def test_it_stacks_the_card_whose_attack_it_is_about_to_copy():
    story = board(
        active=mon("Slowking SCR 58", "PP"),
        hand=["Ciphermaniac's Codebreaking"],
        deck=[*20 * "P", "Kyurem SFA 47", "Kyurem SFA 47"],
        their_bench=[LAPRAS],
    )
    turn_of(story)
    assert story.dealt == 110


def test_it_does_not_move_energy_back_and_forth():
    venusaur = mon("Mega Venusaur ex MEG 3", "GGGG")
    story = board(active="Chikorita MEG 8", bench=[venusaur, mon("Chikorita MEG 8", "G")])
    assert turn_of(story).count("use Solar Transfer") <= 3


@pytest.mark.parametrize("study", [profiles_of, roles_of])
def test_a_list_is_studied_once_however_many_others_are_in_play(study):
    rosters = [Roster([definition(Card.find(card("R")).facts.number)]) for _ in range(1000)]
    first = [study(roster) for roster in rosters]
    assert all(study(roster) is found for roster, found in zip(rosters, first, strict=True))
