"""Folding EIMN's normalisations and layer scales into the adjacent 1x1 convolutions."""

import torch
from torch import Tensor, nn

from enlarger.core.networks import eimn
from enlarger.core.networks.copying import frozen_copy
from enlarger.core.networks.descriptor import Descriptor


def is_foldable(network: Descriptor) -> bool:
    """Return whether `network` is an EIMN as published, with any number of blocks, and not an ablation."""
    module = network.module
    return isinstance(module, eimn.EIMN) and module.settings == eimn.Settings(module.settings.scale, len(module.blocks))


def module_of(network: Descriptor) -> eimn.EIMN:
    assert isinstance(network.module, eimn.EIMN)
    return network.module


def bias_of(layer: nn.Conv2d) -> Tensor:
    assert layer.bias is not None
    return layer.bias


def after_affine(layer: nn.Conv2d, scale: Tensor, shift: Tensor) -> nn.Conv2d:
    """Return a 1x1 convolution that equals scaling and shifting each channel and then applying `layer`."""
    folded = frozen_copy(layer)
    bias_of(folded).add_(layer.weight.flatten(1) @ shift)
    folded.weight.mul_(scale[:, None, None])
    return folded


def as_affine(norm: nn.BatchNorm2d) -> tuple[Tensor, Tensor]:
    """Return the scale and shift that a BatchNorm applies in eval mode."""
    assert norm.running_mean is not None
    assert norm.running_var is not None
    scale = norm.weight * (norm.running_var + norm.eps).rsqrt()
    return scale, norm.bias - norm.running_mean * scale


class FoldedBlock(nn.Module):
    """The folded weights of one block, for inference. The CPU kernel and the GPU back ends all start from these."""

    @torch.no_grad()
    def __init__(self, block: nn.Module) -> None:
        super().__init__()
        block = frozen_copy(block)
        assert isinstance(block, eimn.EIMB)
        assert isinstance(block.feed_forward, eimn.SADFFM)
        molrcm, feed_forward, dffm = block.molrcm, block.feed_forward, block.feed_forward.dffm
        self.query = after_affine(molrcm.query, *as_affine(block.molrcm_norm))
        self.value = after_affine(molrcm.value, *as_affine(block.molrcm_norm))
        self.region, self.near, self.far, self.fusion = molrcm.region, molrcm.near, molrcm.far, molrcm.fusion
        self.out = molrcm.out
        self.out.weight.mul_(block.molrcm_scale[:, None, None, None])
        bias_of(self.out).mul_(block.molrcm_scale)
        self.expand = after_affine(feed_forward.expand, *as_affine(block.feed_forward_norm))
        self.sal, self.project = feed_forward.sal, feed_forward.project
        self.dffm, self.scale, self.norm = dffm, block.feed_forward_scale, block.norm

    @property
    def spatial_weights(self) -> Tensor:
        """The half of DFFM's spatial gate that looks at the pixel, not at the picture's mean."""
        return self.dffm.spatial_expand.weight.flatten()[: eimn.REDUCED]

    def gates(self, mean: Tensor) -> Tensor:
        """Compute from DFFM's mean each channel's gate times its layer scale, followed by the spatial gate's bias."""

        # Avoid torch's matmul and GELU: they wake its threads, which then spin on the cores that the kernel needs.
        def apply(layer: nn.Conv2d, vector: Tensor) -> Tensor:
            return (layer.weight.flatten(1)[:, -len(vector) :] * vector).sum(1) + bias_of(layer)

        reduced = apply(self.dffm.global_reduce, mean.flatten())
        summary = reduced * (1 + (reduced * 0.5**0.5).erf()) / 2
        channel = apply(self.dffm.channel_expand, summary).sigmoid()
        return torch.cat([channel * self.scale, apply(self.dffm.spatial_expand, summary)])
