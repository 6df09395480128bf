from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from dresseur.engine.ids import card_ids
from dresseur.lab.workers import Processes
from dresseur.live_import.importing import import_log
from dresseur.records.files import read_record
from dresseur.records.playback import as_seen_by, last_view
from dresseur.records.record import Imported, RecordError
from dresseur.review import Review, review_game
from dresseur.review.luck import luck_by_step
from dresseur.review.timeline import Timeline, script_of, turn_steps
from reviewed import (
    DREEPY,
    FIRE,
    GRASS,
    MIRAIDON,
    POTION,
    PSYCHIC,
    SKIDDO,
    SWITCH,
    WATER,
    in_danger,
    played,
    win_at_hand,
)

LOG = Path(__file__).parents[1] / "live_import" / "english.txt"


def as_imported(record, guesses=((), ()), **more):
    imported = Imported(1, [], tuple(map(list, guesses)), **more)
    return msgspec.structs.replace(
        record, start=msgspec.structs.replace(record.start, imported=imported)
    )


def test_a_move_that_throws_an_even_game_away_costs_half(blank):
    review = review_game(played(in_danger(), "end", "attack"))
    (mistake,) = review.mistakes
    assert (mistake.step, mistake.seat, mistake.played, mistake.loss) == (1, 0, "end", 0.5)
    assert mistake.better.startswith("retreat")
    assert last_view(mistake.shown, 0)["players"][0]["active"]["card"] == MIRAIDON
    assert [play.error for play in review.players] == [0.5, 0]
    assert review.chances == [0.5, 0, 0]
    (point,) = review.turning_points
    assert (point.turn, point.seat, point.before, point.after) == (5, 0, 0.5, 0)
    assert "A mistake" in point.story.en


def test_a_done_that_is_no_longer_asked_for_is_neither_a_move_nor_a_concession(blank):
    sample = Path(__file__).parents[1] / "records" / "samples" / "record-1-grand-tree.json"
    record = read_record(sample.read_bytes())
    timeline = Timeline(script_of(record))
    assert turn_steps(timeline) == [[1, 2, 4], [5]]
    assert len(timeline.plan(1, whole_turn=True)) == 3
    assert review_game(record).chances == [0.5] * 6


def test_a_pick_that_can_no_longer_be_declined_is_passed_over(blank):
    sample = Path(__file__).parents[1] / "records" / "samples" / "record-1-rare-candy.json"
    record = read_record(sample.read_bytes())
    assert turn_steps(Timeline(script_of(record))) == [[1, 3], [4]]
    assert review_game(record).chances == [0.5] * 5


def test_the_right_move_is_no_mistake(blank):
    review = review_game(played(in_danger(), "retreat", "end", "attack"))
    assert (review.mistakes, review.players[0].error) == ([], 0)


def test_a_mistake_is_told_once_at_the_move_that_closed_the_way(blank):
    position = in_danger({"hand": [SKIDDO, DREEPY]})
    review = review_game(played(position, "play Skiddo", "play Dreepy", "end", "attack"))
    assert [(one.step, one.played) for one in review.mistakes] == [(3, "end")]
    assert review.players[0].error == 0.5


def test_another_order_of_the_same_moves_is_no_mistake(blank):
    position = in_danger({"hand": [FIRE]})
    for moves in (["attach Basic Fire Energy to bench", "retreat"], ["retreat", "attach"]):
        assert review_game(played(position, *moves, "end")).mistakes == []


@pytest.mark.parametrize(
    ("moves", "step"),
    [(["end"], 1), (["attach", "end"], 2), (["attack Petty"], 1), (["attach", "concede"], 2)],
)
def test_a_missed_win_is_found_at_the_move_that_gave_it_up(moves, step):
    review = review_game(played(win_at_hand(), *moves))
    (mistake,) = review.mistakes
    assert (mistake.step, mistake.missed_win) == (step, True)
    assert mistake.line[-1].en == "Attack: Bite, 40 damage"
    assert last_view(mistake.shown, 0)["result"]["winner"] == 0
    assert review.chances[:step] == [1] * step


