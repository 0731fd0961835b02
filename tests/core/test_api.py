"""The Python API: arrays, NumPy values, forked processes and import time."""

import os
import subprocess
import sys

import numpy as np
import pytest

import enlarger
from support import opened, photo, pixels_of, save


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fork")
@pytest.mark.parametrize("used_before", [False, True])
@pytest.mark.slow
def test_a_forked_child_works_or_is_refused_at_once(used_before):
    script = f"""if True:
        import multiprocessing, numpy, torch, enlarger
        picture = numpy.zeros((200, 200, 3), "uint8")
        torch.ones(1000, 1000).sin()  # torch's own threads do not survive a fork either
        if {used_before}:
            enlarger.upscale(picture)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            try:
                print(pool.apply_async(enlarger.upscale, [picture]).get(120).shape)
            except enlarger.EnlargerError as error:
                print(error)
    """
    printed = subprocess.check_output([sys.executable, "-P", "-c", script], text=True)
    assert ("forked after its first use" if used_before else "(800, 800, 3)") in printed


@pytest.mark.parametrize(
    "array",
    [photo(), photo()[..., 0], photo()[..., :1] * np.uint16(257), photo()[::-1] / 255, np.zeros((1, 1, 4), np.uint8)],
)
def test_an_array_keeps_its_dtype_and_channels(array):
    result = enlarger.upscale(array, scale=2)
    assert result.dtype == array.dtype
    assert result.shape == (2 * array.shape[0], 2 * array.shape[1], *array.shape[2:])
    assert result.mean() == pytest.approx(array.mean(), rel=0.02, abs=0.001 + 2 * (array.dtype == np.uint8))


@pytest.mark.parametrize(
    "array", [photo() * 1.0, photo().transpose(2, 0, 1), photo().astype(int), np.full((2, 2), np.nan)]
)
def test_an_array_that_would_be_misread_is_refused(array):
    with pytest.raises(enlarger.EnlargerError, match="An array must"):
        enlarger.upscale(array)


@pytest.mark.parametrize("module", ["enlarger", "enlarger.app.cli.main", "enlarger.app.gui.window"])
def test_starting_does_not_import_torch(module):
    script = f"import sys, {module}; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True).strip() == "False"


class TestSavingArrays:
    def test_an_array_is_saved_where_asked(self, tmp_path):
        path = enlarger.upscale(photo(), tmp_path / "x.png", model="lanczos")
        assert path == tmp_path / "x.png"
        np.testing.assert_array_equal(pixels_of(path), enlarger.upscale(photo(), model="lanczos"))
        assert "dpi" not in opened(path).info
        assert path.stat().st_mode == save(tmp_path / "usual.png").stat().st_mode

    @pytest.mark.parametrize(("name", "dtype"), [("x.tif", np.uint16), ("x.jpg", np.uint8)])
    def test_floats_keep_the_depth_that_the_format_has(self, tmp_path, name, dtype):
        assert pixels_of(enlarger.upscale(photo() / 255, tmp_path / name, model="lanczos")).dtype == dtype

    def test_arrays_are_skipped_renamed_and_replaced_like_files(self, tmp_path):
        steps = [(8, False), (8, False), (9, False), (10, True)]
        paths = [
            enlarger.upscale(photo(width, 8), tmp_path / "x.png", model="lanczos", overwrite=overwrite)
            for width, overwrite in steps
        ]
        assert [path.name for path in paths] == ["x.png", "x.png", "x_2.png", "x.png"]
        assert opened(tmp_path / "x.png").width == 40

    def test_a_folder_is_refused(self, tmp_path):
        with pytest.raises(enlarger.EnlargerError, match="must be a file such as"):
            enlarger.upscale(photo(), tmp_path)


def test_numpys_numbers_are_the_same_as_pythons(tmp_path):
    source = save(tmp_path / "a.png")
    given = {"width": np.int64(60), "strength": np.float32(0.1), "wrap": np.True_, "dpi": np.array(300)}
    assert opened(enlarger.upscale(source, model="bicubic", **given)).width == 60
    (again,) = enlarger.upscale_all(source, model="bicubic", width=60, strength=0.1, wrap=True, dpi=300)
    assert again.status == "skipped"
