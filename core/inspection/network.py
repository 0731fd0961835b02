"""The small network that measures damage."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

_WIDTHS = (6, 16, 32, 48, 64, 64)
_STRIDES = (1, 2, 1, 2, 1)
_HEADS, _HEAD_WIDTH = 4, 24
_TO_LUMA_AND_CHROMA = ((0.299, 0.587, 0.114), (-0.169, -0.331, 0.5), (0.5, -0.419, -0.081))


class DamageNetwork(nn.Module):
    """It weights the patches by attention, so that a soft background or a sharp caption does not decide the result."""

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential()
        for (inputs, outputs), stride in zip(pairwise(_WIDTHS), _STRIDES, strict=True):
            convolution = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
            self.features.extend([convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        self.of_patch = nn.Sequential(
            nn.Linear(2 * _WIDTHS[-1], 128), nn.SiLU(), nn.Linear(128, _HEADS * (1 + _HEAD_WIDTH))
        )
        self.of_picture = nn.Sequential(nn.Linear(_HEADS * _HEAD_WIDTH, 96), nn.SiLU(), nn.Linear(96, 3))

    def forward(self, patches: Tensor) -> Tensor:
        """From RGB bytes, by picture and patch, to deblur, denoise and deblock."""
        return self.amounts(self.evidence(patches.flatten(0, 1)).unflatten(0, patches.shape[:2]))

    def evidence(self, patches: Tensor) -> Tensor:
        """For each patch and attention head, a weight and a feature vector."""
        features = self.features(_with_fine_detail(patches)).float()
        return self.of_patch(torch.cat([features.mean((2, 3)), features.amax((2, 3)) / 4], dim=1))

    def amounts(self, evidence: Tensor) -> Tensor:
        weights, features = evidence.unflatten(-1, (_HEADS, -1)).split([1, _HEAD_WIDTH], dim=-1)
        return self.of_picture((weights.softmax(1) * features).sum(1).flatten(1))


def _with_fine_detail(patches: Tensor) -> Tensor:
    """Luma and chroma, and their high-pass on a logarithmic scale, which shows faint noise beside strong edges."""
    with torch.autocast("cpu", enabled=False):
        planes = (patches.float() @ torch.tensor(_TO_LUMA_AND_CHROMA).T).permute(0, 3, 1, 2).contiguous()
        padded = functional.pad(planes, (1, 1, 1, 1), "replicate")
        rows = padded[:, :, :-2] + padded[:, :, 1:-1] + padded[:, :, 2:]
        fine = planes - (rows[..., :-2] + rows[..., 1:-1] + rows[..., 2:]) / 9
        asinh = fine.sign() * (fine.abs() + (fine * fine + 1).sqrt()).log()  # torch's own is not vectorised
        coarse = (planes - planes.mean((2, 3), keepdim=True)) / 32
        return torch.cat([coarse, asinh / 2], dim=1).contiguous(memory_format=torch.channels_last)
