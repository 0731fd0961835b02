"""Adds blocks or steering to a trained EIMN while keeping its output almost the same."""

import copy

import torch
from torch import nn

from enlarger.core.backends.eimn.folding import bias_of, is_foldable, module_of
from enlarger.core.backends.probe import probe
from enlarger.core.errors import UsageError
from enlarger.core.models import files
from enlarger.core.networks import pooling, steered_eimn, table
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.eimn import DFFM, EIMB

_NEW_BRANCH_SCALE = 0.02


@torch.no_grad()
def deepened(network: Descriptor, extra: int) -> Descriptor:
    """Insert `extra` blocks at even intervals, each a copy of the block before it with its branches scaled down.

    The earlier block's LayerNorm is reset to plain normalisation and the copy keeps the learned one. Normalising twice
    equals normalising once, so the output barely changes.
    """
    if network.architecture != "eimn":
        raise UsageError("'add_blocks' is for an EIMN that is not steered yet.")
    source = copy.deepcopy(network.module)
    blocks = [block for block in source.modules() if isinstance(block, EIMB)]
    places = [int((number + 0.5) * len(blocks) / extra) for number in range(extra)]
    for place in reversed(places):
        twin = copy.deepcopy(blocks[place])
        twin.molrcm_scale.mul_(_NEW_BRANCH_SCALE)
        twin.feed_forward_scale.mul_(_NEW_BRANCH_SCALE)
        twin.molrcm_norm.reset_running_stats()
        twin.feed_forward_norm.reset_running_stats()
        blocks[place].norm.reset_parameters()
        blocks.insert(place + 1, twin)
    source.blocks = nn.Sequential(*blocks)
    deeper = table.build("eimn", files.settings_of(network) | {"blocks": len(blocks)})
    deeper.module.load_state_dict(source.state_dict())
    return deeper


@torch.no_grad()
def with_steering(network: Descriptor) -> Descriptor:
    """Convert an EIMN to a steered EIMN, whose DFFM layers ignore the picture's mean.

    The contribution of the mean is measured on a probe picture, and becomes a constant in each layer's bias.
    """
    if network.steerable:
        return network
    if not is_foldable(network):
        raise UsageError("'steer' is for EIMN as published, with any number of blocks.")
    plain = copy.deepcopy(module_of(network))
    with pooling.measuring(columns=1, rim=0) as means:
        plain.eval()(torch.from_numpy(probe(48))[None].permute(0, 3, 1, 2))
    layers = [layer.global_reduce for layer in plain.modules() if isinstance(layer, DFFM)]
    for layer, mean in zip(layers, means, strict=True):
        bias_of(layer).copy_(layer(mean).flatten())
        layer.weight.zero_()
    steered = steered_eimn.build(steered_eimn.Settings(plain.settings.scale, plain.settings.blocks))
    steered.module.load_state_dict(plain.state_dict(), strict=False)
    return steered
