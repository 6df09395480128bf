"""The environments follow their libraries' contracts, and observations hide what is hidden."""

import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from dresseur import Card, Deck, Game, IllegalMoveError
from dresseur.bots import make_bot, move
from dresseur.engine.options import VERB_NAMES
from dresseur.rl import dresseur_v0, dresseur_v1, layout, version_1
from dresseur.rl.against_bot import AgainstBot
from dresseur.rl.batch import Batch
from dresseur.rl.observing import observe, observe_with_full_information
from fuzz.runner import generated_game
from story import DREEPY, LAPRAS, board, card, mon


def index(name):
    return Card.find(card(name)).facts.number + 1


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("version", [dresseur_v0, dresseur_v1])
def test_pettingzoo_accepts_the_environment(version):
    api_test(version.env(render_mode=None), num_cycles=400)
    seed_test(version.env, num_cycles=100)


@pytest.mark.parametrize("version", [0, 1])
def test_gymnasium_accepts_the_environment(version):
    check_env(gymnasium.make("Dresseur-v0", version=version, render_mode=None).unwrapped)


class Passer:
    """Always takes the last option, so it never attacks, and notes the seats it is given."""

    def __init__(self):
        self.seats = set()

    def choose(self, seat):
        self.seats.add(seat.number)
        return len(seat.decision.options) - 1


def test_the_opponent_may_be_a_bot_itself():
    opponent = Passer()
    env = AgainstBot(bot=opponent)
    env.reset(seed=1)
    for _ in range(10):
        env.step(np.int64(0))
    assert opponent.seats == {1}


@pytest.mark.parametrize("version", [0, 1])
def test_an_environment_can_be_handed_to_another_process(version):
    env = AgainstBot("grass", "water", version=version)
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.reset(seed=1)[0] == env.reset(seed=1)[0]).all()


def test_a_batch_takes_numpy_pairings_and_seeds():
    names, pairings = ["grass", "water"], [(0, 1), (1, 0)]
    batch = Batch(names, 2, np.int64(1), pairings=np.array(pairings))
    assert (batch.observations == Batch(names, 2, 1, pairings=pairings).observations).all()


def test_a_batch_takes_its_pairings_from_an_iterator():
    first, second = (
        Batch(["grass", "water"], 8, 1, pairings=p) for p in ([(0, 1)], iter([(0, 1)]))
    )
    assert (first.observations == second.observations).all()


def test_the_random_bot_goes_on_alike_once_pickled():
    bot, game = make_bot("random", 1), Game(Deck.load("grass"), Deck.load("water"), seed=1)
    copy = pickle.loads(pickle.dumps(bot))
    assert [move(copy, game) for _ in range(20)] == [move(bot, game) for _ in range(20)]


def test_a_batch_keeps_its_pairings_and_has_its_opponents_play_seat_1():
    opponent, names = Passer(), ["grass", "water"]
    batch = Batch(names, 2, 1, version=1, pairings=[(0, 1), (1, 1)], opponents=[opponent])
    lists = [{card.facts.number + 1 for card in Deck.load(name)} for name in names]
    ended = 0
    while ended < 3:
        for own, rows in zip(lists, version_1.split(batch.observations)["cards"], strict=True):
            in_deck = (rows[:, 1] == version_1.ZONES.index("my_deck")) & (rows[:, 2] > 0)
            assert set(rows[in_deck, 0].tolist()) <= own
        assert not batch.seats.any()
        assert np.array_equal(batch.masks, version_1.masks_of(batch.observations))
        batch.step(batch.masks.sum(axis=1) - 1)
        ended += batch.dones.sum()
    assert opponent.seats == {1}


def test_a_masked_action_concedes_against_a_bot():
    env = AgainstBot()
    env.reset(seed=1)
    _, reward, over, _, info = env.step(np.int64(200))
    assert (reward, over, info["masked_action"]) == (-1, True, True)


def test_an_observation_lays_out_the_board_and_the_options():
    game = board(
        active=mon(DREEPY, "P", damage=20, conditions=["poisoned"]),
        their_active="Budew PRE 4",
        their_bench=[LAPRAS],
        hand=["Switch"],
        their_hand="RR",
        their_discard="W",
        turn=4,
    ).play("attack Itchy Pollen")
    fields = layout.split(observe(game.game, 0))
    assert fields["pokemon"][0, 0, :9].tolist() == [
        index(DREEPY),
        70,
        40,
        16,
        1,
        0,
        0,
        0,
        index("P"),
    ]
    assert fields["pokemon"][1, 1, 0] == index(LAPRAS)
    assert sorted(fields["hand"][0, :2]) == sorted([index("Switch"), index("G")])
    assert (fields["players"][1, 0], fields["hand"][1].any()) == (2, False)
    assert fields["discard"][1, 0] == index("W")
    assert fields["effects"][0, [0, 2]].tolist() == [index("Budew PRE 4"), 20]
    verbs = [VERB_NAMES[verb - 1] for verb in fields["options"][:, 0] if verb]
    assert verbs == [option.verb for option in game.decision.options]
    full = layout.split(observe_with_full_information(game.game, 0))
    assert full["hand"][1, :3].tolist() == [index("R"), index("R"), 0]
    assert not layout.split(observe(game.game, 1))["options"].any()


@pytest.mark.parametrize("seed", range(0, 48, 4))
def test_observations_do_not_change_when_only_hidden_cards_do(seed):
    rng = random.Random(seed)
    game, hidden_differed = generated_game(seed, rng, ()), False
    while not game.over and game.turn < 14:
        for seat in (0, 1):
            twin = game.redeal(seat, seed)
            assert np.array_equal(observe(twin, seat), observe(game, seat))
        full = [observe_with_full_information(one, 1) for one in (game, twin)]
        hidden_differed |= not np.array_equal(*full)
        game.choose(rng.randrange(len(game.decision.options)))
    assert hidden_differed


def test_the_numbers_of_version_0_stay():
    assert (layout.SIZE, layout.PURPOSES.index("recover")) == (1928, 52)
    assert (VERB_NAMES.index("end"), VERB_NAMES.index("condition")) == (0, 17)


def played_batch(steps):
    batch, rng = (
        Batch(["grass", "water"], 4, seed=5, full_information=True),
        np.random.default_rng(0),
    )
    arrays, rewards = (batch.observations, batch.masks), []
    for _ in range(steps):
        batch.step(rng.integers(batch.masks.sum(axis=1)))
        assert not batch.rewards[~batch.dones].any()
        rewards += batch.rewards[batch.dones].tolist()
    assert arrays[0] is batch.observations
    assert arrays[1] is batch.masks
    return batch, rewards


def test_a_batch_is_seeded_and_replaces_finished_games():
    (one, rewards), (two, again) = played_batch(350), played_batch(350)
    assert rewards == again != []
    assert all(sorted(pair) == [-1, 1] for pair in rewards)
    assert np.array_equal(one.observations, two.observations)
    assert (one.full_observations != 0).sum() > (one.observations != 0).sum()


def test_one_masked_action_stops_the_whole_batch():
    batch, untouched = Batch(["grass"], 3, seed=1), Batch(["grass"], 3, seed=1)
    with pytest.raises(IllegalMoveError, match="game 2"):
        batch.step([0, 0, 99])
    for one in (batch, untouched):
        one.step([0, 0, 0])
    assert np.array_equal(batch.observations, untouched.observations)
