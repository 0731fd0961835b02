"""Texture losses, computed on the early features of a pretrained ResNet-18."""

from torch import Tensor
from torch.nn import functional

_WINDOWS = (8, 4, 4)
"""The side of the window over which statistics are taken, for each stage's features."""


def distances(ours: list[Tensor], theirs: list[Tensor], bias: float) -> tuple[Tensor, Tensor]:
    ours, theirs = [x.float() for x in ours], [x.float() for x in theirs]
    return feature_distance(ours, theirs), texture_distance(ours, theirs, bias)


def feature_distance(ours: list[Tensor], theirs: list[Tensor]) -> Tensor:
    """The squared distance between unit-length features at the same positions, for each picture."""
    total = ours[0].new_zeros(len(ours[0]))
    for x, y in zip(ours, theirs, strict=True):
        lengths = ((x * x).sum(1) + 1e-6) * ((y * y).sum(1) + 1e-6)
        total = total + (2 - 2 * (x * y).sum(1) * lengths.rsqrt()).mean((1, 2))
    return total


def texture_distance(ours: list[Tensor], theirs: list[Tensor], bias: float = 0) -> Tensor:
    """The distance between local feature statistics, for each picture. Texture may shift without adding to it.

    With a `bias` above 0, too little texture costs more than too much. Without it, a network that has seen many soft
    originals leaves every uncertain area smooth.
    """
    total = ours[0].new_zeros(len(ours[0]))
    for x, y, window in zip(ours, theirs, _WINDOWS, strict=True):
        (mean, deviation), (their_mean, their_deviation) = _statistics(x, window), _statistics(y, window)
        gap = (mean - their_mean).abs() + (deviation - their_deviation).abs() + bias * (their_deviation - deviation)
        total = total + gap.mean((1, 2, 3)) / (their_mean.mean() + their_deviation.mean())
    return total


def _statistics(features: Tensor, window: int) -> tuple[Tensor, Tensor]:
    def pooled(x: Tensor) -> Tensor:
        """Average over half-overlapping windows. Two pooling steps are several times faster than one."""
        return functional.avg_pool2d(functional.avg_pool2d(x, window // 2), 2, 1)

    mean = pooled(features)
    return mean, ((pooled(features * features) - mean * mean).clamp(min=0) + 1e-5).sqrt()
