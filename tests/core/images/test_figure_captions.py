"""Tests the captions of exported figures."""

import shutil

import numpy as np
import pytest
from PIL import Image

from enlarger.core.images import figures


@pytest.mark.skipif(not shutil.which("fc-list"), reason="it needs the system's fonts")
def test_figure_labels_show_other_scripts_and_markup_as_text():
    def lettering(caption):
        return np.asarray(figures.grid([[(Image.new("RGB", (200, 1), "white"), caption)]])).tobytes()

    captions = "Жук", "Шум", "Ψλπ", "حبر", "<b>a</b> & b", "a & b", ""
    assert len(set(map(lettering, captions))) == len(captions)
