"""EIMN's feed-forward layer, arranged so that its gradients are fast."""

from collections.abc import Callable

from torch import Tensor
from torch.nn import functional

from enlarger.core.networks.convolution import convolve
from enlarger.core.networks.eimn import HIDDEN, SADFFM

SPARE_CHANNELS = -HIDDEN % 16


def halves(parameter: Tensor | None) -> list[Tensor]:
    """Split a SADFFM parameter into its gate and value halves, each padded to a multiple of 16 channels.

    Two separate, padded feature maps are several times faster than slices of one.
    """
    assert parameter is not None
    output_padding = (0, 0) * (parameter.ndim - 1) + (0, SPARE_CHANNELS)
    return [functional.pad(half, output_padding) for half in parameter.chunk(2)]


def feed_forward(
    layer: SADFFM, x: Tensor, convolve: Callable[[Tensor, Tensor, Tensor | None], Tensor] = convolve
) -> Tensor:
    expand = zip(halves(layer.expand.weight), halves(layer.expand.bias), strict=True)
    sal = zip(halves(layer.sal.weight), halves(layer.sal.bias), strict=True)
    gate, value = (convolve(convolve(x, *first), *second) for first, second in zip(expand, sal, strict=True))
    project = functional.pad(layer.project.weight, (0, 0, 0, 0, 0, SPARE_CHANNELS))
    return layer.dffm(convolve(functional.gelu(gate) * value, project, layer.project.bias))
