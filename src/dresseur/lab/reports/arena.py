"""The report of a round robin of bots."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import Number
from dresseur.lab.arena import Arena
from dresseur.lab.intervals import Estimate
from dresseur.lab.reports import common
from dresseur.lab.reports.common import INTERVAL, RATE
from dresseur.lab.reports.document import (
    RATE_SCALE,
    Axis,
    Report,
    Row,
    Section,
    columns,
    figures,
    percent,
    rate_bar,
    rate_cells,
    shade,
    span,
)

_ = Domain("lab")

Ratings = dict[int, Estimate]  # by row


def arena_report(study: Arena) -> Report:
    ratings = study.ratings()
    order = sorted(ratings, key=lambda row: -round(ratings[row].value, 6))
    unrated = [row for row in range(len(study.bots)) if row not in ratings]
    pairs = list(combinations(range(len(study.bots)), 2))
    verdict: Text = common.NO_GAME
    sections = []
    if ratings:
        rating, interval = _rating_cells(ratings[order[0]])
        verdict = _(
            "{bot} has the highest rating: {rating} (95% interval: {interval}).",
            bot=study.bots[order[0]],
            rating=rating,
            interval=interval,
        )
        sections = [_ratings(study, ratings, order), _pairs(study, order), _by_deck(study, order)]
    data = {
        "decks": [deck.name for deck in study.decks],
        "ratings": [
            {
                "bot": study.bots[row],
                "rating": _rounded(ratings.get(row))[0],
                "interval": _rounded(ratings[row])[1:] if row in ratings else None,
                "games": sum(study.results(row)),
            }
            for row in order + unrated
        ],
        "pairs": [
            {
                "bots": [study.bots[row] for row in pair],
                **_data(study, *pair),
                "by_deck": [
                    {"deck": deck.name, **_data(study, *pair, place)}
                    for place, deck in enumerate(study.decks)
                ],
            }
            for pair in pairs
        ],
    }
    records = [_record(study, ratings, *pair) for pair in pairs]
    title = _("Arena of {n} bots", n=len(study.bots))
    warnings = [_("{bot} finished no game, and has no rating.", bot=study.bots[n]) for n in unrated]
    return common.report(
        study, title, verdict, sections, data, records, warnings, about_lists=False
    )


def _rounded(rating: Estimate | None) -> list[float | None]:
    return [None] if rating is None else [round(number, 1) + 0.0 for number in rating]


def _rating_cells(rating: Estimate) -> list[Text]:
    value, low, high = (Number(number, signed=True) for number in rating)
    return [value, span(low, high)]


def _ratings(study: Arena, ratings: Ratings, order: Sequence[int]) -> Section:
    axis = Axis(list(ratings.values()), step=50, unit=1)
    rows = [
        Row(
            [
                Listed([study.bots[row]]),
                Number(sum(study.results(row))),
                *_rating_cells(ratings[row]),
            ],
            axis.bar(ratings[row]),
        )
        for row in order
    ]
    about = _("In Elo points, from the mean of these bots. A lead of 100 wins 64% of the games.")
    head = [Listed([]), common.counted(study), _("Rating"), INTERVAL]
    return Section(_("Ratings"), head, rows, about, axis.scale)


def _pairs(study: Arena, order: Sequence[int]) -> Section:
    rows = [
        Row(
            [
                _("{a} against {b}", a=study.bots[row], b=study.bots[column]),
                Number(sum(study.results(row, column))),
                *rate_cells(study.rate(row, column)),
            ],
            rate_bar(study.rate(row, column)),
        )
        for row, column in combinations(order, 2)
    ]
    about = _("Both bots play the same list, and start in turn.")
    head = [Listed([]), common.counted(study), RATE, INTERVAL]
    return Section(_("Each pair"), head, rows, about, RATE_SCALE)


def _by_deck(study: Arena, order: Sequence[int]) -> Section:
    rows = []
    for place, deck in enumerate(study.decks):
        rates = [study.rate(row, None, place) for row in order]
        cells = [percent(rate.value if rate else None) for rate in rates]
        rows.append(Row([deck.title, *cells], shades=[0, *map(shade, rates)]))
    head = [Listed([]), *(Listed([study.bots[row]]) for row in order)]
    return Section(_("By deck"), head, rows, _("The win rate of each bot against all the others."))


def _data(study: Arena, row: int, column: int, deck: int | None = None) -> dict[str, Any]:
    wins, losses, ties = study.results(row, column, deck)
    return {"wins": [wins, losses], "ties": ties, **figures(study.rate(row, column, deck))}


def _record(study: Arena, ratings: Ratings, row: int, column: int) -> dict[str, Any]:
    return {
        "bot": study.bots[row],
        "opponent_bot": study.bots[column],
        **dict(zip(("wins", "losses", "ties"), study.results(row, column), strict=True)),
        **columns(study.rate(row, column)),
        "rating": _rounded(ratings.get(row))[0],
        "opponent_rating": _rounded(ratings.get(column))[0],
        "seed": study.seed,
    }
