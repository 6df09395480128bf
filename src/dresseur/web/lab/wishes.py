"""From what the Lab page asks for to its work. It can name no module, file or scheduler."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated, Final, Literal, TypeVar

from msgspec import Meta, Struct

from dresseur import Card
from dresseur.decks.combined_odds import combined_odds
from dresseur.decks.fields import HEAVIEST, LIGHTEST
from dresseur.decks.identify import identify
from dresseur.decks.odds import LAST_TURN, deck_odds
from dresseur.decks.problems import DeckError, with_print
from dresseur.decks.questions import Question, read_questions
from dresseur.i18n.messages import Domain, Listed
from dresseur.lab.bot_names import DEFAULT_BOT
from dresseur.lab.gauntlet import WeighedLists
from dresseur.lab.ranking import Ranking
from dresseur.lab.reports.comparison import comparison_report
from dresseur.lab.reports.document import Report
from dresseur.lab.reports.odds import odds_report
from dresseur.lab.reports.ranking import ranking_report
from dresseur.lab.reports.simulation import simulation_report
from dresseur.lab.reports.tuning import tuning_report
from dresseur.lab.studies import Comparison, Simulation
from dresseur.lab.study import Entrant, Study
from dresseur.lab.tuning import MOST_NAMED, Tuning
from dresseur.lab.workers import Workers
from dresseur.web.decks.choosing import DeckChoice
from dresseur.web.lab.jobs import MOST_DECKS, MOST_GAMES, Work
from dresseur.web.lab.saved_fields import chosen_list, opponents_of
from dresseur.web.server.refusals import BAD_MESSAGE, RefusedError, in_words
from dresseur.web.server.storage import Storage

_ = Domain("web_lab")

MOST_SEED: Final = 10**15  # a page's numbers are exact up to here
MOST_QUESTIONS: Final = 10

Kind = TypeVar("Kind", bound=Study)


class Wish(Struct, forbid_unknown_fields=True):
    """What a visitor asks the lab to run.

    The last of the `decks` are opponents, one for each of the `weights`; or there is a `field`.
    `named` holds the cards to try, and `asked` the questions: one a line.
    """

    tool: Literal["sim", "compare", "tune", "odds"]
    decks: Annotated[list[DeckChoice], Meta(min_length=1, max_length=MOST_DECKS)]
    weights: list[Annotated[float, Meta(ge=LIGHTEST, le=HEAVIEST)]] = []
    field: str | None = None
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = 1000
    bot: str = DEFAULT_BOT
    best_of: Literal[1, 3] = 1
    seed: Annotated[int, Meta(ge=0, le=MOST_SEED)] | None = None
    turn: Annotated[int, Meta(ge=1, le=LAST_TURN)] = 3
    named: str = ""
    asked: str = ""

    @property
    def is_whole(self) -> bool:
        lists = len(self.decks) - len(self.weights)
        sources_of_opponents = bool(self.weights) + (self.field is not None)
        return sources_of_opponents == (self.tool in ("compare", "tune")) and (
            lists == 1 if self.tool in ("tune", "odds") else lists > 1
        )


async def work_for(storage: Storage, visitor: str, wish: Wish, bots: Mapping[str, str]) -> Work:
    """`bots` are those on offer, by their names on the page."""
    if not wish.is_whole or wish.bot not in bots:
        raise RefusedError(BAD_MESSAGE, "bad_message")
    decks = [Entrant.of_deck(await chosen_list(storage, visitor, one)) for one in wish.decks]
    split = len(decks) - len(wish.weights)
    field = list(zip(decks[split:], wish.weights, strict=True))
    if wish.field is not None:
        field = await opponents_of(storage, visitor, wish.field)
    return await asyncio.to_thread(_work, wish, decks[:split], field, bots[wish.bot])


def _work(wish: Wish, lists: list[Entrant], field: WeighedLists, bot: str) -> Work:
    seed = secrets.randbelow(10**9) if wish.seed is None else wish.seed
    settings = wish.games, (bot, bot), seed, wish.best_of
    match wish.tool, lists:
        case "odds", _:
            return _odds(lists[0], _questions(wish, lists[0]), wish.turn)
        case "sim", _:
            return _studying(Simulation(lists, *settings), simulation_report)
        case "tune", _:
            tuning = Tuning(lists[0], field, *settings, named=_cards(wish.named))
            _check_named(tuning)
            return _studying(tuning, tuning_report)
        case _, [a, b]:
            return _studying(Comparison((a, b), field, *settings), comparison_report)
    return _studying(Ranking(lists, field, *settings), ranking_report)


def _studying(study: Kind, describe: Callable[[Kind], Report]) -> Work:
    return Work(study.play, lambda: study.planned, partial(describe, study), study.samples)


def _odds(deck: Entrant, questions: Sequence[Question], turn: int) -> Work:
    """A question may take seconds, so it goes to another process."""
    answers: list[tuple[Question, Fraction]] = []

    def play(workers: Workers) -> Iterator[int]:
        found = workers.map(partial(combined_odds, deck.cards), [one.wish for one in questions])
        for answer in zip(questions, found, strict=True):
            answers.append(answer)
            yield len(answers)

    def report() -> Report:
        return odds_report(deck.name, deck.title, deck_odds(deck.cards, turn), answers)

    return Work(play, questions.__len__, report)


def _lines(text: str) -> list[str]:
    return [line for written in text.splitlines() if (line := " ".join(written.split()))]


def _questions(wish: Wish, deck: Entrant) -> list[Question]:
    lines = _lines(wish.asked)
    if len(lines) > MOST_QUESTIONS:
        raise RefusedError(_("Ask at most {n} questions at once.", n=MOST_QUESTIONS))
    try:
        return read_questions(lines, deck.cards, wish.turn)
    except DeckError as error:
        raise RefusedError(in_words(error.problems[0])) from None


def _cards(text: str) -> list[Card]:
    lines = _lines(text)
    if len(lines) > MOST_NAMED:
        raise RefusedError(_("Name at most {n} cards to try.", n=MOST_NAMED))
    identities = [identify(line[:200]) for line in lines]
    if problems := [one.problem for one in identities if one.card is None and one.problem]:
        raise RefusedError(Listed(map(in_words, problems), "\n"), "deck")
    return [one.card for one in identities if one.card is not None]


def _check_named(tuning: Tuning) -> None:
    for card in tuning.options.named:
        if problems := tuning.options.obstacles(card):
            refusal = _("One more {card} is not allowed. With it:", card=with_print(card))
            raise RefusedError(Listed([refusal, *map(in_words, problems)], "\n"), "deck")
