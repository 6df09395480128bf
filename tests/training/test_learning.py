from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from dresseur import Deck, Game
from dresseur.bots import make_bot
from dresseur.bots.network.instinct import InstinctBot
from dresseur.bots.network.network import CERTAIN, CHANCE, Network
from dresseur.bots.network.shape import CHOICE, QUERY, WEIGHT_ONE
from dresseur.bots.network.weights import SHIPPED, read_weights
from dresseur.bots.together import play_together
from dresseur.encoding.game_rows import TURN
from dresseur.lab.workers import Workers
from dresseur.training.curricula import Friendlies, League, Practice
from dresseur.training.experience import LAMBDA, hindsight
from dresseur.training.gain import GainTrial, measure_gain
from dresseur.training.learner import Learner, Settings
from dresseur.training.lines import Line
from dresseur.training.lists import generated, mutated
from dresseur.training.model import Model
from dresseur.training.progress import Progress
from dresseur.training.rounds import train
from dresseur.training.self_play import Method, Session, dealt, play
from dresseur.training.standings import Standings

GRASS = tuple(Deck.load("grass"))


def test_a_tiny_training_improves(tmp_path, monkeypatch):
    """The network starts by leaning to the moves that the shipped one likes least."""
    monkeypatch.setattr("dresseur.bots.network.shape.ADVICE_BONUS", 0)
    shipped = read_weights(SHIPPED)
    context = shipped.layers["context"].copy()
    context[:, CHOICE : CHOICE + QUERY] = context[:, CHOICE : CHOICE + QUERY] / -20
    before = replace(shipped, layers=shipped.layers | {"context": context})
    learner = Learner(before, Settings(rate=3e-3, doubt=1, batch=64, averaging=1), seed=1)
    practice = Practice([GRASS], [(GRASS, 1)], "greedy", games=3)
    rounds = train(learner, practice, Workers(), tmp_path / "out", Progress(), 1e6, seed=1)
    assert len(list(islice(rounds, 5))) == 5
    assert wins_against_random(learner.current()) >= wins_against_random(before) + 4


def wins_against_random(weights):
    games, bot = [Game(GRASS, GRASS, seed) for seed in range(20)], InstinctBot(0, Network(weights))
    play_together(games, [(bot, make_bot("random", seed)) for seed in range(20)])
    return sum(game.result.winner == 0 for game in games)


def test_a_network_that_knows_nothing_learns_who_is_winning():
    learner = Learner(None, Settings(rate=2e-3, batch=64), seed=1)
    studied, unseen = (
        play(Session(read_weights(SHIPPED), [(GRASS, GRASS)] * 16, seed)).experience
        for seed in (1, 2)
    )

    def error():
        network = Network(learner.current())
        foreseen = network.outlooks(network.read(unseen.observations)) / CERTAIN
        return np.mean((foreseen - unseen.outlooks) ** 2)

    untrained = error()
    for _ in range(3):
        learner.learn(studied, 1)
    assert error() < 0.8 * untrained


def test_the_trainer_and_the_runner_compute_the_same_network():
    weights, model = read_weights(SHIPPED), Model()
    model.load(weights)
    pair = tuple(Deck.load("dragapult")), tuple(Deck.load("zoroark"))
    experience = play(Session(weights, [pair], 1)).experience
    experience = experience.take(np.flatnonzero(experience.telling))
    network = Network(weights)
    reading = network.read(experience.observations)
    appraisals = experience.appraisals[experience.tried]
    outputs = model(experience.observations, appraisals)
    scores = outputs.scores.detach().numpy()
    exact = network.scores(reading, appraisals)
    assert exact[np.isfinite(exact)] == pytest.approx(scores, abs=0.3)
    outlooks = outputs.outlooks.sigmoid().detach().numpy()
    assert network.outlooks(reading) / CERTAIN == pytest.approx(outlooks, abs=0.02)
    again = model.export(weights.games)
    assert np.array_equal(again.cards[: len(weights.cards)], weights.cards)
    assert all(np.array_equal(again.layers[name], weights.layers[name]) for name in weights.layers)


def test_training_games_are_dealt_from_shuffled_decks():
    """R10: each player shuffles before drawing, so any card can be in the first hand."""
    zoroark = tuple(Deck.load("zoroark"))
    seen = [0, 0]
    for seed in range(150):
        line = Line(dealt((zoroark, zoroark), seed), 0)
        line.answer(0)
        seen = [cards | line.state.side(seat).hand for seat, cards in enumerate(seen)]
    assert [cards.bit_count() for cards in seen] == [60, 60]


