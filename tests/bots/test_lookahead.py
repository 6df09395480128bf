"""A search reuses the choices that it has settled, and that must change none of its lines."""

import numpy as np

from dresseur.api.game import state_of
from dresseur.bots.network.instinct import load_network
from dresseur.bots.search.lookahead import Trial, outlooks_after
from dresseur.bots.search.situations import situation
from played import positions
from story import DREEPY, LAPRAS, SNORLAX, board, mon


def seen(game):
    return situation(state_of(game))


def test_a_situation_holds_no_hidden_card():
    for number, game in enumerate(positions(1)):
        if game.turn > 0:
            assert seen(game.redeal(game.decision.seat, number)) == seen(game)


def test_no_two_decisions_of_a_game_are_one_situation():
    situations = [seen(game) for game in positions(2) if game.turn > 0]
    assert len(set(situations)) == len(situations) > 50


def test_moves_made_in_another_order_reach_the_same_situation():
    def after(*moves):
        story = board(active=LAPRAS, hand=["W", DREEPY], their_active=SNORLAX)
        for text in moves:
            story.play(text)
        return seen(story.game)

    attach, bench = "attach Basic Water Energy to active", "play Dreepy"
    assert after(attach, bench) == after(bench, attach) != after(attach)


def test_counters_in_transit_tell_situations_apart():
    def moving(counters):
        munkidori = mon("Munkidori TWM 95", "D", damage=30)  # moves up to 3 counters
        story = board(active=munkidori, their_active=SNORLAX, their_bench=[DREEPY])
        return seen(story.play("use Adrena-Brain", counters).game)

    assert moving("1") != moving("2")


def test_lines_that_share_their_choices_end_as_those_played_apart():
    network = load_network()
    states = [state_of(game) for game in positions(3) if game.turn > 2]
    for state in [s for s in states if s.purpose == "main" and len(s.options) > 3][:12:4]:
        (shared,) = outlooks_after(network, [Trial(state, [0, 1, 2], range(3), True, {})])
        apart = [
            Trial(state, [option], range(seed, seed + 1), True, {})
            for option in range(3)
            for seed in range(3)
        ]
        assert np.array_equal(shared.ravel(), np.ravel(outlooks_after(network, apart)))
