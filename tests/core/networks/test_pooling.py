"""Averaging over a whole picture."""

import pytest
import torch

from enlarger.core.networks import pooling


@pytest.mark.parametrize("size", [(1, 2), (7, 9), (20, 13)])
def test_pooling_to_cells_is_torchs_adaptive_pooling(size):
    features = torch.rand(2, 4, *size)
    expected = torch.nn.functional.adaptive_avg_pool2d(features, 3)
    torch.testing.assert_close(pooling.picture_mean(features, training=True, side=3), expected, atol=1e-6, rtol=1e-5)
