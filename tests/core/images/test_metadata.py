from pathlib import Path

import pytest
import pyvips
from crafting import captions, photoshop, resource
from PIL import Image, IptcImagePlugin, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

import enlarger
from support import P3, opened, photo, save

XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Rating="5" exif:PixelXDimension="48" exif:GPSLongitude="9,8.7E">
<photoshop:City>Lodz</photoshop:City><xmp:Thumbnails>stale</xmp:Thumbnails></rdf:Description></rdf:RDF></x:xmpmeta>"""
FORMATS = ["jpeg", "png", "webp", "avif", "tiff"]


def tagged(path):
    exif = Image.Exif()
    exif[Base.Artist] = "Ada <A&B>"
    exif[IFD.Exif] = {Base.DateTimeOriginal: "2020:01:02 03:04:05", Base.ExifImageWidth: 48}
    exif[IFD.GPSInfo] = {GPS.GPSVersionID: b"\2\3\0\0", GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: (51.0, 45.0, 30.0)}
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt("XML:com.adobe.xmp", XMP.decode())
    if path.suffix == ".tiff":
        exif[Base.XMLPacket] = XMP
    return save(path, exif=exif.tobytes(), xmp=XMP, pnginfo=chunks, icc_profile=P3)


@pytest.mark.parametrize("source", FORMATS)
@pytest.mark.parametrize("format", FORMATS)
def test_author_date_place_and_xmp_are_kept_with_sizes_updated(tmp_path, source, format):
    result = opened(enlarger.upscale(tagged(tmp_path / f"a.{source}"), format=format, model="bicubic"))
    xmp, exif = result.info["xmp"].decode(), Image.Exif()
    exif.load(result.info.get("exif") or Path(result.filename).read_bytes())
    assert all(kept in xmp for kept in ('Rating="5"', "Lodz", 'PixelXDimension="192"'))
    assert "stale" not in xmp
    assert exif[Base.Artist] == "Ada <A&B>"
    assert exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] == "2020:01:02 03:04:05"
    assert exif.get_ifd(IFD.Exif)[Base.ExifImageWidth] == 192
    assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (51, 45, 30)
    assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSVersionID] == b"\2\3\0\0"


@pytest.mark.parametrize("format", FORMATS)
def test_one_switch_removes_the_location_and_one_removes_all(tmp_path, cli, format):
    source = tagged(tmp_path / "a.jpeg")
    for switch in ("location", "metadata"):
        cli("upscale", source, "-o", tmp_path / switch, f"--strip-{switch}", "--format", format, "--model", "bicubic")
        (path,) = (tmp_path / switch).iterdir()
        result = opened(path)
        assert not result.getexif().get_ifd(IFD.GPSInfo)
        assert not any(place in result.info.get("xmp", b"") + path.read_bytes() for place in (b"Lodz", b"GPSL"))
        assert (b"Ada" in path.read_bytes()) == (switch == "location")
        assert result.info["icc_profile"] == P3


def test_the_old_thumbnail_goes(tmp_path):
    thumbnail = save(tmp_path / "small.jpg", photo(8, 8)).read_bytes()
    image = pyvips.Image.new_from_array(photo(), interpretation="srgb")
    image.set_type(pyvips.GValue.blob_type, "jpeg-thumbnail-data", thumbnail)
    image.jpegsave(tmp_path / "a.jpg")
    assert thumbnail in (tmp_path / "a.jpg").read_bytes()
    assert thumbnail not in enlarger.upscale(tmp_path / "a.jpg").read_bytes()


def test_captions_are_kept_and_lose_only_their_place(tmp_path):
    source = save(tmp_path / "a.jpg", extra=photoshop(resource(1028, captions({116: b"Ada", 90: b"Lodz"}))))
    assert IptcImagePlugin.getiptcinfo(opened(enlarger.upscale(source))) == {(2, 116): b"Ada", (2, 90): b"Lodz"}
    assert IptcImagePlugin.getiptcinfo(opened(enlarger.upscale(source, metadata="no-location"))) == {(2, 116): b"Ada"}


def test_a_pngs_text_is_kept(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt("parameters", "日本の猫", zip=True)
    chunks.add_text("exif:GPSLatitude", "51/1")
    source = save(tmp_path / "a.png", pnginfo=chunks)
    assert opened(enlarger.upscale(source)).info == {"parameters": "日本の猫", "exif:GPSLatitude": "51/1"}
    assert opened(enlarger.upscale(source, metadata="no-location")).info == {"parameters": "日本の猫"}


def test_garbled_metadata_does_not_cost_the_picture(tmp_path):
    source = save(tmp_path / "a.jpg", exif=b"Exif\0\0nonsense", xmp=b"<broken Lodz")
    assert opened(enlarger.upscale(source, format="tiff")).size == (192, 144)
    assert b"Lodz" not in enlarger.upscale(source, metadata="no-location").read_bytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_resolution_keeps_the_print_size_unless_one_is_asked_for(tmp_path, suffix):
    source = save(tmp_path / f"a.{suffix}", dpi=(300, 300))
    assert opened(enlarger.upscale(source, model="bicubic")).info["dpi"] == pytest.approx((1200, 1200), abs=0.1)
    assert opened(enlarger.upscale(source, model="bicubic", dpi=240)).info["dpi"] == pytest.approx((240, 240), abs=0.1)


@pytest.mark.parametrize("format", FORMATS)
def test_no_resolution_is_invented(tmp_path, format):
    result = opened(enlarger.upscale(save(tmp_path / "a.png"), format=format, model="bicubic"))
    assert "dpi" not in result.info
    assert result.getexif().get(Base.ResolutionUnit, 1) == 1
