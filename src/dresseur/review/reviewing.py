"""Reviews a whole game, in jobs that any workers can run with the same result."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from dresseur.api.option import describe
from dresseur.bots.heuristics.playouts import position_of
from dresseur.bots.network.instinct import load_network
from dresseur.bots.network.network import Network
from dresseur.i18n.messages import Domain
from dresseur.lab.workers import Workers
from dresseur.records.record import CONCEDE, Record
from dresseur.review.dilemma import Plan
from dresseur.review.findings import Mistake, Play, Review, Said
from dresseur.review.graph import corrected, graph
from dresseur.review.judging import MoveVerdict, verdicts
from dresseur.review.labels import MadeChoice, label
from dresseur.review.lines import typical_line
from dresseur.review.luck import luck_by_step
from dresseur.review.notes import notes_on
from dresseur.review.sentences import reason_for
from dresseur.review.timeline import Script, Timeline, script_of, turn_steps
from dresseur.review.turning_points import turning_points
from dresseur.wording.viewpoint import Sentences

_ = Domain("review")

STEPS_A_JOB: Final = 16


class ReviewProgress(NamedTuple):
    """The graph comes first, long before the rest."""

    chances: list[float]
    turns: list[int]
    done: int
    total: int


class _Job(NamedTuple):
    script: Script
    seed: int
    turns: list[list[int]]


class _Part(NamedTuple):
    mistakes: list[Mistake]
    untold: list[float]  # by seat, the sum of the other losses, of which noise makes some negative


def review_game(
    record: Record,
    seed: int = 0,
    workers: Workers | None = None,
    watch: Callable[[ReviewProgress], None] = lambda progress: None,
) -> Review:
    """Raises RecordError for a record that cannot be played again."""
    workers = workers or Workers()
    script = script_of(record)
    timeline = Timeline(script)
    chances, turns = graph(load_network(), timeline), [state.turn for state in timeline.states]
    jobs = [_Job(script, seed, group) for group in _grouped(turn_steps(timeline))]
    watch(ReviewProgress(chances, turns, 0, len(jobs) + 1))
    parts = []
    for part in workers.map(_judge, jobs):
        parts.append(part)
        watch(ReviewProgress(chances, turns, len(parts), len(jobs) + 1))
    (review,) = workers.map(_conclude, [(_Job(script, seed, []), chances, parts)])
    return review


def _grouped(turns: list[list[int]]) -> Iterator[list[list[int]]]:
    group: list[list[int]] = []
    for turn in turns:
        group.append(turn)
        if sum(map(len, group)) >= STEPS_A_JOB or turn is turns[-1]:
            yield group
            group = []


def _judge(job: _Job) -> _Part:
    """Of a player's mistakes in one turn, only the costliest is told."""
    network, timeline = load_network(), Timeline(job.script, job.seed)
    told: dict[tuple[int, int], Mistake] = {}
    untold = [0.0, 0.0]
    found = verdicts(network, timeline, job.turns)
    for verdict in sorted(found, key=lambda one: (not one.missed_win, -one.loss.mean)):
        state = timeline.states[verdict.step - 1]
        key = (state.turn, state.chooser)
        if verdict.is_mistake and key not in told:
            if mistake := _mistake(network, timeline, verdict):
                told[key] = mistake
        else:
            untold[state.chooser] += verdict.loss.mean
    return _Part(sorted(told.values(), key=lambda mistake: mistake.step), untold)


def _mistake(network: Network, timeline: Timeline, verdict: MoveVerdict) -> Mistake | None:
    """None if the better line is only another order of the moves that were played."""
    step, dilemma = verdict.step, timeline.dilemma(verdict.step)
    state, choice = dilemma.state, timeline.choices[step]
    line = typical_line(network, dilemma, verdict.better)
    if not verdict.missed_win and _alike(line.plan, timeline.plan(step, whole_turn=True)):
        return None
    other = None if verdict.missed_win else typical_line(network, dilemma, verdict.played)
    played = _("Give up") if choice is None else Sentences([label(MadeChoice(state, choice))])
    better = state.options[position_of(state, verdict.better[0].code)]
    return Mistake(
        step,
        state.turn,
        state.chooser,
        CONCEDE if choice is None else str(describe(state, state.options[choice])),
        str(describe(state, better)),
        round(verdict.loss.mean, 4),
        verdict.missed_win,
        Said.of(played),
        [Said.of(move) for move in line.moves],
        Said.of(reason_for(line, other)),
        line.steps,
    )


def _alike(plan: Plan, other: Plan) -> bool:
    return sorted(plan) == sorted(other)


def _conclude(work: tuple[_Job, list[float], list[_Part]]) -> Review:
    job, chances, parts = work
    network, timeline = load_network(), Timeline(job.script, job.seed)
    mistakes = [mistake for part in parts for mistake in part.mistakes]
    chances = corrected(timeline, chances, mistakes)
    luck = [luck_by_step(network, timeline, seat) for seat in (0, 1)]

    def play(seat: int) -> Play:
        told = sum(mistake.loss for mistake in mistakes if mistake.seat == seat)
        untold = sum(part.untold[seat] for part in parts)
        return Play(round(told + max(0.0, untold), 4), round(sum(luck[seat]), 4))

    return Review(
        chances,
        [state.turn for state in timeline.states],
        mistakes,
        turning_points(timeline, chances, luck, mistakes),
        (play(0), play(1)),
        [Said.of(note) for note in notes_on(timeline)],
    )
