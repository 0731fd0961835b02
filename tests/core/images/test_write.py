"""Writing any format: default encodings, pages, animations, child processes and cancelling."""

import os
from pathlib import Path

import numpy as np
import pytest
import pyvips
from PIL import Image, ImageSequence

import enlarger
from crafting import resampled
from enlarger.core.errors import Cancelled
from enlarger.core.geometry import Size
from enlarger.core.images import formats, vips, write
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline import canvas
from enlarger.core.tasks.stop import Stop
from image_samples import animation, assert_same_pixels, disc
from support import P3, opened, photo, pixels_of, save, save_deep


def test_a_result_streamed_through_the_disk_is_the_same(tmp_path, monkeypatch):
    source = save_deep(tmp_path / "a.png", disc() * 257.0)
    in_memory = enlarger.upscale(source, tmp_path / "memory", scale=6, tile=24)
    monkeypatch.setattr(canvas, "MEMORY", 0)
    assert enlarger.upscale(source, tmp_path / "disk", scale=6, tile=24).read_bytes() == in_memory.read_bytes()


def frames_and_loop(path):
    with Image.open(path) as image:
        frames = [
            (np.argmax(f.convert("RGB").getpixel((9, 9))), f.info.get("duration"), f.size)
            for f in ImageSequence.Iterator(image)
        ]
        image.seek(0)
        return frames, image.info.get("loop")


@pytest.mark.parametrize("suffix", ["gif", "webp", "png", "avif"])
@pytest.mark.parametrize("loop", [0, 3])
def test_animations_keep_frames_timing_and_loop(tmp_path, suffix, loop):
    source = animation(tmp_path / f"a.{suffix}", loop=loop)
    frames, looped = frames_and_loop(enlarger.upscale(source, scale=2))
    assert frames == [(0, 40, (40, 32)), (1, 80, (40, 32)), (2, 120, (40, 32))]
    assert looped == frames_and_loop(source)[1]


@pytest.mark.parametrize("suffix", ["gif", "webp", "avif", "bmp", "tga"])
def test_a_result_encoded_in_a_child_process_is_the_same(tmp_path, monkeypatch, suffix):
    source = tmp_path / f"a.{suffix}"
    if suffix in ("gif", "webp"):
        animation(source, loop=3)
    else:
        save(source, disc(), icc_profile=P3, dpi=(100, 100))
    here = enlarger.upscale(source, tmp_path / "here", model="bicubic")
    monkeypatch.setattr(write, "MAX_IN_PROCESS_PIXELS", dict.fromkeys(write.MAX_IN_PROCESS_PIXELS, 0))
    monkeypatch.setattr(write, "ENCODERS", {})  # so that only a child process can encode
    assert enlarger.upscale(source, tmp_path / "apart", model="bicubic").read_bytes() == here.read_bytes()


def test_pages_of_different_sizes_are_all_kept(tmp_path):
    pages = [Image.new("RGB", (20, 16), "red"), Image.new("L", (10, 30), 90)]
    pages[0].save(tmp_path / "a.tif", save_all=True, append_images=pages[1:])
    with Image.open(enlarger.upscale(tmp_path / "a.tif")) as result:
        assert [(page.mode, page.size) for page in ImageSequence.Iterator(result)] == [
            ("RGB", (80, 64)),
            ("L", (40, 120)),
        ]


def test_each_format_has_a_high_quality_default_encoding(tmp_path):
    jpeg = opened(enlarger.upscale(save(tmp_path / "a.jpg", quality=50)))
    assert jpeg.quantization == opened(save(tmp_path / "reference.jpg", quality=95)).quantization
    assert [component[1:3] for component in jpeg.layer] == [(1, 1)] * 3
    assert opened(enlarger.upscale(save(tmp_path / "a.tif"))).info["compression"] == "tiff_adobe_deflate"
    lossless = enlarger.upscale(save(tmp_path / "a.webp", lossless=True))
    assert_same_pixels(pixels_of(lossless), enlarger.upscale(photo()))


def test_a_still_background_does_not_flicker(tmp_path):
    frames = [photo(160, 24) for _ in range(3)]
    for frame, level in zip(frames, (0, 255, 128), strict=True):
        frame[:, :60] = level
    first, *rest = map(Image.fromarray, frames)
    first.save(tmp_path / "a.png", save_all=True, append_images=rest)
    with Image.open(enlarger.upscale(tmp_path / "a.png", model="eimn-mini", scale=2)) as result:
        backgrounds = [np.asarray(frame)[:, -40:] for frame in ImageSequence.Iterator(result)]
    assert len(backgrounds) == 3
    assert np.ptp(backgrounds, axis=0).max() == 0


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot limit a process's open files")
def test_frames_hold_no_files_open(tmp_path, monkeypatch):
    import resource

    monkeypatch.setattr("enlarger.core.pipeline.canvas.MEMORY", 0)
    monkeypatch.setattr("enlarger.core.images.write.MAX_IN_PROCESS_PIXELS", {formats.GIF: 0})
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


@pytest.mark.parametrize("format", [formats.PNG, formats.JPEG, formats.TIFF, formats.WEBP, formats.AVIF, formats.GIF])
def test_encoding_stops_midway(tmp_path, format):
    size, stop, reached = Size(4000, 4000), Stop(), []

    def note_progress(image, progress):
        if progress.tpels > 1:  # a PNG's header is made from one pixel
            reached.append(progress.percent)
            stop.request()

    image = vips.without_metadata(pyvips.Image.gaussnoise(*size).cast("uchar")).copy()
    image.set_progress(True)
    image.signal_connect("eval", note_progress)
    with pytest.raises(Cancelled):
        write.write(
            iter([Frame(image)]), Encoding(format, (size,)), Destination(tmp_path / "a", lambda: tmp_path / "b", stop)
        )
    assert max(reached) < 50
