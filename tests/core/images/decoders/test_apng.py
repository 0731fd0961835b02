"""Compositing the frames of an APNG."""

import struct
import zlib

import imagecodecs
import numpy as np
from PIL import Image, ImageSequence

from crafting import chunk, png, png_header, resampled, rows


def animated_png(path, *frames):
    """Write an APNG. Each frame is given as its pixels, its left edge, its disposal and whether it blends."""
    chunks, numbers = [png_header(frames[0][0]), chunk(b"acTL", struct.pack(">II", len(frames), 0))], iter(range(99))
    for index, (pixels, left, disposal, blends) in enumerate(frames):
        control = struct.pack(">5I2H2B", next(numbers), *pixels.shape[1::-1], left, 0, 1, 10, disposal, blends)
        data = zlib.compress(rows(pixels))
        chunks += [chunk(b"fcTL", control)]
        chunks += [chunk(b"fdAT", struct.pack(">I", next(numbers)) + data) if index else chunk(b"IDAT", data)]
    return png(path, *chunks)


def test_an_apngs_frames_are_blended_and_disposed_of_as_browsers_do(tmp_path):
    def flat(width, *colour):
        return np.full((2, width, 4), colour, np.uint8)

    red, half_blue = flat(2, 255, 0, 0, 255), flat(1, 0, 0, 255, 128)
    frames = (red, 0, 0, 0), (half_blue, 0, 2, 1), (half_blue, 1, 1, 0), (half_blue, 0, 0, 1)
    with Image.open(resampled(animated_png(tmp_path / "a.png", *frames), scale=1).output) as result:
        shown = [np.asarray(frame)[0].tolist() for frame in ImageSequence.Iterator(result)]
    assert shown[1:3] == [[[127, 0, 128, 255], [255, 0, 0, 255]], [[255, 0, 0, 255], [0, 0, 255, 128]]]
    assert shown[3][0] == [127, 0, 128, 255]
    assert shown[3][1][3] == 0


def test_an_apng_keeps_sixteen_bits(tmp_path):
    deep = np.full((4, 4, 3), 1234, np.uint16)
    source = animated_png(tmp_path / "a.png", (deep, 0, 0, 0), (deep * 2, 0, 0, 0))
    assert imagecodecs.apng_decode(resampled(source).output.read_bytes())[:, 0, 0, 0].tolist() == [1234, 2468]
