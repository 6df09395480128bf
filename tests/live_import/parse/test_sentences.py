"""A sentence for each of Live's templates is read as the right kind, in English and French.

The templates' names are Live's own, as cdierkens/ptcgl-battle-log-parser lists them. Left out are
the five labels of its buttons and settings, which no log holds.
"""

from pathlib import Path

import pytest

from dresseur.live_import.parse.phrases import ENGLISH, FRENCH
from dresseur.live_import.parse.reading import read_logs
from dresseur.live_import.parse.sentences import Cutter
from live_import import logs

TABLE = Path(__file__).with_name("templates.tsv").read_text(encoding="utf-8")
ROWS = [row.split("\t") for row in TABLE.splitlines()[1:]]


@pytest.mark.parametrize(("language", "column"), [(ENGLISH, 2), (FRENCH, 3)], ids=["en", "fr"])
def test_every_template_is_read_alone_and_glued_to_the_next(language, column):
    cutter = Cutter(language, ["Ada", "Bob"])

    def kinds(lines):
        return [sentence.kind or "-" for sentence in cutter.sentences(lines)]

    assert {row[0]: kinds([row[column]]) for row in ROWS} == {
        row[0]: row[1].split() for row in ROWS
    }
    glued = " ".join(row[column] for row in ROWS)
    assert kinds([glued]) == [kind for row in ROWS for kind in row[1].split()]


def test_french_sentences_give_the_facts_of_the_english_ones():
    def facts(log, column):
        rows = [row for row in ROWS if not {"won", "tie", "tiebreak", "deal", "set_up"} & {row[1]}]
        head = log[: log.index("Turn #" if column == 2 else "Tour de")]
        head = head.replace("Zoé", "Ada").replace("Léo", "Bob")
        turn = next(row[column] for row in rows if row[0] == "phase_turn")
        (game,) = read_logs("\n".join([head, turn, *(row[column] for row in rows)]))
        return [[fact._replace(line=0, sentence=0) for fact in move.facts] for move in game.moves]

    def plain(moves):
        return [[f._replace(name="") if f.kind == "damage" else f for f in move] for move in moves]

    assert plain(facts(logs.FRENCH, 3)) == plain(facts(logs.ENGLISH, 2))


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("flipped 3 coins, and 1 landed on heads", ["heads", "tails", "tails"]),
        ("flipped 3 coins, and 1 landed on tails", ["heads", "heads", "tails"]),
        ("flipped a coin and it landed on tails", ["tails"]),
    ],
)
def test_coins_are_counted_by_the_side_that_is_named(line, sides):
    (log,) = read_logs(logs.game("Judge", f"- Ada {line}."))
    assert [fact.name for fact in log.moves[-1].facts if fact.kind == "coin"] == sides
