"""Rankings, tuning and ratings, on simulated games whose true win rates are known."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from dresseur import Card, Deck
from dresseur.i18n.messages import Listed
from dresseur.lab.arena import Arena, ratings
from dresseur.lab.games import Outcome
from dresseur.lab.ranking import Ranking
from dresseur.lab.reports.arena import arena_report
from dresseur.lab.reports.ranking import ranking_report
from dresseur.lab.reports.tuning import tuning_report
from dresseur.lab.study import Entrant
from dresseur.lab.swaps import Swap, SwapOptions
from dresseur.lab.tuning import Tuning
from dresseur.lab.usage import Usage

BOTS = ("greedy", "greedy")
ENDS = [Outcome(0, winner, "prizes", 9) for winner in (0, 1)]
GRASS, ZOROARK = (Entrant.of_deck(Deck.load(name)) for name in ("grass", "zoroark"))
FIELD = [(GRASS, 3), (ZOROARK, 1)]
POTION, JUDGE, STAMP = (Card.find(print_id) for print_id in ("SVI 188", "DRI 167", "TWM 165"))


def simulate(study, win_rate, alike=0.5):
    """Paired games share their luck in a share `alike` of the seeds."""
    chance = Random(study.seed)
    for series in study.rounds():
        for index, (_matchups, games, start) in enumerate(series):
            rates = [win_rate(contest) for contest in study.groups[index]]
            for _number in range(start, games):
                luck = chance.random() if chance.random() < alike else None
                study.add(index, tuple(ENDS[(luck or chance.random()) > rate] for rate in rates))
    return study


def ranked(rates, games, seed):
    lists = [GRASS._replace(name=str(n), title=Listed([n])) for n in range(len(rates))]
    study = Ranking(lists, FIELD, games, BOTS, seed)
    return simulate(study, lambda contest: rates[int(contest.entrants[0].name)])


def test_among_five_equal_lists_one_is_called_worse_in_at_most_one_run_of_20():
    # Ten plain 95% intervals would do so in more than one run of 4.
    runs = [ranked(5 * [0.5], 200, seed) for seed in range(160)]
    assert sum(any(one.beaten for one in run.standings()) for run in runs) <= 8
    assert sum(run.winner is not None for run in runs) <= 1


def test_a_ranking_drops_clear_losers_early_and_names_the_best():
    study = ranked([0.5, 0.2, 0.57, 0.5], 4000, 1)
    report = ranking_report(study)
    first, *_others, last = report.data["ranking"]
    assert (report.data["winner"], first["list"], last["list"]) == ("2", "2", "1")
    assert (last["games"], last["dropped"]) == (500, True)
    assert last["difference_interval"][0] < 0.2 - 0.57 < last["difference_interval"][1]
    assert study.games == study.planned < 4 * 4000
    assert not report.warnings


def test_two_good_lists_leave_no_winner_and_play_to_the_end():
    found = ranking_report(ranked([0.6, 0.3, 0.6], 1000, 1)).data
    assert (found["verdict"], found["winner"]) == ("too_close", None)
    assert [one["games"] == 1000 for one in found["ranking"]] == [True, True, False]


def tuned(worths, games, seed, **more):
    def win_rate(contest):
        changes = Counter(contest.entrants[0].cards)
        changes.subtract(ZOROARK.cards)
        return 0.5 + sum(worths.get(card, 0) * n for card, n in changes.items())

    return simulate(Tuning(ZOROARK, FIELD, games, BOTS, seed, **more), win_rate)


def test_where_no_swap_helps_the_luckiest_is_not_reported():
    reported = [any(one.confirmed for one in tuned({}, 1500, n).findings()) for n in range(20)]
    assert sum(reported) <= 1


def test_the_games_find_a_harmful_card_that_the_first_guess_likes():
    swap, gain, _games = tuned({JUDGE: -0.05}, 20_000, 1).findings()[0]
    assert JUDGE in swap.removed
    assert 0 < gain.low < 0.05 * swap.removed.count(JUDGE) < gain.high


def test_a_named_card_gets_an_answer_and_the_final_plays_seeds_of_its_own():
    study = tuned({POTION: -0.2}, 1500, 1, named=[POTION])
    report = tuning_report(study).data
    assert any("Potion SVI 188" in one["in"] for one in report["unconfirmed"])
    assert all(len(Deck.parse(one["list"])) == 60 for one in report["unconfirmed"])
    seeds = Counter(contest.matchup.seed for contest in study.contests)
    final = {contest.matchup.seed for contest in study.contests[-len(FIELD) :]}
    assert {seeds[seed] for seed in final} == {1 + len(study.findings())}


def test_cards_that_do_nothing_are_cut_together_and_a_plain_gain_takes_few_games():
    useless = tuple(map(Card.find, ("SVI 12", "SVE 3")))  # no Skiddo, and no use for Water
    cards = Swap((JUDGE, Card.find("SVI 196")), useless).applied(ZOROARK.cards)
    study = Tuning(Entrant.of("spoilt", Listed([]), cards), FIELD, 20_000, BOTS, 1)
    simulate(study, lambda one: 0.5 - 0.05 * sum(map(one.entrants[0].cards.count, useless)))
    (finding, *_others) = study.findings()
    assert (set(finding.swap.removed), finding.confirmed) == (set(useless), True)
    assert finding.games < 2000


def test_of_three_cards_that_do_nothing_each_pair_is_put_to_the_test():
    useless = tuple(map(Card.find, ("SVE 1", "SVE 3", "SVE 8")))
    cards = Swap((JUDGE, *2 * [Card.find("SVI 196")]), useless).applied(ZOROARK.cards)
    study = Tuning(Entrant.of("spoilt", Listed([]), cards), FIELD, 300, BOTS, 1)
    cut = {frozenset(one.swap.removed) for one in simulate(study, lambda _one: 0.5).findings()}
    assert cut == set(map(frozenset, combinations(useless, 2)))


def test_an_energy_that_an_ability_asks_for_is_no_misfit():
    cards = list(Deck.load("dragapult-plain"))  # Darkness Energy, for Munkidori
    assert SwapOptions(cards, [], [], "standard").misfits(Usage()) == []


def test_swaps_are_legal_and_borrow_from_similar_lists():
    cards = list(Deck.load("dragapult-plain"))
    known = [Deck.load(name) for name in ("dragapult", "lucario", "grass")]
    options = SwapOptions(cards, known, [], "standard")
    names = {card.name for card in options.addable}
    assert {"Rare Candy", "Duskull", "Boss's Orders"} <= names
    assert names.isdisjoint({"Dreepy", "Dusknoir", "Riolu", "Skiddo"})
    assert not options.allows(Swap((JUDGE,), (STAMP,)))  # R4: one ACE SPEC card
    assert not options.allows(Swap((JUDGE, JUDGE), (POTION, POTION)))
    swaps = list(options.best(*options.guesses(Usage())))
    assert {len(swap.removed) for swap in swaps} == {1, 2}
    assert all(Deck(swap.applied(cards)).check().legal for swap in swaps[:50])


def test_a_rating_gap_is_the_log_odds_of_the_score():
    # With the added tie, 75% of 1,000 points: 400 log10(3) = 190.8, give or take
    # 1.96 × 400 / ln(10) / √(1000 × 3/4 × 1/4) = 24.9.
    better, worse = ratings(2, {(0, 1): (749, 249, 1)})
    assert better == pytest.approx((95.4, 95.4 - 12.4, 95.4 + 12.4), abs=0.1)
    assert worse.value == pytest.approx(-better.value)
    assert ratings(2, {(0, 1): (10**6, 0, 0)})[0].value == pytest.approx(1260.2, abs=0.1)


def test_an_arena_finds_the_true_ratings():
    truth = {"random": -150, "expert": 120, "greedy": 30}

    def win_rate(contest):
        a, b = (truth[bot] for bot in contest.matchup.bots)
        return 1 / (1 + 10 ** ((b - a) / 400))

    study = simulate(Arena(list(truth), [GRASS, ZOROARK], 2000, 1), win_rate)
    assert all(len(set(contest.matchup.decks)) == 1 for contest in study.contests)
    found = arena_report(study).data["ratings"]
    assert [one["bot"] for one in found] == ["expert", "greedy", "random"]
    assert all(one["interval"][0] < truth[one["bot"]] < one["interval"][1] for one in found)
