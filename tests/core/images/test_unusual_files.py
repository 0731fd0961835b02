"""Sound files of rare kinds are read rightly, harmless damage is forgiven, and only damage is called so."""

import io
import struct
import zlib

import imagecodecs
import numpy as np
import pytest
import tifffile
from crafting import chunk, png, png_header, resampled, rows
from PIL import Image, ImageCms, ImageSequence
from PIL.ExifTags import IFD, Base

from support import P3, opened, photo, pixels_of, save

RED = np.full((32, 32, 3), (200, 30, 30), np.uint8)


def copied(source, **options):
    result = resampled(source, **{"scale": 1, "format": "png"} | options)
    assert result.status == "done", result.message
    return pixels_of(result.output).astype(int), result.message


def refusal(source):
    result = resampled(source)
    assert result.status == "failed"
    return result.message


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    "options",
    [
        {"bigtiff": True},
        {"bigtiff": True, "byteorder": ">"},
        {"compression": "zstd", "predictor": True},
        {"compression": "lzma"},
        {"compression": "lzw", "tile": (16, 16)},
        {"planarconfig": "separate"},
    ],
    ids=str,
)
def test_tiffs_however_they_are_stored(tmp_path, options, dtype):
    pixels = photo().astype(dtype) * dtype(251 if dtype is np.uint16 else 1)
    stored = pixels.transpose(2, 0, 1) if "planarconfig" in options else pixels
    tifffile.imwrite(tmp_path / "a.tif", stored, photometric="rgb", **options)
    assert np.array_equal(copied(tmp_path / "a.tif")[0], pixels)


@pytest.mark.parametrize(
    ("mode", "compression"), [("1", "group4"), ("1", "raw"), ("P", "tiff_lzw"), ("LA", "packbits")]
)
def test_tiffs_of_few_bits(tmp_path, mode, compression):
    picture = Image.fromarray(photo()).convert(mode)
    picture.save(tmp_path / "a.tif", compression=compression)
    result = opened(resampled(tmp_path / "a.tif", scale=1).output)
    assert np.array_equal(result.convert("RGBA"), picture.convert("RGBA"))


def test_twelve_bits_reach_white_and_white_may_be_zero(tmp_path):
    levels = np.array([[0, 2048, 4095, 4095]] * 4, ">u2")
    bits = np.unpackbits(levels.view(np.uint8)).reshape(-1, 16)[:, 4:]
    tifffile.imwrite(tmp_path / "a.tif", np.packbits(bits).reshape(4, 6), photometric="miniswhite")
    with tifffile.TiffFile(tmp_path / "a.tif", mode="r+") as file:
        for name, value in (("BitsPerSample", 12), ("ImageWidth", 4)):
            file.pages[0].tags[name].overwrite(value)
    assert copied(tmp_path / "a.tif")[0][0].tolist() == [65535, 32759, 0, 0]


@pytest.mark.parametrize("colours", [photo(), photo()[..., :1]], ids=["rgb", "grey"])
def test_only_a_channel_that_is_called_alpha_is_taken_for_it(tmp_path, colours):
    selection, alpha = np.zeros((36, 48), np.uint8), np.full((36, 48), 200, np.uint8)
    options = {"photometric": "rgb" if colours.shape[2] == 3 else "minisblack"}
    tifffile.imwrite(tmp_path / "a.tif", np.dstack([colours, selection]), extrasamples=[0], **options)
    tifffile.imwrite(tmp_path / "b.tif", np.dstack([colours, selection, alpha]), extrasamples=[0, 2], **options)
    pixels, message = copied(tmp_path / "a.tif", flatten=True)
    assert np.array_equal(pixels, colours.squeeze())
    assert "extra channels" in message
    assert np.array_equal(copied(tmp_path / "b.tif")[0], np.dstack([colours, alpha]))


def test_premultiplied_alpha_is_undone(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.full((8, 8, 4), (40, 6, 6, 51), np.uint8), extrasamples=[1])
    assert copied(tmp_path / "a.tif")[0][4, 4].tolist() == [200, 30, 30, 51]


@pytest.mark.parametrize("compression", ["tiff_lzw", "raw", "jpeg"])
def test_a_ycbcr_tiff_stays_red(tmp_path, compression):
    Image.fromarray(RED).convert("YCbCr").save(tmp_path / "a.tif", compression=compression)
    assert np.abs(copied(tmp_path / "a.tif")[0] - RED).max() <= 2


def test_an_old_style_jpeg_tiff(tmp_path):
    jpeg = save(tmp_path / "a.jpg", RED, quality=95).read_bytes()
    start = 8 + 2 + 12 * 11 + 4
    tags = {256: 32, 257: 32, 258: 8, 259: 6, 262: 6, 273: start, 277: 3, 278: 32, 279: len(jpeg)}
    tags |= {513: start, 514: len(jpeg)}
    table = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    (tmp_path / "a.tif").write_bytes(b"II*\0" + struct.pack("<IH", 8, len(tags)) + table + bytes(4) + jpeg)
    assert np.abs(copied(tmp_path / "a.tif")[0] - RED).max() <= 2


