"""Muon: momentum whose matrix is made near orthogonal before each step.

PyTorch's own works in bfloat16 only, which is very slow on most processors.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
ITERATIONS = 4
ADAM_SIZE = 0.2  # the typical size of Adam's steps, so that one rate suits both
# An input whose weights are shorter than this learns faster: a new column would take many hours.
GROWN = 0.4
MOST_HASTE = 6


class Muon:
    def __init__(self, matrices: list[Tensor], precision: torch.dtype) -> None:
        self._matrices = matrices
        self._precision = precision
        self._momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(momentum, MOMENTUM).to(self._precision))
            direction = direction * (GROWN / matrix.norm(dim=0)).clamp(1, MOST_HASTE)
            matrix.mul_(1 - rate * decay)
            matrix.add_(direction, alpha=-rate * ADAM_SIZE * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-9)
    for _ in range(ITERATIONS):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=b, alpha=c)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=a)
    return matrix
