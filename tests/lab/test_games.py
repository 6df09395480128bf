"""Matches of three games, and what is noted of a game."""

import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from dresseur import Card, Deck
from dresseur.bots.network.weights import SHIPPED, read_weights
from dresseur.lab.games import Matchup, new_game, play_matches
from dresseur.lab.reports.html import as_page
from dresseur.lab.reports.saving import read_report, write_report
from dresseur.lab.reports.simulation import simulation_report
from dresseur.lab.reports.trust import MEASURED, accuracies
from dresseur.lab.studies import Simulation
from dresseur.lab.study import Entrant
from dresseur.lab.swaps import Swap
from dresseur.lab.workers import Processes, StoppedError, Workers

GRASS, WATER = (tuple(Deck.load(name)) for name in ("grass", "water"))
# Gogoat evolves from Skiddo, which is not there.
STRANDED = Deck.parse("4 Dreepy TWM 128\n4 Gogoat SVI 12\n52 Psychic Energy", "stranded")
CHOOSERS = """
from dresseur.bots import make_bot

class First:
    wish = "yes"

    def __init__(self, seed):
        self.bot = make_bot("greedy", seed)

    def choose(self, seat):
        toss = len(seat.decision.options) == 2 and seat.decision.options[0].verb == "yes"
        return self.wish if toss else self.bot.choose(seat)

class Second(First):
    wish = "no"
"""


def replayed(matchup, outcome):
    game = new_game(matchup, outcome.number, outcome.leg, outcome.first)
    for choice in outcome.choices:
        game.choose(choice)
    return game


def test_in_best_of_three_the_loser_chooses_who_starts(tmp_path, monkeypatch):
    (tmp_path / "choosers.py").write_text(CHOOSERS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "choosers", raising=False)
    matchup = Matchup((GRASS, GRASS), ("choosers:First", "choosers:Second"), 1, best_of=3)
    matches = play_matches([(matchup, number) for number in range(8)])
    assert {len(match.legs) for match in matches} == {2, 3}
    assert {match.legs[0].winner for match in matches} == {0, 1}
    for match in matches:
        winners = [leg.winner for leg in match.legs]
        assert (winners.count(match.winner), winners[-1]) == (2, match.winner)
        # Seat 0 asks to start, and seat 1 to go second: whichever loses, seat 0 starts.
        assert [leg.first for leg in match.legs] == [match.number % 2, 0, 0][: len(winners)]
        assert replayed(matchup, match.legs[-1]).result.winner == match.winner
        assert len({leg.choices for leg in match.legs}) == len(winners)


def test_what_is_noted_agrees_with_the_games_events_and_changes_no_game():
    decks = tuple(Deck.load("zoroark")), tuple(Deck.load("slowking"))
    matchup = Matchup(decks, ("greedy", "greedy"), 1, watched=True)
    (outcome,) = play_matches([(matchup, 0)])
    assert play_matches([(matchup._replace(watched=False), 0)]) == [outcome._replace(sightings=())]
    for seat, seen in enumerate(outcome.sightings):
        events = [e for e in replayed(matchup, outcome).events(seat) if e["seat"] == seat]
        kinds = [event["kind"] for event in events]

        def cards(*wanted, among=events):
            found = (card for e in among if e["kind"] in wanted for card in e["cards"])
            return {Card.find(card).facts.number for card in found}

        draws = [e for e in events[: kinds.index("face_down")] if e["kind"] == "draw"]
        assert seen.opening == cards("draw", among=draws[-1:])
        assert cards("prize") <= seen.prized
        assert 0 < len(seen.prized) <= 6
        assert cards("play", "attach", "evolve", "bench") <= seen.played <= seen.drawn
        own_turn = kinds[: kinds.index("attack")].count("turn")
        assert min(turn for _attack, turn in seen.attacks) == own_turn
    assert "Night Joker" in {name for (_card, name), _turn in outcome.sightings[0].attacks}
    assert len({card for (card, _name), _turn in outcome.sightings[0].attacks}) > 1


@pytest.fixture(scope="module")
def report():
    entrants = [Entrant.of_deck(deck) for deck in (STRANDED, Deck.load("water"))]
    study = Simulation(entrants, 40, ("greedy", "random"), 1)
    assert list(study.play(Workers()))[-1] == 40
    return simulation_report(study)


