"""EIMN's feed-forward layer, arranged so that its gradients are fast."""

from torch import Tensor
from torch.nn import functional

from enlarger.core.networks.convolution import convolve
from enlarger.core.networks.eimn import HIDDEN, SADFFM

SPARE_CHANNELS = -HIDDEN % 16


def halves(parameter: Tensor | None) -> list[Tensor]:
    """SADFFM's gate and value apart and in whole vectors, since slices of one map are several times slower."""
    assert parameter is not None
    return [functional.pad(half, (0, 0) * (half.ndim - 1) + (0, SPARE_CHANNELS)) for half in parameter.chunk(2)]


def feed_forward(layer: SADFFM, x: Tensor) -> Tensor:
    parts = map(halves, (layer.expand.weight, layer.expand.bias, layer.sal.weight, layer.sal.bias))
    gate, value = (convolve(convolve(x, *part[:2]), *part[2:]) for part in zip(*parts, strict=True))
    project = functional.pad(layer.project.weight, (0, 0, 0, 0, 0, SPARE_CHANNELS))
    return layer.dffm(convolve(functional.gelu(gate) * value, project, layer.project.bias))
