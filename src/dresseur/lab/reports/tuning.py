"""The report of the swaps that help a list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from dresseur.api.card import Card
from dresseur.decks.deck import Deck
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AllOf, Number
from dresseur.lab.reports import common
from dresseur.lab.reports.document import (
    Axis,
    Report,
    Row,
    Section,
    card_title,
    columns,
    figures,
    gap_cells,
    rate_cells,
)
from dresseur.lab.reports.trust import card_line, untrained_warning
from dresseur.lab.tuning import Finding, Tuning

_ = Domain("lab")


def tuning_report(study: Tuning) -> Report:
    findings = study.findings()
    confirmed = [one for one in findings if one.confirmed]
    doubtful = [one for one in findings if not one.confirmed]
    axis = Axis((one.gain for one in findings), step=0.01)
    sections = []
    if confirmed:
        about = _(
            "In points of win rate, measured on seeds that played no part in choosing them. Each "
            "swap is one alternative: their gains do not add up."
        )
        sections.append(_table(study, _("Swaps that help"), about, confirmed, axis))
    if doubtful:
        about = _("These seemed the best, or were asked for, but fresh seeds showed no clear gain.")
        sections.append(_table(study, _("Not confirmed"), about, doubtful, axis))
    if study.tried:
        sections.append(_search(study))
    data = {
        "deck": study.entrant.name,
        **figures(study.rate()),
        "swaps": [_data(study, one) for one in confirmed],
        "unconfirmed": [_data(study, one) for one in doubtful],
        "tried": len(study.tried),
        "field": common.field_data(study),
    }
    added = [card for one in findings for card in one.swap.added if card not in study.entrant.cards]
    return common.report(
        study,
        _("Tuning of {deck}", deck=study.entrant.title),
        _verdict(study, findings),
        sections,
        data,
        [_record(study, one) for one in findings],
        untrained_warning(study, _("New cards"), study.bots[0], added),
    )


def _verdict(study: Tuning, findings: Sequence[Finding]) -> Text:
    if study.rate() is None:
        return common.NO_GAME
    if not findings or not findings[0].confirmed:
        return _("No swap was shown to help {deck}.", deck=study.entrant.title)
    swap, gain, _games = findings[0]
    gap, interval = gap_cells(gain)
    return _(
        "Replace {old} with {new}: {gap} points (95% interval: {interval}).",
        old=AllOf(_counted(study, swap.removed, "")),
        new=AllOf(_counted(study, swap.added, "")),
        gap=gap,
        interval=interval,
    )


def _table(
    study: Tuning, title: Text, about: Text, findings: Sequence[Finding], axis: Axis
) -> Section:
    rows = []
    for swap, gain, games in findings:
        name = Listed([*_counted(study, swap.removed, "-"), *_counted(study, swap.added, "+")])
        rows.append(Row([name, Number(games), *gap_cells(gain)], axis.bar(gain)))
    head = [Listed([]), common.counted(study), _("Points"), common.INTERVAL]
    return Section(title, head, rows, about, axis.scale)


def _search(study: Tuning) -> Section:
    rate, interval = rate_cells(study.rate())
    removed = sorted({card for swap in study.tried for card in swap.removed}, key=card_line)
    added = sorted({card for swap in study.tried for card in swap.added}, key=card_line)
    about = _(
        "As it is, the list wins {rate} against the field (95% interval: {interval}). Swaps tried: "
        "{n}. They took out {old}. They put in {new}.",
        rate=rate,
        interval=interval,
        n=len(study.tried),
        old=AllOf(_title(study, card) for card in removed),
        new=AllOf(_title(study, card) for card in added),
    )
    return Section(_("The search"), about=about)


def _title(study: Tuning, card: Card) -> Text:
    """A Pokémon from outside is given with its print, as its name may fit several."""
    own = study.entrant.cards
    if card.facts.kind == "Pokemon" and card not in own:
        return Listed([card_title(card, ()), f"({card.id})"], " ")
    return card_title(card, own)


def _counted(study: Tuning, cards: Sequence[Card], sign: str) -> list[Text]:
    return [Listed([f"{sign}{n}", _title(study, card)], " ") for card, n in Counter(cards).items()]


def _data(study: Tuning, finding: Finding) -> dict[str, Any]:
    swap = finding.swap
    return {
        "out": list(map(card_line, swap.removed)),
        "in": list(map(card_line, swap.added)),
        **figures(finding.gain, "gain"),
        "games": finding.games,
        "list": Deck(swap.applied(study.entrant.cards)).to_live(),
    }


def _record(study: Tuning, finding: Finding) -> dict[str, Any]:
    return {
        "deck": study.entrant.name,
        "out": " + ".join(map(card_line, finding.swap.removed)),
        "in": " + ".join(map(card_line, finding.swap.added)),
        "games": finding.games,
        **columns(finding.gain, "gain"),
        "confirmed": finding.confirmed,
        **common.common_columns(study),
    }
