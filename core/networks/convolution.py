"""A same-size convolution, rearranged so that its gradients are fast on the CPU."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional


def convolve(x: Tensor, weight: Tensor, bias: Tensor | None, dilation: int = 1) -> Tensor:
    """Convolve `x`. Dilation is done as a plain convolution on sub-grids, since only that has fast gradients."""
    pictures, _, height, width = x.shape
    if dilation == 1:
        return _convolve(x, weight, bias)
    pixels = functional.pad(x.permute(0, 2, 3, 1), (0, 0, 0, -width % dilation, 0, -height % dilation))
    # From (picture, row, row's phase, column, column's phase, channel) to a picture for each pair of phases, and back.
    grids = pixels.unflatten(2, (-1, dilation)).unflatten(1, (-1, dilation)).permute(0, 2, 4, 1, 3, 5).flatten(0, 2)
    filtered = _convolve(grids.permute(0, 3, 1, 2), weight, bias)
    interleaved = filtered.permute(0, 2, 3, 1).unflatten(0, (pictures, dilation, dilation)).permute(0, 3, 1, 4, 2, 5)
    return interleaved.reshape(*pixels.shape[:3], -1)[:, :height, :width].permute(0, 3, 1, 2)


def _convolve(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    outputs, inputs, side, _ = weight.shape
    pictures, channels, height, width = x.shape
    if x.is_cpu and side == 1:
        # Treat each row as a picture, because on one thread torch takes a slow path for batches under 16.
        rows = x.permute(0, 2, 3, 1).reshape(-1, 1, width, channels).permute(0, 3, 1, 2)
        mixed = functional.conv2d(rows, weight, bias, groups=channels // inputs)
        return mixed.permute(0, 2, 3, 1).reshape(pictures, height, width, outputs).permute(0, 3, 1, 2)
    if x.is_cpu and side > 3 and inputs == 1 and outputs == channels and bias is not None and weight.requires_grad:
        return _LargeDepthwise.apply(x, weight, bias)  # type: ignore[no-untyped-call]
    return functional.conv2d(x, weight, bias, padding=side // 2, groups=channels // inputs)


class _LargeDepthwise(torch.autograd.Function):
    """A depthwise convolution whose gradients are computed as convolutions. torch's are slow on the CPU above 3x3."""

    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        context.save_for_backward(x, weight)
        return functional.conv2d(x, weight, bias, padding="same", groups=len(weight))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x, weight = context.saved_tensors
        # Each channel of each picture is a group of its own, filtered by its output's gradient.
        planes = x.permute(2, 3, 0, 1).flatten(2)[None].permute(0, 3, 1, 2)
        filters = gradient.flatten(0, 1)[:, None]
        by_picture = functional.conv2d(planes, filters, padding=weight.shape[-1] // 2, groups=len(filters))
        return (
            functional.conv2d(gradient, weight.flip(2, 3), padding="same", groups=len(weight)),
            by_picture.reshape(-1, *weight.shape).sum(0),
            gradient.sum((0, 2, 3)),
        )
