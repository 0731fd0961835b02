"""Wrapping an ncnn graph that matches none of our architectures as a network. Only ncnn can run it."""

from collections.abc import Sequence

from torch import Tensor, nn

from enlarger.core.backends.ncnn import blob_sizes
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.errors import UsageError
from enlarger.core.networks.descriptor import Descriptor

ARCHITECTURE = "ncnn"
SAFE_MULTIPLE = 32
"""Sides are padded to a multiple of this for a graph that may downsample the picture or cut it into windows."""

_MAX_HALO = 32
_BYTES_PER_CHANNEL, _MIN_CHANNELS_IF_NOT_LOCAL = 44, 256
_LOCAL_LAYERS = {
    *("Input", "Split", "Concat", "Slice", "MemoryData", "BinaryOp", "UnaryOp", "Eltwise", "Scale", "BatchNorm"),
    *("ReLU", "PReLU", "Sigmoid", "Swish", "HardSwish", "Mish", "GELU", "TanH", "Clip", "PixelShuffle", "Interp"),
}


class Graph(nn.Module):
    """A placeholder torch module that carries the ncnn program."""

    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program

    def forward(self, picture: Tensor) -> Tensor:
        raise ncnn_only_error()


def ncnn_only_error() -> UsageError:
    return UsageError("This model is a graph that only ncnn can run, so it cannot be explained, trained or exported.")


def describe(layers: Sequence[Layer], program: Program, scale: int) -> Descriptor:
    """Make a descriptor, estimating halo and memory from the layers. Unknown layers get cautious values."""
    convolutions = [layer for layer in layers if layer.kind in graph.CONVOLUTIONS]
    is_local = all(layer.kind in _LOCAL_LAYERS or (layer in convolutions and not layer.strides) for layer in layers)
    reach = sum(layer.reach for layer in convolutions) + 2  # interpolation looks two pixels further
    min_channels = 3 * scale**2 if is_local else _MIN_CHANNELS_IF_NOT_LOCAL
    return Descriptor(
        ARCHITECTURE,
        Graph(program),
        scale,
        halo=min(reach, _MAX_HALO) if is_local else _MAX_HALO,
        bytes_per_pixel=_BYTES_PER_CHANNEL * max(blob_sizes.largest_output(layers, graph.CONVOLUTIONS), min_channels),
        size_multiple=1 if is_local else SAFE_MULTIPLE,
        blended=not is_local or reach > _MAX_HALO,
    )
