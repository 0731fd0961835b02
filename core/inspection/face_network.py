"""The small network that marks the centre and size of each face."""

import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 4
"""The side of an output cell, in pixels."""
SIZE_MULTIPLE = 8
SMALLEST_FACE, LARGEST_FACE = 5, 26
"""The distances between the eyes that the network knows, in pixels. Larger faces are found in a reduced copy."""
TYPICAL_FACE = 11


def _layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class FaceNetwork(nn.Module):
    """A U-Net that stops at a quarter of the input's size, since a face needs no finer mask."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, stride=2), _layer(16, 48, stride=2), _layer(48, 48))
        self.down = _layer(48, 80, stride=2)
        self.coarse = nn.ModuleList(_layer(80, 80, dilation=dilation) for dilation in (1, 2, 1))
        self.up = nn.Conv2d(80, 48, 1)
        self.head = nn.Sequential(_layer(48, 32), nn.Conv2d(32, 4, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        """From RGB bytes, with channels last, to four values for each cell.

        They are the logit that a face is centred there, that centre's offset across and down in cells, and the
        logarithm of the face's size over `TYPICAL_FACE`.
        """
        # The square root spreads out the dark levels, so that a dark face has as much contrast as a light one.
        fine = self.fine(torch.sqrt(pixels.permute(0, 3, 1, 2) / 16 + 0.25) - 2.5)
        coarse = self.down(fine)
        for layer in self.coarse:
            coarse = coarse + layer(coarse)
        return self.head(fine + functional.interpolate(self.up(coarse), scale_factor=2))
