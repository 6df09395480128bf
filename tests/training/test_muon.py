"""The steps of the optimizer."""

import torch

from dresseur.training.muon import MOST_HASTE, Muon


def test_an_input_with_no_weights_yet_learns_faster_than_the_others():
    matrix = torch.ones(4, 4)
    matrix[:, 0] = 0
    before = matrix.clone()
    matrix.grad = torch.eye(4)
    Muon([matrix], torch.float32).step(rate=0.01, decay=0)
    new, *grown = (before - matrix).diagonal().tolist()
    assert grown[0] > 0
    assert [round(new / step, 2) for step in grown] == [MOST_HASTE] * 3
