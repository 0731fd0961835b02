"""Restoring faces, and blending them into a result."""

import cv2
import numpy as np
import pytest
from PIL import Image

import enlarger
from enlarger.core.analysis import metrics
from enlarger.core.errors import UsageError
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.inspection import faces
from enlarger.core.inspection.measurements import Face
from enlarger.core.pipeline import arrays
from enlarger.core.pipeline.stages import faces as face_stage
from enlarger.core.request.options import Options
from support import decibels, json_lines, photo, portrait, rendered_region, save, treatment_of

PAIR = np.hstack([portrait(48), photo(16, 48), portrait(48)[:, ::-1]])
SEPIA = np.uint8((portrait(48).mean(2, keepdims=True) * 0.7 + 60) * (1, 0.85, 0.65))
FACES = Face(24, 23, 8), Face(88, 23, 8)


@pytest.fixture(autouse=True)
def _known_faces(monkeypatch):
    monkeypatch.setattr(faces, "find", lambda colours, *_: tuple(face for face in FACES if face.x < colours.width))


def change(pixels, **options):
    """What restoring the faces changes in the result."""
    return enlarger.upscale(pixels, **options).astype(int) - enlarger.upscale(pixels, **options | {"faces": 0})


def test_nothing_changes_away_from_the_faces():
    assert not change(PAIR)[:, 4 * 48 : 4 * 64].any()


def test_a_face_comes_closer_to_its_original():
    original, face = portrait(192), np.s_[60:130, 65:127]
    errors = [decibels(enlarger.upscale(portrait(48), model="lanczos", faces=n)[face], original[face]) for n in (0, 1)]
    assert errors[1] > errors[0]


def test_a_face_model_cannot_give_a_hue_that_the_source_lacks(monkeypatch):
    blue = vips.from_array(np.full((192, 192, 3), (60, 90, 140), np.uint8))
    monkeypatch.setattr(face_stage, "_enlarged", lambda *_: blue)
    result = enlarger.upscale(SEPIA, model="lanczos", faces=1).astype(int)
    assert np.ptp(result[84:100, 88:104, 1]) < 15
    assert (result[..., 0] >= result[..., 2]).all()


def test_a_sepia_face_stays_sepia():
    result = enlarger.upscale(SEPIA).astype(float)
    assert np.quantile(np.abs(result - result[..., :1] * (1, 0.85, 0.65)), 0.99) < 8


def test_tone_does_not_change():
    assert np.abs(cv2.GaussianBlur(change(portrait(48)).astype(np.float32), (0, 0), 12)).max() < 1.5


def test_the_strength_scales_the_change():
    unclipped = portrait(48) // 2 + 60
    np.testing.assert_allclose(change(unclipped, faces=0.5), change(unclipped, faces=1) / 2, atol=1)


@pytest.mark.parametrize("scale", [1, 1.5, 2, 3, 8])
def test_a_face_stays_in_place_at_any_scale(scale):
    restored, plain = (enlarger.upscale(portrait(48), scale=scale, faces=n) for n in (1, 0))
    assert (restored != plain).any()
    assert metrics.psnr(restored, plain) > 31


@pytest.mark.parametrize("scale", [1.5, 4])
def test_a_preview_of_half_a_face_equals_the_file(scale):
    plan, box = arrays.plan(PAIR, Options(scale=scale)), Box(round(24 * scale), 20, 40, 30)
    np.testing.assert_allclose(rendered_region(plan, box), arrays.render(plan)[box.slices], atol=1)


@pytest.mark.parametrize("pixels", [portrait(48)[..., 1], portrait(48) * np.uint16(257)], ids=["grey", "16 bits"])
def test_other_kinds_of_picture_get_the_same_change(pixels):
    ours = np.atleast_3d(change(pixels))[..., 0] * 255 / np.iinfo(pixels.dtype).max
    assert np.corrcoef(ours.ravel(), change(portrait(48))[..., 0].ravel())[0, 1] > 0.5


@pytest.mark.parametrize("model", ["auto", "lanczos"])
def test_alpha_does_not_change(model):
    changed = change(np.dstack([portrait(48), np.full((48, 48), 250, np.uint8)]), model=model, faces=1)
    assert changed[..., :3].any()
    assert not changed[..., 3].any()


def test_a_skipped_face_is_left_alone():
    left, right = np.split(change(PAIR, skip_faces="25,21"), 2, axis=1)
    assert not left.any()
    assert right.any()


def test_a_skipped_point_is_in_the_pixels_of_the_uncropped_picture():
    assert treatment_of(PAIR, crop="64,0,48x48", skip_faces="24,23").face_mask is not None
    assert treatment_of(PAIR, crop="64,0,48x48", skip_faces="88,23").face_mask is None


def test_a_point_that_cannot_be_read_is_refused():
    with pytest.raises(UsageError, match="X,Y"):
        Options(skip_faces="left")


def test_the_message_counts_the_faces(cli, tmp_path):
    (result,) = json_lines(cli("upscale", save(tmp_path / "a.png", PAIR), "--skip-face", "24,23", "--json")[1])
    assert "Faces restored: 1." in result["message"]
    assert result["settings"]["faces"] == 1


def test_the_faces_of_an_animation_are_left_alone(tmp_path):
    later = [Image.fromarray(np.roll(PAIR, 9, axis=1))]
    (result,) = enlarger.upscale_all(save(tmp_path / "a.png", PAIR, save_all=True, append_images=later), scale=2)
    assert "faces" not in result.settings
