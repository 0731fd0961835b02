"""Compressing PNG pixels in parallel strips."""

import zlib

import imagecodecs
import numpy as np
import pytest

from enlarger.core.errors import Cancelled
from enlarger.core.images import formats, vips
from enlarger.core.images.containers import png
from enlarger.core.images.encoders import quick_png, streaming
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame
from image_samples import assert_same_pixels


def write_png(pixels, to):
    frame = Frame(vips.from_array(pixels))
    streaming.write_png(iter([frame]), Encoding(formats.PNG, (frame.size,)), to)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("bands", [1, 2, 3, 4])
@pytest.mark.parametrize("shape", [(1, 1), (1, 700), (700, 1), (301, 67)])
def test_libpng_reads_the_same_pixels_across_strips(tmp_path, monkeypatch, shape, bands, dtype):
    monkeypatch.setattr(quick_png, "_STRIP_SAMPLES", 500)
    pixels = np.random.default_rng(0).integers(0, np.iinfo(dtype).max, (*shape, bands), dtype, endpoint=True)
    path = tmp_path / "a.png"
    write_png(pixels, Destination(path, lambda: tmp_path / "spare"))
    assert_same_pixels(imagecodecs.png_decode(path.read_bytes()).reshape(pixels.shape), pixels)
    stream = b"".join(chunk.data for chunk in png.chunks(path, (b"IDAT",)))
    assert len(zlib.decompress(stream)) == pixels.nbytes + len(pixels)  # zlib also verifies the checksum


def test_compression_stops_between_strips(tmp_path, monkeypatch):
    monkeypatch.setattr(quick_png, "_STRIP_SAMPLES", 1)
    to, filtered, begun = Destination(tmp_path / "a.png", lambda: tmp_path / "spare"), quick_png._filtered, []

    def stopping(image, strip, stop):
        begun.append(filtered(image, strip, stop))
        stop.request()
        return begun[-1]

    monkeypatch.setattr(quick_png, "_filtered", stopping)
    with pytest.raises(Cancelled):
        write_png(np.zeros((500, 5), np.uint8), to)
    assert len(begun) == 1
