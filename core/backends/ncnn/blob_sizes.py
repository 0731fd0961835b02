"""Working out from a graph's layers how large its blobs are, to estimate memory and to respect a GPU's limits."""

import math
from collections.abc import Collection, Sequence

from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer

_WITH_NUM_OUTPUT = (*graph.CONVOLUTIONS, "Deconvolution")


def largest_output(layers: Sequence[Layer], kinds: Collection[str]) -> int:
    """Return the most values for each input pixel that a layer of these `kinds` outputs, or 0 if there is none.

    A layer of an unknown kind counts as keeping the size of its largest input.
    """
    channels: dict[str, float] = {}
    areas: dict[str, float] = {}
    largest = 0.0
    for layer in layers:
        zoom = _zoom(layer)
        area = max((areas[blob] for blob in layer.inputs), default=1) * zoom**2
        count = (sum if layer.kind == "Concat" else max)([channels[blob] for blob in layer.inputs] or [3])
        if layer.kind in _WITH_NUM_OUTPUT:
            count = layer.number("num_output")
        elif layer.kind in ("PixelShuffle", "Reorg"):
            count /= zoom**2
        channels |= dict.fromkeys(layer.outputs, count)
        areas |= dict.fromkeys(layer.outputs, area)
        if layer.kind in kinds:
            largest = max(largest, count * area)
    return math.ceil(largest)


def _zoom(layer: Layer) -> float:
    """Return the factor by which a layer enlarges each side."""
    enlarging = {"Interp": "height_scale", "PixelShuffle": "upscale_factor", "Deconvolution": "stride_w"}
    reducing = dict.fromkeys((*graph.CONVOLUTIONS, "Pooling"), "stride_w") | {"Reorg": "stride"}
    if layer.kind in enlarging:
        return max(1, layer.number(enlarging[layer.kind]))
    return 1 / max(1, layer.number(reducing[layer.kind])) if layer.kind in reducing else 1
