"""The texture and feature distances."""

import torch

from enlarger.trainer import texture


def test_the_texture_distance_ignores_position_and_the_feature_distance_does_not():
    torch.manual_seed(0)
    original, other = ([torch.rand(1, 8, 32, 32)] * 3 for _ in range(2))
    smooth = [torch.full_like(original[0], 0.5)] * 3
    assert texture.texture_distance(other, original) < texture.texture_distance(smooth, original) / 2
    assert texture.feature_distance(other, original) > texture.feature_distance(smooth, original)
