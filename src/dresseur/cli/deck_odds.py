"""dresseur deck odds"""

from typing import Annotated

from dresseur.cli.inputs import DECK_SOURCE, playable_deck
from dresseur.cli.reporting import Csv, Details, Html, Reporter
from dresseur.cli.usage import NUMBER, Json, Lang, argument, option
from dresseur.decks.combined_odds import combined_odds
from dresseur.decks.odds import LAST_TURN, deck_odds
from dresseur.decks.questions import read_questions
from dresseur.i18n.messages import Domain
from dresseur.lab.reports.odds import odds_report
from dresseur.lab.study import Entrant

_ = Domain("lab")


def run(
    source: Annotated[str, argument(_("FILE"), DECK_SOURCE)],
    turn: Annotated[
        int,
        option(
            "--turn",
            _("Give the odds of having drawn each card by this turn of yours. By default 3."),
            NUMBER,
            min=1,
            max=LAST_TURN,
        ),
    ] = 3,
    asked: Annotated[
        list[str] | None,
        option(
            "--ask",
            _("A question, in quotes: a Basic and a Supporter by turn 2"),
            _("QUESTION..."),
        ),
    ] = None,
    details: Details = False,
    json: Json = False,
    csv: Csv = False,
    html: Html = None,
    lang: Lang = "en",
) -> None:
    reporter = Reporter(lang, json, csv, html, details)
    deck = playable_deck(source, "open", lang)
    questions = read_questions(asked or (), list(deck), turn)
    answers = [(question, combined_odds(deck, question.wish)) for question in questions]
    name, title, _cards = Entrant.of_deck(deck)
    reporter.put(odds_report(name, title, deck_odds(deck, turn), answers))
