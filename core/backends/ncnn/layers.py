"""Reading and writing the layers of an ncnn graph, in its `.param` and `.bin` formats.

ncnn calls the named arrays that pass between layers blobs.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from enlarger.core.backends.ncnn import constants
from enlarger.core.errors import EnlargerError

MAGIC = "7767517"
CONVOLUTIONS = ("Convolution", "ConvolutionDepthWise")

Floats = NDArray[np.float32]
LayerSettings = Mapping[str, object]
"""A layer's settings, keyed by their names in `constants.SETTINGS`."""


@dataclass(eq=False)
class Layer:
    kind: str
    inputs: list[str]
    outputs: list[str]
    settings: dict[int, object] = field(default_factory=dict)
    weights: list[Floats] = field(default_factory=list)
    """Filled only for layers translated from torch. The weights of a parsed layer stay in the `.bin` file."""

    @classmethod
    def of(cls, kind: str, inputs: list[str], outputs: list[str], settings: LayerSettings) -> "Layer":
        layer = cls(kind, inputs, outputs)
        layer.update(settings)
        return layer

    def update(self, settings: LayerSettings) -> None:
        for name, value in settings.items():
            self.settings[constants.SETTINGS[self.kind][name]] = value

    def setting(self, name: str, default: object) -> object:
        return self.settings.get(constants.SETTINGS[self.kind][name], default)

    def number(self, name: str, default: int = 0) -> int:
        try:
            return int(float(str(self.setting(name, default))))
        except (ValueError, OverflowError):
            raise EnlargerError("its list of layers is damaged.") from None

    @property
    def reach(self) -> int:
        """The radius of a convolution's receptive field, in pixels. Other layers have 0."""
        if self.kind not in CONVOLUTIONS:
            return 0
        side = max(self.number("kernel_w"), self.number("kernel_h"))
        return side // 2 * self.number("dilation_w", 1)

    @property
    def strides(self) -> bool:
        """Whether the layer is a convolution with a stride above 1."""
        return self.kind in CONVOLUTIONS and max(self.number("stride_w", 1), self.number("stride_h", 1)) > 1


def array(values: Sequence[object]) -> str:
    """Format a setting that has several values."""
    return ",".join(map(_format_value, [len(values), *values]))


def parse(text: str) -> list[Layer]:
    """Parse the text of a `.param` file, and check that its layers connect."""
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if not lines or lines[0] != [MAGIC]:
        raise EnlargerError("it does not begin as ncnn's .param files do.")
    try:
        count = int(lines[1][0])
        layers = [_parse_layer(words) for words in lines[2:]]
    except (ValueError, IndexError):
        raise EnlargerError("its list of layers is damaged.") from None
    if count != len(layers):
        raise EnlargerError("it should list {count} layers, and lists {found}.", count=count, found=len(layers))
    made: set[str] = set()
    for layer in layers:
        if not made.issuperset(layer.inputs) or made.intersection(layer.outputs) or not layer.outputs:
            raise EnlargerError("its layers do not join up.")
        made.update(layer.outputs)
    return layers


def text(layers: Sequence[Layer]) -> str:
    """Return the text of a `.param` file that lists `layers`."""
    lines = [MAGIC, f"{len(layers)} {sum(len(layer.outputs) for layer in layers)}"]
    for index, layer in enumerate(layers):
        blobs = len(layer.inputs), len(layer.outputs), *layer.inputs, *layer.outputs
        settings = (f"{number}={_format_value(value)}" for number, value in layer.settings.items())
        lines.append(" ".join(map(str, (layer.kind, f"layer{index}", *blobs, *settings))))
    return "\n".join(lines) + "\n"


def packed_weights(layers: Iterable[Layer]) -> bytes:
    """Return the content of a `.bin` file. Four zero bytes before a convolution's weights mark them as float32."""
    pieces = []
    for layer in layers:
        if layer.weights and layer.kind in (*CONVOLUTIONS, "Deconvolution"):
            pieces.append(bytes(4))
        pieces += [weights.astype("<f4", copy=False).tobytes() for weights in layer.weights]
    return b"".join(pieces)


def with_splits(layers: Sequence[Layer]) -> list[Layer]:
    """Insert a Split layer after each blob that several layers read, because ncnn allows a blob only one reader."""
    readers = Counter(blob for layer in layers for blob in layer.inputs)
    copies: dict[str, list[str]] = {}
    joined = []
    for layer in layers:
        inputs = [copies[blob].pop() if blob in copies else blob for blob in layer.inputs]
        joined.append(replace(layer, inputs=inputs))
        for blob in layer.outputs:
            if readers[blob] > 1:
                copies[blob] = [f"{blob}/{number}" for number in range(readers[blob])]
                joined.append(Layer("Split", [blob], copies[blob].copy()))
    return joined


def _parse_layer(words: list[str]) -> Layer:
    kind, _name, input_count, output_count, *rest = words
    middle, end = int(input_count), int(input_count) + int(output_count)
    if not 0 <= middle <= end <= len(rest):
        raise ValueError
    settings = (word.split("=", 1) for word in rest[end:])
    return Layer(kind, rest[:middle], rest[middle:end], {int(number): value for number, value in settings})


def _format_value(value: object) -> str:
    """Format a setting's value. Floats get an exponent, because ncnn infers a value's type from its spelling."""
    return f"{value:.8e}" if isinstance(value, float) else str(value)
