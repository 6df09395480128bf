"""How far a training has come. It is kept beside the weights, so that a killed run resumes."""

from __future__ import annotations

from itertools import chain, groupby
from math import ceil
from pathlib import Path
from statistics import fmean

import msgspec

from dresseur.bots.network.weights import Weights

CURVE_POINTS = 10


class Point(msgspec.Struct):
    """A point of the learning curve: the score of some games against the fixed opponent."""

    seconds: float
    games: int
    score: float


class Progress(msgspec.Struct):
    """`task` tells one training from another that was left unfinished in the same file."""

    task: int = 0
    seconds: float = 0
    rounds: int = 0
    games: int = 0
    decisions: int = 0
    curve: list[Point] = []


def learning_curve(progress: Progress) -> list[Point]:
    """The curve in at most CURVE_POINTS stretches, each pooling its games."""
    moments = [list(points) for _second, points in groupby(progress.curve, _whole_seconds)]
    size = max(1, ceil(len(moments) / CURVE_POINTS))
    stretches = [list(chain(*moments[n : n + size])) for n in range(0, len(moments), size)]
    return [
        Point(points[-1].seconds, sum(p.games for p in points), fmean(p.score for p in points))
        for points in stretches
    ]


def _whole_seconds(point: Point) -> int:
    return round(point.seconds)


def progress_file(out: Path) -> Path:
    return out.with_name(f"{out.name}.progress")


def saved_progress(out: Path) -> Progress | None:
    """That of an unfinished run, if there is one to resume."""
    try:
        progress = msgspec.json.decode(progress_file(out).read_bytes(), type=Progress)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    return progress if out.exists() else None


def save(out: Path, weights: Weights, progress: Progress) -> None:
    _replace(progress_file(out), msgspec.json.encode(progress))
    _replace(out, weights.to_bytes())


def _replace(path: Path, data: bytes) -> None:
    """A kill leaves the old file or the new one, never half of either."""
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
