"""dresseur train"""

import json
from pathlib import Path
from random import Random

import pytest

from dresseur.bots import make_bot
from dresseur.bots.network.weights import SHIPPED, read_weights
from dresseur.cli.main import main
from dresseur.training.curricula import Practice
from dresseur.training.progress import (
    Point,
    Progress,
    learning_curve,
    progress_file,
    saved_progress,
)


def test_the_command_resumes_after_an_interruption_and_writes_a_bot(tmp_path, monkeypatch, capsys):
    out = tmp_path / "mine"
    command = f"train grass --against water --minutes 0.01 --games 4 --json --jobs 1 --out {out}"

    def interrupted(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("dresseur.cli.train.Practice", lambda *given: Practice(*given, games=2))
    with monkeypatch.context() as patch:
        patch.setattr("dresseur.cli.train.measure_gain", interrupted)
        assert main([*command.split(), "--lang", "en"]) == 130
    trained = saved_progress(out).games
    for other in (["--from", str(out)], ["--against", "psychic"]):
        assert main([*command.split(), *other, "--lang", "en"]) == 2
        assert "unfinished training" in " ".join(capsys.readouterr().err.split())
    assert main([*command.split(), "--lang", "en"]) == 0
    printed = capsys.readouterr()
    assert "Resuming" in printed.err
    assert json.loads(printed.out)["games"] == trained > 0
    assert not progress_file(out).exists()
    assert make_bot(out, 0).network.weights.games.sum() > read_weights(SHIPPED).games.sum()
    assert main([*command.split(), "--lang", "en"]) == 2
    assert "already exists" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--out .", "is a folder"),
        ("--out notes.txt", "give --out the name of a new file"),
        ("--out notes.txt/mine", "cannot be written"),
        ("--out water", "A built-in deck or field is called water"),
        ("--out old", "give it to --from"),
        ("--out old --from {here}/old", "another file than --from"),
        ("--out old --from instinct", "give it to --from"),
        ("--out mine --from nowhere", "nowhere cannot be read. There is no such file"),
        ("--out mine --minutes 0,5", "a number from 0.01 to 100000, with a point"),
    ],
)
def test_a_refusal_gives_its_cause_and_touches_no_file(tmp_path, monkeypatch, capsys, words, said):
    files = {"notes.txt": b"mine", "old": SHIPPED.read_bytes()}
    monkeypatch.chdir(tmp_path)
    for name, data in files.items():
        Path(name).write_bytes(data)
    given = [word.format(here=tmp_path) for word in words.split()]
    assert main(["train", "grass", "--lang", "en", *given]) in (1, 2)
    assert said in " ".join(capsys.readouterr().err.split())
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_practice_meets_each_opponent_by_its_weight():
    practice = Practice(["mine"], [("often", 9), ("seldom", 1)], "greedy", games=1000)
    pairs = practice.session(read_weights(SHIPPED), Random(0)).pairs
    assert 870 < pairs.count(("mine", "often")) < 930  # 900, within three standard errors


def test_the_curve_pools_the_games_of_one_round():
    curve = [Point(6, 10, 0.25), Point(6, 10, 0.75), Point(12, 10, 1)]
    assert learning_curve(Progress(curve=curve)) == [Point(6, 20, 0.5), Point(12, 10, 1)]
