"""Improves the network from experience: it learns to prefer the better of two lines."""

from __future__ import annotations

from collections import deque
from copy import deepcopy
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from dresseur.bots.network.network import CHANCE
from dresseur.bots.network.weights import Weights
from dresseur.lab.workers import all_cores
from dresseur.training.experience import Experience, pooled
from dresseur.training.model import Model
from dresseur.training.muon import Muon

USUAL_LEAD = 0.01  # of one line over another: scales the loss of choices to about 1
LARGE_LEAD = 0.04  # past it, a lead counts by its logarithm: it would drown the others
REMEMBERED_ROUNDS = 80
MATRIX_DECAY = 0.02
CARD_DECAY = 0.1  # leaves to a card's learned part only what its features cannot say
CARD_RATE = 3  # times the rate of the layers


class Settings(NamedTuple):
    """`averaging` is the share that each round has in the average of the weights that is saved."""

    rate: float = 1.3e-4
    outlook_weight: float = 10.0
    doubt: float = 0.15
    rereads: float = 2.0
    batch: int = 1024
    averaging: float = 0.06


PRACTICE = Settings(rate=3e-4, averaging=0.15)


class Losses(NamedTuple):
    regret: float  # the worth lost, on average, against the line that turned out best
    chance: float  # the cross-entropy of the win chance


class Learner:
    """Starts from `weights`, or from nothing. It uses a GPU if there is one."""

    def __init__(self, weights: Weights | None, settings: Settings, seed: int) -> None:
        torch.manual_seed(seed % 2**63)
        self._settings = settings
        self._chance = np.random.default_rng(seed)
        self._memory: deque[Experience] = deque(maxlen=REMEMBERED_ROUNDS)
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._halved = _has_bfloat16(self._device)
        self._model = Model().to(self._device)
        self.games = np.zeros(len(self._model.learned), np.int32)
        if weights is not None:
            self._model.load(weights)
            self.games[: len(weights.games)] = weights.games[: len(self.games)]
        self._average = deepcopy(self._model)
        layers = list(self._model.layers.parameters())
        matrices: list[Tensor] = [one for one in layers if _is_matrix(one)]
        self._muon = Muon(matrices, torch.bfloat16 if self._halved else torch.float32)
        groups = [
            {"params": [one for one in layers if not _is_matrix(one)], "share": 1},
            {"params": [self._model.features], "share": 1},
            {"params": [self._model.learned], "share": CARD_RATE, "weight_decay": CARD_DECAY},
        ]
        self._adam = torch.optim.AdamW(groups, betas=(0.9, 0.995), weight_decay=0, fused=True)

    def current(self) -> Weights:
        return self._model.export(self.games)

    def averaged(self) -> Weights:
        """The weights of the latest rounds, blended: they play better than the last alone."""
        return self._average.export(self.games)

    def learn(self, experience: Experience, pace: float) -> Losses:
        """One pass over the experience, at a share `pace` of the full rate."""
        rate = self._settings.rate * pace
        for group in self._adam.param_groups:
            group["lr"] = rate * group["share"]
        fresh = len(experience.worths)
        recalled = self._recall(experience)
        everything = pooled([experience, *recalled])
        order = self._chance.permutation(len(everything.worths))
        batches = np.array_split(order, max(1, round(len(order) / self._settings.batch)))
        losses = [self._step(everything.take(batch), batch < fresh, rate) for batch in batches]
        self._model.keep_exact()
        with torch.no_grad():
            for mean, latest in zip(
                self._average.parameters(), self._model.parameters(), strict=True
            ):
                mean.lerp_(latest, self._settings.averaging)
        return Losses(*np.mean(losses, axis=0).tolist())

    def _recall(self, experience: Experience) -> list[Experience]:
        """Earlier comparisons, to study again: they cost far more to make than to learn."""
        latest = experience.take(np.flatnonzero(experience.telling))
        self._memory.append(latest)
        share = min(1, self._settings.rereads / len(self._memory))
        return [
            one.take(np.flatnonzero(self._chance.random(len(one.worths)) < share))
            for one in self._memory
        ]

    def _step(self, batch: Experience, fresh: NDArray[np.bool_], rate: float) -> Losses:
        """Outlooks are learned from `fresh` rows only, or it would learn the games by heart."""
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._halved):
            outputs = self._model(batch.observations, batch.appraisals[batch.tried])
        tried, worths, new = map(self._tensor, (batch.tried, batch.worths, fresh))
        scores = torch.zeros_like(worths).masked_scatter(tried, outputs.scores)
        leads = LARGE_LEAD * torch.asinh((worths - worths[:, :1]) / LARGE_LEAD)
        odds = scores.masked_fill(~tried, -1e4).softmax(1)
        doubt = self._settings.doubt * _disorder(scores, leads, tried)
        choice = (doubt - (odds * leads).sum(1)).sum() / USUAL_LEAD
        outlooks = functional.binary_cross_entropy_with_logits(
            outputs.outlooks[new], self._tensor(batch.outlooks[fresh]), reduction="none"
        )
        self._model.zero_grad()
        loss = (choice + self._settings.outlook_weight * outlooks.sum()) / len(worths)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 2.0)
        self._muon.step(rate, MATRIX_DECAY)
        self._adam.step()
        best = leads.masked_fill(~tried, -1).amax(1)
        chosen = leads.gather(1, odds.argmax(1, keepdim=True))[:, 0]
        regret = (best - chosen)[new & tried[:, 0]].sum() / (new & tried[:, 0]).sum().clamp(min=1)
        return Losses(regret.item(), outlooks[:, CHANCE].sum().item() / max(1, len(outlooks)))

    def _tensor(self, array: NDArray[np.generic]) -> Tensor:
        return torch.from_numpy(array).to(self._device)


def share_cores() -> None:
    """Learning costs less than playing, so most cores are left to the workers."""
    torch.set_num_threads(max(1, all_cores() // 3))


def _disorder(scores: Tensor, leads: Tensor, tried: Tensor) -> Tensor:
    """How far each line's scores are from the order of its leads, pair by pair.

    Unlike the expected lead, it still pulls on an option that the scores have all but ruled out.
    """
    pairs = tried[:, :, None] & tried[:, None, :]
    ahead = (leads[:, :, None] - leads[:, None, :]).relu() * pairs
    wrong = functional.softplus(scores[:, None, :] - scores[:, :, None])
    return (ahead * wrong).sum((1, 2)) / (tried.sum(1) - 1).clamp(min=1)


def _is_matrix(parameter: Tensor) -> bool:
    """The outlook's two rows are nearly the same: making them orthogonal would only add noise."""
    return parameter.ndim == 2 and len(parameter) > 2


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    abilities = torch.cpu.get_capabilities()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))
