"""Pictures of few colours stay small files."""

import numpy as np
import pytest

import enlarger
from drawings import PALETTE, page, squared
from support import opened, save


@pytest.mark.parametrize(("name", "options"), [("scan.png", {}), ("scan.tif", {"compression": "group4"})])
def test_a_scan_in_black_and_white_stays_small(tmp_path, name, options):
    page(24, "1").save(tmp_path / name, **options)
    output = enlarger.upscale(tmp_path / name)
    assert opened(output).mode == "1"
    assert output.stat().st_size < 16 * (tmp_path / name).stat().st_size
    back = np.asarray(opened(output).convert("L").reduce(4)) > 127
    assert np.mean(back == np.asarray(page(24, "1"))) > 0.985


@pytest.mark.parametrize("model", ["auto", "eimn-mini"])
def test_flat_colours_make_a_small_file(tmp_path, model):
    source = save(tmp_path / "chart.png", squared(PALETTE.reshape(2, 3, 3), 50), optimize=True)
    assert enlarger.upscale(source, model=model).stat().st_size < 32 * source.stat().st_size
