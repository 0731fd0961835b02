"""A graph, prepared to run in short steps.

ncnn gives a GPU all the work that a blob needs at once, and Windows resets a GPU that is busy for two seconds. So we
ask for one pixel from each of many layers on the way. Between those stops, work can also be cancelled or overtaken.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from enlarger.core.backends.ncnn import constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer

_MOST_STOPS, _LEAST_WEIGHTS = 32, 30_000
_FIRST_PIXEL = {"woffset": 0, "hoffset": 0, "coffset": 0, "outw": 1, "outh": 1, "outc": constants.ALL}


@dataclass(frozen=True)
class Waist:
    """A blob past which the graph only enlarges and convolves. That takes most of the memory, so it goes in strips."""

    blob: str
    reach: int


@dataclass(frozen=True)
class Program:
    text: str
    weights: bytes
    input: str
    output: str
    stops: tuple[str, ...]
    """The blobs to ask for, in turn, before the output."""
    waist: Waist | None

    @classmethod
    def of(cls, layers: Sequence[Layer], weights: bytes, wanted: Collection[str] = ()) -> "Program":
        """From the first layer to the last, stopping also at the `wanted` blobs."""
        start_of_tail, waist = _waist(layers)
        weights_a_step = max(_LEAST_WEIGHTS, sum(map(_weight_count, layers)) // _MOST_STOPS)
        with_stops: list[Layer] = []
        stops: list[str] = []
        since_stop = 0
        for layer in layers[:start_of_tail]:
            with_stops.append(layer)
            since_stop += _weight_count(layer)
            if layer.outputs[0] in wanted:
                stops.append(layer.outputs[0])
                since_stop = 0
            elif since_stop >= weights_a_step and layer is not layers[-1]:
                stop = f"{layer.outputs[0]}/stop"
                stops.append(stop)
                with_stops.append(Layer.of("Crop", [layer.outputs[0]], [stop], _FIRST_PIXEL))
                since_stop = 0
        if waist:  # a blob of its own, which no stop shares
            first, *rest = layers[start_of_tail:]
            with_stops.append(Layer("Split", first.inputs, [waist.blob]))
            with_stops += [Layer(first.kind, [waist.blob], first.outputs, first.settings), *rest]
        text = graph.text(graph.with_splits(with_stops))
        return cls(text, weights, layers[0].outputs[0], layers[-1].outputs[0], tuple(stops), waist)


def _weight_count(layer: Layer) -> int:
    """It stands for the layer's work."""
    return layer.number("weight_data_size") if layer.kind in graph.CONVOLUTIONS else 0


def _waist(layers: Sequence[Layer]) -> tuple[int, Waist | None]:
    """The index of the first layer past the waist, and the waist. Without one, the number of layers."""
    start = next((index for index, layer in enumerate(layers) if layer.kind == "Interp"), len(layers))
    tail = layers[start:]
    zoom, reach = 1, 0.0
    for earlier, layer in zip(layers[start - 1 :], tail, strict=False):
        repeats_pixels = layer.kind == "Interp" and layer.number("resize_type") == constants.NEAREST
        factor = layer.number("height_scale") if repeats_pixels else 1
        convolves = layer.kind == "Convolution" and not layer.strides
        if layer.inputs != earlier.outputs or not (factor > 1 or convolves):
            return len(layers), None
        zoom *= factor
        reach += layer.reach / zoom
    if not reach:
        return len(layers), None
    return start, Waist(f"{tail[0].inputs[0]}/waist", math.ceil(reach))
