"""What training and the frozen app need on GPUs, as far as a CPU can show it."""

import runpy
import sys
from importlib import util
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import torch

from enlarger.core.networks import gradients
from enlarger.core.networks.eimn import EIMB
from enlarger.trainer import bfloat16, speedups
from support import ROOT, lively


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


def test_the_frozen_app_gets_ncnn_and_all_that_nvrtc_opens(tmp_path, monkeypatch):
    on_windows = sys.platform == "win32"
    libraries = ["torch/lib/nvrtc-builtins64_130.dll" if on_windows else "nvidia/cu13/lib/libnvrtc-builtins.so.13.0"]
    for name in (*libraries, "nvidia/cu13/include/nvrtc.h"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    installer = MagicMock(collect_submodules=lambda name: [name], collect_dynamic_libs=lambda _: [])
    for module in ("building.api", "building.build_main", "building.osx", "depend.bindepend", "utils.hooks"):
        monkeypatch.setitem(sys.modules, f"PyInstaller.{module}", installer)
    monkeypatch.setattr(util, "find_spec", lambda name: SimpleNamespace(origin=tmp_path / name / "__init__.py"))
    monkeypatch.setenv("ENLARGER_STAGE", str(tmp_path))
    spec = runpy.run_path(str(ROOT / "build.spec"))
    given = installer.Analysis.call_args.kwargs
    assert given["binaries"] == [(str(tmp_path / name), str(Path(name).parent)) for name in libraries]
    assert {"ncnn", "cuda.bindings", "cuda.pathfinder"} <= set(given["hiddenimports"])
    assert all(map(spec["is_used"], libraries))
    qts = ["Qt/translations/qtbase_de.qm", "translations/qtbase_pt_BR.qm", "Qt/translations/qtbase_ru.qm"]
    assert [spec["is_used"](f"PySide6/{name}") for name in qts] == [True, True, False]