def test_no_two_training_games_open_alike():
    experience = play(Session(read_weights(SHIPPED), [(GRASS, GRASS)] * 6, 1, "greedy")).experience
    early = experience.observations.game[:, TURN] <= 3
    cards = experience.observations.take(np.flatnonzero(early & ~experience.tried[:, 0])).cards
    openings = {rows.tobytes() for rows in np.split(cards.data, cards.starts()[1:])}
    assert len(openings) == len(cards.counts) >= 6


def test_a_game_as_good_as_decided_gets_fewer_comparisons():
    shipped = read_weights(SHIPPED)

    def comparisons(logit):
        outlook = np.zeros_like(shipped.layers["outlook"])
        outlook[-1, CHANCE] = logit * WEIGHT_ONE
        weights = replace(shipped, layers=shipped.layers | {"outlook": outlook})
        return play(Session(weights, [(GRASS, GRASS)] * 12, 1)).experience.tried[:, 0].sum()

    even = comparisons(0)
    assert 0 < comparisons(6) < even / 2
    assert 0 < comparisons(-6) < even / 2


def test_a_league_sets_the_archetype_that_loses_against_the_one_that_wins():
    water, chance = tuple(Deck.load("water")), Random(1)
    league, weights = League([[GRASS], [water]], [1, 1], Method()), read_weights(SHIPPED)

    def is_grass(cards):
        return (Counter(cards) & Counter(GRASS)).total() > 50

    for _ in range(4):
        session = league.session(weights, chance)
        league.note(session, [float(not is_grass(own)) for own, _other in session.pairs])
    own, others = zip(*league.session(weights, chance).pairs, strict=True)
    assert sum(map(is_grass, own)) > 0.85 * len(own)
    assert sum(map(is_grass, others)) < 0.4 * len(others)


def test_in_friendlies_a_list_meets_only_its_own_kind():
    names = "grass", "water", "lightning", "dragapult"
    grass, water, lightning, dragapult = lists = [tuple(Deck.load(name)) for name in names]
    league = League([[dragapult]], [1], Method())
    friendlies = Friendlies(league, 0.5, [[grass, water], [lightning]], [dragapult])
    weights, chance = read_weights(SHIPPED), Random(1)

    def name_of(cards):
        shared = [(Counter(cards) & Counter(one)).total() for one in lists]
        return names[np.argmax(shared)] if max(shared) > 50 else "generated"

    met = set()
    for _ in range(6):
        session = friendlies.session(weights, chance)
        friendlies.note(session, [1.0] * len(session.pairs))
        met |= {frozenset(map(name_of, pair)) for pair in session.pairs}
    assert {" ".join(sorted(pair)) for pair in met} == {
        *("grass", "water", "grass water", "lightning", "generated"),
        *("dragapult", "dragapult generated"),
    }


def test_friendlies_with_no_kind_of_list_are_between_drawn_lists():
    friendlies = Friendlies(League([[GRASS]], [1], Method()), 1, [], [GRASS])
    pairs = friendlies.session(read_weights(SHIPPED), Random(1)).pairs
    assert {len(cards) for pair in pairs for cards in pair} == {60}
    assert len(set(pairs)) == len(pairs)


def test_a_rare_archetype_gets_no_more_practice_for_losing():
    standings = Standings([10, 10, 1])
    for _ in range(200):
        for archetype, score in enumerate([0, 1, 0]):
            standings.add(archetype, score)
    loser, winner, rare = standings.needs()
    assert loser > rare == 1 > winner


def test_hindsight_blends_a_players_own_later_outlooks_with_the_end():
    players = [np.array([0, 1]), np.array([0])]
    outlooks = [np.array([0.9, 0.9]), np.array([0.2])]
    first, last = hindsight(players, outlooks, np.array([1.0, 0.0]))
    assert first == pytest.approx([LAMBDA + (1 - LAMBDA) * 0.2, 0])
    assert last == pytest.approx([1])


def test_the_same_weights_gain_nothing():
    weights = read_weights(SHIPPED)
    gain = measure_gain(GainTrial(weights, weights, [GRASS], [(GRASS, 1)], 1, range(6)), Workers())
    assert gain.before == gain.after
    assert gain.difference.value == 0


@pytest.mark.parametrize("seed", range(10))
def test_made_up_lists_are_legal(seed):
    chance, donor = Random(seed), tuple(Deck.load("zoroark"))
    changed = mutated(tuple(Deck.load("dragapult")), donor, chance)
    assert (Counter(changed) - Counter(Deck.load("dragapult"))).total() <= 5
    for cards in (changed, generated(donor, chance)):
        assert not Deck(cards).check("open").problems
