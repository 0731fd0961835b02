"""Training the face finder."""

import numpy as np
import pytest
import torch

from enlarger.core.inspection.face_network import STRIDE, TYPICAL_FACE
from enlarger.trainer import face_finder
from enlarger.trainer.face_scenes import SIDE, Scene
from support import photo


def test_a_target_peaks_at_its_face_and_points_to_the_centre():
    wanted = face_finder.targets(Scene(photo(), [(43, 21, TYPICAL_FACE)]))
    assert wanted[:, 21 // STRIDE, 43 // STRIDE].tolist() == pytest.approx([1, 0.25, -0.25, 0])


def test_a_mirrored_batch_has_the_targets_of_the_mirrored_scene():
    pixels = np.ascontiguousarray(photo(SIDE, SIDE))
    wanted, mirrored = (face_finder.targets(Scene(pixels, [(x, 21, TYPICAL_FACE)])) for x in (43, SIDE - 43))
    _, result = face_finder.FaceLesson(None, []).mirrored([torch.from_numpy(pixels)[None], wanted[None]])
    torch.testing.assert_close(result[0], mirrored)
