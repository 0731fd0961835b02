"""Finding, decoding and splitting the training pictures."""

import shutil

import numpy as np
import pytest

from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.errors import UsageError
from enlarger.trainer import pictures
from enlarger.trainer.run_folder import RunFolder
from support import photo, save
from training_samples import RECIPE, decode_and_split


def test_portraits_get_their_share_however_many_they_are(portraits_folder):
    _, training, _ = decode_and_split(portraits_folder)
    is_portrait = [picture.face is not None for picture in training]
    assert pictures.sampling_weights(training, 0.2) @ is_portrait == pytest.approx(0.2)


def test_portraits_are_never_held_out(portraits_folder):
    assert [picture.face for picture in decode_and_split(portraits_folder)[2]] == [None]


def test_broken_landmarks_are_named(portraits_folder):
    (portraits_folder / "portraits/landmarks.json").write_text('{"0": "nose"}')
    with pytest.raises(UsageError, match=r"landmarks\.json"):
        decode_and_split(portraits_folder)


def test_pairs_are_matched_by_name_and_checked(cli, arguments, pictures, tmp_path):
    shutil.rmtree(pictures)
    for number in range(3):
        original = np.rot90(photo(64, 64), number).copy()
        save(pictures / f"HR/{number}.png", original)
        save(pictures / f"LR/{number}x2.png", 255 - shrunk(original, 2))
    text = RECIPE.replace("drawn = 1", "drawn = 0")
    assert cli(*arguments(text=text), "--steps=1")[0] == 0
    # It used the inverted small pictures, not shrunk originals.
    assert RunFolder(tmp_path / "run").reports()[0].psnr < 12
    assert "is not 4 times smaller" in cli(*arguments("other", text), "--scale=4")[2]
