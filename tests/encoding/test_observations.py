"""Observation version 1. Expected figures come from the printed cards and the rules."""

from random import Random

import numpy as np
import pytest

from dresseur import Card, Deck, Game
from dresseur.bots import make_bot, move
from dresseur.decks.builtin import built_in_decks
from dresseur.rl import version_1
from dresseur.training.lists import generated
from observed import figures
from story import DREEPY, SNORLAX, board, card

DRAGAPULT = "Dragapult ex TWM 130"
NAMES = sorted(built_in_decks())


def index_of(text):
    return Card.find(card(text)).facts.number + 1


def zone(story, name, observe=version_1.observe):
    rows = version_1.split(observe(story.game, 0))["cards"].tolist()
    return {index: n for index, where, n in rows if n and version_1.ZONES[where] == name}


def test_a_seat_knows_its_own_list_and_only_what_the_opponent_has_shown():
    story = board(deck="RRW", prizes="WP", their_hand="D", their_discard="M")
    assert zone(story, "my_deck") == {index_of("R"): 2, index_of("W"): 2, index_of("P"): 1}
    assert zone(story, "their_shown") == {index_of(SNORLAX): 1, index_of("M"): 1}
    assert zone(story, "hidden_hand") == {}
    assert zone(story, "hidden_hand", version_1.observe_with_full_information) == {index_of("D"): 1}


def test_the_lost_zone_and_the_vstar_marker_are_public():
    game = figures(board(lost_zone="RW", their_vstar_used=True), "game", ...)
    assert (game["my_lost_zone"], game["their_lost_zone"]) == (2, 0)
    assert (game["my_vstar_power_used"], game["their_vstar_power_used"]) == (0, 1)


def test_a_search_reveals_the_prize_cards_by_elimination():
    story = board(hand=["Nest Ball"], deck=["R", DREEPY], prizes="WP").play("play Nest Ball")
    assert zone(story, "my_prizes") == {index_of("W"): 1, index_of("P"): 1}


def test_the_last_observation_of_a_game_does_not_count_the_opposing_trainer_cards():
    """R102. Poltergeist would do 60 for each of them."""
    last = []
    for hand, deck in ((["Nest Ball"], ["G"]), (["G"], ["Nest Ball"])):
        story = board(active="Banette ex SVI 88", their_hand=hand, their_deck=deck)
        story.game.concede(0)
        last.append(version_1.observe(story.game, 0))
    assert np.array_equal(*last)


@pytest.mark.parametrize("seed", range(12))
def test_an_observation_does_not_change_when_only_hidden_cards_do(seed):
    chance = Random(seed)
    decks = [tuple(Deck.load(name)) for name in chance.sample(NAMES, 2)]
    game = Game(*(generated(deck, chance) if seed % 2 else deck for deck in decks), seed=seed)
    bot = make_bot("greedy", 0)
    while not game.over and game.turn < 12:
        seat = game.decision.seat
        twin = game.redeal(seat, chance.getrandbits(32))
        assert np.array_equal(version_1.observe(game, seat), version_1.observe(twin, seat))
        strays = chance.random() < 0.2
        game.choose(chance.randrange(len(game.decision.options)) if strays else move(bot, game))


def test_cards_that_do_the_same_have_the_same_features():
    table, names = version_1.card_features()

    def features(text):
        return {names[column] for column in table[index_of(text)].nonzero()[0]}

    assert not table[0].any()
    assert features("Nemona") == features("Friends in Paldea")  # Supporters that draw 3 cards
    assert features("Nemona") != features("Professor's Research")
    assert {"Tera", "stage 2", "hp from 300"} <= features(DRAGAPULT)
