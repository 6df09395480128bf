import pickle
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from dresseur.records import resuming
from dresseur.records.files import read_record, write_record
from dresseur.records.playback import as_seen_by, frames
from dresseur.records.record import RecordedMove, RecordError, Start
from dresseur.records.recording import Recording
from dresseur.records.resuming import playable_until, resume
from records.playing import lively, move, played, record_of, start

ULTRA_BALL, POTION, FIRE, PSYCHIC = "MEG 131", "SVI 188", "SVE 2", "SVE 5"
DREEPY, SKIDDO, RARE_CANDY = "TWM 128", "SVI 11", "SVI 191"


def at(**mine):
    a = {"active": {"card": DREEPY}, "deck": [DREEPY, SKIDDO, FIRE, FIRE], **mine}
    return Recording(Start("1", position={"a": a, "b": {"active": {"card": SKIDDO}}}))


@pytest.mark.parametrize("decks", [("grass", "water"), ("dragapult", "zoroark")])
def test_a_record_shows_each_viewer_exactly_what_the_game_did(decks):
    recording, chance = Recording(start(5, *decks)), random.Random(5)
    game = recording.start.game()
    views = {viewer: [game.view(viewer)] for viewer in (0, 1, None)}
    while not game.over:
        index = lively(game, chance)
        game.choose(index)
        recording.choose(index)
        for viewer, seen in views.items():
            seen.append(game.view(viewer))
    record = read_record(write_record(record_of(recording)))
    for viewer, seen in views.items():
        shown = list(frames(record.steps, viewer))
        assert [frame.view for frame in shown] == seen
        assert [event for frame in shown for event in frame.events] == game.events(viewer)
    assert playable_until(record) == recording.step
    assert [mark.choice for mark in resume(record).marks] == [m.choice for m in recording.marks]


def test_a_resumed_game_has_the_same_future():
    whole = played(7)
    resumed = resume(record_of(whole), 40)
    for mark in whole.marks[41:]:
        resumed.choose(mark.choice)
    assert resumed.steps == whole.steps
    assert resumed.marks == whole.marks


def test_rewinding_re_rolls_nothing():
    recording = played(8)
    steps, marks = recording.steps, recording.marks
    assert any(b'"shuffle"' in step for step in steps[10:])
    recording.rewind(9)
    for mark in marks[10:]:
        recording.choose(mark.choice)
    assert recording.steps == steps


class Reordered:
    """A later release's game, which lists every decision's options backwards."""

    def __init__(self, game):
        self.game = game

    def __getattr__(self, name):
        return getattr(self.game, name)

    @property
    def decision(self):
        real = self.game.decision
        fields = {name: getattr(real, name) for name in ("seat", "purpose")}
        return type("Decision", (), {**fields, "options": list(real.options)[::-1]})

    def choose(self, index):
        self.game.choose(len(self.game.decision.options) - 1 - index)


def test_moves_still_fit_when_options_come_in_another_order(monkeypatch):
    recording = played(9)
    record, real = record_of(recording), Start.game
    monkeypatch.setattr(Start, "game", lambda self: Reordered(real(self)))
    choices = []
    monkeypatch.setattr(resuming, "mark_of", lambda step, choice, game: choices.append(choice))
    assert playable_until(record) == recording.step
    assert choices != [mark.choice for mark in recording.marks]


def edited(record, number, **fields):
    steps = list(record.steps)
    steps[number] = replace(steps[number], **fields)
    return replace(record, steps=steps)


def test_a_corrected_damage_figure_ends_play_before_it_and_the_replay_stays_whole():
    record = record_of(played(10))
    hit, change = next(
        (number, change)
        for number, step in enumerate(record.steps)
        for change in step.view
        if change[0].endswith("active.damage")
    )
    change[1] += 10  # as a release with a faulty card wrote it
    record = read_record(write_record(record))
    assert playable_until(record) == hit - 1
    assert resume(record, hit - 1).step == hit - 1
    with pytest.raises(RecordError, match="corrected"):
        resume(record, hit)
    assert list(frames(record.steps, 0))[-1].view["result"] is not None


def test_a_move_that_is_no_longer_legal_ends_play_before_it():
    record = record_of(played(10))
    record = edited(record, 30, move=replace(record.steps[30].move, name="Withdrawn"))
    assert playable_until(record) == 29


def test_a_done_that_is_no_longer_asked_for_does_not_end_play():
    """Release 0.1.0 wrote: use Grand Tree, choose Gholdengo ex, done, end, end."""
    record = read_record((Path(__file__).parent / "samples/record-1-grand-tree.json").read_bytes())
    assert playable_until(record) == 5
    recording = resume(record)
    assert recording.game.turn == 5
    recording.rewind(recording.undo_to([0]))
    assert (recording.step, recording.game.turn) == (3, 3)
    move(recording, "end")
    assert playable_until(record_of(recording)) == 4


def test_a_pick_that_was_declined_before_it_became_compulsory_does_not_end_play():
    """Release 0.1.0 wrote: play Rare Candy, done, end, end. R92 now makes it evolve."""
    record = read_record((Path(__file__).parent / "samples/record-1-rare-candy.json").read_bytes())
    assert playable_until(record) == 4
    recording = resume(record)
    for game in (recording.game, pickle.loads(pickle.dumps(recording.game))):
        mine = game.view(0)["players"][0]
        assert (game.turn, mine["active"]["card"], mine["discard"]) == (5, DREEPY, [RARE_CANDY])
        assert [event["kind"] for event in game.events(0)].count("turn") == 2
    move(recording, "play Rare Candy")
    assert [option.verb for option in recording.game.decision.options] == ["card"]
    recording.rewind(3)
    move(recording, "end")
    assert playable_until(record_of(recording)) == 4


