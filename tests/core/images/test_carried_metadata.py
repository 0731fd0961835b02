"""The rarer metadata: kept whole, moved with the pixels, or named as left behind."""

import hashlib
import struct

import numpy as np
import pytest
import tifffile
from crafting import (
    XMP_PREFIX,
    captions,
    extended_xmp,
    packet,
    photoshop,
    resampled,
    resource,
    segment,
    segments,
)
from metadata_samples import exif_of, marked, patch_in, values_in
from PIL import Image, IptcImagePlugin, PngImagePlugin
from PIL.ExifTags import IFD, Base

from support import P3, opened, photo, save

DC = "http://purl.org/dc/elements/1.1/"
PROMPT = "two parrots, 鸚鵡\nSteps: 40"


def with_text(path, **by_keyword):
    chunks = PngImagePlugin.PngInfo()
    for keyword, text in by_keyword.items():
        chunks.add_text(keyword, text)
    return save(path, pnginfo=chunks)


@pytest.mark.parametrize("source", ["jpg", "tif"])
@pytest.mark.parametrize("format", ["jpeg", "png", "tiff", "webp", "avif", "jxl"])
def test_every_exif_tag_is_kept(tmp_path, source, format):
    inner = {Base.BodySerialNumber: "123", Base.LensSpecification: (24.0, 70.0, 2.8, 2.8), Base.MakerNote: b"Nikon\0\2"}
    tags = Image.Exif()
    tags.update({Base.Rating: 4, 0xFDE8: "unknown", Base.Artist: "__ucja", IFD.Exif: inner})
    path = save(tmp_path / f"a.{source}", exif=tags.tobytes())
    path.write_bytes(path.read_bytes().replace(b"__ucja", "Łucja".encode()))  # which Pillow cannot write
    result = resampled(path, format=format)
    main, kept = exif_of(result.output)
    assert (main[Base.Rating], main[0xFDE8], main[Base.Artist].encode("latin-1").decode()) == (4, "unknown", "Łucja")
    assert (kept[Base.BodySerialNumber], kept[Base.MakerNote]) == ("123", b"Nikon\0\2")
    assert list(map(float, kept[Base.LensSpecification])) == [24, 70, 2.8, 2.8]
    assert "Left behind" not in result.message


@pytest.mark.parametrize("format", ["jpeg", "tiff"])
def test_a_maker_note_stays_at_the_offset_that_its_own_pointers_assume(tmp_path, format):
    tags = Image.Exif()
    tags.update({Base.Make: "Canon" * 9, IFD.Exif: {Base.MakerNote: b"a note with offsets"}})
    result = resampled(save(tmp_path / "a.jpg", exif=tags.tobytes()), format=format).output
    block = segments(result, 0xE1, b"Exif\0\0")[0] if format == "jpeg" else result.read_bytes()
    assert block.index(b"a note") == tags.tobytes()[6:].index(b"a note")


def test_each_page_keeps_its_own_tags(tmp_path):
    with tifffile.TiffWriter(tmp_path / "a.tif") as file:
        for name in ("recto", "verso"):
            file.write(photo(), extratags=[(Base.PageName, "s", 0, name)])
    with tifffile.TiffFile(resampled(tmp_path / "a.tif").output) as result:
        assert [page.tags["PageName"].value for page in result.pages] == ["recto", "verso"]
        assert result.asarray().shape == (2, 72, 96, 3)


def test_extended_xmp_is_kept(tmp_path):
    long = "y" * 150_000
    main, extension = packet(attributes='d:format="short"', d=DC), packet(f"<d:source>{long}</d:source>", d=DC)
    source = save(tmp_path / "a.jpg", xmp=main, extra=extended_xmp(extension))
    whole = values_in(opened(resampled(source, format="tiff").output).info["xmp"])
    assert (whole["format"], whole["source"]) == ("short", long)
    result = resampled(source).output
    (main,) = map(values_in, segments(result, 0xE1, XMP_PREFIX))
    parts = segments(result, 0xE1, b"http://ns.adobe.com/xmp/extension/\0" + main["HasExtendedXMP"].encode())
    extension = b"".join(part[8:] for part in parts)
    assert (main["format"], values_in(extension)["source"]) == ("short", long)
    assert hashlib.md5(extension).hexdigest().upper() == main["HasExtendedXMP"]


