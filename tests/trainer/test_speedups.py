"""Memory layout and compilation for training on GPUs, as far as a CPU can show them."""

import pytest
import torch

from enlarger.core.networks import gradients
from enlarger.core.networks.eimn import EIMB
from enlarger.trainer import bfloat16, speedups
from support import lively


def test_on_mps_batch_norm_never_meets_channels_last(monkeypatch):
    module, contiguous = lively(blocks=2).module.train().requires_grad_(), []
    batch_norm = torch.nn.functional.batch_norm

    def watched(x, *arguments):
        output = batch_norm(x, *arguments)
        contiguous.append(x.is_contiguous())
        output.grad_fn.register_prehook(lambda arriving: contiguous.append(arriving[0].is_contiguous()))
        return output

    monkeypatch.setattr(torch.nn.functional, "batch_norm", watched)
    monkeypatch.setattr(module, "to", lambda device: None)
    speedups.lay_out(module, torch.device("mps"))
    gradients.speed_up(module)
    module(torch.rand(2, 8, 8, 3).permute(0, 3, 1, 2)).sum().backward()
    assert contiguous == [True] * 8


@pytest.mark.parametrize("in_bfloat16", [False, True])
@pytest.mark.slow
def test_one_compilation_serves_every_block(in_bfloat16):
    module, graphs = lively(blocks=3).module.train().requires_grad_(), []
    gradients.speed_up(module)
    if in_bfloat16:
        bfloat16.convert_blocks(module)

    def counting(graph, _):
        graphs.append(graph)
        return graph

    torch.compiler.reset()
    x, counts = torch.rand(1, 64, 8, 8, requires_grad=True), []
    for block in module.modules():
        if isinstance(block, EIMB):
            block.compile(dynamic=False, backend=counting)
            block(x)
            counts.append(len(graphs))
    torch.compiler.reset()
    assert counts == [1, 1, 1]


@pytest.mark.parametrize(
    ("device", "has_triton", "capability", "compiles"),
    [
        ("cpu", False, None, True),
        ("mps", True, None, False),
        ("cuda", True, (8, 6), True),
        ("cuda", False, (8, 6), False),
        ("cuda", True, (6, 1), False),
    ],
)
def test_recipes_compile_only_where_torch_can(device, has_triton, capability, compiles, monkeypatch):
    monkeypatch.setattr(speedups, "find_spec", lambda _: object() if has_triton else None)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: capability)
    assert speedups.can_compile(torch.device(device)) == compiles
