"""The `Descriptor`, which holds a network's module and everything that the rest of Enlarger needs to know about it."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.amounts import Amounts


def padded(batch: Tensor, right: int, bottom: int) -> Tensor:
    """Pad on the right and bottom, by reflection if possible, as repeated edges would mislead global attention."""
    mode = "reflect" if right < batch.shape[-1] and bottom < batch.shape[-2] else "replicate"
    return functional.pad(batch, (0, right, 0, bottom), mode) if right or bottom else batch


@runtime_checkable
class Steerable(Protocol):
    """A module that takes restoration amounts, and can fold them into the weights of an ordinary network."""

    def folded(self, amounts: Amounts) -> "Descriptor": ...


@dataclass(frozen=True, eq=False)
class Descriptor:
    architecture: str
    module: nn.Module
    """Takes a batch of RGB pictures in [0, 1] and returns them enlarged, unclamped."""
    scale: int
    halo: int
    """How many input pixels of context a tile needs on each side."""
    bytes_per_pixel: int
    """The working memory of a float32 pass in torch, for each input pixel."""
    size_multiple: int = 1
    """The input's width and height must be multiples of this."""
    half_precision: bool = True
    pooled: bool = False
    """True if the network averages over the whole picture, through `picture_mean`."""
    blended: bool = False
    """True if tiles must be cross-faded, because the network sees beyond its halo other than through `picture_mean`."""
    folded_from: "tuple[Descriptor, Amounts] | None" = None
    """The steerable network and amounts that `steered` made this from. Back ends use it to reuse their setup."""

    @property
    def steerable(self) -> bool:
        return isinstance(self.module, Steerable)

    def steered(self, amounts: Amounts) -> "Descriptor":
        """Return an ordinary network with `amounts` folded into its weights, or `self` if it is not steerable."""
        if not isinstance(self.module, Steerable):
            return self
        return replace(self.module.folded(amounts), folded_from=(self, amounts))

    def interpolated(self, other: "Descriptor", share: float) -> "Descriptor":
        """Move the weights `share` of the way toward `other`'s. Both must be fine-tuned from the same checkpoint."""
        module = copy.deepcopy(self.module)
        for ours, theirs in zip(module.parameters(), other.module.parameters(), strict=True):
            ours.lerp_(theirs, share)
        return replace(self, module=module)

    def padded_call(self, batch: Tensor, module: Callable[[Tensor], Tensor] | None = None) -> Tensor:
        """Run the network, or a `module` equivalent to it, on a batch of any size."""
        height, width = batch.shape[-2:]
        batch = padded(batch, -width % self.size_multiple, -height % self.size_multiple)
        output: Tensor = (self.module if module is None else module)(batch)
        return output[..., : height * self.scale, : width * self.scale]