@pytest.mark.parametrize("format", ["jpeg", "webp", "avif"])
def test_a_prompt_goes_into_the_user_comment(tmp_path, format):
    result = resampled(with_text(tmp_path / "a.png", parameters=PROMPT, Author="Ada", workflow="{}"), format=format)
    main, inner = exif_of(result.output)
    assert (main[Base.Artist], inner[Base.UserComment]) == ("Ada", b"UNICODE\0" + PROMPT.encode("utf-16-be"))
    assert "Left behind: workflow." in result.message


def test_a_prompt_too_long_for_jpeg_is_named(tmp_path):
    result = resampled(with_text(tmp_path / "a.png", parameters="x" * 40_000), format="jpeg")
    assert "Left behind: UserComment." in result.message


def test_a_pngs_texts_unpack_only_so_far_in_all_and_none_is_cut(tmp_path, monkeypatch):
    monkeypatch.setattr("enlarger.core.images.containers.png.LARGEST_INFLATED", 1000)
    chunks = PngImagePlugin.PngInfo()
    for keyword, length in (("first", 600), ("second", 1200), ("third", 600)):
        chunks.add_text(keyword, "x" * length, zip=True)
    result = resampled(save(tmp_path / "a.png", pnginfo=chunks))
    assert opened(result.output).info == {"first": "x" * 600}
    assert "Left behind: an unreadable zTXt chunk." in result.message


def test_a_comment_and_captions_survive_a_journey_through_png(tmp_path):
    source = save(tmp_path / "a.jpg", comment="żółw".encode(), extra=photoshop(resource(1028, captions({116: b"Ada"}))))
    back = opened(resampled(resampled(source, format="png").output, format="jpeg").output)
    assert (back.info["comment"].decode(), IptcImagePlugin.getiptcinfo(back)) == ("żółw", {(2, 116): b"Ada"})
    assert "Left behind: IPTC." in resampled(source, format="webp").message
    assert "Left behind: IPTC, Comment." in resampled(source, format="gif").message


def test_a_motion_photos_video_is_named_and_no_longer_promised(tmp_path):
    xmp = packet(attributes='c:MotionPhoto="1"', c="http://ns.google.com/photos/1.0/camera/")
    source = save(tmp_path / "a.jpg", xmp=xmp)
    source.write_bytes(source.read_bytes() + b"\0\0\0\x18ftypmp42" + bytes(range(200)))
    result = resampled(source)
    assert "Left behind: the motion photo's video." in result.message
    assert b"MotionPhoto" not in result.output.read_bytes()


def test_content_credentials_are_named(tmp_path):
    assert "Content Credentials" in resampled(save(tmp_path / "a.jpg", extra=segment(0xEB, b"JP\0\1jumb"))).message


@pytest.mark.parametrize(("pixels", "profile"), [(photo()[..., 0], P3), (photo(), P3[:200])], ids=["grey", "cut"])
def test_a_profile_that_does_not_fit_is_named(tmp_path, pixels, profile):
    assert "Left behind: a colour profile" in resampled(save(tmp_path / "a.jpg", pixels, icc_profile=profile)).message


@pytest.mark.parametrize("orientation", range(1, 9))
def test_regions_still_lie_on_what_they_mark(tmp_path, orientation):
    regions = """
        <m:Regions r:parseType="Resource"><m:AppliedToDimensions d:w="80" d:h="40"/></m:Regions>
        <p:Rectangle>0.1, 0.1, 0.2, 0.3</p:Rectangle>
        <i:RegionBoundary i:rbUnit="pixel" i:rbX="8" i:rbY="4" i:rbW="16" i:rbH="12"/>"""
    area = '<m:Area a:x="0.2" a:y="0.25" a:w="0.2" a:h="0.3" a:unit="normalized"/>'
    namespaces = {
        "m": "http://www.metadataworkinggroup.com/schemas/regions/",
        "a": "http://ns.adobe.com/xmp/sType/Area#",
        "d": "http://ns.adobe.com/xap/1.0/sType/Dimensions#",
        "p": "http://ns.microsoft.com/photo/1.2/t/Region#",
        "i": "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
    }
    first, second = (
        resampled(marked(tmp_path / f"{name}.jpg", orientation, xmp=packet(content, **namespaces))).output
        for name, content in (("first", regions), ("second", area))
    )
    patch, size = patch_in(first)
    centred = [*(patch[:2] + patch[2:] / 2), *patch[2:]]
    found, of_area = (values_in(opened(path).info["xmp"]) for path in (first, second))
    assert [int(found[side]) for side in "wh"] == size.tolist()
    assert [float(of_area[name]) for name in "xywh"] == pytest.approx(centred / np.tile(size, 2))
    assert list(map(float, found["Rectangle"].split(","))) == pytest.approx(patch / np.tile(size, 2))
    assert [int(found[f"rb{name}"]) for name in "XYWH"] == patch.tolist()
    assert list(exif_of(first)[1][0x9214]) == centred


