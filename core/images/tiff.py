"""The parts of TIFF that libvips leaves out: EXIF, pages of differing sizes, and having no resolution."""

import mmap
import shutil
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image, TiffImagePlugin
from PIL.ExifTags import IFD, Base

from enlarger.core.images.exif import AS_XMP

_THUMBNAIL, _NO_UNIT = 1, 1

Tags = TiffImagePlugin.ImageFileDirectory_v2


def pages(path: Path) -> Iterator[tuple[int, Tags]]:
    """The number and tags of each page, leaving out the thumbnails that scanners add."""
    with path.open("rb") as file:
        start = file.read(16)
        header = start if b"+" in start[2:4] else start[:8]
        offsets = [Tags(header).next]
        while offsets[-1] and offsets[-1] not in offsets[:-1]:
            tags = Tags(header)
            file.seek(offsets[-1])
            tags.load(file)
            if not tags.get(Base.NewSubfileType, 0) & _THUMBNAIL:
                yield len(offsets) - 1, tags
            offsets.append(tags.next)


def exif_block(path: Path) -> bytes | None:
    """The file's descriptive tags, as the EXIF block that other formats hold."""
    found, kept = Image.Exif(), Image.Exif()
    with path.open("rb") as file:
        found.load_from_fp(file)
        kept.update({tag: found[tag] for tag in AS_XMP if tag in found})
        for group in (IFD.Exif, IFD.GPSInfo):
            if tags := found.get_ifd(group):
                kept[group] = {tag: value for tag, value in tags.items() if tag not in (Base.MakerNote, IFD.Interop)}
    return kept.tobytes() if kept else None


def forget_resolution(path: Path) -> None:
    """Mark the resolution that libvips always writes as having no unit."""
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
        big = content[2:3] == b"+"
        (directory,) = struct.unpack_from("=Q", content, 8) if big else struct.unpack_from("=I", content, 4)
        entry = struct.pack("=HHQ" if big else "=HHI", Base.ResolutionUnit, 3, 1)
        struct.pack_into("=H", content, content.find(entry, directory) + len(entry), _NO_UNIT)


def join(path: Path, pages: Iterable[Path]) -> None:
    with path.open("w+b") as file:
        writer = TiffImagePlugin.AppendingTiffWriter(file)
        for page in pages:
            with page.open("rb") as content:
                shutil.copyfileobj(content, writer)
            writer.newFrame()
        writer.close()
