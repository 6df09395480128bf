"""What happened in a study's games: when each list attacked, and what became of its cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, Final

from dresseur.api.card import Card
from dresseur.cards.facts import all_facts
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import Number
from dresseur.lab.intervals import z_for
from dresseur.lab.reports.document import (
    NOTHING,
    RATE_SCALE,
    Bar,
    Row,
    Section,
    card_title,
    figures,
    percent,
    rate_bar,
    shade,
    span,
)
from dresseur.lab.study import Pilot
from dresseur.lab.usage import Scores, Usage
from dresseur.lab.watching import Attack
from dresseur.wording.viewpoint import card_name, part_name

_ = Domain("lab")

_EARLY_TURNS: Final = (1, 2, 3)
_TURN_HEAD: Final = (
    Listed([]),
    _("Mean turn"),
    *(_("By turn {turn}", turn=turn) for turn in _EARLY_TURNS),
    _("At any turn"),
)


def sections(pilots: Mapping[Pilot, Usage]) -> list[Section]:
    played = {pilot: usage for pilot, usage in pilots.items() if usage.games}
    if not played:
        return []
    first = Section(
        _("First attack"),
        _TURN_HEAD,
        [
            Row(
                [pilot.entrant.title, *_turn_cells(usage.first_attack, usage.games)],
                Bar(_by_turn(usage.first_attack, 2) / usage.games),
            )
            for pilot, usage in played.items()
        ],
        _("Only the player's own turns count."),
        RATE_SCALE,
        _("By turn {turn}", turn=2),
    )
    return [first] + [
        section._replace(fold=_("What happened with {deck}", deck=pilot.entrant.title))
        for pilot, usage in played.items()
        for section in (_attacks(usage), _cards(pilot, usage), _luck(pilot, usage))
        if section.rows
    ]


def data(pilots: Mapping[Pilot, Usage]) -> list[dict[str, Any]]:
    return [
        {
            "deck": pilot.entrant.name,
            "games": usage.games,
            "first_attack": _turn_data(usage.first_attack),
            "attacks": [
                {"name": name, "card": all_facts()[card].name, **_turn_data(turns)}
                for (card, name), turns in _ranked(usage)
            ],
            "cards": [_card_data(*entry, usage) for entry in Counter(pilot.entrant.cards).items()],
        }
        for pilot, usage in pilots.items()
    ]


def _attacks(usage: Usage) -> Section:
    rows = []
    for (number, name), turns in _ranked(usage):
        card = all_facts()[number]
        title = Listed([part_name(name, card), " (", card_name(card), ")"], "")
        rows.append(
            Row([title, *_turn_cells(turns, usage.games)], Bar(turns.total() / usage.games))
        )
    about = _("The turn when each attack is first used, copied ones included.")
    return Section(_("Attacks"), _TURN_HEAD, rows, about, RATE_SCALE, _TURN_HEAD[-1])


def _cards(pilot: Pilot, usage: Usage) -> Section:
    copies = Counter(pilot.entrant.cards)
    rows = []
    for card, count in copies.items():
        number = card.facts.number
        played, when_drawn = usage.played[number] / usage.games, usage.played_when_drawn(number)
        shares = (played, when_drawn, usage.dead_when_held(number))
        cells = [card_title(card, copies), Number(count), *map(percent, shares)]
        rows.append(Row(cells, Bar(played)))
    head = [Listed([]), _("Copies"), _("Played"), _("Played if drawn"), _("Dead in hand")]
    about = _(
        "“Played” is a share of the games. “Dead in hand” is a share of the turns begun with the "
        "card: it stayed there, and could never be played."
    )
    return Section(_("Use of each card"), head, rows, about, RATE_SCALE, head[2])


def _luck(pilot: Pilot, usage: Usage) -> Section:
    copies = Counter(pilot.entrant.cards)
    overall, z = usage.points / usage.games, z_for(2 * len(copies))
    rows = []
    for card in copies:
        cells, shades = [card_title(card, copies)], [0]
        for scores in (usage.opening, usage.prized):
            rate = scores.rate(card.facts.number)
            cells += [percent(rate.value), span(*map(percent, rate[1:]))] if rate else 2 * [NOTHING]
            shades += [shade(scores.rate(card.facts.number, z), overall), 0]
        rows.append(Row(cells, rate_bar(usage.opening.rate(card.facts.number)), shades))
    opening, interval = _("Opening hand"), _("95% interval")
    about = _(
        "The win rate when a copy starts there, against {rate} in all games, unweighted. Colour "
        "marks the gaps that are clear even among so many.",
        rate=percent(overall),
    )
    head = [Listed([]), opening, interval, _("Prized"), interval]
    return Section(_("In the opening hand, or prized"), head, rows, about, RATE_SCALE, opening)


def _ranked(usage: Usage) -> list[tuple[Attack, Counter[int]]]:
    return sorted(usage.attacks.items(), key=lambda item: (-item[1].total(), item[0]))


def _by_turn(turns: Counter[int], last: int) -> int:
    return sum(games for turn, games in turns.items() if turn <= last)


def _mean(turns: Counter[int]) -> float | None:
    total = sum(turn * games for turn, games in turns.items())
    return round(total / turns.total(), 3) if turns else None


def _turn_cells(turns: Counter[int], games: int) -> list[Text]:
    mean = _mean(turns)
    counts = [*(_by_turn(turns, last) for last in _EARLY_TURNS), turns.total()]
    return [NOTHING if mean is None else Number(mean, 1), *(percent(n / games) for n in counts)]


def _turn_data(turns: Counter[int]) -> dict[str, Any]:
    by_turn = {str(turn): turns[turn] for turn in sorted(turns)}
    return {"games": turns.total(), "mean_turn": _mean(turns), "turns": by_turn}


def _card_data(card: Card, copies: int, usage: Usage) -> dict[str, Any]:
    number = card.facts.number

    def share(part: Counter[int], whole: int) -> float | None:
        return round(part[number] / whole, 6) if whole else None

    def rate(scores: Scores) -> dict[str, Any]:
        return {"games": scores.games(number), **figures(scores.rate(number))}

    return {
        "id": card.id,
        "name": card.name,
        "copies": copies,
        "drawn": share(usage.drawn, usage.games),
        "played": share(usage.played, usage.games),
        "dead": share(usage.dead, usage.held[number]),
        "opening": rate(usage.opening),
        "prized": rate(usage.prized),
    }
