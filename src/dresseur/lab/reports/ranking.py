"""The report of several lists against a field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AllOf, Number
from dresseur.lab.ranking import Ranking, Standing
from dresseur.lab.reports import common
from dresseur.lab.reports.common import INTERVAL, RATE
from dresseur.lab.reports.document import (
    RATE_SCALE,
    Axis,
    Report,
    Row,
    Section,
    card_title,
    columns,
    figures,
    gap_cells,
    percent,
    rate_bar,
    rate_cells,
)

_ = Domain("lab")


def ranking_report(study: Ranking) -> Report:
    standings, winner = study.standings(), study.winner
    leader = standings[0]
    places = range(len(study.opponents))
    sections = [_table(study, standings), _gaps(standings), _by_opponent(study, standings)]
    data = {
        "lists": [one.name for one in study.lists],
        "verdict": "too_close" if winner is None else "winner",
        "winner": None if winner is None else winner.name,
        "ranking": [_data(study, rank, one) for rank, one in enumerate(standings, start=1)],
        "field": common.field_data(study),
    }
    return common.report(
        study,
        _("Ranking of {n} lists", n=len(standings)),
        _verdict(standings),
        [*(sections if leader.rate else ()), _differences(standings)],
        data,
        [_record(study, rank, one) for rank, one in enumerate(standings, start=1)],
        common.left_out(study, [n for n in places if not study.rate_of(leader.runner, n)]),
    )


def _verdict(standings: Sequence[Standing]) -> Text:
    leader, *others = standings
    if leader.rate is None:
        return common.NO_GAME
    best, (rate, interval) = leader.runner.entrant.title, rate_cells(leader.rate)
    if rivals := [one.runner.entrant.title for one in others if not one.beaten]:
        return common.too_close(best, rate, rivals)
    return _(
        "{best} does better than each other list, and wins {rate} (95% interval: {interval}).",
        best=best,
        rate=rate,
        interval=interval,
    )


def _table(study: Ranking, standings: Sequence[Standing]) -> Section:
    rows = [
        Row(
            [_ranked(rank, one), Number(one.runner.games), *rate_cells(one.rate)],
            rate_bar(one.rate),
        )
        for rank, one in enumerate(standings, start=1)
    ]
    about: list[Text] = [_("The intervals are widened, so that they hold all together.")]
    if dropped := [one.runner.entrant.title for one in standings if one.dropped]:
        about.append(_("Stopped early, for being clearly beaten: {lists}.", lists=AllOf(dropped)))
    head = [Listed([]), common.counted(study), RATE, INTERVAL]
    return Section(_("Against the field"), head, rows, Listed(about, " "), RATE_SCALE)


def _gaps(standings: Sequence[Standing]) -> Section:
    axis = Axis(one.gap for one in standings)
    rows = [
        Row([_ranked(rank, one), *gap_cells(one.gap)], axis.bar(one.gap))
        for rank, one in enumerate(standings[1:], start=2)
    ]
    about = [_("In points of win rate, on the seeds that both lists played.")]
    if any(one.dropped and one.gap and one.gap.high >= 0 for one in standings):
        about.append(
            _("A list may have been stopped early because one other than the first did better.")
        )
    return Section(
        _("Compared with {deck}", deck=standings[0].runner.entrant.title),
        [Listed([]), _("Points"), INTERVAL],
        rows,
        Listed(about, " "),
        axis.scale,
    )


def _by_opponent(study: Ranking, standings: Sequence[Standing]) -> Section:
    rows = []
    for place, opponent in enumerate(study.opponents):
        rates = (study.rate_of(one.runner, place) for one in standings)
        cells = [percent(rate.value if rate else None) for rate in rates]
        rows.append(Row([opponent.title, percent(study.weights[place]), *cells]))
    about = _("The win rate of each list, by its rank. These rest on few games each.")
    return Section(_("By opponent"), [Listed([]), _("Weight"), *_ranks(standings)], rows, about)


def _differences(standings: Sequence[Standing]) -> Section:
    lists = [Counter(one.runner.entrant.cards) for one in standings]
    cards = dict.fromkeys(card for one in lists for card in one)
    rows = [
        Row([card_title(card, cards), *(Number(one[card]) for one in lists)])
        for card in cards
        if len({one[card] for one in lists}) > 1
    ]
    title = _("What differs")
    if not rows:
        return Section(title, about=_("The lists hold the same cards."))
    different_decks = len(rows) > len(lists[0])
    fold = _("The cards of each list") if different_decks else None
    return Section(title, [Listed([]), *_ranks(standings)], rows, fold=fold)


def _ranked(rank: int, standing: Standing) -> Text:
    return Listed([rank, standing.runner.entrant.title], ". ")


def _ranks(standings: Sequence[Standing]) -> list[Text]:
    return [Number(rank + 1) for rank in range(len(standings))]


def _data(study: Ranking, rank: int, standing: Standing) -> dict[str, Any]:
    runner = standing.runner
    gap = figures(standing.gap, "difference", -1)
    return {
        "rank": rank,
        "list": runner.entrant.name,
        "games": runner.games,
        **figures(standing.rate),
        "difference": gap["difference"] if rank > 1 else 0,
        "difference_interval": gap["interval"] if rank > 1 else [0, 0],
        "beaten": standing.beaten,
        "dropped": standing.dropped,
        "rates": [figures(study.rate_of(runner, n))["rate"] for n in range(len(study.opponents))],
    }


def _record(study: Ranking, rank: int, standing: Standing) -> dict[str, Any]:
    found = _data(study, rank, standing)
    low, high = found["difference_interval"]
    return {
        **{key: found[key] for key in ("rank", "list", "games")},
        **columns(standing.rate),
        "difference": found["difference"],
        "difference_low": low,
        "difference_high": high,
        "beaten": standing.beaten,
        "dropped": standing.dropped,
        **common.common_columns(study),
    }
