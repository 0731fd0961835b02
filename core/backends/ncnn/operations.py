"""torch's functions as ncnn's layers. Each takes the arguments of its function, and gives the blobs of the result."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn import functional

from enlarger.core.backends.ncnn import constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Settings

_PERMUTATIONS = {(0, 2, 3, 1): constants.CHANNELS_LAST, (0, 3, 1, 2): constants.CHANNELS_FIRST}
_INTERPOLATIONS = {"nearest": constants.NEAREST, "bilinear": constants.BILINEAR}

Operand = Tensor | str


class Builder(Protocol):
    def add(
        self, kind: str, inputs: Sequence[Operand], settings: Settings, *weights: Tensor, outputs: int = 1
    ) -> list[str]:
        """A layer that reads tensors, or blobs by name."""
        ...

    def blob(self, operand: Operand) -> str: ...

    def is_constant(self, tensor: Tensor) -> bool: ...


def _side(value: int | Sequence[int]) -> int:
    """Of a square. torch takes one number, or one for each axis."""
    if isinstance(value, int):
        return value
    (side,) = set(value)
    return side


def _axis(dim: int) -> int:
    """ncnn has no axis for the batch."""
    return dim - 1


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
    settings = {
        "num_output": len(weight),
        "kernel_w": _side(weight.shape[2:]),
        "dilation_w": _side(dilation),
        "stride_w": _side(stride),
        "pad_left": _side(padding),
        "bias_term": 1,
        "weight_data_size": weight.numel(),
    }
    if groups > 1:
        kind = "ConvolutionDepthWise"
        settings["group"] = groups
    if to.is_constant(weight):
        return to.add(kind, [x], settings, weight, bias)
    return to.add(kind, [x, weight, bias], settings | {"dynamic_weight": 1})


def _transposed_convolution(
    to: Builder, x: Tensor, weight: Tensor, bias: Tensor | None, stride: Any, padding: Any, *_: object
) -> list[str]:
    return _convolution(to, x, weight.transpose(0, 1), bias, stride, padding, kind="Deconvolution")


def _affine(to: Builder, x: Tensor, gain: Tensor, shift: Tensor) -> list[str]:
    return to.add("Scale", [x], {"scale_data_size": len(gain), "bias_term": 1}, gain, shift)


def _batch_norm(
    to: Builder, x: Tensor, mean: Tensor, variance: Tensor, weight: Tensor, bias: Tensor, *, eps: float, **_: object
) -> list[str]:
    gain = weight * (variance + eps).rsqrt()
    return _affine(to, x, gain, bias - mean * gain)


def _layer_norm(to: Builder, x: Tensor, shape: Sequence[int], weight: Tensor, bias: Tensor, eps: float) -> list[str]:
    return to.add("LayerNorm", [x], {"affine_size": _side(shape), "eps": float(eps), "affine": 1}, weight, bias)


def _multiply(to: Builder, left: Tensor, right: Tensor | float) -> list[str]:
    """A constant factor on either side becomes a Scale, which can be merged into a convolution."""
    for factor, x in ((right, left), (left, right)):
        gain = torch.as_tensor(factor)
        if isinstance(x, Tensor) and to.is_constant(gain):
            gain = gain.expand(1, x.shape[1], 1, 1).flatten()
            return _affine(to, x, gain, torch.zeros_like(gain))
    return _binary(to, constants.MULTIPLY, left, torch.as_tensor(right))


def _binary(to: Builder, operation: int, *operands: Operand) -> list[str]:
    return to.add("BinaryOp", operands, {"op_type": operation})


def _add_product(to: Builder, shift: Tensor, x: Tensor, gain: Tensor) -> list[str]:
    return _binary(to, constants.ADD, *_multiply(to, x, gain), shift)


def _spread(to: Builder, values: Tensor, like: Tensor) -> list[str]:
    """Adding to zeros broadcasts, and the picture's size need not be known."""
    zeros = _multiply(to, like, 0.0)
    return _binary(to, constants.ADD, *zeros, values)


def _split(to: Builder, x: Tensor, sizes: Sequence[int], dim: int) -> list[str]:
    return to.add("Slice", [x], {"slices": graph.array(sizes), "axis": _axis(dim)}, outputs=len(sizes))


def _interpolate(to: Builder, x: Tensor, scale_factor: float, mode: str, **_: object) -> list[str]:
    factor = float(scale_factor)
    return to.add("Interp", [x], {"resize_type": _INTERPOLATIONS[mode], "height_scale": factor, "width_scale": factor})


def _shuffle(to: Builder, x: Tensor, factor: int) -> list[str]:
    return to.add("PixelShuffle", [x], {"upscale_factor": factor}) if factor > 1 else [to.blob(x)]


def _unshuffle(to: Builder, x: Tensor, factor: int) -> list[str]:
    return to.add("Reorg", [x], {"stride": factor}) if factor > 1 else [to.blob(x)]


def _leaky_relu(to: Builder, x: Tensor, negative_slope: float, inplace: bool) -> list[str]:
    return to.add("ReLU", [x], {"slope": float(negative_slope)})


def _plain(kind: str) -> Callable[..., list[str]]:
    return lambda to, x, inplace=False: to.add(kind, [x], {})


def _max_pool(to: Builder, x: Tensor, side: int, **_: object) -> list[str]:
    settings = {"pooling_type": constants.MAXIMUM, "kernel_w": side, "stride_w": side, "pad_mode": constants.UNPADDED}
    return to.add("Pooling", [x], settings)


def mean(to: Builder, features: Tensor, side: int) -> str:
    cells = {"global_pooling": 1} if side == 1 else {"adaptive_pooling": 1, "out_w": side, "out_h": side}
    return to.add("Pooling", [features], {"pooling_type": constants.AVERAGE} | cells)[0]


OPERATIONS: dict[Callable[..., Any], Callable[..., list[str]]] = {
    functional.conv2d: _convolution,
    functional.conv_transpose2d: _transposed_convolution,
    functional.batch_norm: _batch_norm,
    functional.layer_norm: _layer_norm,
    functional.gelu: lambda to, x, approximate="none": to.add("GELU", [x], {"fast_gelu": int(approximate == "tanh")}),
    functional.silu: _plain("Swish"),
    functional.relu: _plain("ReLU"),
    functional.leaky_relu: _leaky_relu,
    functional.prelu: lambda to, x, slopes: to.add("PReLU", [x], {"num_slope": len(slopes)}, slopes),
    torch.sigmoid: _plain("Sigmoid"),
    Tensor.sigmoid: _plain("Sigmoid"),
    Tensor.add: lambda to, left, right: _binary(to, constants.ADD, left, right),
    Tensor.sub: lambda to, left, right: _binary(to, constants.SUBTRACT, left, right),
    Tensor.div: lambda to, left, right: _binary(to, constants.DIVIDE, left, right),
    Tensor.mul: _multiply,
    torch.addcmul: _add_product,
    Tensor.expand_as: _spread,
    Tensor.permute: lambda to, x, *order: to.add("Permute", [x], {"order_type": _PERMUTATIONS[order]}),
    Tensor.split: _split,
    Tensor.chunk: lambda to, x, count, dim: _split(to, x, [x.shape[dim] // count] * count, dim),
    torch.cat: lambda to, parts, dim: to.add("Concat", parts, {"axis": _axis(dim)}),
    functional.max_pool2d: _max_pool,
    functional.interpolate: _interpolate,
    functional.pixel_shuffle: _shuffle,
    functional.pixel_unshuffle: _unshuffle,
}
