"""Speeding up a network's gradients, by replacing layers' forward methods with equivalent ones."""

from types import MethodType

from torch import Tensor, nn

from enlarger.core.networks import eimn_gradients
from enlarger.core.networks.convolution import convolve
from enlarger.core.networks.eimn import SADFFM


def speed_up(module: nn.Module) -> None:
    """Patch `module` in place. This uses bound methods, because `torch.compile` would recompile for each `partial`."""
    for layer in module.modules():
        if isinstance(layer, SADFFM):
            layer.forward = MethodType(eimn_gradients.feed_forward, layer)  # type: ignore[method-assign]
        elif isinstance(layer, nn.Conv2d) and layer.stride == (1, 1) and _keeps_size(layer):
            layer.forward = MethodType(_convolution, layer)  # type: ignore[method-assign]


def _keeps_size(layer: nn.Conv2d) -> bool:
    side, step = layer.kernel_size[0], layer.dilation[0]
    is_square = layer.kernel_size == (side, side) and layer.dilation == (step, step)
    is_padded = layer.padding == (side // 2 * step,) * 2 and layer.padding_mode == "zeros"
    return type(layer) is nn.Conv2d and side % 2 == 1 and is_square and is_padded


def _convolution(layer: nn.Conv2d, x: Tensor) -> Tensor:
    return convolve(x, layer.weight, layer.bias, layer.dilation[0])
