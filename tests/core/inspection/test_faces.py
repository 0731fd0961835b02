"""Finding faces."""

import cv2
import numpy as np
import pytest

from enlarger.core.analysis.evaluation import compressed
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.images import vips
from enlarger.core.images.read import read_rgb
from enlarger.core.inspection import faces
from support import json_lines, photo, portrait, save


def found(pixels, reduction=1):
    return faces.find(vips.from_array(np.ascontiguousarray(pixels)), reduction)


def tilted(pixels, degrees):
    return cv2.warpAffine(
        pixels, cv2.getRotationMatrix2D((32, 32), degrees, 1), (64, 64), borderMode=cv2.BORDER_REFLECT
    )


@pytest.mark.parametrize("side", [40, 64, 128, 200, 360])
def test_a_face_is_found_once_at_any_size(side):
    (face,) = found(portrait(side))
    assert face.centre == pytest.approx((0.5 * side, 0.47 * side), abs=side / 16)
    assert face.size == pytest.approx(side / 6, rel=0.25)


@pytest.mark.parametrize(
    "pixels",
    [
        tilted(portrait(), 25),
        tilted(portrait(), -25),
        portrait()[..., [1, 1, 1]],
        to_bytes(portrait()[..., [1]] * np.array([0.7, 0.6, 0.45]) + 50),
        portrait() // 4,
        compressed(portrait(), 30)[0],
    ],
    ids=["tilted left", "tilted right", "grey", "sepia", "dark", "compressed"],
)
def test_a_face_is_found_however_it_was_taken(pixels):
    assert len(found(pixels)) == 1


def test_a_picture_without_faces_has_none():
    assert found(photo(300, 200)) == ()


@pytest.mark.parametrize("size", [(1, 1), (13, 300), (300, 14), (41, 41)])
def test_a_tiny_picture_has_none(size):
    assert found(photo(*size)) == ()


def test_each_face_of_a_crowd_is_found_once_across_tiles(monkeypatch):
    monkeypatch.setattr(faces, "_TILE", 100)
    assert len(found(np.tile(portrait()[8:53, 13:50], (5, 6, 1)))) == 30


def test_a_very_large_face_is_found_in_a_picture_that_will_be_reduced():
    (face,) = found(portrait(900), reduction=4)
    assert face.size == pytest.approx(150, rel=0.25)


def test_inspect_lists_the_faces(cli, tmp_path):
    (facts,) = json_lines(cli("inspect", save(tmp_path / "a.png", portrait()), "--json")[1])
    assert facts["faces"] == [pytest.approx({"x": 32, "y": 30, "size": 11}, abs=4)]


def test_every_damaged_portrait_has_one_face(data):
    assert {len(found(read_rgb(path))) for path in (data / "faces/lr").iterdir()} == {1}
