"""Synthetic smooth fields, stars and textures."""

import numpy as np
import pytest

from enlarger.trainer import damage, patterns
from support import decibels


@pytest.mark.parametrize("number", range(3))
def test_smooth_fields_have_nothing_that_a_reduction_would_lose(number):
    field = patterns.smooth_field(number)
    assert np.ptp(field) > 40
    assert decibels(damage.resized(damage.shrunk(field, 4), 512, 512), field, 255) > 45


@pytest.mark.parametrize(("draw", "number"), [(patterns.stars, 0), *((patterns.fine_texture, n) for n in range(4))])
def test_stars_and_textures_have_fine_detail(draw, number):
    drawing = draw(number).astype(np.float32)
    assert (drawing - damage.blurred(drawing, 4)).std() > 2