@pytest.mark.parametrize(("orientation", "format"), [(1, "jpeg"), (6, "jpeg"), (3, "tiff")])
def test_a_clipping_path_is_kept_and_turned(tmp_path, orientation, format):
    knot = struct.pack(">H6i", 2, *[2**22, round(0.2 * 2**24)] * 3)
    paths = photoshop(resource(2000, struct.pack(">HH22x", 0, 1) + knot), resource(2999, b"\6Path 1"))
    source = marked(tmp_path / "a.jpg", orientation, extra=paths)
    result = resampled(source, format=format, metadata="no-location").output
    kept = opened(result).info["photoshop"] if format == "jpeg" else blocks_of(result)
    patch, size = patch_in(result)
    assert kept[2999] == b"\6Path 1"
    y, x = struct.unpack_from(">2i", kept[2000], 28)
    assert [x / 2**24, y / 2**24] == pytest.approx((patch[:2] + patch[2:] / 2) / size)
    assert "Left behind: clipping paths." in resampled(source, format="webp").message


def blocks_of(tiff):
    return {id: block["data"] for id, block in opened(tiff).get_photoshop_blocks().items()}


def test_a_panoramas_pixel_fields_are_scaled(tmp_path):
    before = {
        "FullPanoWidthPixels": 96,
        "FullPanoHeightPixels": 48,
        "CroppedAreaImageWidthPixels": 48,
        "CroppedAreaImageHeightPixels": 36,
        "CroppedAreaLeftPixels": 24,
        "CroppedAreaTopPixels": 6,
    }
    fields = "".join(f"<g:{name}>{value}</g:{name}>" for name, value in before.items())
    source = save(tmp_path / "a.jpg", xmp=packet(fields, g="http://ns.google.com/photos/1.0/panorama/"))
    after = values_in(opened(resampled(source, scale=2.5).output).info["xmp"])
    assert {name: int(after[name]) for name in before} == {name: value * 2.5 for name, value in before.items()}


@pytest.mark.parametrize("from_middles", [False, True])
@pytest.mark.parametrize("as_matrix", [False, True])
def test_a_map_covers_the_same_ground(tmp_path, from_middles, as_matrix):
    tags = [(34735, "H", 8, (1, 1, 0, 1, 1025, 0, 1, 1 + from_middles))]
    if as_matrix:
        tags += [(34264, "d", 16, (10, 2, 0, 5e5, 3, -10, 0, 41e5, *[0] * 7, 1))]
    else:
        tags += [(33550, "d", 3, (10, 20, 0)), (33922, "d", 6, (4, 2, 0, 5e5, 41e5, 0))]
    tifffile.imwrite(tmp_path / "a.tif", photo(), extratags=tags)

    def corners(path):
        picture = opened(path)
        pixels, tags = np.array([(0, 0), picture.size]) - 0.5 * from_middles, picture.tag_v2
        if as_matrix:
            matrix = np.reshape(tags[34264], (4, 4))
            return pixels @ matrix[:2, :2].T + matrix[:2, 3]
        return (pixels - tags[33922][:2]) * tags[33550][:2] * [1, -1] + tags[33922][3:5]

    assert np.abs(corners(resampled(tmp_path / "a.tif", scale=3).output) - corners(tmp_path / "a.tif")).max() < 1e-6
    assert "Left behind: georeferencing." in resampled(tmp_path / "a.tif", format="png").message
