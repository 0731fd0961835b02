"""Loading architectures that we do not implement ourselves, through the optional spandrel library."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor, nn

from enlarger.core.errors import EnlargerError
from enlarger.core.networks.descriptor import Descriptor, padded


class Imported(nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.network = model.model
        # spandrel's public call disables gradients and clamps, which would break local attribution maps (LAM).
        self._call = model._call_fn
        self._padding = model.size_requirements.get_padding
        self._scale = model.scale

    def forward(self, picture: Tensor) -> Tensor:
        height, width = picture.shape[-2:]
        output = self._call(self.network, padded(picture, *self._padding(width, height)))
        return output[..., : height * self._scale, : width * self._scale]


def load(state: Mapping[str, Tensor]) -> Descriptor:
    try:
        import spandrel
    except ImportError as error:
        raise EnlargerError(
            "it is not an EIMN, attention U-Net, Compact or RRDB network. Others need the community extra: "
            'run pip install ".[community]" in Enlarger\'s source folder.'
        ) from error
    try:
        model = spandrel.ModelLoader().load_from_state_dict(dict(state))
    except spandrel.UnsupportedModelError as error:
        raise EnlargerError("its architecture is not one that Enlarger or spandrel knows.") from error
    if not isinstance(model, spandrel.ImageModelDescriptor) or (model.input_channels, model.output_channels) != (3, 3):
        raise EnlargerError(
            "this {architecture} model does not turn colour pictures into colour pictures.",
            architecture=model.architecture.name,
        )
    return Descriptor(
        model.architecture.name,
        Imported(model),
        model.scale,
        halo=32,
        bytes_per_pixel=12000,
        size_multiple=model.size_requirements.multiple_of,
        half_precision=model.supports_half,
        blended=True,
    )
