"""Reads and edits EXIF. The descriptive tags of a TIFF page have the same form, and are handled here too."""

import io
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import BinaryIO

from PIL import ExifTags
from PIL.ExifTags import Base

from enlarger.core.images.containers import ifd
from enlarger.core.images.containers.ifd import Entry, Group, Key, Tags
from enlarger.core.images.metadata.transform import Transform

PREFIX = b"Exif\0\0"
ORIENTATION = Group.MAIN, Base.Orientation
DESCRIPTION = Group.MAIN, Base.ImageDescription
MAKER_NOTE = Group.EXIF, Base.MakerNote
USER_COMMENT = Group.EXIF, Base.UserComment
_COLOUR_SPACE, _INTEROP_INDEX = (Group.EXIF, Base.ColorSpace), (Group.INTEROP, 1)
_RESOLUTION = [(Group.MAIN, tag) for tag in (Base.XResolution, Base.YResolution, Base.ResolutionUnit)]
_SIDES = [(Group.EXIF, tag) for tag in (Base.ExifImageWidth, Base.ExifImageHeight)]
_SENSOR_RESOLUTION = [(Group.EXIF, tag) for tag in (Base.FocalPlaneXResolution, Base.FocalPlaneYResolution)]
SUBJECT = [(Group.EXIF, 0x9214), (Group.EXIF, 0xA214)]
_NO_UNIT, _INCH, _CENTIMETRE = 1, 2, 3
_SRGB, _ADOBE_RGB, _UNCALIBRATED = 1, 2, 65535
_UNICODE = b"UNICODE\0"
_VERSION: Tags = {(Group.EXIF, Base.ExifVersion): Entry(ifd.UNDEFINED, b"0232")}

_ENCODING_TAGS = (
    *range(254, 267),
    *(273, *range(277, 282), 284, *range(288, 294), 317, *range(320, 348)),
    *range(512, 522),
    *(529, 530, 532),
    *(32995, 32996, 32997, 32998, 50674, 59932),
)
ENCODING_KEYS = frozenset([*((Group.MAIN, tag) for tag in _ENCODING_TAGS), (Group.EXIF, 59932)])
"""The tags that are not carried over: those that describe how the source's pixels were stored, and padding."""


