"""Inputs for the benchmarks, and a home folder of their own."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from enlarger import resources


def photo(width, height):
    """The sample photograph, mirrored out to any size."""
    pixels = np.asarray(Image.open(resources.FOLDER / "sample.png"))
    return np.ascontiguousarray(np.pad(pixels, ((0, height), (0, width), (0, 0)), "symmetric")[:height, :width])


def saved(path, width, height):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(photo(width, height)).save(path, compress_level=1, quality=90)
    return path


@contextmanager
def own_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update({f"XDG_{kind}_HOME": f"{folder}/{kind}" for kind in ("DATA", "CONFIG", "CACHE")})
        yield Path(folder)
