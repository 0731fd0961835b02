"""The damage that is done to training pictures, and the amounts reported for it."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.analysis.evaluation import shrunk
from enlarger.trainer import damage, degradations
from enlarger.trainer.degradations import DamageHistory
from support import decibels, photo


@pytest.mark.parametrize("name", degradations.DEGRADATIONS)
def test_degradations_are_seeded_and_stay_aligned(name):
    degrade, original = degradations.DEGRADATIONS[name].apply, photo(96, 96)
    outputs = [degrade(original, 4, np.random.default_rng(seed)).pixels for seed in range(20)]
    np.testing.assert_array_equal(outputs[0], degrade(original, 4, np.random.default_rng(0)).pixels)
    clean, mean = shrunk(original, 4), np.mean(outputs, axis=0)
    assert decibels(mean, clean, 255) > max(decibels(mean, np.roll(clean, shift, (0, 1)), 255) for shift in (1, -1)) + 1


@pytest.mark.parametrize(
    ("slight", "strong", "amount"),
    [
        (DamageHistory(blur=0.3), DamageHistory(blur=1.2), "deblur"),
        (DamageHistory(noise=3), DamageHistory(noise=18), "denoise"),
        (DamageHistory(qualities=(92,)), DamageHistory(qualities=(90, 30)), "deblock"),
    ],
)
def test_more_damage_reports_more_of_its_own_amount(slight, strong, amount):
    original = photo(128, 128)
    (near, little), (far, much) = (each.applied(original, 2, np.random.default_rng(1)) for each in (slight, strong))
    assert decibels(near, shrunk(original, 2), 255) > decibels(far, shrunk(original, 2), 255) + 2
    assert getattr(little, amount) > 0
    assert getattr(much, amount) > getattr(little, amount)
    assert getattr(much, amount) <= 1
    assert replace(much, **{amount: 0}) == Amounts()


@pytest.mark.parametrize(
    "history",
    [
        DamageHistory(shake=4),
        DamageHistory(field_shift=3),
        DamageHistory(colour_subsampled=True),
        DamageHistory(noise=10, on_film=True),
        DamageHistory(stored_at=0.5, qualities=(50,)),
        DamageHistory(sharpening=1.5),
        DamageHistory(point_sampled=True),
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
    amounts = DamageHistory(shake=5).applied(photo(128, 128), 4, np.random.default_rng(0)).amounts
    assert replace(amounts, deblur=0) == Amounts()
    assert amounts.deblur > 0.5