def test_a_record_cannot_decline_what_the_rules_ask():
    record = record_of(played(10))
    asked = next(n for n, step in enumerate(record.steps[1:], 1) if step.move.purpose == "promote")
    record = edited(record, asked, move=RecordedMove("promote", "done"))
    assert playable_until(record) == asked - 1


def test_other_details_in_events_and_views_do_not_end_play():
    record = record_of(played(10))
    later = [*record.steps[5].view, ["weather", "fine"]]
    events = [*record.steps[5].events, {"kind": "new", "turn": 0, "seat": 0}]
    record = edited(record, 5, view=later, events=events)
    assert playable_until(record) == len(record.steps) - 1


def test_a_card_may_come_to_be_named_by_another_of_its_prints():
    recording = at(hand=[ULTRA_BALL, FIRE, FIRE])
    move(recording, "play Ultra Ball")
    data = write_record(record_of(recording))
    assert b'"SVI 196"' in data
    assert playable_until(read_record(data.replace(b'"SVI 196"', b'"MEG 131"'))) == 1


def test_a_fault_of_todays_engine_ends_play_there_and_is_logged(monkeypatch, caplog):
    record, moves = record_of(played(11, steps=20)), iter([resuming.make] * 7)

    def faulty(*move):
        next(moves, None)(*move)

    monkeypatch.setattr(resuming, "make", faulty)
    assert playable_until(record) == 7
    assert "after step 7" in caplog.text


def test_a_deck_that_is_refused_today_can_still_be_watched():
    record = record_of(played(11, steps=20))
    record = replace(record, start=replace(record.start, decks=(["XYZ 1"] * 60,) * 2))
    assert playable_until(record) is None
    assert len(list(frames(record.steps, 1))) == 21


def test_a_record_for_one_seat_has_its_frames_and_no_start():
    record = record_of(played(12, steps=60))
    own = read_record(write_record(as_seen_by(record, 1)))
    assert (own.start, own.seats) == (None, [1])
    assert list(frames(own.steps, 1)) == list(frames(record.steps, 1))
    assert not any("a" in step.only or (step.seat == 0 and step.move) for step in own.steps)


def test_a_record_for_one_seat_is_the_same_whatever_the_other_saw_alone():
    """R102. Seat 0 looks at its two Prize cards, alike or not, and takes the first."""
    downloads = []
    for second, last in ((FIRE, PSYCHIC), (PSYCHIC, FIRE)):
        mine = {"active": {"card": DREEPY, "attached": [PSYCHIC]}, "hand": ["MEW 158"]}
        mine |= {"prizes": [FIRE, second], "deck": [SKIDDO, SKIDDO, last]}
        theirs = {"active": {"card": SKIDDO, "damage": 50}, "bench": [{"card": SKIDDO}]}
        recording = Recording(Start("1", position={"a": mine, "b": theirs}))
        for text in ("play Daisy's Help", "attack Petty Grudge", "choose Basic Fire Energy"):
            move(recording, text)
        downloads.append(as_seen_by(record_of(recording), 1).steps)
    assert downloads[0] == downloads[1]


def test_a_record_for_one_seat_is_the_same_whatever_the_other_list_holds():
    """R102. Seat 0 benches the game's first Lost Zone card; seat 1 may have one in its deck."""
    comfey, downloads = "LOR 79", []
    for hidden in (comfey, SKIDDO):
        mine = {"active": {"card": DREEPY}, "hand": [comfey]}
        theirs = {"active": {"card": SKIDDO}, "deck": [hidden]}
        recording = Recording(Start("1", position={"a": mine, "b": theirs}))
        move(recording, "play Comfey")
        downloads.append([as_seen_by(record_of(recording), seat).steps for seat in (0, None)])
    assert downloads[0] == downloads[1]


def test_a_position_starts_a_record_and_a_concession_ends_one():
    recording = at(hand=[FIRE])
    move(recording, "attach Basic Fire Energy to active")
    recording.concede(0)
    resumed = resume(read_record(write_record(record_of(recording))))
    assert resumed.game.result == (1, "concession")
    assert recording.undo_to([0]) == 1


def test_a_search_can_be_cancelled_until_the_deck_is_seen():
    recording = at(hand=[ULTRA_BALL, FIRE, PSYCHIC, POTION])
    move(recording, "play Ultra Ball")
    assert (recording.cancel_to(0), recording.cancel_to(1), recording.back_to(0)) == (0, None, None)
    move(recording, "choose Potion")
    assert (recording.cancel_to(0), recording.back_to(0)) == (0, 1)
    move(recording, "choose Basic Fire Energy")
    assert recording.game.decision.shown
    assert (recording.cancel_to(0), recording.back_to(0)) == (None, None)
    assert recording.undo_to([0]) == 0


def test_a_pick_from_the_discard_pile_can_be_cancelled():
    recording = at(hand=["SVI 171"], discard=[FIRE, PSYCHIC, "SVE 1"])
    move(recording, "play Energy Retrieval")
    assert recording.cancel_to(0) == 0


def test_a_retreat_can_be_cancelled_while_its_target_is_chosen():
    bench = [{"card": SKIDDO}, {"card": DREEPY}]
    recording = at(active={"card": DREEPY, "attached": [FIRE]}, bench=bench)
    before = recording.game.position()
    recording.choose([one.verb for one in recording.game.decision.options].index("retreat"))
    recording.rewind(recording.cancel_to(0))
    assert recording.game.position() == before
