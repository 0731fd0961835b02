"""Inputs for the benchmarks, and a home folder of their own."""

import os
import tempfile
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image

from enlarger import resources

_QUALITIES = cycle(range(70, 92, 2))


def photo(width, height):
    """The sample photograph, mirrored out to any size."""
    pixels = np.asarray(Image.open(resources.FOLDER / "sample.png"))
    return np.ascontiguousarray(np.pad(pixels, ((0, height), (0, width), (0, 0)), "symmetric")[:height, :width])


def saved(path, width, height, quality=90):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(photo(width, height)).save(path, compress_level=1, quality=quality)
    return path


def varied(parent, suffix, size, count):
    """New files. Like real ones, JPEGs differ in their damage, so none finds a network already steered for it."""
    folder = Path(tempfile.mkdtemp(dir=parent))
    return [saved(folder / f"{number}.{suffix}", *size, next(_QUALITIES)) for number in range(count)]


@contextmanager
def own_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update({f"XDG_{kind}_HOME": f"{folder}/{kind}" for kind in ("DATA", "CONFIG", "CACHE")})
        yield Path(folder)
