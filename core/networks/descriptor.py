"""All that the rest of Enlarger knows about a network."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.amounts import Amounts


def padded(batch: Tensor, right: int, bottom: int) -> Tensor:
    """Mirrored where the picture is large enough, because streaks would mislead a network's global attention."""
    mode = "reflect" if right < batch.shape[-1] and bottom < batch.shape[-2] else "replicate"
    return functional.pad(batch, (0, right, 0, bottom), mode) if right or bottom else batch


@runtime_checkable
class Steerable(Protocol):
    def folded(self, amounts: Amounts) -> "Descriptor": ...


@dataclass(frozen=True, eq=False)
class Descriptor:
    architecture: str
    module: nn.Module
    """Takes a batch of RGB pictures in [0, 1] and returns them enlarged, unclamped."""
    scale: int
    halo: int
    """Input pixels of context that a tile needs on each side."""
    bytes_per_pixel: int
    """Working memory of a float32 pass in torch, for each input pixel."""
    size_multiple: int = 1
    half_precision: bool = True
    pooled: bool = False
    """It averages over the whole picture, by way of `picture_mean`."""
    blended: bool = False
    """Tiles are cross-faded, because the network looks further than any halo in ways we cannot pin."""
    folded_from: "tuple[Descriptor, Amounts] | None" = None
    """For a back end that would sooner be given new amounts than new weights."""

    @property
    def steerable(self) -> bool:
        return isinstance(self.module, Steerable)

    def steered(self, amounts: Amounts) -> "Descriptor":
        """An ordinary network for these amounts. One that cannot be steered stays as it is."""
        if not isinstance(self.module, Steerable):
            return self
        return replace(self.module.folded(amounts), folded_from=(self, amounts))

    def interpolated(self, other: "Descriptor", share: float) -> "Descriptor":
        """The weights `share` of the way to those of a sibling, which must have been tuned from the same start."""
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
