"""The small U-Net that marks dust, hairs and scratches."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.inspection.layers import layer


class DustNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(nn.Conv2d(4, 32, 4, 2, 1, bias=False), nn.BatchNorm2d(32), nn.ReLU(inplace=True))
        self.middle = nn.Sequential(layer(32, 64, stride=2), layer(64, 64))
        self.down = layer(64, 96, stride=2)
        self.coarse = nn.ModuleList(layer(96, 96, dilation=dilation) for dilation in (1, 2, 3, 1))
        self.up = nn.Conv2d(96, 64, 1)
        self.middle_up = nn.Sequential(layer(64, 64), nn.Conv2d(64, 32, 1))
        self.head = nn.Sequential(layer(32, 32), nn.Conv2d(32, 4, 3, padding=1), nn.PixelShuffle(2))

    def forward(self, pixels: Tensor) -> Tensor:
        """From RGB bytes, with channels last, to the logit that each pixel is part of a mark."""
        colours = pixels.permute(0, 3, 1, 2) / 255
        grey = colours.mean(1, keepdim=True)
        # The local contrast is given as a channel of its own, and compressed, so that faint marks count too.
        contrast = torch.asinh(30 * (grey - functional.avg_pool2d(grey, 5, 1, 2, count_include_pad=False)))
        fine = self.fine(torch.cat([4 * colours - 2, contrast], 1).contiguous(memory_format=torch.channels_last))
        middle = self.middle(fine)
        coarse = self.down(middle)
        for each in self.coarse:
            coarse = coarse + each(coarse)
        # The sums are made in place, because each temporary tensor leaves a hole in the heap.
        middle = self.middle_up(functional.interpolate(self.up(coarse), scale_factor=2).add_(middle))
        return self.head(functional.interpolate(middle, scale_factor=2).add_(fine))[:, 0]
