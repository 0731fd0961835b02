"""Reading any format: orientation, the errors for bad files, and the public sample files."""

import struct
import zlib
from dataclasses import replace

import numpy as np
import pillow_heif
import pytest
import pyvips
import tifffile
from PIL import Image, ImageOps

import enlarger
from enlarger.core.images import colour, resample
from enlarger.core.images.find import pictures_in
from enlarger.core.images.read import open_picture
from image_samples import PATCHES, animation, patch_centres, refusal_message
from support import opened, photo, save, tree


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif", "heic"])
def test_sideways_photos_come_out_upright(tmp_path, suffix):
    pillow_heif.register_heif_opener()
    stored = Image.fromarray(PATCHES.repeat(16, 0).repeat(24, 1))
    for orientation in range(1, 9):
        exif = stored.getexif()
        exif[274] = orientation
        stored.save(tmp_path / f"{orientation}.{suffix}", exif=exif.tobytes())
        upright = np.asarray(ImageOps.exif_transpose(stored))
        result = opened(enlarger.upscale(tmp_path / f"{orientation}.{suffix}", model="bicubic", scale=2))
        assert result.size[::-1] == (2 * upright.shape[0], 2 * upright.shape[1])
        assert np.abs(patch_centres(np.asarray(result)) - patch_centres(upright)).max() < 12
        assert result.getexif().get(274, 1) == 1


def huge_png(path):
    content = bytearray(save(path).read_bytes())
    content[16:24] = struct.pack(">II", 100_000, 100_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    path.write_bytes(content)


def cut(path):
    content = save(path, photo(200, 200)).read_bytes()
    path.write_bytes(content[: len(content) // 2])


@pytest.mark.parametrize(
    ("name", "make", "options", "cause"),
    [
        *(
            (f"a.{suffix}", cut, {}, "damaged or cut short")
            for suffix in ("jpg", "png", "tif", "webp", "avif", "bmp", "tga", "gif")
        ),
        ("a.png", lambda path: path.touch(), {}, "empty"),
        ("a.png", lambda path: path.write_text("<svg/>"), {}, "not a picture"),
        ("a.png", huge_png, {}, "limit of 500 megapixels"),
        ("a.png", lambda path: save(path, photo(4100, 2)), {"format": "webp"}, "16383.*Save as one of: PNG, JPEG"),
        ("a.gif", animation, {"format": "jpeg"}, "cannot hold an animation. Save as one of: PNG, WebP"),
        ("a.tif", animation, {"format": "png"}, "cannot hold several pages. Save as one of: TIFF"),
        ("a.tif", lambda path: pyvips.Image.black(9, 9).cast("float").write_to_file(path), {}, "floating-point"),
        ("a.dng", lambda path: save(path, format="TIFF"), {}, "camera raw"),
        ("a.png", save, {"width": 100_000}, "the most is"),
    ],
)
def test_refusals_name_file_and_cause_before_any_computing(tmp_path, monkeypatch, name, make, options, cause):
    monkeypatch.delattr("enlarger.core.batch.job.Job.compute")
    make(tmp_path / name)
    with pytest.raises(enlarger.EnlargerError, match=f"{name}: .*{cause}"):
        enlarger.upscale(tmp_path / name, **options)
    assert tree(tmp_path) == [name]


def distance(large, small):
    """Return the mean difference in 8-bit sRGB levels, after shrinking the large frame to the small one's size."""
    first, second = (colour.flattened(colour.for_display(frame)) for frame in (large, small))
    return (resample.resized(first, small.size) - second).gaussblur(1).abs().avg()


@pytest.mark.slow
@pytest.mark.parametrize(
    "folder",
    [
        "apng",
        "avif",
        "camera-jpeg",
        "cmyk",
        "exif-orientation",
        "gif",
        "heic",
        "mpo",
        "pngsuite",
        "tiff",
        "webp",
        "wide-gamut",
    ],
)
def test_every_public_sample_looks_like_its_source(data, tmp_path, folder):
    for source in pictures_in(data / "formats" / folder):
        before = open_picture(source)
        model = "auto" if sum(size.area for size in before.sizes) < 300_000 else "bicubic"  # to save time
        (result,) = enlarger.upscale_all(source, tmp_path, scale=2, model=model)
        assert result.status == "done", (source, result.message)
        assert "gain map" not in result.message
        after = open_picture(result.output)
        assert after.sizes == [size.times(2) for size in before.sizes], source
        assert after.plays == before.plays, source
        old, new = (list(picture.frames())[-1] for picture in (before, after))
        # PngSuite's one-pixel patterns do not survive even plain resampling up and down, so that sets the floor.
        plain = replace(old, image=resample.resized_picture(old.image, new.size))
        floor = distance(plain, old) if folder == "pngsuite" else 0
        floor *= 1.5 if source.name.startswith("g25") else 1  # that gamma magnifies any ringing near black
        assert distance(new, old) < 6 + floor, source
        assert after.first.high_bit_depth == before.first.high_bit_depth, source


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animation_cut_anywhere_is_refused(tmp_path, suffix):
    first, *rest = (Image.fromarray(np.roll(photo(12, 12), shift, 0)) for shift in range(4))
    first.save(tmp_path / f"a.{suffix}", save_all=True, append_images=rest, duration=40)
    content = (tmp_path / f"a.{suffix}").read_bytes()
    between_frames = content.rindex({"gif": b"\x21\xf9\x04", "png": b"\0\0\0\x1afcTL", "webp": b"ANMF"}[suffix])
    for length in (len(content) // 3, between_frames, between_frames + 30, len(content) - 40):
        (tmp_path / f"a.{suffix}").write_bytes(content[:length])
        assert "damaged or cut short" in refusal_message(tmp_path / f"a.{suffix}"), length


def test_an_unsupported_variant_is_not_reported_as_damaged(tmp_path):
    hierarchical = save(tmp_path / "a.jpg")
    hierarchical.write_bytes(hierarchical.read_bytes().replace(b"\xff\xc0", b"\xff\xc5"))
    with tifffile.TiffFile(save(tmp_path / "a.tif"), mode="r+") as file:
        file.pages[0].tags["Compression"].overwrite(tifffile.COMPRESSION.JBIG)
    content = save(tmp_path / "a.bmp").read_bytes()
    (tmp_path / "a.bmp").write_bytes(content[:30] + b"\4" + content[31:])
    for suffix in ("jpg", "tif", "bmp"):
        assert refusal_message(tmp_path / f"a.{suffix}").startswith("Enlarger cannot read this kind of")
