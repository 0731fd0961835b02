"""Synthetic text, line art and flat graphics."""

from functools import partial

import numpy as np
import pytest

from enlarger.trainer import artwork, drawn
from training_samples import RECIPE


@pytest.mark.parametrize("draw", [drawn.draw, partial(artwork.text, fonts=()), artwork.line_art, artwork.flats])
def test_drawn_pictures_have_detail(draw):
    for number in range(5):
        assert np.abs(np.diff(draw(number).astype(int), axis=0)).mean() > 0.3


def test_a_missing_font_is_named(cli, arguments):
    status, _, error = cli(*arguments(text=RECIPE.replace("drawn = 1", 'text = 1, fonts = ["Nowhere.ttf"]')))
    assert status == 2
    assert "Nowhere.ttf" in error
