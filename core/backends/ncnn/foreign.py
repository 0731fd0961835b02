"""An ncnn graph that we have no class for. Only ncnn can run it."""

from collections.abc import Sequence

from torch import Tensor, nn

from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.errors import UsageError
from enlarger.core.networks.descriptor import Descriptor

ARCHITECTURE = "ncnn"
SAFE_MULTIPLE = 32
"""Of a picture's sides, for a graph that may halve them or cut them into windows."""

_LONGEST_HALO = 32
_BYTES_A_CHANNEL, _LEAST_CHANNELS_IF_UNSURE = 44, 256
_ENLARGING = {"Interp", "PixelShuffle", "Deconvolution"}
_PIXEL_BY_PIXEL = {
    *("Input", "Split", "Concat", "Slice", "MemoryData", "BinaryOp", "UnaryOp", "Eltwise", "Scale", "BatchNorm"),
    *("ReLU", "PReLU", "Sigmoid", "Swish", "HardSwish", "Mish", "GELU", "TanH", "Clip", "PixelShuffle", "Interp"),
}


class Graph(nn.Module):
    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program

    def forward(self, picture: Tensor) -> Tensor:
        raise only_in_ncnn()


def only_in_ncnn() -> UsageError:
    return UsageError("This model is a graph that only ncnn can run, so it cannot be explained, trained or exported.")


def describe(layers: Sequence[Layer], program: Program, scale: int) -> Descriptor:
    convolutions = [layer for layer in layers if layer.kind in graph.CONVOLUTIONS]
    is_local = all(layer.kind in _PIXEL_BY_PIXEL or (layer in convolutions and not layer.strides) for layer in layers)
    reach = sum(layer.reach for layer in convolutions) + 2  # interpolation looks two pixels further
    least_channels = 3 * scale**2 if is_local else _LEAST_CHANNELS_IF_UNSURE
    return Descriptor(
        ARCHITECTURE,
        Graph(program),
        scale,
        halo=min(reach, _LONGEST_HALO) if is_local else _LONGEST_HALO,
        bytes_per_pixel=_BYTES_A_CHANNEL * max(_most_channels(layers, scale), least_channels),
        size_multiple=1 if is_local else SAFE_MULTIPLE,
        blended=not is_local or reach > _LONGEST_HALO,
    )


def _most_channels(layers: Sequence[Layer], scale: int) -> int:
    """That any convolution makes for one pixel of input."""
    most, pixels = 0, 1
    for layer in layers:
        if layer.kind in _ENLARGING:
            pixels = scale**2
        elif layer.kind in graph.CONVOLUTIONS:
            most = max(most, layer.number("num_output") * pixels)
    return most
