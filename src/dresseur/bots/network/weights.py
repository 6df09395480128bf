# mypyc: skip
"""The weights file: safetensors, so that opening one runs no code."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from dresseur.bots.network import shape
from dresseur.i18n.file_errors import cannot_read
from dresseur.i18n.messages import Domain, Text

_ = Domain("bots")

VERSION = 1
MARK = "dresseur_weights"  # the tensor that holds the version
CHECKSUM = "checksum"
MOST_MEGABYTES = 32
SHIPPED = Path(__file__).with_name("instinct.safetensors")


class WeightsError(ValueError):
    """A file is not sound weights. `message` says why, in either language."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True, eq=False)
class Weights:
    """A network's numbers.

    `cards` has the finished vector of each card known when it was written, so that it plays the
    same after a card is corrected. A later card gets the sum of its `features`, which are named.
    `games` counts, for each card, the training games whose list held it.
    """

    layers: dict[str, NDArray[np.int16]]  # a row per input, then the biases
    cards: NDArray[np.int16]
    features: NDArray[np.int16]
    feature_names: tuple[str, ...]
    games: NDArray[np.int32]

    def to_bytes(self) -> bytes:
        tensors: dict[str, NDArray[Any]] = {
            MARK: np.array([VERSION], np.int32),
            "cards": self.cards,
            "features": self.features,
            "feature_names": np.frombuffer("\n".join(self.feature_names).encode(), np.uint8),
            "games": self.games,
            **self.layers,
        }
        tensors = {name: np.ascontiguousarray(one) for name, one in tensors.items()}
        return bytes(save(tensors | {CHECKSUM: np.array([_checksum(tensors)], np.int64)}))


def read_weights(path: Path) -> Weights:
    """Raises WeightsError. A file is read again only if it has changed."""
    try:
        status = path.stat()
        if status.st_size > MOST_MEGABYTES << 20:
            too_large = _(
                "{file} is not a weights file: it is larger than {limit} MB.",
                file=path,
                limit=MOST_MEGABYTES,
            )
            raise WeightsError(too_large)
        return _read(path, status.st_ino, status.st_mtime_ns)
    except OSError as error:
        raise WeightsError(cannot_read(path, error)) from None


@lru_cache(maxsize=8)
def _read(path: Path, identity: int, modified: int) -> Weights:
    return weights_from(path.read_bytes(), path.name)


def weights_from(data: bytes, file: str) -> Weights:
    damaged = WeightsError(_("The weights file {file} is damaged.", file=file))
    foreign = WeightsError(_("{file} is not a weights file of Dresseur.", file=file))
    try:
        tensors = load(data)
    except (SafetensorError, KeyError, TypeError, ValueError):
        raise (damaged if MARK.encode() in data[:4096] else foreign) from None
    if MARK not in tensors or tensors[MARK].shape != (1,):
        raise foreign
    if tensors[MARK][0] > VERSION:
        raise WeightsError(_("{file} was written by a later release of Dresseur.", file=file))
    try:
        sealed = tensors.pop(CHECKSUM)
        weights = Weights(
            {name: tensors[name] for name in shape.LAYERS},
            tensors["cards"],
            tensors["features"],
            tuple(tensors["feature_names"].tobytes().decode().split("\n")),
            tensors["games"],
        )
    except (KeyError, UnicodeDecodeError):
        raise damaged from None
    if sealed.tolist() != [_checksum(tensors)] or not _is_sound(weights):
        raise damaged
    return weights


def _checksum(tensors: dict[str, NDArray[Any]]) -> int:
    return crc32(b"".join(tensors[name].tobytes() for name in sorted(tensors)))


def _is_sound(weights: Weights) -> bool:
    cards = weights.games.size
    expected = [
        *((weights.layers[name], (ins + 1, outs)) for name, (ins, outs) in shape.LAYERS.items()),
        (weights.cards, (cards, shape.CARD)),
        (weights.features, (len(weights.feature_names), shape.CARD)),
    ]
    if weights.games.ndim != 1 or any(a.dtype != np.int16 or a.shape != s for a, s in expected):
        return False
    largest = max(np.abs(one.astype(np.int64)).sum(axis=0).max() for one in weights.layers.values())
    return bool(largest * (shape.HIGHEST + 1) < shape.EXACT_BELOW)
