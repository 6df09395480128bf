"""The report of one matchup, or the matrix of several."""

from __future__ import annotations

from collections import Counter
from typing import Any, Final

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import Number
from dresseur.lab.reports import common
from dresseur.lab.reports.common import INTERVAL, RATE
from dresseur.lab.reports.document import (
    NOTHING,
    RATE_SCALE,
    Report,
    Row,
    Section,
    columns,
    figures,
    percent,
    rate_bar,
    rate_cells,
    shade,
)
from dresseur.lab.studies import Simulation
from dresseur.lab.study import Contest
from dresseur.lab.tally import Tally

_ = Domain("lab")

WAYS_TO_WIN: Final = {
    "prizes": _("All Prize cards taken"),
    "no_pokemon": _("No opposing Pokémon left"),
    "deck_out": _("Opposing deck empty"),
    "card": _("A card's effect"),
}
_WINS: Final = _("Wins")
_TIES: Final = _("Ties")
_LOSSES: Final = _("Losses")
_MOST_COLUMNS: Final = 40


def simulation_report(study: Simulation) -> Report:
    records = [_record(study, contest) for contest in study.contests]
    if len(study.entrants) == 2:
        (contest,) = study.contests
        a, b = (entrant.title for entrant in contest.entrants)
        title: Text = _("{a} against {b}", a=a, b=b)
        verdict, sections = _matchup(contest)
        data = _data(contest)
    else:
        title = _("Matchups of {n} decks", n=len(study.entrants))
        verdict, sections = _matrix(study)
        data = _matrix_data(study)
    return common.report(study, title, verdict, sections, data, records)


def _matchup(contest: Contest) -> tuple[Text, list[Section]]:
    tally = contest.tally
    rate = tally.rate()
    if rate is None:
        return common.NO_GAME, []
    a, b = (entrant.title for entrant in contest.entrants)
    share, interval = rate_cells(rate)
    verdict = _(
        "{a} wins {rate} against {b} (95% interval: {interval}).",
        a=a,
        b=b,
        rate=share,
        interval=interval,
    )
    everything = _("All games") if contest.matchup.best_of == 1 else _("All matches")
    starts = {None: everything, 0: _("Going first"), 1: _("Going second")}
    by_start = [
        Row(
            [name, *map(Number, tally.results(first)), *rate_cells(tally.rate(0, first))],
            rate_bar(tally.rate(0, first)),
        )
        for first, name in starts.items()
    ]
    ways = tally.ways(0), tally.ways(1)
    by_way = [
        Row([WAYS_TO_WIN.get(way) or Listed([way]), *(Number(won[way]) for won in ways)])
        for way, _games in (ways[0] + ways[1]).most_common()
    ]
    head = [Listed([]), _WINS, _LOSSES, _TIES, RATE, INTERVAL]
    sections = [Section(_("Results of {deck}", deck=a), head, by_start, scale=RATE_SCALE)]
    if by_way:
        sections.append(Section(_("Ways of winning"), [Listed([]), a, b], by_way))
    return verdict, [*sections, _length(tally)]


def _length(tally: Tally) -> Section:
    lengths = tally.lengths()
    about = _(
        "{mean} turns on average, from {least} to {most}. Both players' turns count.",
        mean=Number(tally.mean_length() or 0, 1),
        least=min(lengths),
        most=max(lengths),
    )
    last = min(lengths) + _MOST_COLUMNS - 1
    counts: Counter[int] = Counter()
    for turns, games in lengths.items():
        counts[min(turns, last)] += games
    histogram = [
        (f"{turns}+" if turns == last < max(lengths) else str(turns), counts[turns])
        for turns in range(min(counts), max(counts) + 1)
    ]
    return Section(_("Length of the games"), about=about, histogram=histogram)


