"""Adapts metadata to what an output format can store.

A field is moved to another kind of block where possible, and is otherwise reported as left behind.
"""

from dataclasses import replace

from PIL.ExifTags import Base

from enlarger.core.images import formats
from enlarger.core.images.containers import jpeg
from enlarger.core.images.containers.ifd import Group
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata import in_jpeg
from enlarger.core.images.metadata.exif import ORIENTATION, USER_COMMENT, Exif, ascii_entry, tag_name
from enlarger.core.images.metadata.metadata import COMMENT, Metadata, Text
from enlarger.core.messages import Message

_WITH_CAPTIONS = formats.JPEG, formats.TIFF, formats.PNG
_WITH_RESOLUTION_ONLY_IN_EXIF = formats.WEBP, formats.AVIF, formats.JXL
_WITH_SHORT_EXIF = formats.JPEG, formats.WEBP, formats.AVIF
_MAX_EXIF_BYTES = 65_000
_TAGS_FOR_TEXTS = {
    "Author": Base.Artist,
    "Copyright": Base.Copyright,
    "Description": Base.ImageDescription,
    "Software": Base.Software,
}
_PROMPTS = "parameters", "prompt", COMMENT


def fitted(metadata: Metadata, format: Format) -> Metadata:
    if format is not formats.TIFF:
        metadata = metadata.without_georeference()
    if format not in _WITH_CAPTIONS:
        names = [resource.title for resource in metadata.photoshop] + (["IPTC"] if metadata.iptc else [])
        metadata = replace(metadata, iptc=None, photoshop=()).with_left_behind(*names)
    if format not in (*_WITH_CAPTIONS, *_WITH_RESOLUTION_ONLY_IN_EXIF):
        return _without_metadata(metadata, format)
    if format is not formats.PNG:
        metadata = _with_texts_in_exif(metadata, format)
    needs_exif = format in _WITH_RESOLUTION_ONLY_IN_EXIF or (format is formats.JPEG and not in_jpeg.holds_dpi(metadata))
    if metadata.exif.tags or format is formats.TIFF or (metadata.dpi and needs_exif):
        metadata = replace(metadata, exif=metadata.exif.with_dpi(metadata.dpi, metadata.unitless_density))
    while format in _WITH_SHORT_EXIF and len(bytes(metadata.exif)) > _MAX_EXIF_BYTES:
        metadata = _without_longest_tag(metadata)
    return metadata


def _without_metadata(metadata: Metadata, format: Format) -> Metadata:
    """Remove the metadata for a format that stores none, and record what was removed."""
    if metadata.exif.without([ORIENTATION]).tags:
        metadata = metadata.with_left_behind("EXIF")
    if metadata.xmp:
        metadata = metadata.with_left_behind("XMP")
    metadata = metadata.with_left_behind(*(text.keyword for text in metadata.texts))
    if metadata.dpi and format is not formats.BMP:
        metadata = replace(metadata, dpi=None).with_left_behind(Message("the resolution"))
    return metadata.stripped()


def _with_texts_in_exif(metadata: Metadata, format: Format) -> Metadata:
    """Move PNG-style texts to EXIF tags or JPEG comments, and record those that have no place."""
    exif, comments, lost = metadata.exif, [], []
    # EXIF has only one user comment, and an image generator's parameters take priority for it.
    for text in sorted(metadata.texts, key=lambda text: text.keyword != "parameters"):
        tag = Group.MAIN, _TAGS_FOR_TEXTS.get(text.keyword, 0)
        if format is formats.JPEG and _is_a_jpeg_comment(text):
            comments.append(text)
        elif text.keyword in _TAGS_FOR_TEXTS and exif.text(tag) in ("", text.text):
            exif = exif.including({tag: ascii_entry(text.text)})
        elif text.keyword in _PROMPTS and not _has_comment(exif):
            exif = exif.with_comment(text.text)
        else:
            lost.append(text.keyword)
    return replace(metadata, exif=exif, texts=tuple(comments)).with_left_behind(*lost)


def _is_a_jpeg_comment(text: Text) -> bool:
    return text.keyword == COMMENT and len(text.text.encode(errors="surrogateescape")) <= jpeg.MAX_SEGMENT_BYTES


def _has_comment(exif: Exif) -> bool:
    """Whether the user comment has text. Cameras fill it with blanks after the 8 bytes that name its encoding."""
    return bool(exif.data(USER_COMMENT)[8:].strip(b"\0 "))


def _without_longest_tag(metadata: Metadata) -> Metadata:
    longest = max(metadata.exif.tags, key=lambda key: len(metadata.exif.data(key)))
    return replace(metadata, exif=metadata.exif.without([longest])).with_left_behind(tag_name(longest))
