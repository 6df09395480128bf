"""The loop of a training: workers play one round while the learner studies the one before."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

from dresseur.lab.workers import JOBS_AHEAD, WorkerDiedError, Workers
from dresseur.training.curricula import Curriculum
from dresseur.training.experience import pooled
from dresseur.training.learner import Learner, Losses
from dresseur.training.progress import Point, Progress, save
from dresseur.training.self_play import Played, Session, play

FEWEST_SESSIONS = 2
SAVE_SECONDS = 15
SLOWING_SHARE = 0.6  # over this last share of the time, the rate falls
SLOWEST_PACE = 0.08


def train(
    learner: Learner,
    curriculum: Curriculum,
    workers: Workers,
    out: Path,
    progress: Progress,
    seconds: float,
    seed: int,
) -> Iterator[Losses]:
    """Yields after each round, until `progress` reaches `seconds`. It saves as it goes."""
    chance = Random(f"{seed} {progress.rounds}")
    origin = monotonic() - progress.seconds
    saved = monotonic()

    def start_round() -> list[tuple[Session, Any]]:
        weights = learner.averaged()
        count = max(FEWEST_SESSIONS, workers.room() // JOBS_AHEAD)
        sessions = [curriculum.session(weights, chance) for _ in range(count)]
        return [(session, workers.submit(play, session)) for session in sessions]

    coming = start_round()
    while progress.seconds < seconds:
        # The next round is queued first, so that no worker waits for the slowest of this one.
        playing, coming = coming, start_round()
        finished = list(_results(playing, workers))
        if finished:
            left = (1 - progress.seconds / seconds) / SLOWING_SHARE
            experience = pooled([played.experience for _session, played in finished])
            losses = learner.learn(experience, max(SLOWEST_PACE, min(1, left)))
            progress.seconds = monotonic() - origin
            progress.rounds += 1
            for session, played in finished:
                curriculum.note(session, played.scores.tolist())
                _count(session, played, learner, progress)
            if monotonic() - saved > SAVE_SECONDS or progress.seconds >= seconds:
                save(out, learner.averaged(), progress)
                saved = monotonic()
            yield losses


def _results(
    tickets: list[tuple[Session, Any]], workers: Workers
) -> Iterator[tuple[Session, Played]]:
    for session, ticket in tickets:
        with suppress(WorkerDiedError):  # other games will do as well
            yield session, workers.result(ticket)


def _count(session: Session, played: Played, learner: Learner, progress: Progress) -> None:
    progress.games += len(session.pairs)
    progress.decisions += played.decisions
    for pair in session.pairs:
        for cards in pair if session.opponent is None else pair[:1]:
            learner.games[[card.facts.number + 1 for card in cards]] += 1
    if session.on_curve:
        score = float(played.scores.mean())
        progress.curve.append(Point(round(progress.seconds, 1), len(session.pairs), score))
