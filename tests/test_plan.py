"""What is decided before a network runs."""

import numpy as np
from PIL import Image, ImageDraw

import enlarger
from support import opened


def test_naming_the_sources_own_format_changes_nothing(tmp_path):
    page = Image.new("1", (120, 80), 1)
    for top in range(2, 70, 12):
        ImageDraw.Draw(page).text((2, top), "Sphinx of black quartz")
    page.save(tmp_path / "a.bmp")
    plain, named = (enlarger.upscale(tmp_path / "a.bmp", scale=2, format=format) for format in (None, "bmp"))
    assert plain != named
    assert named.read_bytes() == plain.read_bytes()
    assert np.unique(opened(named).convert("L")).tolist() == [0, 255]
