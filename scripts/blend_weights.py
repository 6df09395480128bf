"""Averages weights files of one line of training. See docs/training.md.

    python scripts/blend_weights.py FILE... --out FILE

They must know the same cards. The result has the first file's features.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.network.weights import Weights, read_weights


def blended(parts: Sequence[Weights]) -> Weights:
    def mean(tensors: list[NDArray[np.int16]]) -> NDArray[np.int16]:
        return np.asarray(np.rint(np.mean(tensors, axis=0)), np.int16)

    def features(one: Weights) -> NDArray[np.int16]:
        known = dict(zip(one.feature_names, one.features, strict=True))
        unlearned = np.zeros_like(one.features[0])
        return np.array([known.get(name, unlearned) for name in parts[0].feature_names])

    return replace(
        parts[0],
        layers={name: mean([one.layers[name] for one in parts]) for name in parts[0].layers},
        cards=mean([one.cards for one in parts]),
        features=mean([features(one) for one in parts]),
        games=np.max([one.games for one in parts], axis=0),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    asked = parser.parse_args()
    parts = [read_weights(path) for path in asked.files]
    if len({len(one.cards) for one in parts}) > 1:
        parser.error("these files do not know the same cards")
    asked.out.write_bytes(blended(parts).to_bytes())


if __name__ == "__main__":
    main()
