"""A graph, prepared to run in short steps.

ncnn gives a GPU all the work that a blob needs at once, and Windows resets a GPU that is busy for two seconds. So we
ask for one pixel from each of many layers on the way. Between those stops, work can also be cancelled or overtaken.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from enlarger.core.graphs import layers as graph
from enlarger.core.graphs.layers import Layer

_MOST_STOPS, _LEAST_WEIGHTS = 32, 30_000
_FIRST_PIXEL: dict[int, object] = {0: 0, 1: 0, 2: 0, 3: 1, 4: 1, 5: -233}
_NEAREST = 1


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
        step = max(_LEAST_WEIGHTS, sum(map(_weight_count, layers)) // _MOST_STOPS)
        tapped, since_stop = [], 0
        stops: list[str] = []
        for layer in layers[:start_of_tail]:
            tapped.append(layer)
            since_stop += _weight_count(layer)
            if layer.outputs[0] in wanted:
                stops.append(layer.outputs[0])
                since_stop = 0
            elif since_stop >= step and layer is not layers[-1]:
                stops.append(f"{layer.outputs[0]}/stop")
                tapped.append(Layer("Crop", layer.outputs[:1], stops[-1:], _FIRST_PIXEL))
                since_stop = 0
        if waist:  # a blob of its own, which no stop shares
            first, *rest = layers[start_of_tail:]
            tapped.append(Layer("Split", first.inputs, [waist.blob]))
            tapped += [Layer(first.kind, [waist.blob], first.outputs, first.settings), *rest]
        text = graph.text(graph.with_splits(tapped))
        return cls(text, weights, layers[0].outputs[0], layers[-1].outputs[0], tuple(stops), waist)


def _weight_count(layer: Layer) -> int:
    """It stands for the layer's work."""
    return layer.number(graph.WEIGHT_COUNT) if layer.kind in graph.CONVOLUTIONS else 0


def _waist(layers: Sequence[Layer]) -> tuple[int, Waist | None]:
    start = next((index for index, layer in enumerate(layers) if layer.kind == "Interp"), len(layers))
    tail = layers[start:]
    zoom, reach = 1, 0.0
    for earlier, layer in zip(layers[start - 1 :], tail, strict=False):
        enlarges = layer.kind == "Interp" and layer.number(0) == _NEAREST and layer.number(1) > 1
        convolves = layer.kind == "Convolution" and not layer.strides
        if layer.inputs != earlier.outputs or not (enlarges or convolves):
            return len(layers), None
        zoom *= layer.number(1) if enlarges else 1
        reach += layer.reach / zoom
    return (start, Waist(f"{tail[0].inputs[0]}/waist", math.ceil(reach))) if reach else (len(layers), None)
