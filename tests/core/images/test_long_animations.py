import os
from pathlib import Path

import numpy as np
import pytest
from crafting import resampled
from PIL import Image, ImageSequence

import enlarger
from enlarger.core.images import formats
from support import photo


def test_a_still_background_does_not_flicker(tmp_path):
    frames = [photo(160, 24) for _ in range(3)]
    for frame, level in zip(frames, (0, 255, 128), strict=True):
        frame[:, :60] = level
    first, *rest = map(Image.fromarray, frames)
    first.save(tmp_path / "a.png", save_all=True, append_images=rest)
    with Image.open(enlarger.upscale(tmp_path / "a.png", model="eimn-mini", scale=2)) as result:
        backgrounds = [np.asarray(frame)[:, -40:] for frame in ImageSequence.Iterator(result)]
    assert (len(backgrounds), np.ptp(backgrounds, axis=0).max()) == (3, 0)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot limit a process's open files")
def test_frames_hold_no_files_open(tmp_path, monkeypatch):
    import resource

    monkeypatch.setattr("enlarger.core.pipeline.canvas.MEMORY", 0)
    monkeypatch.setattr("enlarger.core.images.write.BRIEF_PIXELS", {formats.GIF: 0})
    first, *rest = (Image.new("L", (16, 16), level) for level in range(120))
    first.save(tmp_path / "a.gif", save_all=True, append_images=rest)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (len(list(Path("/dev/fd").iterdir())) + 60, limits[1]))
    try:
        result = resampled(tmp_path / "a.gif", strength=1)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert result.status == "done", result.message
    with Image.open(result.output) as animation:
        assert animation.n_frames == 120