@pytest.mark.parametrize("moves", [["attach", "attack Bite"], ["attach"], []])
def test_a_win_that_is_taken_or_still_at_hand_is_not_missed(moves):
    review = review_game(played(win_at_hand(), *moves))
    assert (review.mistakes, len(review.chances)) == ([], len(moves) + 1)


def test_a_verdict_does_not_change_when_only_hidden_cards_do():
    def verdict(deck, hand, rest):
        position = in_danger({"deck": deck}, {"hand": [hand], "deck": [rest, *[GRASS] * 6]})
        review = review_game(played(position, "end"))
        return review.mistakes, review.players[0].error

    deck = [FIRE, POTION, *[WATER] * 4]
    assert verdict(deck, SWITCH, POTION) == verdict(deck[::-1], POTION, SWITCH)


def test_nor_does_a_mistake_that_is_surely_told(blank):
    def mistakes(hand, rest):
        position = in_danger(theirs={"hand": [hand], "deck": [rest, *[GRASS] * 6]})
        return review_game(played(position, "end")).mistakes

    assert mistakes(SWITCH, "PAL 172") == mistakes("PAL 172", SWITCH) != []  # Boss's Orders


def test_a_guessed_card_is_no_ground_for_a_missed_win(blank):
    record = played(win_at_hand(), "end")
    assert review_game(as_imported(record)).mistakes
    assert not review_game(as_imported(record, ([FIRE], []))).mistakes


def test_nor_is_a_card_that_the_opponent_never_showed(blank):
    def missed(*moves):
        position = win_at_hand()
        position |= {"turn": 6, "started": "a", "a": position["b"], "b": position["a"]}
        return [one.step for one in review_game(as_imported(played(position, *moves))).mistakes]

    assert missed("end") == []
    assert missed("attach", "end") == [2]


def two_dreepy(**mine):
    """Of the two on the Bench, only the second has the Energy for Bite, which wins."""
    ready = {"card": DREEPY, "attached": [PSYCHIC, FIRE]}
    return win_at_hand(
        active={"card": SKIDDO}, bench=[{"card": DREEPY}, ready], hand=[SWITCH], **mine
    )


@pytest.mark.parametrize("dreepy", ["bench 1", "bench 2"])
def test_nobody_is_blamed_for_a_guess_between_namesakes(blank, dreepy):
    """A log would only say that a Dreepy became Active, and then did not attack."""
    record = played(two_dreepy(), "play", f"choose Dreepy in {dreepy}", "end")
    assert [one.missed_win for one in review_game(record).mistakes] == [True]
    assert not review_game(as_imported(record)).mistakes


def test_a_later_move_may_tell_namesakes_apart(blank):
    """Petty Grudge takes a Psychic Energy, so the log shows which Dreepy came in."""
    record = played(two_dreepy(), "play", "choose Dreepy in bench 2", "attack Petty Grudge")
    assert [one.step for one in review_game(as_imported(record)).mistakes] == [3]


def test_an_imported_opponents_unseen_hand_is_dealt_afresh():
    timeline = Timeline(script_of(import_log(LOG.read_bytes())[0]))
    dilemma = next(
        one
        for one in map(timeline.dilemma, range(1, timeline.last))
        if one.seat == 1 and one.state.purpose == "main" and one.unsure
    )
    real = dilemma.state.b
    deals = [dilemma.deal(number) for number in range(5)]
    assert len({deal.state.b.hand for deal in deals}) > 1
    for deal in deals:
        side = deal.state.b
        assert side.hand & ~deal.barred == real.hand & ~dilemma.unsure
        assert side.hand.bit_count() == real.hand.bit_count()
        assert sorted(side.order) == card_ids(side.deck, 1)
        assert side.hand | side.deck | side.prizes == real.hand | real.deck | real.prizes


