"""torch's functions as ncnn's layers. Each takes the arguments of its function, and gives the blobs of the result."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn import functional

from enlarger.core.graphs import layers as graph

ADD, SUBTRACT, MULTIPLY, DIVIDE = range(4)
_PERMUTATIONS = {(0, 2, 3, 1): 3, (0, 3, 1, 2): 4}
_INTERPOLATIONS = {"nearest": 1, "bilinear": 2}

Operand = Tensor | str


class Builder(Protocol):
    def add(
        self, kind: str, inputs: Sequence[Operand], settings: dict[int, object], *weights: Tensor, outputs: int = 1
    ) -> list[str]:
        """A layer that reads tensors, or blobs by name."""
        ...

    def blob(self, operand: Operand) -> str: ...

    def is_constant(self, tensor: Tensor) -> bool: ...


def _side(value: int | Sequence[int]) -> int:
    (side,) = {value} if isinstance(value, int) else set(value)
    return side


def _convolution(
    to: Builder,
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
    kind: str = "Convolution",
) -> list[str]:
    bias = torch.zeros(len(weight)) if bias is None else bias
    settings: dict[int, object] = {
        graph.OUTPUTS: len(weight),
        graph.KERNEL: _side(weight.shape[2:]),
        graph.DILATION: _side(dilation),
        graph.STRIDE: _side(stride),
        graph.PADDING: _side(padding),
        graph.HAS_BIAS: 1,
        graph.WEIGHT_COUNT: weight.numel(),
    }
    if groups > 1:
        kind, settings[graph.GROUPS] = "ConvolutionDepthWise", groups
    if to.is_constant(weight):
        return to.add(kind, [x], settings, weight, bias)
    return to.add(kind, [x, weight, bias], settings | {graph.WEIGHTS_ARE_INPUTS: 1})


def _transposed_convolution(
    to: Builder, x: Tensor, weight: Tensor, bias: Tensor | None, stride: Any, padding: Any, *_: object
) -> list[str]:
    return _convolution(to, x, weight.transpose(0, 1), bias, stride, padding, kind="Deconvolution")


def _affine(to: Builder, x: Tensor, gain: Tensor, shift: Tensor) -> list[str]:
    return to.add("Scale", [x], {0: len(gain), 1: 1}, gain, shift)


def _batch_norm(
    to: Builder, x: Tensor, mean: Tensor, variance: Tensor, weight: Tensor, bias: Tensor, *, eps: float, **_: object
) -> list[str]:
    gain = weight * (variance + eps).rsqrt()
    return _affine(to, x, gain, bias - mean * gain)


def _layer_norm(to: Builder, x: Tensor, shape: Sequence[int], weight: Tensor, bias: Tensor, eps: float) -> list[str]:
    return to.add("LayerNorm", [x], {0: _side(shape), 1: float(eps), 2: 1}, weight, bias)


def _multiply(to: Builder, left: Tensor, right: Tensor | float) -> list[str]:
    for factor, x in ((right, left), (left, right)):
        gain = torch.as_tensor(factor)
        if isinstance(x, Tensor) and to.is_constant(gain):
            gain = gain.expand(1, x.shape[1], 1, 1).flatten()
            return _affine(to, x, gain, torch.zeros_like(gain))
    return to.add("BinaryOp", [left, torch.as_tensor(right)], {0: MULTIPLY})


def _add_product(to: Builder, shift: Tensor, x: Tensor, gain: Tensor) -> list[str]:
    return to.add("BinaryOp", [*_multiply(to, x, gain), shift], {0: ADD})


def _spread(to: Builder, values: Tensor, like: Tensor) -> list[str]:
    return to.add("BinaryOp", [*_multiply(to, like, 0.0), values], {0: ADD})


def _split(to: Builder, x: Tensor, sizes: Sequence[int], dim: int) -> list[str]:
    return to.add("Slice", [x], {-23300: graph.array(sizes), 1: dim - 1}, outputs=len(sizes))


def _interpolate(to: Builder, x: Tensor, scale_factor: float, mode: str, **_: object) -> list[str]:
    return to.add("Interp", [x], {0: _INTERPOLATIONS[mode], 1: float(scale_factor), 2: float(scale_factor)})


def _shuffle(kind: str) -> Callable[..., list[str]]:
    return lambda to, x, factor: to.add(kind, [x], {0: factor}) if factor > 1 else [to.blob(x)]


def _plain(kind: str) -> Callable[..., list[str]]:
    return lambda to, x, inplace=False: to.add(kind, [x], {})


def _binary(operation: int) -> Callable[..., list[str]]:
    return lambda to, left, right: to.add("BinaryOp", [left, right], {0: operation})


def mean(to: Builder, features: Tensor, side: int) -> str:
    cells: dict[int, object] = {4: 1} if side == 1 else {7: 1, 8: side, 18: side}
    return to.add("Pooling", [features], {0: 1} | cells)[0]


OPERATIONS: dict[Callable[..., Any], Callable[..., list[str]]] = {
    functional.conv2d: _convolution,
    functional.conv_transpose2d: _transposed_convolution,
    functional.batch_norm: _batch_norm,
    functional.layer_norm: _layer_norm,
    functional.gelu: lambda to, x, approximate="none": to.add("GELU", [x], {0: int(approximate == "tanh")}),
    functional.silu: _plain("Swish"),
    functional.relu: _plain("ReLU"),
    functional.leaky_relu: lambda to, x, negative_slope, inplace: to.add("ReLU", [x], {0: float(negative_slope)}),
    functional.prelu: lambda to, x, slopes: to.add("PReLU", [x], {0: len(slopes)}, slopes),
    torch.sigmoid: _plain("Sigmoid"),
    Tensor.sigmoid: _plain("Sigmoid"),
    Tensor.add: _binary(ADD),
    Tensor.sub: _binary(SUBTRACT),
    Tensor.div: _binary(DIVIDE),
    Tensor.mul: _multiply,
    torch.addcmul: _add_product,
    Tensor.expand_as: _spread,
    Tensor.permute: lambda to, x, *order: to.add("Permute", [x], {0: _PERMUTATIONS[order]}),
    Tensor.split: _split,
    Tensor.chunk: lambda to, x, count, dim: _split(to, x, [x.shape[dim] // count] * count, dim),
    torch.cat: lambda to, parts, dim: to.add("Concat", parts, {0: dim - 1}),
    functional.max_pool2d: lambda to, x, side, **_: to.add("Pooling", [x], {0: 0, 1: side, 2: side, 5: 1}),
    functional.interpolate: _interpolate,
    functional.pixel_shuffle: _shuffle("PixelShuffle"),
    functional.pixel_unshuffle: _shuffle("Reorg"),
}
