"""Reads GIF and WebP. libvips loads their animations as one tall strip of frames."""

from collections.abc import Iterator
from pathlib import Path

from enlarger.core.geometry import Size
from enlarger.core.images import formats, vips
from enlarger.core.images.containers import gif, webp
from enlarger.core.images.decoders import common
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import COMMENT, Metadata, Text
from enlarger.core.images.picture import Frame, Picture


def open_gif(path: Path) -> Picture:
    file = gif.Structure.of(path.read_bytes())
    strip = common.loaded("gif", vips.source(path), n=-1)
    if not file.ended and (file.frames > 1 or file.loops or any(vips.field(strip, "delay") or ())):
        raise EOFError("the animation has no end, so frames may be missing")
    comments = (Text(COMMENT, comment.decode(errors="surrogateescape")) for comment in file.comments)
    metadata = gathered(unitless_density=(1, file.pixel_aspect), texts=comments, left_behind=file.applications)
    picture = _picture(formats.GIF, strip, metadata, lossless=True)
    if not file.ended:
        picture.notes.append(common.NO_END_MARKER)
    return picture


def open_webp(path: Path) -> Picture:
    strip = common.loaded("webp", vips.source(path), n=-1)
    profile, exif, xmp = (vips.field(strip, f"{name}-data") for name in ("icc-profile", "exif", "xmp"))
    kinds = dict.fromkeys(webp.kinds(path))
    others = [kind for kind in kinds if kind not in webp.STANDARD]
    metadata = gathered(profile=profile, exif=exif, xmp=[xmp], left_behind=others)
    return _picture(formats.WEBP, strip, metadata, lossless=webp.LOSSLESS in kinds)


def _picture(format: Format, strip: vips.Image, metadata: Metadata, *, lossless: bool) -> Picture:
    size = Size(strip.width, strip.get_page_height())
    delays = vips.field(strip, "delay") or [0]

    def decode() -> Iterator[Frame]:
        for index, delay in enumerate(delays):
            yield common.frame(common.decoded(strip).crop(0, index * size.height, *size), metadata, delay)

    sizes = [common.upright_size(size, metadata)] * len(delays)
    plays = strip.get("loop") if len(delays) > 1 else None
    return Picture(format, sizes, decode, plays, lossless, aspects=[metadata.upright_pixel_aspect])
