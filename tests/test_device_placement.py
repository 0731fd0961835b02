"""No tensor is left on the CPU when a network runs or trains on a GPU.

Fake tensors on the `meta` device compute nothing, but refuse to be mixed with the CPU's, as a GPU's tensors do.
"""

import copy

import pytest
import torch
from torch._subclasses import FakeTensorMode

from enlarger import resources
from enlarger.core.backends.eimn.folded import FoldedEIMN, TorchBlock
from enlarger.core.networks import gradients, resampling, table
from enlarger.trainer import losses, recipe, resnet, speedups, vgg
from enlarger.trainer.batches import TrainingBatch
from enlarger.trainer.learner import forward_pass
from support import lively

GPU = torch.device("meta")
SMALL = {
    "eimn": {"blocks": 1},
    "steered-eimn": {"blocks": 1},
    "rrdb": {"blocks": 1},
    "compact": {"depth": 1},
    "attention-unet": {"width": 8},
}


def small(architecture, scale=4):
    return lively(architecture, scale=scale, **SMALL.get(architecture, {}))


@pytest.fixture
def fake_tensors():
    resampling._shrinking_matrix.cache_clear()
    yield FakeTensorMode(allow_non_fake_inputs=True)
    resampling._shrinking_matrix.cache_clear()


def test_a_tensor_left_on_the_cpu_is_noticed(fake_tensors):
    with fake_tensors, pytest.raises(RuntimeError, match="device"):
        torch.ones(2, 2, device=GPU) @ torch.ones(2, 2)


@pytest.mark.parametrize("name", [*table.ARCHITECTURES, *resampling.KERNELS, "folded"])
def test_inference(name, fake_tensors):
    network = resampling.build(name, 4) if name in resampling.KERNELS else small(name.replace("folded", "eimn"))
    module = FoldedEIMN(network.module, TorchBlock) if name == "folded" else network.module
    module.to(GPU)
    with fake_tensors:
        assert network.padded_call(torch.ones(1, 3, 9, 7, device=GPU), module).device == GPU


def recipes_with_different_losses():
    """One recipe for each combination of losses and architecture, since recipes that share both run the same code."""
    found = {}
    for path in sorted((resources.FOLDER / "recipes").glob("*.toml")):
        loaded = recipe.load(str(path))
        steered = loaded.steer or "restore" in path.stem
        architecture = "steered-eimn" if steered else loaded.network.get("architecture", "eimn")
        used = frozenset(name for name, weight in vars(loaded.loss).items() if weight)
        found.setdefault((architecture, used), pytest.param(loaded, architecture, id=path.stem))
    return list(found.values())


@pytest.fixture
def no_downloads(monkeypatch):
    """Give the losses' pretrained networks blank weights."""
    shapes = {"conv1": (64, 3, 7), "layer2.0.conv1": (128, 64, 3), "layer2.0.downsample.0": (128, 64, 1)}

    class Blank(dict):
        def __missing__(self, key):
            layer = key.rpartition(".")[0]
            width = 128 if "layer2" in key else 64
            outputs, inputs, side = shapes.get(layer, (width, width, 3))
            return torch.ones(outputs, inputs, side, side) if "conv" in layer or layer in shapes else torch.ones(width)

    monkeypatch.setattr(resnet.download, "fetch", lambda _: None)
    monkeypatch.setattr(resnet, "load_file", lambda _: Blank())
    monkeypatch.setattr(vgg, "pretrained", lambda encoder: encoder)


@pytest.mark.parametrize(("loaded", "architecture"), recipes_with_different_losses())
@pytest.mark.usefixtures("no_downloads")
@pytest.mark.slow
def test_training(loaded, architecture, fake_tensors):
    network = small(architecture, loaded.scale)
    teacher = small("compact", loaded.scale) if loaded.loss.teacher else None
    objective = losses.Objective(loaded, copy.deepcopy(network), teacher, "cuda")
    for module in (network.module.train(), objective):
        speedups.lay_out(module, GPU)
        gradients.speed_up(module)
    with fake_tensors:
        sides = (32, 32 * loaded.scale)
        batch = TrainingBatch(*(torch.ones(2, side, side, 3, dtype=torch.uint8) for side in sides), torch.ones(2, 4))
        batch = batch.for_network(GPU)
        output = forward_pass(network, network.module, batch)
        assert objective(output, batch, step=1).device == GPU
