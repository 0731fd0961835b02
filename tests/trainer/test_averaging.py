"""Averaging two models' weights."""

import torch

from enlarger.core.models import files
from enlarger.trainer import averaging
from support import lively


def test_the_weights_are_mixed_by_the_share_and_the_later_label_is_kept(tmp_path):
    network = lively(blocks=1, scale=2)
    for name, level in (("earlier", 0), ("later", 1)):
        network.module.tail.bias.fill_(level)
        files.save(tmp_path / name, network, files.Label(name=name))
    averaging.average(tmp_path / "earlier", tmp_path / "later", 0.75, tmp_path / "mixed")
    mixed, label = files.read(tmp_path / "mixed")
    torch.testing.assert_close(mixed.module.tail.bias, torch.full((12,), 0.75))
    assert label.name == "later"
