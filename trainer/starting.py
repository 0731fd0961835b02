"""Builds the network that a run starts from, and finds the other models that its recipe needs."""

import torch
from torch import nn

from enlarger.core.errors import UsageError
from enlarger.core.models import files, library, loading
from enlarger.core.models.cards import Card, Weights
from enlarger.core.networks import table
from enlarger.core.networks.attention_unet import AttentionUNet
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.eimn import EIMB, EIMN
from enlarger.trainer import growth, resnet, vgg
from enlarger.trainer.optimisers import convolutions
from enlarger.trainer.recipe import Recipe


def _card_and_scale(name: str, scale: int) -> tuple[Card, int]:
    card = library.find_network(name)
    return card, scale if scale in card.scales else card.scales[-1]


def start_of(recipe: Recipe) -> tuple[Card, int] | None:
    return _card_and_scale(recipe.start, recipe.start_scale or recipe.scale) if recipe.start else None


def teacher_of(recipe: Recipe) -> tuple[Card, int] | None:
    found = _card_and_scale(recipe.loss.teacher, recipe.scale) if recipe.loss.teacher else None
    if found and found[1] != recipe.scale:
        raise UsageError(
            "The teacher {model} has no weights for ×{scale}.", model=recipe.loss.teacher, scale=recipe.scale
        )
    return found


def credit(recipe: Recipe) -> str:
    """The model's credit: the recipe's own text, and then the starting model and the teacher."""
    sentences = [recipe.card.credit]
    for role, model in (("Fine-tuned from", start_of(recipe)), ("Taught by", teacher_of(recipe))):
        if model:
            card, _ = model
            sentences.append(f"{role} {card.name} ({card.licence}).")
    return " ".join(sentences).strip()


def downloads(recipe: Recipe) -> list[Weights]:
    needed = [card.at(scale) for card, scale in filter(None, (start_of(recipe), teacher_of(recipe)))]
    if recipe.loss.perceptual or recipe.initialise == "vgg16":
        needed.append(vgg.WEIGHTS)
    if recipe.loss.uses_resnet:
        needed.append(resnet.WEIGHTS)
    return [weights for weights in needed if not library.is_present(weights)]


def network_for(recipe: Recipe) -> Descriptor:
    torch.manual_seed(recipe.seed)
    start = start_of(recipe)
    network = fine_tuned(loading.load(*start), recipe.scale) if start else _new(recipe)
    if recipe.add_blocks:
        network = growth.deepened(network, recipe.add_blocks)
    return growth.with_steering(network) if recipe.steer else network


def _new(recipe: Recipe) -> Descriptor:
    settings = dict(recipe.network)
    network = table.build(settings.pop("architecture", "eimn"), settings | {"scale": recipe.scale})
    module = network.module
    if recipe.initialise == "nearest" and isinstance(module, EIMN):
        _start_as_nearest_neighbour(module)
    elif recipe.initialise == "vgg16" and isinstance(module, AttentionUNet) and module.settings.width == 64:
        vgg.pretrained(module.encoder)
    elif recipe.initialise != "random":
        raise UsageError("initialise = 'nearest' is for EIMN, and 'vgg16' for the attention U-Net at width 64.")
    return network


@torch.no_grad()
def fine_tuned(start: Descriptor, scale: int) -> Descriptor:
    """Copy `start` for fine-tuning at `scale`."""
    if start.architecture not in table.ARCHITECTURES:
        raise UsageError(
            "Enlarger cannot train {architecture}; it trains {others}.",
            architecture=start.architecture,
            others=", ".join(table.ARCHITECTURES),
        )
    if start.architecture == "rrdb" and scale != start.scale:  # RRDB's scale factor is set by its head, not its tail
        raise UsageError("RRDB can be fine-tuned only at its own scale, ×{scale}.", scale=start.scale)
    network = table.build(start.architecture, files.settings_of(start) | {"scale": scale})
    old, new = convolutions(start.module)[-1], convolutions(network.module)[-1]
    if old.out_channels != new.out_channels:
        # The tail has one filter for each subpixel, so resampling that grid of filters to the new scale factor gives a
        # good initialisation.
        for name, filters in list(old.named_parameters()):
            subpixels = filters.reshape(3, start.scale, start.scale, -1).permute(0, 3, 1, 2)
            resampled = nn.functional.interpolate(subpixels, size=scale, mode="bilinear").permute(0, 2, 3, 1)
            old.register_parameter(name, nn.Parameter(resampled.reshape(new.get_parameter(name).shape)))
    network.module.load_state_dict(start.module.state_dict())
    return network


@torch.no_grad()
def _start_as_nearest_neighbour(network: EIMN) -> None:
    """Initialise EIMN to act as nearest-neighbour resampling, so that training need not learn to copy first.

    Three channels carry the colours unchanged from the head to the tail.
    """
    head, tail, subpixels = network.head, network.tail, network.settings.scale**2
    assert head.bias is not None
    assert tail.bias is not None
    head.weight.sub_(head.weight.mean((2, 3), keepdim=True)).mul_(3)
    head.weight[:3] = 0
    head.bias.zero_()
    tail.weight.zero_()
    tail.bias.fill_(0.5)
    for colour in range(3):
        head.weight[colour, colour, 1, 1] = 1
        head.bias[colour] = -0.5
        tail.weight[colour * subpixels : (colour + 1) * subpixels, colour, 1, 1] = 1
    blocks = [block for block in network.blocks if isinstance(block, EIMB)]
    for block in blocks:
        block.molrcm_scale.fill_(0.1)
        block.feed_forward_scale.fill_(0.4)
    blocks[-1].norm.weight.fill_(0.1)
    blocks[-1].norm.weight[:3] = 0
