"""The turns over which the win chance moved most, and what moved it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE
from dresseur.i18n.messages import Domain, Text
from dresseur.i18n.values import AllOf
from dresseur.records.record import Json
from dresseur.review.findings import Mistake, Said, TurningPoint
from dresseur.review.lines import TurnOutcome, growth_of, outcome_of
from dresseur.review.sentences import deeds_of
from dresseur.review.timeline import Timeline, turn_steps
from dresseur.wording.viewpoint import Sentences

_ = Domain("review")

MOST: Final = 3
LEAST_SWING: Final = 0.12
_LARGE_PART: Final = 0.4
_MOSTLY: Final = 0.6
_CONCEDES: Final = _("This player concedes a game that was not yet lost.")
_LEAVES: Final = _("This player concedes or runs out of time, in a game that was not yet lost.")


def turning_points(
    timeline: Timeline,
    chances: list[float],
    luck: Sequence[list[float]],
    mistakes: list[Mistake],
) -> list[TurningPoint]:
    """A swing with no cause in sight is left out if the turn before or after cancels it."""
    turns = [
        played
        for steps in turn_steps(timeline)
        if (played := [step for step in steps if timeline.choices[step] is not None])
        and timeline.states[played[0] - 1].turn
    ]
    swings = [chances[steps[-1]] - chances[steps[0] - 1] for steps in turns]
    points = []
    for number, (steps, swing) in enumerate(zip(turns, swings, strict=True)):
        if abs(swing) < LEAST_SWING:
            continue
        start, end, gainer = steps[0] - 1, steps[-1], int(swing < 0)
        state = timeline.states[start]
        events = [event for step in steps for event in timeline.record.steps[step].events]
        last = timeline.states[end]
        loses = last.is_won_by(state.seat ^ 1) and last.turn == state.turn
        outcome = outcome_of(events, state.seat, last.is_won_by(state.seat), loses)
        lucky = sum(luck[gainer][step] - luck[gainer ^ 1][step] for step in steps)
        given = sum(one.loss for one in mistakes if one.step in steps and one.seat != gainer)
        cause = _cause(given / abs(swing), lucky / abs(swing))
        beside = swings[max(number - 1, 0) : number + 2]
        is_cancelled = any(-other / swing > _MOSTLY for other in beside)
        if is_cancelled and not (cause or outcome.knocked_out or outcome.wins):
            continue
        if last.over and last.winner == NOWHERE:
            cause = Sentences([_("The game ends in a tie."), cause])
        elif cause is None and gainer != state.seat:
            cause = _("That is less than the position promised.")
        story = Sentences([_deeds(events, state, outcome), cause])
        span = (start, end, state.turn, state.seat, chances[start], chances[end])
        points.append(TurningPoint(*span, Said.of(story)))
    points += _early_concession(timeline, chances)
    largest = sorted(points, key=lambda point: -abs(point.after - point.before))[:MOST]
    return sorted(largest, key=lambda point: point.step)


def _early_concession(timeline: Timeline, chances: list[float]) -> list[TurningPoint]:
    end = timeline.last
    if timeline.states[end].reason != "concession":
        return []
    state, before, after = timeline.states[end], chances[end - 1], chances[end]
    if not state.turn or abs(after - before) < LEAST_SWING:
        return []
    story = Said.of(_LEAVES if timeline.imported else _CONCEDES)
    return [TurningPoint(end - 1, end, state.turn, state.winner ^ 1, before, after, story)]


def _cause(by_mistake: float, by_luck: float) -> Text | None:
    if by_mistake >= _LARGE_PART:
        return _("A mistake explains much of the swing.")
    return _("Draws or coins explain much of the swing.") if by_luck >= _LARGE_PART else None


def _deeds(events: list[Json], start: State, outcome: TurnOutcome) -> Text:
    growth = growth_of(events, start.seat)
    built: dict[str, Text] = {
        "bench": _("benches {n} Pokémon", n=growth["bench"]),
        "evolve": _("evolves {n} Pokémon", n=growth["evolve"]),
    }
    deeds = [] if outcome.knocked_out else [words for kind, words in built.items() if growth[kind]]
    # The first turn seldom may attack.
    if start.turn > 1 or outcome.attack or outcome.loses or not deeds:
        deeds.append(deeds_of(outcome))
    return _("This turn {deeds}.", deeds=AllOf(deeds))
