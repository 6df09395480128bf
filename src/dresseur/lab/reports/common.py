"""What the reports of all studies say: who played, how much, and what went wrong."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AllOf, Number
from dresseur.lab.gauntlet import Gauntlet
from dresseur.lab.reports import happenings, trust
from dresseur.lab.reports.document import Report, Section, percent
from dresseur.lab.study import Study

_ = Domain("lab")

BOT_PLAY: Final = _("This measures how these bots play these lists, not how people do.")
NO_GAME: Final = _("No game was finished.")
RATE: Final = _("Win rate")
INTERVAL: Final = _("95% interval")
_MATCHES: Final = _(
    "A match is the best of three games, and the loser of one chooses who starts the next. Ways "
    "of winning, turns and the figures of cards are those of single games. Going first or second "
    "is about a match's first game."
)
_FAILURES_SHOWN: Final = 5


def report(
    study: Study,
    title: Text,
    verdict: Text,
    sections: list[Section],
    data: dict[str, Any],
    records: list[dict[str, Any]],
    warnings: Sequence[Text] = (),
    *,
    about_lists: bool = True,
) -> Report:
    """Adds to a study's own findings what happened in its games, and how far to trust them."""
    pilots = {pilot: usage for pilot, usage in study.usage.items() if not pilot.in_field}
    data = data | _data(study) | trust.data(study)
    if about_lists:
        sections = sections + happenings.sections(pilots)
        data["happenings"] = happenings.data(pilots)
    return Report(
        title,
        verdict,
        sections,
        [*_warnings(study), *trust.warnings(study), *warnings],
        [*_notes(study), *trust.accuracies(study)],
        data,
        records,
    )


def left_out(study: Gauntlet, unmet: Sequence[int]) -> list[Text]:
    """The warning for the opponents in these places, unless no game at all was played."""
    if not 0 < len(unmet) < len(study.opponents):
        return []
    decks = Listed(study.opponents[place].title for place in unmet)
    return [_("Left out of the field, for lack of games: {decks}.", decks=decks)]


def field_data(study: Gauntlet) -> list[dict[str, Any]]:
    weighed = zip(study.opponents, study.weights, strict=True)
    return [{"deck": deck.name, "weight": round(weight, 6)} for deck, weight in weighed]


def too_close(best: Text, rate: Text, rivals: Sequence[Text]) -> Text:
    return _(
        "Too close to tell: {best} wins {rate}, and is not clearly ahead of {others}.",
        best=best,
        rate=rate,
        others=AllOf(rivals),
    )


def counted(study: Study) -> Text:
    return _("Games") if study.best_of == 1 else _("Matches")


def _notes(study: Study) -> list[Text]:
    ties = sum(contest.tally.results()[2] for contest in study.contests)
    totals = _(
        "{counted}: {games}. Ties: {ties}. Failed: {errors}. Bots: {bots}. Seed: {seed}.",
        counted=counted(study),
        games=Number(study.games),
        ties=Number(ties),
        errors=Number(study.errors),
        bots=Listed(study.bots),
        seed=study.seed,
    )
    return [totals, *([_MATCHES] if study.best_of > 1 else []), BOT_PLAY]


def _warnings(study: Study) -> list[Text]:
    found: list[Text] = []
    if study.games < study.planned:
        found.append(
            _(
                "Stopped early. {counted} played: {games} of {planned}.",
                counted=counted(study),
                games=Number(study.games),
                planned=Number(study.planned),
            )
        )
    if study.errors:
        share = percent(study.errors / study.games)
        failed = _("{share} of the games failed, and enter no rate.", share=share)
        matches = _("{share} of the matches failed, and enter no rate.", share=share)
        found.append(failed if study.best_of == 1 else matches)
    for contest, outcome in list(study.failures())[:_FAILURES_SHOWN]:
        a, b = (entrant.title for entrant in contest.entrants)
        if contest.entrants[0] == contest.entrants[1]:  # only their bots tell the seats apart
            a, b = [Listed([a, f"({bot})"], " ") for bot in contest.matchup.bots]
        found.append(
            _(
                "Game {number} of {a} against {b} failed. {error}",
                number=outcome.number,
                a=a,
                b=b,
                error=outcome.error,
            )
        )
    return found


def _data(study: Study) -> dict[str, Any]:
    return {
        "games": study.games,
        "planned": study.planned,
        "errors": study.errors,
        "bots": list(study.bots),
        "seed": study.seed,
        "best_of": study.best_of,
        "failures": [
            {
                "decks": [entrant.name for entrant in contest.entrants],
                "bots": list(contest.matchup.bots),
                "game": one.number,
                "error": one.error,
            }
            for contest, one in study.failures()
        ],
        "note": str(BOT_PLAY),
    }


def common_columns(study: Study) -> dict[str, Any]:
    first, second = study.bots
    return {
        "bot": first,
        "opponent_bot": second,
        "seed": study.seed,
        "note": str(BOT_PLAY),
        "best_of": study.best_of,
    }