def test_a_lab_tiff_keeps_its_colours(tmp_path):
    srgb, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    ImageCms.profileToProfile(Image.fromarray(photo()), srgb, lab, outputMode="LAB").save(tmp_path / "a.tif")
    expected = ImageCms.profileToProfile(opened(tmp_path / "a.tif"), lab, srgb, outputMode="RGB")
    pixels, message = copied(tmp_path / "a.tif")
    assert np.abs(pixels - expected).mean() < 1
    assert "from Lab" in message


def test_a_tiff_cut_between_its_pages_is_refused(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.stack([photo()] * 5), photometric="rgb")
    (tmp_path / "a.tif").write_bytes((tmp_path / "a.tif").read_bytes()[:-400])
    assert "cut short" in refusal(tmp_path / "a.tif")


@pytest.mark.parametrize(("alpha_bits", "bands"), [(0, 3), (8, 4)])
def test_a_tga_is_opaque_unless_its_header_gives_alpha_bits(tmp_path, alpha_bits, bands):
    header = struct.pack("<2xB9x2H2B", 2, 4, 4, 32, alpha_bits)
    (tmp_path / "a.tga").write_bytes(header + bytes([30, 30, 200, 0]) * 16)
    assert copied(tmp_path / "a.tga")[0][0, 0].tolist() == [200, 30, 30, 0][:bands]


def animated_png(path, *frames):
    """Each is its pixels, its left edge, its disposal and whether it blends."""
    chunks, numbers = [png_header(frames[0][0]), chunk(b"acTL", struct.pack(">II", len(frames), 0))], iter(range(99))
    for index, (pixels, left, disposal, blends) in enumerate(frames):
        control = struct.pack(">5I2H2B", next(numbers), *pixels.shape[1::-1], left, 0, 1, 10, disposal, blends)
        data = zlib.compress(rows(pixels))
        chunks += [chunk(b"fcTL", control)]
        chunks += [chunk(b"fdAT", struct.pack(">I", next(numbers)) + data) if index else chunk(b"IDAT", data)]
    return png(path, *chunks)


def test_an_apngs_frames_are_blended_and_disposed_of_as_browsers_do(tmp_path):
    def flat(width, *colour):
        return np.full((2, width, 4), colour, np.uint8)

    red, half_blue = flat(2, 255, 0, 0, 255), flat(1, 0, 0, 255, 128)
    frames = (red, 0, 0, 0), (half_blue, 0, 2, 1), (half_blue, 1, 1, 0), (half_blue, 0, 0, 1)
    with Image.open(resampled(animated_png(tmp_path / "a.png", *frames), scale=1).output) as result:
        shown = [np.asarray(frame)[0].tolist() for frame in ImageSequence.Iterator(result)]
    assert shown[1:3] == [[[127, 0, 128, 255], [255, 0, 0, 255]], [[255, 0, 0, 255], [0, 0, 255, 128]]]
    assert (shown[3][0], shown[3][1][3]) == ([127, 0, 128, 255], 0)


def test_an_apng_keeps_sixteen_bits(tmp_path):
    deep = np.full((4, 4, 3), 1234, np.uint16)
    source = animated_png(tmp_path / "a.png", (deep, 0, 0, 0), (deep * 2, 0, 0, 0))
    assert imagecodecs.apng_decode(resampled(source).output.read_bytes())[:, 0, 0, 0].tolist() == [1234, 2468]


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animation_cut_anywhere_is_refused(tmp_path, suffix):
    first, *rest = (Image.fromarray(np.roll(photo(12, 12), shift, 0)) for shift in range(4))
    first.save(tmp_path / f"a.{suffix}", save_all=True, append_images=rest, duration=40)
    content = (tmp_path / f"a.{suffix}").read_bytes()
    between_frames = content.rindex({"gif": b"\x21\xf9\x04", "png": b"\0\0\0\x1afcTL", "webp": b"ANMF"}[suffix])
    for length in (len(content) // 3, between_frames, between_frames + 30, len(content) - 40):
        (tmp_path / f"a.{suffix}").write_bytes(content[:length])
        assert "damaged or cut short" in refusal(tmp_path / f"a.{suffix}"), length


def as_seen(path):
    image = opened(path)
    profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
    return ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB")).getpixel((5, 5))


def test_a_cameras_adobe_rgb_is_known_without_a_profile(tmp_path):
    tags = Image.Exif()
    tags[IFD.Exif] = {Base.ColorSpace: 65535, IFD.Interop: {1: "R03"}}
    source = save(tmp_path / "a.jpg", np.full((16, 16, 3), (180, 100, 60), np.uint8), exif=tags.tobytes(), quality=100)
    in_srgb = pytest.approx((203, 100, 56), abs=2)  # by Adobe's published matrix
    assert as_seen(resampled(source, metadata="none").output) == in_srgb
    converted = opened(resampled(source, srgb=True).output)
    assert converted.getpixel((5, 5)) == in_srgb
    assert converted.getexif().get_ifd(IFD.Exif)[Base.ColorSpace] == 1


def test_a_pngs_codes_go_before_its_profile(tmp_path):
    profile, codes = chunk(b"iCCP", b"P3\0\0" + zlib.compress(P3)), chunk(b"cICP", bytes([1, 13, 0, 1]))
    source = png(tmp_path / "a.png", png_header(RED), profile, codes, chunk(b"IDAT", zlib.compress(rows(RED))))
    assert np.array_equal(copied(source, srgb=True)[0], RED)
    assert codes + profile in resampled(source).output.read_bytes()


@pytest.mark.parametrize("damage", ["chunk's checksum", "stream's checksum", "no end"])
def test_a_png_with_every_pixel_is_read_with_a_note(tmp_path, damage):
    stream = zlib.compress(rows(photo()))
    pixels = chunk(b"IDAT", stream[:-4] + bytes(4) if damage == "stream's checksum" else stream)
    source = png(tmp_path / "a.png", png_header(photo()), pixels[:-4] + bytes(4) if "chunk" in damage else pixels)
    source.write_bytes(source.read_bytes()[: -12 if damage == "no end" else None])
    pixels, message = copied(source)
    assert np.array_equal(pixels, photo())
    assert "every pixel is there" in message


@pytest.mark.parametrize("place", [23, 90], ids=["height", "pixel"])
def test_a_png_whose_bad_checksum_tells_the_truth_is_refused(tmp_path, place):
    source = png(tmp_path / "a.png", png_header(photo()), chunk(b"IDAT", zlib.compress(rows(photo()), 0)))
    content = bytearray(source.read_bytes())
    content[place] ^= 4
    source.write_bytes(content)
    assert "damaged" in refusal(source)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}], ids=str)
