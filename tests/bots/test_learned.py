import pickle
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from safetensors.numpy import load, save
from threadpoolctl import ThreadpoolController

from dresseur import Card, Deck
from dresseur.api.game import state_of
from dresseur.bots import UnknownBotError, hint, make_bot, move, untrained_cards
from dresseur.bots.network.instinct import load_network, think
from dresseur.bots.network.network import Network, card_vectors
from dresseur.bots.network.weights import MARK, SHIPPED, read_weights
from dresseur.bots.together import moves, play_together
from played import new_game, positions
from story import DREEPY, LUCARIO_EX, SNORLAX, board, mon


def some_games(seed, count):
    return Random(seed).sample(list(positions(seed)), count)


@pytest.mark.parametrize(("name", "count"), [("instinct", 80), ("master", 10)])
def test_no_choice_changes_when_only_hidden_cards_do(name, count):
    bot = make_bot(name, 3)
    for number, game in enumerate(some_games(1, count)):
        twin, before = game.redeal(game.decision.seat, number), game.view(game.decision.seat)
        assert (
            twin.view(1 - game.decision.seat) != game.view(1 - game.decision.seat) or game.turn < 1
        )
        assert move(bot, twin) == move(bot, game)
        assert game.view(game.decision.seat) == before


def test_games_played_together_are_those_played_one_by_one():
    bots = [make_bot("instinct", 0), make_bot("greedy", 0)]
    together = [new_game(seed) for seed in range(2)]
    play_together(together, [bots, bots])
    for seed, game in enumerate(together):
        alone = new_game(seed)
        while not alone.over:
            alone.choose(move(bots[alone.decision.seat], alone))
        assert alone.events(0) == game.events(0)


def test_masters_that_search_together_choose_as_each_would_alone():
    games = some_games(4, 10)
    bots = [make_bot("master", seed) for seed in range(10)]
    assert moves(bots, games) == [move(bot, game) for bot, game in zip(bots, games, strict=True)]


def test_the_advice_is_greedys_choice():
    games, greedy = some_games(3, 60), make_bot("greedy", 0)
    advice = think(load_network(), [state_of(game) for game in games]).advice
    assert advice.tolist() == [move(greedy, game) for game in games]


def test_greedys_choice_counts_for_more_only_where_it_names_an_untrained_card():
    shipped = read_weights(SHIPPED)
    games = np.full_like(shipped.games, 500)
    games[Card.find("TWM 129").facts.number + 1] = 499
    network, greedy = Network(replace(shipped, games=games)), make_bot("greedy", 0)
    positions = some_games(3, 100)
    states = [state_of(game) for game in positions]
    raised = think(network, states).scores > think(network, states, defers=False).scores
    advised = [(game.decision.options, move(greedy, game)) for game in positions]
    expected = [
        [number, index]
        for number, (options, index) in enumerate(advised)
        if options[index].card and options[index].card.name == "Drakloak"
    ]
    assert expected
    assert np.argwhere(raised).tolist() == expected


def test_a_pass_takes_one_thread_and_leaves_the_programs_setting_alone(monkeypatch):
    blas, matmul, during = ThreadpoolController().select(user_api="blas"), np.matmul, set()
    if not blas.lib_controllers:
        pytest.skip("this NumPy's threads cannot be set")

    def threads():
        return min(pool["num_threads"] for pool in blas.info())

    def watched(*matrices):
        during.add(threads())
        return matmul(*matrices)

    monkeypatch.setattr(np, "matmul", watched)
    with blas.limit(limits=2):
        think(load_network(), [state_of(new_game(0))])
        assert (during, threads()) == ({1}, 2)


def test_every_sum_is_exact_in_float32():
    """So that no BLAS, and no size of batch, can change a choice."""
    states = [state_of(game) for game in some_games(2, 60)]
    single, double = load_network(), Network(read_weights(SHIPPED))
    double._layers = {
        name: (matrix.astype(np.float64), biases)
        for name, (matrix, biases) in double._layers.items()
    }
    one, other = think(single, states), think(double, states)
    assert np.array_equal(one.scores, other.scores)
    assert np.array_equal(single.outlooks(one.reading), double.outlooks(other.reading))


def test_the_hint_takes_the_win():
    story = board(
        active=mon(LUCARIO_EX, "FF"), hand="F", prizes=1, their_active=SNORLAX, their_bench=[DREEPY]
    )
    for _ in range(2):
        story.game.choose(hint(story.game))
    while not story.game.over and story.turn == 3:
        story.game.choose(hint(story.game))
    assert story.result.winner == 0


def test_a_weights_file_is_a_bots_name(tmp_path):
    file = tmp_path / "mine"
    file.write_bytes(SHIPPED.read_bytes())
    for game in some_games(3, 3):
        assert move(make_bot(file, 0), game) == move(make_bot("instinct", 0), game)
        assert move(make_bot(f"master={file}", 0), game) == move(make_bot("master", 0), game)


def altered(**tensors):
    return save(load(SHIPPED.read_bytes()) | tensors)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("the file ran code",)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "not a weights file"),
        (lambda: b"4 Dreepy TWM 128\n", "not a weights file"),
        (lambda: pickle.dumps(Trap()), "not a weights file"),
        (lambda: save({"weight": np.zeros(3)}), "not a weights file"),
        (lambda: SHIPPED.read_bytes()[:100_000], "damaged"),
        (lambda: SHIPPED.read_bytes()[:-5000] + bytes(5000), "damaged"),
        (lambda: altered(trunk=np.zeros((3, 3), np.int16)), "damaged"),
        (lambda: altered(**{MARK: np.array([2], np.int32)}), "later release"),
        (lambda: bytes(33 << 20), "larger than 32 MB"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_with_the_cause(data, cause, tmp_path):
    file = tmp_path / "weights"
    file.write_bytes(data())
    with pytest.raises(UnknownBotError, match=cause):
        make_bot(file, 0)


def test_a_card_newer_than_the_weights_is_played_by_its_features(tmp_path):
    weights = read_weights(SHIPPED)
    older = replace(weights, cards=weights.cards[:100], games=np.full(100, 10_000, np.int32))
    assert card_vectors(older)[100:].any(axis=1).all()
    file = tmp_path / "older"
    file.write_bytes(older.to_bytes())
    deck = Deck.load("dragapult")
    assert set(untrained_cards(str(file), deck)) == {c for c in deck if c.facts.number >= 99}
    assert untrained_cards("greedy", deck) == []
