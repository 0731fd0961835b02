"""Working out the sizes of a graph's blobs."""

import pytest

from enlarger.core.backends.ncnn import blob_sizes, layers
from enlarger.core.backends.ncnn.translation import translate
from support import lively


@pytest.mark.parametrize(
    ("architecture", "settings", "kind", "values"),
    [
        ("eimn", {"blocks": 1}, "GELU", 176),
        ("eimn", {"blocks": 1}, "Slice", 64),
        ("compact", {"depth": 1, "scale": 3}, "PixelShuffle", 27),
        ("compact", {"depth": 1}, "GELU", 0),
        ("rrdb", {"blocks": 1, "width": 8, "growth": 4}, "Concat", 24),
        ("rrdb", {"blocks": 1, "width": 8, "growth": 4, "scale": 2}, "Convolution", 32),
    ],
)
def test_the_largest_output_of_a_kind_of_layer(architecture, settings, kind, values):
    graph = layers.parse(translate(lively(architecture, **settings), exact=False).program.text)
    assert blob_sizes.largest_output(graph, [kind]) == values
