"""A visitor's saved reports, with the games that each offers to replay."""

from typing import Final, NamedTuple

import msgspec

from dresseur import Card
from dresseur.i18n.messages import Bilingual, Domain, Text
from dresseur.lab.games import Matchup, Outcome, new_game
from dresseur.lab.reports.document import Report
from dresseur.lab.reports.saving import read_report, write_report
from dresseur.lab.study import Contest, Entrant
from dresseur.lab.tally import Tally
from dresseur.records.documents import Document, list_documents
from dresseur.records.from_lab import record_of
from dresseur.records.record import Record
from dresseur.web.server.refusals import RefusedError
from dresseur.web.server.storage import Storage

_ = Domain("web_lab")

MOST_REPORTS: Final = 200  # for one visitor
_DAMAGED: Final = _("This report is damaged.")


class SavedPhrase(NamedTuple):
    en: str
    fr: str

    @staticmethod
    def of(text: Text) -> "SavedPhrase":
        return SavedPhrase(text.text("en"), text.text("fr"))

    def text(self, lang: str) -> str:
        return Bilingual(*self).text(lang)


class Heading(NamedTuple):
    title: SavedPhrase
    verdict: SavedPhrase


class Sample(msgspec.Struct):
    """Far smaller than its record, which is made only if the game is opened."""

    matchup: SavedPhrase
    label: SavedPhrase
    names: list[str]
    decks: tuple[list[str], list[str]]
    bots: tuple[str, str]
    seed: int
    number: int
    leg: int
    first: int
    choices: tuple[int, ...]
    ending: tuple[int | None, str, int] | None  # the winner, the reason and the turn, or a failure


class _Body(msgspec.Struct):
    report: msgspec.Raw
    samples: list[Sample]


async def check_room_for_report(storage: Storage, visitor: str) -> None:
    if len(await storage(list_documents, visitor, "report")) >= MOST_REPORTS:
        message = _("You have {n} saved reports, the limit. Delete some.", n=MOST_REPORTS)
        raise RefusedError(message, "full", 429)


def as_document(
    report_id: str, visitor: str, report: Report, samples: list[tuple[Contest, Outcome]]
) -> Document:
    heading = Heading(SavedPhrase.of(report.title), SavedPhrase.of(report.verdict))
    body = _Body(msgspec.Raw(write_report(report)), [_sample(*one) for one in samples])
    texts = (msgspec.json.encode(part).decode() for part in (heading, body))
    return Document(report_id, visitor, "report", next(texts), next(texts))


def heading_of(document: Document) -> Heading:
    try:
        return msgspec.json.decode(document.heading, type=Heading)
    except msgspec.DecodeError:
        return Heading(SavedPhrase.of(_DAMAGED), SavedPhrase("", ""))


def contents_of(document: Document) -> tuple[Report, list[Sample]]:
    try:
        body = msgspec.json.decode(document.body, type=_Body)
        return read_report(bytes(body.report)), body.samples
    except (msgspec.DecodeError, ValueError):
        raise RefusedError(_DAMAGED, "record") from None


def record_of_sample(sample: Sample) -> Record:
    deck, other = (tuple(map(Card.find, ids)) for ids in sample.decks)
    matchup = Matchup((deck, other), sample.bots, sample.seed)
    if sample.ending is not None and _ending(matchup, sample) != sample.ending:
        raise RefusedError(_("This game cannot be replayed: a card or a rule has changed since."))
    a, b = (
        Entrant(name, Bilingual(name, name), cards)
        for name, cards in zip(sample.names, matchup.decks, strict=True)
    )
    error = "failed" if sample.ending is None else ""
    outcome = Outcome(
        sample.number, None, "", 0, sample.choices, error, leg=sample.leg, starter=sample.first
    )
    return record_of(Contest((a, b), matchup, Tally()), outcome)


def _ending(matchup: Matchup, sample: Sample) -> tuple[int | None, str, int] | None:
    game = new_game(matchup, sample.number, sample.leg, sample.first)
    for choice in sample.choices:
        if game.over or choice >= len(game.decision.options):
            return None
        game.choose(choice)
    return None if game.result is None else (game.result.winner, game.result.reason, game.turn)


def _sample(contest: Contest, outcome: Outcome) -> Sample:
    a, b = contest.entrants
    deck, other = ([card.id for card in cards] for cards in contest.matchup.decks)
    return Sample(
        SavedPhrase.of(_("{a} against {b}", a=a.title, b=b.title)),
        SavedPhrase.of(_label(contest, outcome)),
        [a.name, b.name],
        (deck, other),
        contest.matchup.bots,
        contest.matchup.seed,
        outcome.number,
        outcome.leg,
        outcome.first,
        outcome.choices,
        None if outcome.error else (outcome.winner, outcome.reason, outcome.turns),
    )


def _label(contest: Contest, outcome: Outcome) -> Text:
    if outcome.error:
        return _("A game that failed")
    if outcome.winner is None:
        return _("A tie")
    return _("{deck} wins", deck=contest.entrants[outcome.winner].title)