def test_a_card_that_cannot_be_played_is_dead_in_hand_and_warned_of(report):
    cards = {card["name"]: card for card in report.data["happenings"][0]["cards"]}
    assert (cards["Gogoat"]["played"], cards["Gogoat"]["dead"]) == (0, 1)
    assert (cards["Dreepy"]["played"], cards["Dreepy"]["dead"]) == (1, 0)
    assert cards["Dreepy"]["opening"]["rate"] == report.data["rate"]
    assert [one["neglected"] for one in report.data["piloting"]] == [["Gogoat SVI 12"], []]
    (warning,) = map(str, report.warnings)
    assert warning.startswith("stranded: greedy is not using the whole list")


def test_a_report_names_the_cards_that_a_weights_file_never_trained_on(tmp_path):
    weights = read_weights(SHIPPED)
    games = np.full_like(weights.games, 10**6)
    games[1 + Card.find("SVI 12").facts.number] = 0
    file = tmp_path / "mine"
    file.write_bytes(replace(weights, games=games).to_bytes())
    entrants = [Entrant.of_deck(Deck.load(name)) for name in ("grass", "water")]
    study = Simulation(entrants, 0, (str(file), f"master={file}"), 1)
    list(study.play(Workers()))
    report = simulation_report(study)
    assert [one["untrained"] for one in report.data["piloting"]] == [["Gogoat SVI 12"], []]
    (warning,) = map(str, report.warnings)
    assert warning == f"Green Meadow: {file} has hardly trained with Gogoat."


def test_a_weights_file_is_played_as_it_was_when_the_games_began(tmp_path):
    file = tmp_path / "mine"
    file.write_bytes(SHIPPED.read_bytes())
    entrants = [Entrant.of_deck(Deck.load(name)) for name in ("grass", "water")]

    class Spoiling(Processes):
        def submit(self, function, job):
            file.write_bytes(b"")
            return super().submit(function, job)

    def wins(bot, workers):
        study = Simulation(entrants, 4, (bot, "random"), 1)
        with closing(workers):
            list(study.play(workers))
        data = simulation_report(study).data
        return data["wins"], data["turns"], data["errors"]

    assert wins(str(file), Spoiling(1)) == wins("instinct", Workers())
    with pytest.raises(StoppedError, match="not a weights file"):
        wins(str(file), Workers())


def test_a_failure_among_games_that_share_a_network_fails_no_other():
    sound = Matchup((GRASS, WATER), ("instinct", "random"), 1)
    found = play_matches([(sound, 0), (sound._replace(decks=(GRASS, WATER[:9])), 0)])
    assert [bool(outcome.error) for outcome in found] == [False, True]


def test_a_report_says_how_far_each_bot_was_from_real_results(report):
    greedy, random = map(str, report.notes[-2:])
    assert f"greedy were {MEASURED['greedy'].error} points from real" in greedy
    assert "random were not measured" in random


def test_an_error_measured_on_few_games_is_said_to_be_partly_chance():
    entrants = [Entrant.of_deck(Deck.load(name)) for name in ("grass", "water")]
    master, instinct = accuracies(Simulation(entrants, 0, ("master", "instinct"), 1))
    games = MEASURED["master"].games
    assert f"With only {games} games" in master.text("en")
    assert f"Avec seulement {games} parties" in master.text("fr")
    assert "With only" not in instinct.text("en")


def test_a_saved_report_is_shown_as_it_was(report):
    again = read_report(write_report(report))
    assert (again.data, again.records) == (report.data, report.records)
    assert all(as_page(again, lang) == as_page(report, lang) for lang in ("en", "fr"))
    for damaged in (write_report(report)[:-9], b'{"lab_report": 2}', b"[" * 10**5, b"\xff"):
        with pytest.raises(ValueError, match="not a saved report"):
            read_report(damaged)


def test_a_card_swapped_in_place_leaves_the_rest_of_the_deal_as_it_was():
    swap = Swap((Card.find("SVI 12"),), (Card.find("DRI 167"),))
    before = Matchup((GRASS, WATER), ("greedy", "greedy"), 1)
    after = before._replace(decks=(swap.applied(GRASS), WATER), in_place=True)
    for number in range(20):
        old, new = (
            Counter(card for e in new_game(one, number).events(0) for card in e.get("cards") or ())
            for one in (before, after)
        )
        assert set(old - new) <= {"SVI 12"}
        assert set(new - old) <= {swap.added[0].id}
