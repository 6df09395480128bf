"""What each move gave up against the best one.

All moves are screened on a few deals, the doubtful ones on more, and those that still look wrong
are measured on fresh deals, further ahead, so that picking a rival does not flatter it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from dresseur.bots.network.instinct import is_open, think
from dresseur.bots.network.network import Network
from dresseur.engine import options as o
from dresseur.review.dilemma import Dilemma, Plan
from dresseur.review.readings import Choice, namesakes, other_readings
from dresseur.review.rollouts import (
    FAR,
    MIDWAY,
    NEAR,
    Chances,
    Gap,
    Horizon,
    Trial,
    gap_between,
    tried,
)
from dresseur.review.timeline import Timeline
from dresseur.review.wins import sure_win

RIVALS: Final = 3
WIDEST_GAP: Final = 6  # in logits, behind the move that was played
SURPRISING_GAP: Final = 2  # in logits, behind the network's favourite
SCREENING: Final = range(3)
SECOND_LOOK: Final = range(3, 13)
MEASURING: Final = range(100, 124)
MEASURING_MORE: Final = range(124, 164)
SUSPECT: Final = 0.02
LEAST_MISTAKE: Final = 0.07
ERRORS_TO_BE_SURE: Final = 2.5
READINGS_MEASURED: Final = 3
_NEWS: Final = frozenset(("coin", "draw", "look", "search", "prize"))
_SHOWN_NOTHING: Final = ("prize", "order")  # choices that no line can tell apart


class MoveVerdict(NamedTuple):
    """`better` against `played`, at its best, in the move of this step."""

    step: int
    played: Plan
    better: Plan
    loss: Gap
    missed_win: bool = False

    @property
    def is_mistake(self) -> bool:
        clear = self.loss.mean >= max(LEAST_MISTAKE, ERRORS_TO_BE_SURE * self.loss.error)
        return self.missed_win or clear


class _Case(NamedTuple):
    step: int
    dilemma: Dilemma
    played: list[Plan]  # ways to go on from the move that was played
    rivals: list[Plan]
    is_surprising: bool  # the network much prefers the first rival, which a few deals may wrong


def verdicts(network: Network, timeline: Timeline, turns: Sequence[list[int]]) -> list[MoveVerdict]:
    """One for each move of these turns that had a rival worth measuring."""
    found: list[MoveVerdict] = []
    steps: list[int] = []
    for turn in turns:
        missed = _missed_win(network, timeline, turn)
        mover = timeline.states[turn[0] - 1].seat
        if missed:
            found.append(missed)
        # Nothing that a player does before a win, taken or still at hand, has cost anything.
        won = timeline.states[turn[-1]].is_won_by(mover)
        until = missed.step if missed else turn[-1] if won else 0
        steps += [s for s in turn if s > until or timeline.states[s - 1].chooser != mover]
    cases = _screened(network, timeline, _cases(network, timeline, steps))
    suspects = [
        *_looked_at_again(network, [case for case in cases if not case.is_surprising], NEAR),
        *_looked_at_again(network, [case for case in cases if case.is_surprising], MIDWAY),
    ]
    found += _measured(network, suspects)
    if timeline.imported and any(verdict.is_mistake for verdict in found):
        readings = other_readings(timeline)
        found = [
            one
            for one in found
            if not one.is_mistake or _holds(network, timeline, one, readings.get(one.step, []))
        ]
    return sorted(found)


def _holds(
    network: Network, timeline: Timeline, verdict: MoveVerdict, readings: list[Choice]
) -> bool:
    """Whether a mistake is still one, whichever of its namesakes the log means by a Pokémon."""
    saved = timeline.dilemma(verdict.step)
    trials = []
    for _step, state, played in readings:
        dilemma = saved._replace(state=state)
        better = [i for i in namesakes(state, saved.state, verdict.better[0].code) if i != played]
        if not better:
            return False
        trials.append(Trial(dilemma, [(dilemma.move(i),) for i in (played, *better)], MEASURING))
    return all(_still_loses(network, trial, verdict) for trial in trials[:READINGS_MEASURED])


def _still_loses(network: Network, trial: Trial, verdict: MoveVerdict) -> bool:
    played = trial.plans[0]
    if verdict.missed_win:
        win = sure_win(trial.dilemma, played)
        return win is not None and win[:1] != played
    ((own, *better),) = tried(network, [trial], FAR)
    losses = (gap_between(chances, own) for chances in better)
    return any(loss.mean + loss.error >= LEAST_MISTAKE for loss in losses)


def _cases(network: Network, timeline: Timeline, steps: list[int]) -> list[_Case]:
    steps = [step for step in steps if _is_a_choice(timeline, step)]
    if not steps:
        return []
    thought = think(network, [timeline.states[step - 1] for step in steps])
    cases = []
    for step, scores, advice in zip(steps, thought.scores, thought.advice.tolist(), strict=True):
        dilemma, played = timeline.dilemma(step), timeline.choices[step]
        assert played is not None
        if dilemma.rests_on_a_guess(played):
            continue
        options = dilemma.state.options
        known = [
            index
            for index in np.argsort(-scores[: len(options)], kind="stable").tolist()
            if index != played and not dilemma.rests_on_a_guess(index)
        ]
        likely = [index for index in known[:RIVALS] if scores[played] - scores[index] < WIDEST_GAP]
        rivals = dict.fromkeys([*likely, *([advice] if advice in known else [])])
        if rivals:
            plans: list[Plan] = [(dilemma.move(index),) for index in rivals]
            is_surprising = scores[known[0]] - scores[played] > SURPRISING_GAP
            cases.append(_Case(step, dilemma, [(dilemma.move(played),)], plans, is_surprising))
    return cases


def _is_a_choice(timeline: Timeline, step: int) -> bool:
    state = timeline.states[step - 1]
    if timeline.choices[step] is None or not is_open(state) or state.purpose in _SHOWN_NOTHING:
        return False
    # A log does not say which cards the opponent could choose from, nor who chose to start.
    if timeline.imported and state.chooser == 1:
        return state.turn > 0 and not any(o.verb_of(code) == o.CARD for code in state.options)
    return True


def _try(network: Network, cases: list[_Case], deals: range, horizon: Horizon) -> list[Chances]:
    trials = [Trial(case.dilemma, case.played + case.rivals, deals) for case in cases]
    return tried(network, trials, horizon)


def _screened(network: Network, timeline: Timeline, cases: list[_Case]) -> list[_Case]:
    """Keeps the two best rivals that lead. The move played gets every excuse: what its player
    went on to do, and each of those rivals played after it.
    """
    kept = []
    for case, table in zip(cases, _try(network, cases, SCREENING, NEAR), strict=True):
        leads = table[1:].mean(axis=1) - table[0].mean()
        best = np.argsort(-leads, kind="stable")[:2].tolist()
        suspects = [index for index in best if leads[index] > SUSPECT]
        if case.is_surprising and 0 not in suspects and (table[1] != table[0]).any():
            suspects = [*suspects[:1], 0]
        if rivals := [case.rivals[index] for index in suspects]:
            (move,) = case.played
            goes_on = o.verb_of(move[0].code) not in (o.ATTACK, o.END)
            later = [move + rival for rival in rivals if goes_on]
            ways = dict.fromkeys([move, timeline.plan(case.step), *later])
            kept.append(case._replace(played=list(ways), rivals=rivals))
    return kept


def _looked_at_again(network: Network, cases: list[_Case], horizon: Horizon) -> list[_Case]:
    kept = []
    for case, table in zip(cases, _try(network, cases, SECOND_LOOK, horizon), strict=True):
        means, ways = table.mean(axis=1), len(case.played)
        played, rival = int(means[:ways].argmax()), int(means[ways:].argmax())
        lead = gap_between(table[ways + rival], table[played])
        bar = SUSPECT - lead.error if case.is_surprising else max(SUSPECT, lead.error / 2)
        if lead.mean > bar:
            kept.append(case._replace(played=[case.played[played]], rivals=[case.rivals[rival]]))
    return kept


def _measured(network: Network, cases: list[_Case]) -> list[MoveVerdict]:
    def measure(some: list[_Case], deals: range) -> dict[int, Chances]:
        trials = [Trial(case.dilemma, case.rivals + case.played, deals) for case in some]
        return dict(zip((case.step for case in some), tried(network, trials, FAR), strict=True))

    def is_open_question(case: _Case) -> bool:
        loss = gap_between(*tables[case.step])
        return loss.mean + loss.error > LEAST_MISTAKE and loss.mean < 5 * loss.error

    tables = measure(cases, MEASURING)
    for step, more in measure(list(filter(is_open_question, cases)), MEASURING_MORE).items():
        tables[step] = np.hstack([tables[step], more])
    return [
        MoveVerdict(case.step, case.played[0], case.rivals[0], gap_between(*tables[case.step]))
        for case in cases
    ]


def _missed_win(network: Network, timeline: Timeline, turn: list[int]) -> MoveVerdict | None:
    """At the last move before which the win was still there."""
    seat, end = timeline.states[turn[0] - 1].seat, timeline.states[turn[-1]]
    own = [step for step in turn if timeline.states[step - 1].chooser == seat]
    if not own or end.is_won_by(seat):
        return None
    # A win appears only when the turn starts or something comes to light.
    news = [own[0], *(step for step in own[1:] if _follows_news(timeline, step))]
    first = next((step for step in reversed(news) if sure_win(timeline.dilemma(step))), None)
    if first is None:
        return None
    is_unfinished = not end.over and end.turn == timeline.states[turn[0] - 1].turn
    if is_unfinished and end.chooser == seat and sure_win(timeline.dilemma(turn[-1] + 1)):
        return None
    for step in reversed(own[own.index(first) :]):
        dilemma = timeline.dilemma(step)
        if win := sure_win(dilemma, timeline.plan(step)):
            return _win_given_up(network, timeline, step, win)
    return None


def _follows_news(timeline: Timeline, step: int) -> bool:
    if timeline.states[step - 1].purpose != "main":
        return False
    for earlier in range(step - 1, 0, -1):
        if timeline.shows(earlier, _NEWS):
            return True
        if timeline.states[earlier - 1].purpose == "main":
            break
    return False


def _win_given_up(network: Network, timeline: Timeline, step: int, win: Plan) -> MoveVerdict | None:
    played = timeline.plan(step)
    if not played:
        conceded = timeline.record.steps[step].seat == timeline.states[step - 1].chooser
        return MoveVerdict(step, played, win, Gap(1, 0), missed_win=True) if conceded else None
    if played[0] == win[0]:
        return None  # the win was still there, and the opponent's choice or the record ended it
    (table,) = tried(network, [Trial(timeline.dilemma(step), [played], MEASURING)], MIDWAY)
    loss = gap_between(np.ones_like(table[0]), table[0])
    return MoveVerdict(step, played, win, loss, missed_win=True)