def test_luck_is_the_coin_less_its_average(blank):
    """Confused, Dreepy wins on heads and Knocks itself Out on tails: an even chance."""

    def luck(coins):
        active = {"card": DREEPY, "attached": [PSYCHIC, FIRE], "damage": 60}
        position = win_at_hand(active=active | {"conditions": ["confused"]}) | {"coins": coins}
        timeline = Timeline(script_of(played(position, "attack Bite")))
        return [sum(luck_by_step(blank, timeline, seat)) for seat in (0, 1)]

    (heads, other), (tails, _) = luck("H"), luck("T")
    assert heads == pytest.approx(0.5, abs=0.25)
    assert (heads - tails, other) == (pytest.approx(1), 0)


def test_other_processes_give_the_same_review_and_it_can_be_kept():
    record, seen = played(in_danger(), "end", "attack"), []
    with closing(Processes(2)) as workers:
        review = review_game(record, 1, workers, seen.append)
    assert review == review_game(record, 1)
    assert (seen[0].done, len(seen[0].chances)) == (0, 3)
    kept = msgspec.json.decode(msgspec.json.encode(review), type=Review)
    assert kept.as_json("fr") == review.as_json("fr")


def test_one_players_side_of_a_game_cannot_be_reviewed():
    with pytest.raises(RecordError, match="only what one player saw"):
        review_game(as_seen_by(played(in_danger(), "end"), 0))


def test_a_review_stops_where_the_rules_no_longer_give_the_same_game(blank):
    record = played(in_danger(), "end", "attack")
    gone = msgspec.structs.replace(record.steps[2].move, name="Renamed")
    record.steps[2] = msgspec.structs.replace(record.steps[2], move=gone)
    review = review_game(record)
    assert len(review.chances) == 2
    assert "stops at move 1" in review.notes[0].en


def test_conceding_an_even_game_is_a_turning_point(blank):
    (point,) = review_game(played(in_danger(), "retreat", "end", "concede")).turning_points
    assert (point.seat, point.before, point.after) == (1, 0.5, 1)
    assert "concedes" in point.story.en


def test_a_log_does_not_tell_a_concession_from_a_lost_connection(blank):
    record = as_imported(played(in_danger(), "retreat", "end", "concede"))
    assert "or runs out of time" in review_game(record).turning_points[0].story.en


def test_a_tie_is_told_and_so_is_its_tiebreak(blank, monkeypatch):
    """Cursed Blast Knocks Out Dusclops and a Dreepy: each player takes their last Prize card."""
    monkeypatch.setattr("dresseur.review.reviewing.graph", lambda *_: [0.9, 0.5])
    a = {"active": {"card": "SFA 19"}, "prizes": 1}
    b = {"active": {"card": DREEPY, "damage": 60}, "prizes": 1}
    record = played({"turn": 5, "a": a, "b": b}, "use")
    review = review_game(as_imported(record, tiebreak_follows=True))
    assert "ends in a tie" in review.turning_points[0].story.en
    assert any("tie-break" in note.en for note in review.notes)


def test_the_graph_never_shows_less_than_a_mistake_gives_up(blank, monkeypatch):
    monkeypatch.setattr("dresseur.review.reviewing.graph", lambda *_: [0.1, 0, 0])
    assert review_game(played(in_danger(), "end", "attack")).chances == [0.5, 0, 0]


def test_a_review_names_the_pokemon_in_play_that_its_judge_hardly_knows(blank, monkeypatch):
    def only_skiddo(_bot, cards):
        return [card for card in cards if card.name == "Skiddo"]

    monkeypatch.setattr("dresseur.review.notes.untrained_cards", only_skiddo)
    (note,) = review_game(played(in_danger(), "end")).notes
    assert "with Skiddo," in note.en
    assert "avec Cabriolaine" in note.fr


@pytest.mark.parametrize(("guessed", "is_asked"), [(1, False), (20, True)])
def test_a_review_asks_for_the_list_if_much_of_it_is_guessed(blank, guessed, is_asked):
    record = as_imported(played(in_danger(), "end"), ([GRASS] * guessed, []))
    assert any("Give your list" in note.en for note in review_game(record).notes) == is_asked
