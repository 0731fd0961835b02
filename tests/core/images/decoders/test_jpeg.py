"""Reading unusual and damaged JPEG files."""

import imagecodecs
import numpy as np
import pytest

import enlarger
from image_samples import RED_SQUARE, animation, assert_same_pixels, pixels_and_message, refusal_message
from support import opened, photo, save


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}], ids=str)
def test_a_jpeg_may_lack_its_end_marker_but_no_pixel_data(tmp_path, options):
    source = save(tmp_path / "a.jpg", **options)
    content, (whole, _) = source.read_bytes(), pixels_and_message(source)
    source.write_bytes(content[:-2])
    pixels, message = pixels_and_message(source)
    assert_same_pixels(pixels, whole)
    assert "every pixel is there" in message
    for length in (-12, -100, content.rindex(b"\xff\xda"), max(content.rfind(b"\xff\xd1"), 700)):
        source.write_bytes(content[:length])
        assert "cut short" in refusal_message(source), length


def test_a_jpeg_that_was_cut_and_then_ended_is_refused_but_stray_bytes_are_forgiven(tmp_path):
    content = save(tmp_path / "a.jpg", photo(200, 200)).read_bytes()
    (tmp_path / "cut.jpg").write_bytes(content[: len(content) // 2] + b"\xff\xd9")
    (tmp_path / "stray.jpg").write_bytes(content.replace(b"\xff\xdb", b"stray\xff\xdb", 1))
    assert "cut short" in refusal_message(tmp_path / "cut.jpg")
    assert_same_pixels(pixels_and_message(tmp_path / "stray.jpg")[0], pixels_and_message(tmp_path / "a.jpg")[0])


def test_deep_and_lossless_jpegs_become_pngs(tmp_path):
    (tmp_path / "a.jpg").write_bytes(imagecodecs.jpeg8_encode(RED_SQUARE.astype(np.uint16) * 16, 100, bitspersample=12))
    (tmp_path / "b.jpg").write_bytes(imagecodecs.jpeg8_encode(photo(), lossless=True))
    assert np.abs(pixels_and_message(tmp_path / "a.jpg", format=None)[0] / 256 - RED_SQUARE).max() < 1
    assert_same_pixels(pixels_and_message(tmp_path / "b.jpg", format=None)[0], photo())


def test_a_phone_jpeg_with_extra_frames_is_one_still(tmp_path):
    result = opened(enlarger.upscale(animation(tmp_path / "a.jpg", format="MPO")))
    assert result.format == "JPEG"
    assert result.size == (80, 64)
