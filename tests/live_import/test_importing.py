"""The saved game: watching it, its guesses, and playing on."""

import json
from collections import Counter

import pytest

from dresseur import Card, Deck
from dresseur.cards.facts import all_facts
from dresseur.cli.main import main
from dresseur.live_import.importing import free_of_the_log, import_games, import_log
from dresseur.live_import.log import LogError
from dresseur.live_import.solve.guessing import plausible
from dresseur.records.files import read_record, write_record
from dresseur.records.playback import frames, last_view
from dresseur.records.resuming import playable_until, resume
from dresseur.records.store import Store
from live_import.logs import ENGLISH, FRENCH, changed, line_of


def deck_of(record, seat):
    return Deck(map(Card.find, record.start.position["ab"[seat]]["deck"]))


def names(ids):
    return Counter(Card.find(card).name for card in ids)


@pytest.fixture(scope="module")
def record():
    return import_log(ENGLISH)[0]


def test_the_record_is_the_logs_game_and_survives_a_file(record):
    again = read_record(write_record(record))
    view = last_view(again.steps, 0)
    assert again.start == record.start
    assert [player.name for player in again.players] == ["Ada", "Bob"]
    assert (view["turn"], view["result"]) == (6, {"winner": 0, "reason": "no_pokemon"})
    assert view["players"][0]["active"]["damage"] == 70
    assert playable_until(again) == len(again.steps) - 1


def test_a_concession_ends_the_record():
    view = last_view(import_log(FRENCH)[0].steps, 0)
    assert view["result"] == {"winner": 0, "reason": "concession"}


def test_guesses_complete_legal_lists_around_what_was_shown(record):
    shown = names(card.id for card in deck_of(record, 1)) - names(record.start.imported.guesses[1])
    assert shown["Basic Fighting Energy"] == 2
    assert shown.keys() == {
        *("Judge", "Ultra Ball", "Basic Fighting Energy", "Switch", "Poké Pad", "Air Balloon"),
        *("Budew", "Riolu", "Dunsparce", "Buddy-Buddy Poffin", "Premium Power Pro"),
    }
    assert deck_of(record, 0).check("open").legal
    assert deck_of(record, 1).check("open").legal


@pytest.mark.parametrize("shown", [["SVI 11"], ["SVI 11", "SVE 1"], ["SVI 11", "SVI 176"]])
def test_a_list_that_is_hardly_shown_is_not_filled_with_energy(shown):
    """No Standard tournament list of the reference folder has more than 16 Energy."""
    numbers = Counter(Card.find(name).facts.number for name in shown)
    deck = Deck(Card(all_facts()[number]) for number in (numbers + plausible(numbers)).elements())
    assert deck.check("open").legal
    assert sum(card.facts.kind == "Basic Energy" for card in deck) <= 16


def test_a_given_list_is_used_and_leaves_no_guess(record):
    guessed = set(record.start.imported.guesses[1])
    cards = list(deck_of(record, 1))
    cards[next(n for n, card in enumerate(cards) if card.id in guessed)] = Card.find("SVE 8")
    again, imported = import_log(ENGLISH, [None, Deck(cards)])
    assert (imported.problems, imported.guesses[1]) == ([], [])
    assert deck_of(again, 1) == Deck(cards)


def test_a_list_with_another_print_is_named_as_the_likely_cause(record):
    """Only the Riolu of MEG has Accelerating Stab."""
    other = Card.find("SVI 112")
    cards = [other if card.name == "Riolu" else card for card in deck_of(record, 1)]
    first = import_log(ENGLISH, [None, Deck(cards)]).imported.problems[0]
    assert (first.line, first.blame) == (line_of(ENGLISH, "Accelerating Stab"), "search")
    assert "check their prints" in first.en


def test_a_list_that_was_not_played_is_refused():
    with pytest.raises(LogError, match=r"given for Ada.*too few copies of Dreepy \(line (7|15)\)"):
        import_log(ENGLISH, [Deck.load("grass"), None])


def test_a_game_that_is_not_verified_can_be_watched_to_its_end():
    record, imported = import_log(changed(ENGLISH, "for 70", "for 80"))
    assert [problem.line for problem in imported.problems] == [line_of(ENGLISH, "for 70")]
    assert imported.stops_at is None
    assert last_view(record.steps, 0)["result"]["winner"] == 0


def test_play_goes_on_from_every_turn_with_fresh_chance(record):
    starts = {frame.view["turn"]: frame for frame in reversed(list(frames(record.steps, 0)))}
    for turn in range(1, 7):
        recording = resume(record, starts[turn].step)
        free_of_the_log(recording)
        position = recording.game.position()
        assert recording.game.view(0) == starts[turn].view
        assert not position.get("coins")
        assert not any(
            position[seat].get(key) for seat in "ab" for key in ("shuffles", "at_random")
        )


@pytest.fixture
def command(tmp_path, capsys):
    def run(log, *flags):
        path = tmp_path / "log.txt"
        path.write_text(log, encoding="utf-8")
        code = main(["import", str(path), "--data", str(tmp_path), "--lang", "en", *flags])
        return code, "".join(capsys.readouterr())

    return run


def test_the_command_saves_the_game(command, tmp_path):
    code, out = command(ENGLISH, "--json")
    answer = json.loads(out)
    assert (code, answer["turns"], answer["verified"], answer["problems"]) == (0, 6, True, [])
    store = Store(tmp_path)
    ((_link, saved),) = store.games(store.local_visitor)
    store.close()
    assert (saved.mode, saved.winner) == ("record", 0)


@pytest.mark.parametrize(
    ("old", "new", "blame", "words"),
    [
        ("for 70", "for 80", "rules", "the log and the rules differ"),
        ("Bob ended", "Bob did a little dance.\nBob ended", "text", "cannot read it"),
        ("Knocked Out with no Benched Pokémon. Ada wins.", "", "text", "is missing"),
        ("Dragon Headbutt", "Unprinted Blow", "text", "No Drakloak that Dresseur has can use"),
    ],
)
def test_the_verdict_blames_the_right_thing(command, old, new, blame, words):
    log = changed(ENGLISH, old, new)
    out = " ".join(command(log)[1].split())
    assert words in out
    assert ("rules differ" in out) == (blame == "rules")
    assert json.loads(command(log, "--json")[1])["problems"][0]["blame"] == blame


def test_a_tiebreak_is_saved_as_a_second_game_of_one_prize_card(command, tmp_path, shared):
    log = (shared / "faults" / "logs" / "en-082.txt").read_text(encoding="utf-8")
    code, out = command(log, "--json")
    assert (code, [game["turns"] for game in json.loads(out)["tiebreaks"]]) == (0, [7])
    tie, tiebreak = (last_view(game.record.steps, 0) for game in import_games(log))
    assert (tie["result"]["winner"], tiebreak["result"]["winner"]) == (None, 0)
    assert [len(side["prizes"]) for side in tiebreak["players"]] == [1, 1]
    store = Store(tmp_path)
    assert len(store.games(store.local_visitor)) == 2
    store.close()


def test_the_command_names_the_line_in_french(command):
    code, out = command(changed(FRENCH, "70 dégâts", "90 dégâts"), "--lang", "fr")
    assert code == 1
    assert f"Ligne {line_of(FRENCH, '70 dégâts')}," in out
    assert "Rozbouton subit 70 dégâts" in out


def test_the_command_refuses_what_is_no_log(command):
    code, out = command("x" * 1_000_001)
    assert code == 2
    assert "1 MB" in out
    code, out = command("Allestimento", "--json")
    assert (code, json.loads(out)["verified"]) == (2, False)
