"""Finding the passes for a scale factor."""

import pytest

from enlarger.core.models import passes


@pytest.mark.parametrize(
    ("factor", "scales", "expected"),
    [
        (4, [2, 3, 4], (4,)),
        (3, [2, 4], (4,)),
        (1.5, [2, 4], (2,)),
        (5, [2, 3, 4], (2, 3)),
        (16, [4], (4, 4)),
        (0.5, [2], ()),
        (1, [1], (1,)),
        (2, [1], None),
    ],
)
def test_passes_cover_the_factor(factor, scales, expected):
    assert passes.reaching(factor, scales) == expected