def test_a_jpeg_may_lack_its_end_marker_but_no_more(tmp_path, options):
    source = save(tmp_path / "a.jpg", **options)
    content, (whole, _) = source.read_bytes(), copied(source)
    source.write_bytes(content[:-2])
    pixels, message = copied(source)
    assert np.array_equal(pixels, whole)
    assert "every pixel is there" in message
    for length in (-12, -100, content.rindex(b"\xff\xda"), max(content.rfind(b"\xff\xd1"), 700)):
        source.write_bytes(content[:length])
        assert "cut short" in refusal(source), length


def test_a_jpeg_that_was_cut_and_then_ended_is_refused_but_stray_bytes_are_forgiven(tmp_path):
    content = save(tmp_path / "a.jpg", photo(200, 200)).read_bytes()
    (tmp_path / "cut.jpg").write_bytes(content[: len(content) // 2] + b"\xff\xd9")
    (tmp_path / "stray.jpg").write_bytes(content.replace(b"\xff\xdb", b"stray\xff\xdb", 1))
    assert "cut short" in refusal(tmp_path / "cut.jpg")
    assert np.array_equal(copied(tmp_path / "stray.jpg")[0], copied(tmp_path / "a.jpg")[0])


def test_deep_and_lossless_jpegs_become_pngs(tmp_path):
    (tmp_path / "a.jpg").write_bytes(imagecodecs.jpeg8_encode(RED.astype(np.uint16) * 16, 100, bitspersample=12))
    (tmp_path / "b.jpg").write_bytes(imagecodecs.jpeg8_encode(photo(), lossless=True))
    assert np.abs(copied(tmp_path / "a.jpg", format=None)[0] / 256 - RED).max() < 1
    assert np.array_equal(copied(tmp_path / "b.jpg", format=None)[0], photo())


def test_an_hdr_avif_animation_is_refused(tmp_path):
    source = save(tmp_path / "a.avif", save_all=True, append_images=[Image.fromarray(photo()[::-1])])
    source.write_bytes(source.read_bytes().replace(b"nclx\0\1\0\x0d", b"nclx\0\x09\0\x10"))
    assert "HDR" in refusal(source)


def test_apples_png(tmp_path):
    stored = np.full((8, 8, 4), (6, 6, 40, 51), np.uint8)
    pixels = chunk(b"IDAT", zlib.compress(rows(stored), wbits=-15))
    source = png(tmp_path / "a.png", chunk(b"CgBI", b"P\0 \2"), png_header(stored), pixels)
    assert copied(source)[0][4, 4].tolist() == [200, 30, 30, 51]


def test_a_kind_that_cannot_be_read_is_not_called_damaged(tmp_path):
    hierarchical = save(tmp_path / "a.jpg")
    hierarchical.write_bytes(hierarchical.read_bytes().replace(b"\xff\xc0", b"\xff\xc5"))
    with tifffile.TiffFile(save(tmp_path / "a.tif"), mode="r+") as file:
        file.pages[0].tags["Compression"].overwrite(tifffile.COMPRESSION.JBIG)
    content = save(tmp_path / "a.bmp").read_bytes()
    (tmp_path / "a.bmp").write_bytes(content[:30] + b"\4" + content[31:])
    for suffix in ("jpg", "tif", "bmp"):
        assert refusal(tmp_path / f"a.{suffix}").startswith("Enlarger cannot read this kind of")
