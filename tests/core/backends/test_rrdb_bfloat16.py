"""RRDB in bands of rows. Any processor can run it, if slowly."""

from dataclasses import replace

import pytest
import torch

from enlarger.core.backends import rrdb_bfloat16, table
from enlarger.core.backends.rrdb_bfloat16 import BandedRunner
from enlarger.core.progress import ignore_progress
from support import by_torch, decibels, floats, lively, photo


def small(scale=4):
    return lively("rrdb", scale=scale, blocks=2, width=8, growth=4)


@pytest.mark.parametrize("scale", [1, 2, 4])
@pytest.mark.parametrize(("size", "band_pixels"), [((1, 1), 1), ((23, 19), 1), ((23, 19), 70), ((23, 19), 10**4)])
def test_bands_and_cells_leave_no_trace(scale, size, band_pixels, monkeypatch):
    monkeypatch.setattr(rrdb_bfloat16, "_BAND_PIXELS", band_pixels)
    monkeypatch.setattr(rrdb_bfloat16, "_CELL", 8)
    network, pixels = small(scale), floats(photo(*size))
    output = BandedRunner(network, torch.float32).run(pixels, None, ignore_progress)
    assert decibels(output, by_torch(network, pixels)) > 120


def test_bfloat16_is_close_to_float32():
    network, pixels = small(), floats(photo(23, 19))
    assert decibels(BandedRunner(network).run(pixels, None, ignore_progress), by_torch(network, pixels)) > 50


def test_progress_rises_within_a_tile():
    seen = []
    BandedRunner(small(), torch.float32).run(floats(photo(9, 9)), None, seen.append)
    assert seen == sorted(seen)
    assert len(set(seen)) > 6


@pytest.mark.parametrize(("exact", "first"), [(False, "torch on cpu, bfloat16"), (True, "ncnn on cpu, float32")])
def test_a_processor_with_bfloat16_uses_it_for_8_bit_results(exact, first, monkeypatch):
    monkeypatch.setattr(table, "ON_THE_CPU", [replace(each, installed=lambda: True) for each in table.ON_THE_CPU])
    assert table.suited_to(small(), exact=exact)[0].name == first
