"""The small network that marks the centre and size of each face."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.inspection.layers import layer

STRIDE = 4
"""The side of an output cell, in pixels."""
SMALLEST_FACE, LARGEST_FACE = 5, 26
"""The distances between the eyes that the network knows, in pixels. Larger faces are found in a reduced copy."""
TYPICAL_FACE = 11


class FaceNetwork(nn.Module):
    """A U-Net that stops at a quarter of the input's size, since a face needs no finer mask."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, stride=2), layer(16, 48, stride=2), layer(48, 48))
        self.down = layer(48, 80, stride=2)
        self.coarse = nn.ModuleList(layer(80, 80, dilation=dilation) for dilation in (1, 2, 1))
        self.up = nn.Conv2d(80, 48, 1)
        self.head = nn.Sequential(layer(48, 32), nn.Conv2d(32, 4, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        """From RGB bytes, with channels last, to four values for each cell.

        They are the logit that a face is centred there, that centre's offset across and down in cells, and the
        logarithm of the face's size over `TYPICAL_FACE`.
        """
        # The square root spreads out the dark levels, so that a dark face has as much contrast as a light one.
        # Large tensors are changed in place, because each temporary one leaves a hole in the heap.
        fine = self.fine(pixels.permute(0, 3, 1, 2).to(torch.float32, copy=True).div_(16).add_(0.25).sqrt_().sub_(2.5))
        coarse = self.down(fine)
        for each in self.coarse:
            coarse = coarse + each(coarse)
        fine = functional.interpolate(self.up(coarse), scale_factor=2).add_(fine)
        return self.head(fine)
