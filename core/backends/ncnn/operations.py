"""Translating torch functions into ncnn layers.

Each translator takes a `Builder` and the torch function's arguments, adds layers, and returns the result's blobs.
"""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn import functional

from enlarger.core.backends.ncnn import constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import LayerSettings

_PERMUTATIONS = {(0, 2, 3, 1): constants.CHANNELS_LAST, (0, 3, 1, 2): constants.CHANNELS_FIRST}
_INTERPOLATIONS = {"nearest": constants.NEAREST, "bilinear": constants.BILINEAR}

Operand = Tensor | str


class Builder(Protocol):
    def add(
        self, kind: str, inputs: Sequence[Operand], settings: LayerSettings, *weights: Tensor, outputs: int = 1
    ) -> list[str]:
        """Add a layer and return its output blobs. Each input is a tensor or a blob's name."""
        ...

    def blob(self, operand: Operand) -> str: ...

    def is_constant(self, tensor: Tensor) -> bool: ...


def _square_side(value: int | Sequence[int]) -> int:
    """Return the side of a square, which torch gives as one number or as one number for each axis."""
    if isinstance(value, int):
        return value
    (side,) = set(value)
    return side


def _axis(dim: int) -> int:
    """Convert a torch dimension to an ncnn axis. ncnn has no batch axis."""
    return dim - 1


def _convolution(
    builder: Builder,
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
        "kernel_w": _square_side(weight.shape[2:]),
        "dilation_w": _square_side(dilation),
        "stride_w": _square_side(stride),
        "pad_left": _square_side(padding),
        "bias_term": 1,
        "weight_data_size": weight.numel(),
    }
    if groups > 1:
        kind = "ConvolutionDepthWise"
        settings["group"] = groups
    if builder.is_constant(weight):
        return builder.add(kind, [x], settings, weight, bias)
    return builder.add(kind, [x, weight, bias], settings | {"dynamic_weight": 1})


def _transposed_convolution(
    builder: Builder, x: Tensor, weight: Tensor, bias: Tensor | None, stride: Any, padding: Any, *_: object
) -> list[str]:
    return _convolution(builder, x, weight.transpose(0, 1), bias, stride, padding, kind="Deconvolution")


def _affine(builder: Builder, x: Tensor, gain: Tensor, shift: Tensor) -> list[str]:
    return builder.add("Scale", [x], {"scale_data_size": len(gain), "bias_term": 1}, gain, shift)


def _batch_norm(
    builder: Builder,
    x: Tensor,
    mean: Tensor,
    variance: Tensor,
    weight: Tensor,
    bias: Tensor,
    *,
    eps: float,
    **_: object,
) -> list[str]:
    gain = weight * (variance + eps).rsqrt()
    return _affine(builder, x, gain, bias - mean * gain)


def _layer_norm(
    builder: Builder, x: Tensor, shape: Sequence[int], weight: Tensor, bias: Tensor, eps: float
) -> list[str]:
    return builder.add(
        "LayerNorm", [x], {"affine_size": _square_side(shape), "eps": float(eps), "affine": 1}, weight, bias
    )


def _multiply(builder: Builder, left: Tensor, right: Tensor | float) -> list[str]:
    """Translate a product. A constant factor becomes a Scale layer, which can later be merged into a convolution."""
    for factor, x in ((right, left), (left, right)):
        gain = torch.as_tensor(factor)
        if isinstance(x, Tensor) and builder.is_constant(gain):
            gain = gain.expand(1, x.shape[1], 1, 1).flatten()
            return _affine(builder, x, gain, torch.zeros_like(gain))
    return _binary(builder, constants.MULTIPLY, left, torch.as_tensor(right))


def _binary(builder: Builder, operation: int, *operands: Operand) -> list[str]:
    return builder.add("BinaryOp", operands, {"op_type": operation})


def _add_product(builder: Builder, shift: Tensor, x: Tensor, gain: Tensor) -> list[str]:
    return _binary(builder, constants.ADD, *_multiply(builder, x, gain), shift)


