"""All that the rest of Enlarger knows about a network."""

from dataclasses import dataclass

from torch import Tensor, nn
from torch.nn import functional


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

    def padded_call(self, batch: Tensor, module: nn.Module | None = None) -> Tensor:
        """Run the network, or a `module` equivalent to it, on a batch of any size."""
        height, width = batch.shape[-2:]
        if height % self.size_multiple or width % self.size_multiple:
            padding = (0, -width % self.size_multiple, 0, -height % self.size_multiple)
            batch = functional.pad(batch, padding, mode="replicate")
        output: Tensor = (self.module if module is None else module)(batch)
        return output[..., : height * self.scale, : width * self.scale]
