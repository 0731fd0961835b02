"""Reading the composite image of a Photoshop document."""

import struct

import numpy as np
import pytest

from crafting import resampled, resource
from image_samples import assert_same_pixels, copied
from support import P3, opened, photo, pixels_of


def psd(path, planes, *, mode=3, resources=b"", layers=b""):
    header = struct.pack(">4sH6xHIIHH", b"8BPS", 1, *planes.shape, 8 * planes.itemsize, mode)
    sections = b"".join(struct.pack(">I", len(section)) + section for section in (b"", resources, layers))
    path.write_bytes(header + sections + bytes(2) + planes.astype(planes.dtype.newbyteorder(">")).tobytes())
    return path


@pytest.mark.parametrize("pixels", [photo(), photo() * np.uint16(251)], ids=["8", "16"])
def test_a_psds_composite_becomes_a_tiff_with_its_profile(tmp_path, pixels):
    source = psd(tmp_path / "a.psd", pixels.transpose(2, 0, 1), resources=resource(1039, P3))
    result = copied(source)
    assert result.suffix == ".tif"
    assert opened(result).info["icc_profile"] == P3
    assert_same_pixels(pixels_of(result), pixels)
    source.write_bytes(source.read_bytes()[:-500])
    assert "cut short" in resampled(source).message


def test_a_psds_white_matte_is_removed_and_a_selection_is_not_transparency(tmp_path):
    planes = np.full((4, 4, 4), (244, 210, 210, 51), np.uint8).T
    merged = bytes(8) + b"8BIMMtrn" + bytes(4)
    assert pixels_of(copied(psd(tmp_path / "a.psd", planes, layers=merged)))[0, 0].tolist() == [200, 30, 30, 51]
    selection = psd(tmp_path / "b.psd", planes, resources=resource(1053, struct.pack(">I", 3)))
    assert pixels_of(copied(selection))[0, 0].tolist() == [244, 210, 210]


def test_a_cmyk_psd_is_not_a_negative(tmp_path):
    planes = np.full((4, 4, 4), (255, 0, 0, 255), np.uint8).T
    red, green, blue = pixels_of(copied(psd(tmp_path / "a.psd", planes, mode=4)))[0, 0]
    assert red > 200
    assert green < 70
    assert blue < 70
