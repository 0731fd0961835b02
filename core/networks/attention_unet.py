"""The U-Net of "Use of Attention Mechanism for Decoder in Deep Learning-based Image Super Resolution".

Kim, Choi and Nam released no code, and their paper does not give the layer sizes. This layout is our interpretation.
"""

import math
from dataclasses import dataclass
from typing import Annotated

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.pooling import picture_mean
from enlarger.core.schema import between

VGG_DEPTHS = (2, 2, 3, 3)
"""The number of convolutions in each of VGG16's first four stages."""
_DOWNSAMPLING = 2 ** (len(VGG_DEPTHS) - 1)
_KERNEL_TAPS, _CONTEXT = 9, 5
IMAGENET_MEAN, IMAGENET_DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


@dataclass(frozen=True)
class Settings:
    """The defaults are the full, VGG-sized network. Without `eca` and `cran` it is the paper's plain U-Net."""

    scale: Annotated[int, between(1, 8)] = 4
    width: Annotated[int, between(1, 256)] = 64
    """The number of channels in the first stage. Each further stage doubles it."""
    eca: bool = True
    cran: bool = True


def _convolutions(inputs: int, outputs: int, count: int) -> nn.Sequential:
    layers = nn.Sequential()
    for index in range(count):
        convolution = nn.Conv2d(outputs if index else inputs, outputs, 3, padding=1)
        nn.init.kaiming_normal_(convolution.weight)
        layers.extend([convolution, nn.ReLU()])
    return layers


class VGGEncoder(nn.Module):
    """VGG16 up to relu4_3. Returns the last features of each stage."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.widths = [width * 2**stage for stage in range(len(VGG_DEPTHS))]
        inputs = [3, *self.widths[:-1]]
        self.stages = nn.ModuleList(map(_convolutions, inputs, self.widths, VGG_DEPTHS))
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN)[:, None, None], persistent=False)
        self.register_buffer("deviation", torch.tensor(IMAGENET_DEVIATION)[:, None, None], persistent=False)

    def forward(self, picture: Tensor) -> list[Tensor]:
        features = [self.stages[0]((picture - self.mean) / self.deviation)]
        for stage in list(self.stages)[1:]:
            features.append(stage(functional.max_pool2d(features[-1], 2)))
        return features


class ECA(nn.Module):
    """Efficient channel attention (Wang et al., CVPR 2020)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        kernel = int((math.log2(channels) + 1) / 2)
        if kernel % 2 == 0:
            kernel += 1
        self.across_channels = nn.Conv1d(1, 1, kernel, padding=kernel // 2, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        means = picture_mean(x, training=self.training).flatten(1)
        return x * self.across_channels(means[:, None]).sigmoid()[:, 0, :, None, None]


class CRAC(nn.Module):
    """Context reasoning attention convolution (Zhang et al., ICCV 2021): a 3x3 kernel gated for each picture."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(channels, channels, 3, padding=1)
        self.describe = nn.Linear(_KERNEL_TAPS, _CONTEXT, bias=False)
        self.affinity_left = nn.Linear(channels, channels, bias=False)
        self.affinity_right = nn.Linear(channels, channels, bias=False)
        self.graph = nn.Linear(channels, channels, bias=False)
        self.residual = nn.Linear(channels, channels, bias=False)
        nn.init.zeros_(self.residual.weight)
        self.to_outputs = nn.Conv1d(channels, channels, 1, groups=channels // 16, bias=False)
        self.input_gate = nn.Linear(_CONTEXT, _KERNEL_TAPS, bias=False)
        self.output_gate = nn.Linear(_CONTEXT, _KERNEL_TAPS, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        kernels = self._kernels(picture_mean(x, training=self.training, side=3))
        if len(kernels) == 1:
            return functional.conv2d(x, kernels[0], self.convolution.bias, padding=1)
        assert self.convolution.bias is not None
        # Each picture has its own kernel, so the batch runs as the groups of one convolution.
        grouped = functional.conv2d(x.flatten(0, 1)[None], kernels.flatten(0, 1), padding=1, groups=len(x))
        return grouped.reshape(x.shape) + self.convolution.bias[:, None, None]

    def _kernels(self, pooled: Tensor) -> Tensor:
        context = self.describe(pooled.flatten(2))
        nodes = context.mT
        # Scaling and the softmax are our choice; the description leaves the affinity unnormalised.
        affinity = (self.affinity_left(nodes) @ self.affinity_right(nodes).mT / nodes.shape[-1] ** 0.5).softmax(-1)
        context = context + context * self.residual(self.graph(affinity @ nodes)).mT.sigmoid()
        gates = self.output_gate(self.to_outputs(context))[:, :, None] + self.input_gate(context)[:, None]
        return self.convolution.weight * gates.sigmoid().unflatten(-1, (3, 3))


class CRAB(nn.Module):
    """Context residual attention block."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(CRAC(channels), nn.ReLU(), CRAC(channels))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.body(x)


class CRAN(nn.Module):
    """Refines the latent features between encoder and decoder."""

    def __init__(self, channels: int, width: int = 64, blocks: int = 4) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv2d(channels, width, 1), *(CRAB(width) for _ in range(blocks)), nn.Conv2d(width, channels, 1)
        )

    def forward(self, x: Tensor) -> Tensor:
        return x + self.body(x)


class DecoderLevel(nn.Module):
    def __init__(self, channels: int, *, eca: bool) -> None:
        super().__init__()
        self.enlarge = nn.ConvTranspose2d(2 * channels, channels, 2, stride=2)
        self.attention = ECA(2 * channels) if eca else nn.Identity()
        self.refine = _convolutions(2 * channels, channels, 2)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        return self.refine(self.attention(torch.cat([self.enlarge(x), skip], dim=1)))


class AttentionUNet(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = VGGEncoder(settings.width)
        *shallower, deepest = self.encoder.widths
        self.cran = CRAN(deepest) if settings.cran else nn.Identity()
        self.decoder = nn.ModuleList(DecoderLevel(width, eca=settings.eca) for width in reversed(shallower))
        self.tail = nn.Conv2d(settings.width, 3, 3, padding=1)
        nn.init.zeros_(self.tail.weight)

    def forward(self, picture: Tensor) -> Tensor:
        enlarged = functional.interpolate(picture, scale_factor=self.settings.scale, mode="bilinear")
        *skips, latent = self.encoder(enlarged)
        x = self.cran(latent)
        for level, skip in zip(self.decoder, reversed(skips), strict=True):
            x = level(x, skip)
        return enlarged + self.tail(x)


def build(settings: Settings) -> Descriptor:
    return Descriptor(
        "attention-unet",
        AttentionUNet(settings),
        settings.scale,
        halo=128 // settings.scale,
        bytes_per_pixel=32 * settings.width * settings.scale**2,
        size_multiple=_DOWNSAMPLING // math.gcd(_DOWNSAMPLING, settings.scale),
        pooled=settings.eca or settings.cran,
    )
