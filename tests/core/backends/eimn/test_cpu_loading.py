"""Loading the CPU kernel, and reusing its packed weights."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import SimpleNamespace

import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.backends.eimn import cpu
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from support import by_torch, decibels, floats, photo


def test_a_kernel_that_cannot_be_loaded_counts_as_none(tmp_path, monkeypatch):
    (tmp_path / f"_kernel{EXTENSION_SUFFIXES[-1]}").write_text("built for another Python")
    monkeypatch.setitem(sys.modules, "broken", SimpleNamespace(__path__=[str(tmp_path)], __spec__=cpu.__spec__))
    source, names = Path(cpu.__file__).read_text(), {"__name__": "broken"}
    exec(source, names)
    assert names["library"] is None


@pytest.mark.skipif(not cpu.builds(), reason="the kernel is not built")
@pytest.mark.parametrize("amounts", [Amounts(), Amounts(1, 1, 1, 1), Amounts(1, 0, 0, 1), Amounts(0, 1, 1, 0)])
def test_weights_packed_for_one_set_of_amounts_also_serve_extreme_ones(amounts):
    restore = loading.load(library.find("restore"), 4)
    Engine.on(restore.steered(Amounts(0.5, 0.5, 0.5, 0.5)), "cpu")
    network, pixels = restore.steered(amounts), floats(photo())
    assert decibels(Engine.on(network, "cpu").enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 80
