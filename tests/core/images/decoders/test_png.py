"""Reading unusual and damaged PNG files."""

import zlib

import numpy as np
import pytest

from crafting import chunk, png, png_header, rows
from image_samples import assert_same_pixels, pixels_and_message, refusal_message
from support import photo


@pytest.mark.parametrize("damage", ["chunk's checksum", "stream's checksum", "no end"])
def test_a_png_with_every_pixel_is_read_with_a_note(tmp_path, damage):
    stream = zlib.compress(rows(photo()))
    pixels = chunk(b"IDAT", stream[:-4] + bytes(4) if damage == "stream's checksum" else stream)
    source = png(tmp_path / "a.png", png_header(photo()), pixels[:-4] + bytes(4) if "chunk" in damage else pixels)
    source.write_bytes(source.read_bytes()[: -12 if damage == "no end" else None])
    pixels, message = pixels_and_message(source)
    assert_same_pixels(pixels, photo())
    assert "every pixel is there" in message


@pytest.mark.parametrize("place", [23, 90], ids=["height", "pixel"])
def test_a_png_with_a_bad_checksum_and_changed_data_is_refused(tmp_path, place):
    source = png(tmp_path / "a.png", png_header(photo()), chunk(b"IDAT", zlib.compress(rows(photo()), 0)))
    content = bytearray(source.read_bytes())
    content[place] ^= 4
    source.write_bytes(content)
    assert "damaged" in refusal_message(source)


def test_apples_cgbi_png_is_read(tmp_path):
    stored = np.full((8, 8, 4), (6, 6, 40, 51), np.uint8)
    pixels = chunk(b"IDAT", zlib.compress(rows(stored), wbits=-15))
    source = png(tmp_path / "a.png", chunk(b"CgBI", b"P\0 \2"), png_header(stored), pixels)
    assert pixels_and_message(source)[0][4, 4].tolist() == [200, 30, 30, 51]