@dataclass(frozen=True)
class Exif:
    tags: Tags = field(default_factory=dict)
    order: str = ">"
    """The byte order, on which maker notes and Unicode comments depend."""
    damaged: bool = False
    """Whether part of the block could not be read."""

    @classmethod
    def of(cls, block: bytes | None) -> "Exif":
        """Parse a block. A corrupt one sets `damaged` instead of raising, so that the picture can still be read."""
        if not block:
            return cls()
        block = block.removeprefix(PREFIX).removeprefix(PREFIX)  # some writers repeat the prefix
        try:
            reader = ifd.Reader(io.BytesIO(block))
            return cls(next(reader.directories(), {}), reader.variant.order, reader.damaged)
        except ValueError:
            return cls(damaged=True)

    def __bytes__(self) -> bytes:
        """Return the block without `PREFIX`, or empty bytes if there are no tags."""
        if not self.tags:
            return b""
        file = io.BytesIO()
        self.writer(file, ifd.TiffVariant(self.order)).add(self.tags)
        return file.getvalue()

    def writer(self, file: BinaryIO, variant: ifd.TiffVariant) -> ifd.Writer:
        writer = ifd.Writer(file, variant)
        if MAKER_NOTE in self.tags:  # many maker notes contain absolute offsets, so they must not move
            writer.pin(self.tags[MAKER_NOTE])
        return writer

    def numbers(self, key: Key) -> tuple[float, ...]:
        type, value, _ = self.tags.get(key, Entry(ifd.SHORT, ()))
        if type == ifd.RATIONAL:
            return tuple(
                numerator / denominator if denominator else 0
                for numerator, denominator in zip(value[::2], value[1::2], strict=True)
            )
        return () if isinstance(value, bytes) else value

    def number(self, key: Key, default: float = 0) -> float:
        numbers = self.numbers(key)
        return numbers[0] if numbers else default

    def data(self, key: Key) -> bytes:
        return ifd.TiffVariant(self.order).packed(self.tags[key]) if key in self.tags else b""

    def text(self, key: Key) -> str:
        return self.data(key).strip(b"\0 ").decode(errors="replace")

    def including(self, tags: Tags) -> "Exif":
        return replace(self, tags=self.tags | tags)

    def without(self, keys: Collection[Key]) -> "Exif":
        return self.only(lambda key: key not in keys)

    def only(self, wanted: Callable[[Key], bool]) -> "Exif":
        return replace(self, tags={key: entry for key, entry in self.tags.items() if wanted(key)})

    @property
    def orientation(self) -> int:
        value = self.number(ORIENTATION)
        return int(value) if value in range(1, 9) else 1

    @property
    def dpi(self) -> tuple[float, float]:
        """The horizontal and vertical resolution, or zeros if there is none."""
        across, down, unit = _RESOLUTION
        per_unit = {_INCH: 1, _CENTIMETRE: 2.54}.get(int(self.number(unit, _INCH)), 0)
        return self.number(across) * per_unit, self.number(down) * per_unit

    @property
    def unitless_density(self) -> tuple[float, float]:
        """The horizontal and vertical density if they have no unit, and otherwise zeros."""
        across, down, unit = _RESOLUTION
        return (self.number(across), self.number(down)) if self.number(unit) == _NO_UNIT else (0, 0)

    def without_dpi(self) -> "Exif":
        return self.without(_RESOLUTION)

    def with_dpi(self, dpi: tuple[float, float] | None, unitless_density: tuple[int, int]) -> "Exif":
        """Set the resolution. Without a `dpi`, a unitless density is written, because readers would assume 72 DPI."""
        entries = *map(_rational, dpi or unitless_density), Entry(ifd.SHORT, (_INCH if dpi else _NO_UNIT,))
        return self.including(dict(zip(_RESOLUTION, entries, strict=True)))

    @property
    def says_adobe_rgb(self) -> bool:
        """Whether the tags declare Adobe RGB, which cameras do instead of embedding a profile."""
        space = self.number(_COLOUR_SPACE)
        return space == _ADOBE_RGB or (space == _UNCALIBRATED and self.text(_INTEROP_INDEX) == "R03")

    def in_srgb(self) -> "Exif":
        curves = [(Group.MAIN, tag) for tag in (Base.WhitePoint, Base.PrimaryChromaticities, Base.TransferFunction)]
        changes = {_COLOUR_SPACE: Entry(ifd.SHORT, (_SRGB,)), _INTEROP_INDEX: ascii_entry("R98")}
        return self.without([*curves, (Group.EXIF, Base.Gamma)])._updated(changes)

    def with_comment(self, text: str) -> "Exif":
        # Programs that read prompts expect big-endian.
        exif = self if MAKER_NOTE in self.tags else self.in_order(">")
        encoded = text.encode("utf-16-be" if exif.order == ">" else "utf-16-le", "replace")
        return replace(exif, tags=_VERSION | exif.tags | {USER_COMMENT: Entry(ifd.UNDEFINED, _UNICODE + encoded)})

    def in_order(self, order: str) -> "Exif":
        """Change the byte order, including that of a Unicode user comment."""
        turned, comment = replace(self, order=order), self.data(USER_COMMENT)
        if order == self.order or not comment.startswith(_UNICODE):
            return turned
        letters = (comment[start : start + 2][::-1] for start in range(len(_UNICODE), len(comment), 2))
        return turned.including({USER_COMMENT: Entry(ifd.UNDEFINED, _UNICODE + b"".join(letters))})

    def moved(self, transform: Transform) -> "Exif":
        """Update the tags that depend on the picture's size and orientation."""
        changes: Tags = {ORIENTATION: Entry(ifd.SHORT, (1,))}
        changes |= {key: Entry(ifd.LONG, (side,)) for key, side in zip(_SIDES, transform.new, strict=True)}
        densities = transform.pixel_extent(*map(self.number, _SENSOR_RESOLUTION))
        changes |= dict(zip(_SENSOR_RESOLUTION, map(_rational, densities), strict=True))
        cut_off = []
        for key in SUBJECT:  # a point, optionally followed by a diameter or by a width and a height
            if len(area := self.numbers(key)) in (2, 3, 4):
                width, height = (area[2], area[-1]) if area[2:] else (0, 0)
                if moved := transform.centred(area[0], area[1], width, height, in_pixels=True):
                    values = [abs(round(value)) for value in moved][: len(area)]
                    changes[key] = Entry(ifd.SHORT if max(values) < 2**16 else ifd.LONG, tuple(values))
                else:
                    cut_off.append(key)
        return self._updated(changes).without(cut_off)

    def _updated(self, changes: Tags) -> "Exif":
        return self.including({key: entry for key, entry in changes.items() if key in self.tags})


def ascii_entry(text: str) -> Entry:
    """Make an ASCII tag. The text is encoded as UTF-8, as photo editors do."""
    return Entry(ifd.ASCII, text.encode(errors="replace") + b"\0")


def tag_name(key: Key) -> str:
    group, tag = key
    if group is Group.GPS:
        return "GPS"
    return ExifTags.TAGS.get(tag, f"EXIF {tag:#06x}")


def _rational(value: float) -> Entry:
    largest = 2**32 - 1
    value = min(value, largest) if value > 0 else 0
    finest = 1000 if value < largest // 1000 else 1
    return Entry(ifd.RATIONAL, Fraction(value).limit_denominator(finest).as_integer_ratio())