def _expand_as(builder: Builder, values: Tensor, like: Tensor) -> list[str]:
    """Broadcast `values` by adding them to zeros shaped as `like`, which works for any picture size."""
    zeros = _multiply(builder, like, 0.0)
    return _binary(builder, constants.ADD, *zeros, values)


def _split(builder: Builder, x: Tensor, sizes: Sequence[int], dim: int) -> list[str]:
    return builder.add("Slice", [x], {"slices": graph.array(sizes), "axis": _axis(dim)}, outputs=len(sizes))


def _interpolate(builder: Builder, x: Tensor, scale_factor: float, mode: str, **_: object) -> list[str]:
    factor = float(scale_factor)
    return builder.add(
        "Interp", [x], {"resize_type": _INTERPOLATIONS[mode], "height_scale": factor, "width_scale": factor}
    )


def _shuffle(builder: Builder, x: Tensor, factor: int) -> list[str]:
    return builder.add("PixelShuffle", [x], {"upscale_factor": factor}) if factor > 1 else [builder.blob(x)]


def _unshuffle(builder: Builder, x: Tensor, factor: int) -> list[str]:
    return builder.add("Reorg", [x], {"stride": factor}) if factor > 1 else [builder.blob(x)]


def _leaky_relu(builder: Builder, x: Tensor, negative_slope: float, inplace: bool) -> list[str]:
    return builder.add("ReLU", [x], {"slope": float(negative_slope)})


def _plain(kind: str) -> Callable[..., list[str]]:
    return lambda builder, x, inplace=False: builder.add(kind, [x], {})


def _max_pool(builder: Builder, x: Tensor, side: int, **_: object) -> list[str]:
    settings = {"pooling_type": constants.MAXIMUM, "kernel_w": side, "stride_w": side, "pad_mode": constants.UNPADDED}
    return builder.add("Pooling", [x], settings)


def mean(builder: Builder, features: Tensor, side: int) -> str:
    cells = {"global_pooling": 1} if side == 1 else {"adaptive_pooling": 1, "out_w": side, "out_h": side}
    return builder.add("Pooling", [features], {"pooling_type": constants.AVERAGE} | cells)[0]


OPERATIONS: dict[Callable[..., Any], Callable[..., list[str]]] = {
    functional.conv2d: _convolution,
    functional.conv_transpose2d: _transposed_convolution,
    functional.batch_norm: _batch_norm,
    functional.layer_norm: _layer_norm,
    functional.gelu: lambda builder, x, approximate="none": builder.add(
        "GELU", [x], {"fast_gelu": int(approximate == "tanh")}
    ),
    functional.silu: _plain("Swish"),
    functional.relu: _plain("ReLU"),
    functional.leaky_relu: _leaky_relu,
    functional.prelu: lambda builder, x, slopes: builder.add("PReLU", [x], {"num_slope": len(slopes)}, slopes),
    torch.sigmoid: _plain("Sigmoid"),
    Tensor.sigmoid: _plain("Sigmoid"),
    Tensor.add: lambda builder, left, right: _binary(builder, constants.ADD, left, right),
    Tensor.sub: lambda builder, left, right: _binary(builder, constants.SUBTRACT, left, right),
    Tensor.div: lambda builder, left, right: _binary(builder, constants.DIVIDE, left, right),
    Tensor.mul: _multiply,
    torch.addcmul: _add_product,
    Tensor.expand_as: _expand_as,
    Tensor.permute: lambda builder, x, *order: builder.add("Permute", [x], {"order_type": _PERMUTATIONS[order]}),
    Tensor.split: _split,
    Tensor.chunk: lambda builder, x, count, dim: _split(builder, x, [x.shape[dim] // count] * count, dim),
    torch.cat: lambda builder, parts, dim: builder.add("Concat", parts, {"axis": _axis(dim)}),
    functional.max_pool2d: _max_pool,
    functional.interpolate: _interpolate,
    functional.pixel_shuffle: _shuffle,
    functional.pixel_unshuffle: _unshuffle,
}
