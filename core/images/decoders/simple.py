"""BMP, TGA, ICO and PNM, which hold little but pixels."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from netpbmfile import NetpbmFile
from PIL import BmpImagePlugin, IcoImagePlugin, ImageFile, TgaImagePlugin

from enlarger.core.geometry import Size
from enlarger.core.images import formats
from enlarger.core.images.decoders import shaping
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import COMMENT, Metadata, Name, Text
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_ALPHA_BITS = 0xF


def through_pillow(
    format: Format,
    reader: type[ImageFile.ImageFile],
    path: Path,
    *,
    opaque: bool = False,
    profile: bytes | None = None,
    texts: Iterable[Text] = (),
    left_behind: Iterable[Name] = (),
) -> Picture:
    """The last few are what Pillow does not find by itself."""
    with reader(path) as header:
        info, size, count = header.info, Size(*header.size), getattr(header, "n_frames", 1)
    metadata = gathered(
        profile=info.get("icc_profile") or profile,
        dpi=info.get("dpi"),
        exif=info.get("exif"),
        xmp=[info.get("xmp")],
        texts=texts,
        left_behind=left_behind,
    )

    def decode() -> Iterator[Frame]:
        with reader(path) as file:
            mode = "L" if file.mode in ("1", "L", "LA") else "RGB"
            if file.has_transparency_data and not opaque:
                mode += "A"
            for number in range(count):
                file.seek(number)
                levels = np.asarray(file.convert(mode))
                if format is formats.BMP and mode == "RGBA" and not levels[..., 3].any():  # as browsers take it
                    levels = levels[..., :3]
                yield shaping.frame(shaping.from_levels(levels), metadata, file.info.get("duration", 0))

    sizes = [shaping.upright_size(size, metadata)] * count
    plays = info.get("loop", 0) if count > 1 else None
    return Picture(format, sizes, decode, plays, lossless=format is not formats.AVIF, taken=metadata.exif.taken)


def open_bmp(path: Path) -> Picture:
    profile = None
    with path.open("rb") as file:
        header = file.read(138)[14:]
        if header.startswith(b"\x7c") and header[56:60] == b"DEBM":  # version 5, with an embedded profile
            offset, length = struct.unpack_from("<II", header, 112)
            file.seek(14 + offset)
            profile = file.read(min(length, path.stat().st_size))
    return through_pillow(formats.BMP, BmpImagePlugin.BmpImageFile, path, profile=profile)


def open_tga(path: Path) -> Picture:
    content = path.read_bytes()
    label_length, has_palette, bits, descriptor = struct.unpack_from("BB14xBB", content)
    fields = [(COMMENT, content[18 : 18 + label_length])]
    if content.endswith(b"TRUEVISION-XFILE.\0") and (extension := int.from_bytes(content[-26:-22], "little")):
        fields += zip(("Author", COMMENT), struct.unpack_from("2x41s324s", content, extension), strict=True)
    texts = [Text(keyword, text.decode("latin-1")) for keyword, field in fields if (text := field.strip(b"\0 "))]
    opaque = not (descriptor & _ALPHA_BITS or has_palette)
    unused = [Message("a fourth channel that its header does not call alpha")] if opaque and bits == 32 else []
    return through_pillow(
        formats.TGA, TgaImagePlugin.TgaImageFile, path, opaque=opaque, texts=texts, left_behind=unused
    )


def open_ico(path: Path) -> Picture:
    with IcoImagePlugin.IcoImageFile(path) as icon:
        smaller = [Message("the icon's smaller sizes")] if len(icon.info["sizes"]) > 1 else []
    picture = through_pillow(formats.ICO, IcoImagePlugin.IcoImageFile, path, left_behind=smaller)
    return replace(picture, successor=formats.PNG)


def open_pnm(path: Path) -> Picture:
    with NetpbmFile(path) as header:
        size = Size(header.width, header.height)
        count, bands, most = header.frames, header.depth, header.maxval
        ink_is_one = header.magicnumber in ("P1", "P4")
        lines = (line.partition("#")[2].strip() for line in header.header.splitlines())
        metadata = Metadata(texts=tuple(Text(COMMENT, line) for line in lines if line))
    if bands > 4 or most > 65535 or "CMYK" in header.tupltype:
        raise NotImplementedError(header.tupltype)

    def decode() -> Iterator[Frame]:
        with NetpbmFile(path) as file:
            for levels in file.asarray().reshape(-1, size.height, size.width, bands):
                yield shaping.frame(shaping.from_levels(~levels if ink_is_one else levels, most), metadata)

    return Picture(formats.PNM, [size] * count, decode, successor=formats.TIFF if count > 1 else formats.PNG)
