"""What a result looks like: orientation, colour, depth, alpha, size and frames."""

import io
import struct
import zlib
from dataclasses import replace

import cv2
import numpy as np
import pillow_heif
import pytest
import pyvips
from PIL import Image, ImageCms, ImageOps, ImageSequence, PngImagePlugin

import enlarger
from enlarger.core.images import colour, resample, write
from enlarger.core.images.find import pictures_in
from enlarger.core.images.read import open_picture
from enlarger.core.pipeline import canvas
from support import P3, decibels, linear_profile, opened, photo, pixels_of, save, save_deep, tree

PATCHES = np.array([[[200, 30, 30], [30, 180, 60]], [[40, 60, 210], [230, 220, 90]]], np.uint8)


def patches(side=40):
    return PATCHES.repeat(side, 0).repeat(side, 1)


def centres(pixels):
    height, width = pixels.shape[:2]
    return pixels[height // 4 :: height // 2, width // 4 :: width // 2, :3].astype(int)


def as_seen(path):
    """In sRGB, by Pillow's colour management."""
    image = opened(path)
    profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
    return np.asarray(ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"), outputMode="RGB"))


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
        assert np.abs(centres(np.asarray(result)) - centres(upright)).max() < 12
        assert result.getexif().get(274, 1) == 1


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif"])
def test_a_wide_gamut_profile_and_its_colours_are_kept(tmp_path, suffix):
    source = (
        save(tmp_path / f"a.{suffix}", patches(), icc_profile=P3, quality=95)
        if suffix != "tif"
        else save(tmp_path / "a.tif", patches(), icc_profile=P3)
    )
    result = opened(enlarger.upscale(source))
    assert result.info["icc_profile"] == P3
    assert np.abs(centres(np.asarray(result.convert("RGB"))) - centres(np.asarray(opened(source)))).max() <= 2


def test_srgb_converts_the_colours_and_keeps_the_look(tmp_path):
    source = save(tmp_path / "a.png", patches() // 2 + 60, icc_profile=P3)
    result = np.asarray(opened(enlarger.upscale(source, model="bicubic", srgb=True)))
    assert np.abs(centres(result) - centres(as_seen(source))).max() <= 1
    assert np.abs(centres(result) - centres(patches() // 2 + 60)).max() > 5


def test_colours_given_as_codes_look_as_they_do_under_the_published_profile(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes([12, 13, 0, 1]))
    coded = save(tmp_path / "coded.png", patches() // 2 + 60, pnginfo=chunks)
    tagged = save(tmp_path / "tagged.png", patches() // 2 + 60, icc_profile=P3)
    result = enlarger.upscale(coded, model="bicubic", format="tiff")
    assert np.abs(centres(as_seen(result)) - centres(as_seen(tagged))).max() <= 1


def test_cmyk_becomes_rgb_and_says_so(tmp_path):
    Image.new("CMYK", (20, 20), (0, 255, 255, 0)).save(tmp_path / "red.jpg")
    (result,) = enlarger.upscale_all(tmp_path / "red.jpg")
    red, green, blue = opened(result.output).getpixel((40, 40))
    assert red > 200 > 70 > max(green, blue)
    assert "CMYK" in result.message


def test_grey_stays_grey_with_its_profile_or_its_look(tmp_path):
    linear = linear_profile(grey=True)
    source = save(tmp_path / "a.png", np.full((20, 20), 55, np.uint8), icc_profile=linear)
    result = opened(enlarger.upscale(source))
    assert (result.mode, result.info["icc_profile"]) == ("L", linear)
    assert opened(enlarger.upscale(source, format="webp")).getpixel((40, 40))[0] == pytest.approx(128, abs=3)


def test_a_pngs_gamma_keeps_its_look(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    source = save(tmp_path / "a.png", np.full((20, 20, 3), 55, np.uint8), pnginfo=chunks)
    assert opened(enlarger.upscale(source)).info == {"gamma": 1.0}
    assert as_seen(enlarger.upscale(source, format="jpeg"))[40, 40].tolist() == pytest.approx([128] * 3, abs=3)


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_sixteen_bits_are_kept(tmp_path, suffix):
    ramp = np.broadcast_to(np.linspace(20000, 40000, 400)[None, :, None], (20, 400, 3))
    result = pixels_of(enlarger.upscale(save_deep(tmp_path / f"ramp.{suffix}", ramp)))
    assert result.dtype == np.uint16
    assert len(np.unique(result[40, :, 1])) > 1000
    dark = pixels_of(enlarger.upscale(save_deep(tmp_path / f"dark.{suffix}", photo() * (200 / 255))))
    assert dark.mean() < 500


def disc(hidden=(0, 255, 0)):
    inside = np.hypot(*np.indices((40, 40)) - 19.5) < 13
    return np.where(inside[..., None], [255] * 4, [*hidden, 0]).astype(np.uint8)


@pytest.mark.parametrize("scale", [4, 2.5, 0.3])
@pytest.mark.parametrize("kind", ["rgba", "palette", "grey", "deep"])
def test_transparency_leaves_no_fringe(tmp_path, kind, scale):
    source = tmp_path / "disc.png"
    if kind == "palette":
        image = Image.fromarray(disc()[..., 3] // 255).convert("P")
        image.putpalette([0, 255, 0, 255, 255, 255])
        image.save(source, transparency=0)
    elif kind == "deep":
        save_deep(source, disc() * 257.0)
    else:
        save(source, disc((0, 0, 0))[..., 2:] if kind == "grey" else disc())
    result = pixels_of(enlarger.upscale(source, scale=scale)) / (257 if kind == "deep" else 1)
    alpha = result[..., -1:].round()
    assert ((255 - result[..., :-1]) * alpha / 255).max() < 5
    assert (alpha[0, 0, 0], alpha[len(alpha) // 2, len(alpha) // 2, 0]) == (0, 255)
    assert len(np.unique(alpha)) > 6


def test_opaque_stays_opaque_and_jpeg_is_flattened_on_white(tmp_path):
    opaque = save(tmp_path / "opaque.png", np.dstack([photo(), np.full((36, 48), 255, np.uint8)]))
    assert pixels_of(enlarger.upscale(opaque, scale=2.7))[..., 3].min() == 255
    assert pixels_of(enlarger.upscale(save(tmp_path / "disc.png", disc()), format="jpeg")).min() > 245


@pytest.mark.parametrize("suffix", ["bmp", "tga", "tif", "webp", "avif", "gif"])
def test_alpha_survives_in_every_format_that_has_it(tmp_path, suffix):
    source = tmp_path / f"a.{suffix}"
    if suffix == "bmp":
        cv2.imwrite(source, disc())
    else:
        save(source, disc())
    result = opened(enlarger.upscale(source, model="bicubic"))
    assert result.format == opened(source).format
    assert [result.convert("RGBA").getpixel(point)[3] for point in ((0, 0), (80, 80))] == [0, 255]


@pytest.mark.parametrize("scale", [4, 2.5, 8])
@pytest.mark.parametrize("model", ["eimn-mini", "restore"])
def test_a_wrapped_texture_repeats(scale, model):
    options = {"model": model, "wrap": True, "scale": scale, "deblur": 0.2, "denoise": 0.2, "deblock": 0.2}
    texture = photo(32, 24)
    result = enlarger.upscale(texture, **options)
    rolled = enlarger.upscale(np.roll(texture, (12, 16), (0, 1)), **options)
    assert decibels(np.roll(result, (int(12 * scale), int(16 * scale)), (0, 1)), rolled, 255) > 50


@pytest.mark.parametrize("size", [(1, 1), (1, 500), (37, 2), (53, 31)])
def test_odd_sizes_are_exact_and_keep_their_colour(size):
    result = enlarger.upscale(np.full((*size, 3), (200, 60, 30), np.uint8), scale=3)
    assert result.shape == (3 * size[0], 3 * size[1], 3)
    assert result.mean((0, 1)) == pytest.approx([200, 60, 30], abs=2)


def test_strength_blends_toward_plain_resampling_that_is_not_shifted():
    full, half, none = (enlarger.upscale(photo(), strength=value).astype(float) for value in (1, 0.5, 0))
    assert np.abs(half - (full + none) / 2).max() <= 1
    assert decibels(none, enlarger.upscale(photo(), model="bicubic"), 255) > 50


def test_a_result_streamed_through_the_disk_is_the_same(tmp_path, monkeypatch):
    source = save_deep(tmp_path / "a.png", disc() * 257.0)
    in_memory = enlarger.upscale(source, tmp_path / "memory", scale=6, tile=24)
    monkeypatch.setattr(canvas, "MEMORY", 0)
    assert enlarger.upscale(source, tmp_path / "disk", scale=6, tile=24).read_bytes() == in_memory.read_bytes()


def animation(path, **options):
    first, *rest = (Image.new("RGB", (20, 16), name) for name in ("red", "lime", "blue"))
    first.save(path, save_all=True, append_images=rest, duration=[40, 80, 120], **options)
    return path


def frames_of(path):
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
    frames, looped = frames_of(enlarger.upscale(source, scale=2))
    assert frames == [(0, 40, (40, 32)), (1, 80, (40, 32)), (2, 120, (40, 32))]
    assert looped == frames_of(source)[1]


@pytest.mark.parametrize("suffix", ["gif", "webp", "avif", "bmp", "tga"])
def test_a_result_encoded_in_a_child_process_is_the_same(tmp_path, monkeypatch, suffix):
    source = tmp_path / f"a.{suffix}"
    if suffix in ("gif", "webp"):
        animation(source, loop=3)
    else:
        save(source, disc(), icc_profile=P3, dpi=(100, 100))
    here = enlarger.upscale(source, tmp_path / "here", model="bicubic")
    monkeypatch.setattr(write, "BRIEF_PIXELS", dict.fromkeys(write.BRIEF_PIXELS, 0))
    monkeypatch.setattr(write, "ENCODERS", {})  # only a child still has them
    assert enlarger.upscale(source, tmp_path / "apart", model="bicubic").read_bytes() == here.read_bytes()


def test_pages_of_different_sizes_are_all_kept(tmp_path):
    pages = [Image.new("RGB", (20, 16), "red"), Image.new("L", (10, 30), 90)]
    pages[0].save(tmp_path / "a.tif", save_all=True, append_images=pages[1:])
    with Image.open(enlarger.upscale(tmp_path / "a.tif")) as result:
        assert [(page.mode, page.size) for page in ImageSequence.Iterator(result)] == [
            ("RGB", (80, 64)),
            ("L", (40, 120)),
        ]


def test_a_phone_jpeg_with_extra_frames_is_one_still(tmp_path):
    result = opened(enlarger.upscale(animation(tmp_path / "a.jpg", format="MPO")))
    assert (result.format, result.size) == ("JPEG", (80, 64))


def test_default_encodings(tmp_path):
    jpeg = opened(enlarger.upscale(save(tmp_path / "a.jpg", quality=50)))
    assert jpeg.quantization == opened(save(tmp_path / "reference.jpg", quality=95)).quantization
    assert [component[1:3] for component in jpeg.layer] == [(1, 1)] * 3
    assert opened(enlarger.upscale(save(tmp_path / "a.tif"))).info["compression"] == "tiff_adobe_deflate"
    lossless = enlarger.upscale(save(tmp_path / "a.webp", lossless=True))
    assert np.array_equal(pixels_of(lossless), enlarger.upscale(photo()))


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
        if "hdr_rec2020" in source.name:
            with pytest.raises(enlarger.EnlargerError, match="HDR"):
                enlarger.upscale(source, tmp_path)
            continue
        before = open_picture(source)
        model = "auto" if sum(size.area for size in before.sizes) < 300_000 else "bicubic"  # for time's sake
        (result,) = enlarger.upscale_all(source, tmp_path, scale=2, model=model)
        assert result.status == "done", (source, result.message)
        assert ("gain map" in result.message) == ("gainmap" in source.name)
        after = open_picture(result.output)
        assert (after.sizes, after.plays) == ([size.times(2) for size in before.sizes], before.plays), source
        old, new = (list(picture.frames())[-1] for picture in (before, after))
        # PngSuite's one-pixel patterns do not survive even plain resampling up and down, so that sets the floor.
        plain = replace(old, image=resample.resized_picture(old.image, new.size))
        floor = distance(plain, old) if folder == "pngsuite" else 0
        floor *= 1.5 if source.name.startswith("g25") else 1  # that gamma magnifies any ringing near black
        assert distance(new, old) < 6 + floor, source
        assert after.first.deep == before.first.deep, source


def distance(large, small):
    """In levels, with each frame viewed through its profile and the large one shrunk again."""
    first, second = (colour.flattened(colour.for_display(frame)) for frame in (large, small))
    return (resample.resized(first, small.size) - second).gaussblur(1).abs().avg()
