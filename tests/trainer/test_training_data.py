"""The patches that Restore and the inspector learn from."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.errors import UsageError
from enlarger.trainer import damage, patterns, pictures
from enlarger.trainer.batches import Batches
from enlarger.trainer.degradations import History
from enlarger.trainer.recipe import Data, Recipe
from support import decibels, photo, save

RECIPE = Recipe(steps=1, scale=2, data=Data(patch=24, batch=300, faces=0.2))


@pytest.fixture
def folder(tmp_path):
    """Grey photos, and many more portraits, which are red above the face's centre and blue below it."""
    for number in range(2):
        save(tmp_path / f"data/{number}.png", np.full((64, 64, 3), 128, np.uint8))
    portrait = np.full((100, 100, 3), (0, 0, 255), np.uint8)
    portrait[:50] = (255, 0, 0)
    for number in range(10):
        save(tmp_path / f"data/portraits/{number}.png", portrait)
    landmarks = {str(number): [[40, 40], [60, 60]] for number in range(10)}
    (tmp_path / "data/portraits/landmarks.json").write_text(json.dumps(landmarks))
    (tmp_path / "run").mkdir()
    return tmp_path / "data"


def split(folder, recipe=RECIPE):
    cache = folder.parent / "run/decoded"
    pictures.decode(folder, cache, recipe, lambda: None)
    return cache, *pictures.split(cache, 1)


def test_portraits_get_their_share_however_many_they_are(folder):
    _, training, _ = split(folder)
    is_portrait = [picture.face is not None for picture in training]
    assert pictures.chances(training, 0.2) @ is_portrait == pytest.approx(0.2)


def test_portraits_stay_upright(folder):
    cache, training, _ = split(folder)
    originals = Batches(cache, training, RECIPE)[0].original.numpy()
    portraits = originals[originals[:, 0, 0, 1] < 64]
    assert np.mean(portraits[:, 8, 24, 0] > portraits[:, 40, 24, 0]) > 0.9


def test_portraits_are_never_held_out(folder):
    assert [picture.face for picture in split(folder)[2]] == [None]


def test_broken_landmarks_are_named(folder):
    (folder / "portraits/landmarks.json").write_text('{"0": "nose"}')
    with pytest.raises(UsageError, match=r"landmarks\.json"):
        split(folder)


def test_a_steered_network_is_sometimes_told_of_damage_that_is_not_there(folder):
    cache, training, _ = split(folder)
    told = Batches(cache, training, RECIPE, steered=True)[0].amounts[:, :3].numpy()
    assert 0.02 < np.mean(told > 0.3) < 0.15


@pytest.mark.parametrize(
    "history",
    [
        History(shake=4),
        History(field_shift=3),
        History(colour_subsampled=True),
        History(noise=10, on_film=True),
        History(stored_at=0.5, qualities=(50,)),
        History(sharpening=1.5),
        History(point_sampled=True),
    ],
    ids=["shake", "interlacing", "subsampled colour", "film grain", "enlarged JPEG", "oversharpening", "aliasing"],
)
def test_each_kind_of_damage_changes_the_picture_without_moving_it(history):
    original = photo(256, 256)
    clean = damage.shrunk(original, 4)
    small = history.applied(original, 4, np.random.default_rng(1)).pixels.astype(np.float32)
    assert decibels(small, clean, 255) < 42

    def distance(across, down):
        difference = cv2.GaussianBlur(small - damage.shifted(clean, across, down), (0, 0), 1.5)
        return np.square(difference[6:-6, 6:-6]).mean()

    assert distance(0, 0) < min(distance(*shift) for shift in ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)))


def test_camera_shake_is_reported_as_blur():
    amounts = History(shake=5).applied(photo(128, 128), 4, np.random.default_rng(0)).amounts
    assert replace(amounts, deblur=0) == Amounts()
    assert amounts.deblur > 0.5


@pytest.mark.parametrize("number", range(3))
def test_smooth_fields_have_nothing_that_a_reduction_would_lose(number):
    field = patterns.smooth_field(number)
    assert np.ptp(field) > 40
    assert decibels(damage.resized(damage.shrunk(field, 4), 512, 512), field, 255) > 45


@pytest.mark.parametrize(("draw", "number"), [(patterns.stars, 0), *((patterns.fine_texture, n) for n in range(4))])
def test_stars_and_textures_have_fine_detail(draw, number):
    drawing = draw(number).astype(np.float32)
    assert (drawing - damage.blurred(drawing, 4)).std() > 2
