import imagecodecs
import numpy as np
import pytest

from enlarger.core.errors import Cancelled
from enlarger.core.images import vips
from enlarger.core.images.encoders import quick_png
from enlarger.core.images.encoding import Destination
from enlarger.core.images.metadata.metadata import Metadata


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("bands", [1, 2, 3, 4])
@pytest.mark.parametrize("shape", [(1, 1), (1, 700), (700, 1), (301, 67)])
def test_libpng_reads_the_same_pixels_across_strips(tmp_path, monkeypatch, shape, bands, dtype):
    monkeypatch.setattr(quick_png, "_STRIP_SAMPLES", 500)
    pixels = np.random.default_rng(0).integers(0, np.iinfo(dtype).max, (*shape, bands), dtype, endpoint=True)
    path = tmp_path / "a.png"
    quick_png.save(vips.from_array(pixels), Metadata(), Destination(path, lambda: tmp_path / "spare"))
    assert np.array_equal(imagecodecs.png_decode(path.read_bytes()).reshape(pixels.shape), pixels)


def test_it_stops_between_strips(tmp_path, monkeypatch):
    monkeypatch.setattr(quick_png, "_STRIP_SAMPLES", 1)
    to = Destination(tmp_path / "a.png", lambda: tmp_path / "spare")
    strips = quick_png._zlib_stream(vips.from_array(np.zeros((50, 5), np.uint8)), to.stop)
    _header, _first = next(strips), next(strips)
    to.stop.request()
    with pytest.raises(Cancelled):
        next(strips)
