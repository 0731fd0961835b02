"""The texture and feature distances."""

import torch

from enlarger.trainer import texture


def test_the_texture_distance_ignores_position_and_the_feature_distance_does_not():
    torch.manual_seed(0)
    original, other = ([torch.rand(1, 8, 32, 32)] * 3 for _ in range(2))
    smooth = [torch.full_like(original[0], 0.5)] * 3
    assert texture.texture_distance(other, original) < texture.texture_distance(smooth, original) / 2
    assert texture.feature_distance(other, original) > texture.feature_distance(smooth, original)


def test_a_bias_makes_too_little_texture_cost_more_than_too_much():
    torch.manual_seed(0)
    grain = torch.randn(1, 8, 32, 32) / 10
    less, original, more = ([0.5 + gain * grain] * 3 for gain in (0.5, 1, 1.5))
    assert texture.texture_distance(less, original, 0.5) > 1.5 * texture.texture_distance(more, original, 0.5)
