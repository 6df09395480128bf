"""dresseur tune"""

from typing import Annotated

from dresseur.api.card import Card
from dresseur.cli import studying
from dresseur.cli.inputs import BOTS, DECK_SOURCE, Problems
from dresseur.cli.output import CommandError, Output
from dresseur.cli.reporting import Csv, Details, Html, Reporter
from dresseur.cli.studying import (
    MOST_GAMES,
    Against,
    BestOf,
    FieldSource,
    Format,
    Jobs,
    Scheduler,
    Seed,
)
from dresseur.cli.usage import NUMBER, Json, Lang, argument, option
from dresseur.decks.identify import identify
from dresseur.decks.problems import with_print
from dresseur.i18n.messages import Domain
from dresseur.lab.bot_names import DEFAULT_BOT
from dresseur.lab.reports.tuning import tuning_report
from dresseur.lab.tuning import DEFAULT_GAMES, MOST_NAMED, Tuning

_ = Domain("lab")


def run(
    source: Annotated[str, argument(_("DECK"), DECK_SOURCE)],
    field: FieldSource = None,
    against: Against = None,
    named: Annotated[
        list[str] | None,
        option("--try", _("Cards to try too, each named as in a list."), _("CARD...")),
    ] = None,
    games: Annotated[
        int,
        option(
            "--games",
            _("About how many games are played in all. By default {n}.", n=DEFAULT_GAMES),
            NUMBER,
            min=1,
            max=MOST_GAMES,
        ),
    ] = DEFAULT_GAMES,
    bots: Annotated[
        str,
        option(
            "--bots",
            _(
                "Who plays your list, and who the field: {bots}. By default {bot}.",
                bots=BOTS,
                bot=DEFAULT_BOT,
            ),
            "X,Y",
        ),
    ] = DEFAULT_BOT,
    best_of: BestOf = "1",
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    deck_format: Format = "open",
    details: Details = False,
    json: Json = False,
    csv: Csv = False,
    html: Html = None,
    lang: Lang = "en",
) -> int:
    reporter = Reporter(lang, json, csv, html, details)
    names, length = studying.checked_bots(bots), studying.match_length(best_of)
    if len(named or ()) > MOST_NAMED:
        raise CommandError(_("The option --try takes at most {n} cards.", n=MOST_NAMED))
    cards = [_card(words, lang) for words in named or ()]
    if field is None and not against:
        field = "standard"
    (entrant,), opponents = studying.lists_and_field([source], field, against, deck_format, lang)
    study = Tuning(
        entrant,
        opponents,
        games,
        names,
        studying.seed_or_new(seed),
        length,
        cards,
        deck_format.lower(),
    )
    for card in cards:
        if problems := study.options.obstacles(card):
            refusal = _("One more {card} is not allowed. With it:", card=with_print(card))
            raise CommandError(Problems(refusal, problems))
    code = studying.play(study, jobs, scheduler, lang)
    reporter.put(tuning_report(study))
    return code


def _card(words: str, lang: str) -> Card:
    identity = identify(" ".join(words[:200].split()) or "?")
    if identity.card is None:
        raise CommandError(
            Problems(_("The option --try takes cards:"), filter(None, [identity.problem]))
        )
    if identity.problem is not None:
        Output(lang, errors=True).say(identity.problem.text(lang), "yellow")
    return identity.card