def _matrix(study: Simulation) -> tuple[Text, list[Section]]:
    places = range(len(study.entrants))
    overall = {row: rate for row in places if (rate := study.rate(row))}
    if not overall:
        return common.NO_GAME, []
    ranking = sorted(overall, key=lambda row: -overall[row].value)
    titles = [entrant.title for entrant in study.entrants]
    share, interval = rate_cells(overall[ranking[0]])
    verdict: Text = _(
        "{deck} has the highest win rate: {rate} (95% interval: {interval}).",
        deck=titles[ranking[0]],
        rate=share,
        interval=interval,
    )
    if rivals := [
        titles[row] for row in ranking[1:] if overall[row].high >= overall[ranking[0]].low
    ]:
        verdict = common.too_close(titles[ranking[0]], share, rivals)
    grid = []
    for rank, row in enumerate(ranking, start=1):
        rates = [study.rate(row, column) for column in ranking]
        cells = [percent(rate.value) if rate else NOTHING for rate in rates]
        name = Listed([rank, titles[row]], ". ")
        grid.append(Row([name, *cells], shades=[0, *map(shade, rates)]))
    margin = max(
        max(rate.high - rate.value, rate.value - rate.low)
        for contest in study.contests
        if (rate := contest.tally.rate())
    )
    about = _(
        "The win rate of each row against each column, within {margin} points (95% intervals). "
        "Colour marks the matchups that are clearly uneven.",
        margin=Number(100 * margin, 1),
    )
    totals = [
        Row(
            [
                titles[row],
                Number(sum(sum(study.results(row, other)) for other in places if other != row)),
                *rate_cells(overall[row]),
            ],
            rate_bar(overall[row]),
        )
        for row in ranking
    ]
    ranks = [Listed([]), *(Number(rank + 1) for rank in range(len(ranking)))]
    head = [Listed([]), common.counted(study), RATE, INTERVAL]
    return verdict, [
        Section(_("Against all the others"), head, totals, scale=RATE_SCALE),
        Section(_("Matrix"), ranks, grid, about),
    ]


def _results(tally: Tally, first: int | None = None) -> dict[str, Any]:
    wins, losses, ties = tally.results(first)
    return {"wins": [wins, losses], "ties": ties, **figures(tally.rate(0, first))}


def _data(contest: Contest) -> dict[str, Any]:
    tally = contest.tally
    return {
        "decks": [entrant.name for entrant in contest.entrants],
        "games": tally.games,
        **_results(tally),
        "errors": tally.errors,
        "going_first": _results(tally, 0),
        "going_second": _results(tally, 1),
        "ways": [dict(tally.ways(seat)) for seat in range(2)],
        "mean_turns": _mean_turns(tally),
        "turns": {str(turns): games for turns, games in tally.lengths().items()},
    }


def _mean_turns(tally: Tally) -> float | None:
    mean = tally.mean_length()
    return None if mean is None else round(mean, 3)


def _matrix_data(study: Simulation) -> dict[str, Any]:
    places = range(len(study.entrants))
    return {
        "decks": [entrant.name for entrant in study.entrants],
        "matrix": [[figures(study.rate(r, c))["rate"] for c in places] for r in places],
        "overall": [figures(study.rate(row)) for row in places],
        "matchups": [_data(contest) for contest in study.contests],
        "ties": sum(contest.tally.results()[2] for contest in study.contests),
    }


def _record(study: Simulation, contest: Contest) -> dict[str, Any]:
    tally = contest.tally
    return {
        "deck": contest.entrants[0].name,
        "opponent": contest.entrants[1].name,
        "games": tally.games,
        **dict(zip(("wins", "losses", "ties"), tally.results(), strict=True)),
        "errors": tally.errors,
        **columns(tally.rate()),
        "rate_going_first": figures(tally.rate(0, 0))["rate"],
        "rate_going_second": figures(tally.rate(0, 1))["rate"],
        **{f"wins_by_{way}": tally.ways(0)[way] for way in WAYS_TO_WIN},
        **{f"losses_by_{way}": tally.ways(1)[way] for way in WAYS_TO_WIN},
        "mean_turns": _mean_turns(tally),
        **common.common_columns(study),
    }
