"""The stub that replaces x265 in the installers."""

import os
import runpy
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from support import ROOT, opened, photo


@pytest.mark.skipif(not shutil.which("gcc"), reason="the stub needs a compiler")
def test_heic_is_decoded_with_the_installers_stub_in_place_of_x265(tmp_path):
    site, copy = Path(pillow_heif.__file__).parents[1], tmp_path / "site"
    for file in metadata.files("pillow-heif"):
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(site / file, copy / file)
    stub = runpy.run_path(ROOT / "packaging/x265_stub.py")["compile_stub"](copy, tmp_path)
    stub.replace(next(copy.rglob("libx265*")))
    pillow_heif.from_pillow(Image.fromarray(photo(64, 64))).save(tmp_path / "a.heic")

    script = "import pillow_heif as heif; heif.open_heif('a.heic').to_pillow().save('a.png'); print(heif.__file__)"
    used = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(copy)}, text=True
    )
    assert Path(used.strip()).is_relative_to(copy)
    np.testing.assert_array_equal(opened(tmp_path / "a.png"), pillow_heif.open_heif(tmp_path / "a.heic"))
