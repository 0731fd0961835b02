"""Lists the file formats and what each can store, and identifies a file's format."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    media_types: tuple[str, ...]
    signature: bytes
    """A regular expression that matches the first bytes of a file."""
    max_side: int = 10_000_000
    max_pixels: int = 10**14
    alpha: bool = True
    grey: bool = True
    profile: bool = True
    high_bit_depth: bool = False
    """Whether the format can store more than 8 bits per channel."""
    hdr: bool = False
    """Whether a result can signal PQ and HLG."""
    animation: bool = False
    pages: bool = False


SIGNATURE_LENGTH = 48
"""The number of bytes that is enough to match any signature."""
_NO_SIGNATURE = rb"(?!)"

PNG = Format(
    "PNG",
    (".png", ".apng"),
    ("image/png", "image/apng"),
    rb"\x89PNG",
    max_side=1_000_000,
    high_bit_depth=True,
    hdr=True,
    animation=True,
)
JPEG = Format(
    "JPEG",
    (".jpg", ".jpeg", ".jpe", ".jfif", ".mpo"),
    ("image/jpeg",),
    rb"\xff\xd8\xff",
    max_side=65500,
    alpha=False,
)
TIFF = Format("TIFF", (".tif", ".tiff"), ("image/tiff",), rb"II[*+]\0|MM\0[*+]", high_bit_depth=True, pages=True)
WEBP = Format("WebP", (".webp",), ("image/webp",), rb"RIFF....WEBP", max_side=16383, grey=False, animation=True)
AVIF = Format(
    "AVIF",
    (".avif",),
    ("image/avif",),
    rb"....ftyp(....){0,8}avi[fs]",
    max_side=16384,
    grey=False,
    high_bit_depth=True,
    hdr=True,
    animation=True,
)
JXL = Format(
    "JPEG XL", (".jxl",), ("image/jxl",), rb"\xff\x0a|\0\0\0\x0cJXL ", max_pixels=2**28, high_bit_depth=True, hdr=True
)
GIF = Format(
    "GIF",
    (".gif",),
    ("image/gif",),
    rb"GIF8[79]a",
    max_side=65535,
    max_pixels=2**29 - 1,
    grey=False,
    profile=False,
    animation=True,
)
BMP = Format(
    "BMP", (".bmp",), ("image/bmp",), rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0", max_pixels=10**9, profile=False
)
TGA = Format("TGA", (".tga",), ("image/x-tga",), _NO_SIGNATURE, max_side=65535, profile=False)
DDS = Format("DDS", (".dds",), ("image/x-dds",), rb"DDS \x7c", max_side=16384, profile=False)
HEIC = Format(
    "HEIC", (".heic", ".heif", ".hif"), ("image/heic", "image/heif"), rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)"
)
PSD = Format("PSD", (".psd", ".psb"), ("image/vnd.adobe.photoshop",), rb"8BPS\0")
JPEG_2000 = Format(
    "JPEG 2000",
    (".jp2", ".j2k", ".j2c", ".jpf", ".jpx"),
    ("image/jp2", "image/jpx", "image/x-jp2-codestream"),
    rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
)
ICO = Format("ICO", (".ico",), ("image/vnd.microsoft.icon",), rb"\0\0\x01\0[^\0]\0.{4}[\0\x01]\0")
PNM = Format(
    "PNM",
    (".pnm", ".pbm", ".pgm", ".ppm", ".pam"),
    tuple(f"image/x-portable-{kind}map" for kind in ("any", "bit", "gray", "pix")),
    rb"P[1-7]\s+(#|\d+\s+[\d#]|WIDTH|HEIGHT|DEPTH|MAXVAL|TUPLTYPE)",
)
RAW = Format(
    "RAW",
    (
        *(".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".fff", ".iiq", ".kdc", ".mef"),
        *(".mos", ".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf", ".srw"),
    ),
    ("image/x-dcraw", "image/x-adobe-dng"),
    rb"....ftypcrx |FUJIFILMCCD-RAW|IIR[OS]|MMOR|IIU\0",
)
CBZ = Format("CBZ", (".cbz",), ("application/vnd.comicbook+zip",), _NO_SIGNATURE)

CHOICES = {
    "png": PNG,
    "jpeg": JPEG,
    "tiff": TIFF,
    "webp": WEBP,
    "avif": AVIF,
    "jxl": JXL,
    "gif": GIF,
    "bmp": BMP,
    "tga": TGA,
    "dds": DDS,
}
"""The output formats, by the name that the `format` option takes."""
ALL = (*CHOICES.values(), HEIC, PSD, JPEG_2000, ICO, PNM, RAW, CBZ)
SUFFIXES = frozenset(suffix for format in ALL for suffix in format.suffixes)
MEDIA_TYPES = tuple(media_type for format in ALL for media_type in format.media_types)

_REFUSED = {
    b"v/1\x01": Message("This is an OpenEXR picture, which is HDR. Export it as a 16-bit PNG or TIFF first."),
    b"%PDF-": Message("This is a PDF document. Export its pages or pictures as PNG or TIFF first."),
    **{
        signature: Message(
            "This is a {format} archive. If it is a comic book, unpack it and pack its pages as a ZIP named .cbz.",
            format=name,
        )
        for signature, name in ((b"Rar!\x1a\x07", "RAR"), (b"7z\xbc\xaf\x27\x1c", "7z"))
    },
}
"""Advice for unsupported formats that users expect to work, keyed by file signature."""


def named_by(path: Path) -> Format | None:
    """Return the format that the file's suffix indicates."""
    return next((format for format in ALL if path.suffix.lower() in format.suffixes), None)


def identify(path: Path) -> Format:
    """Identify a file's format by its content, because suffixes are often wrong.

    The suffix matters only for camera raw files, for TGA, which has no signature, and to tell a comic book from any
    other ZIP.
    """
    suffix = path.suffix.lower()
    if path.exists() and not (path.is_file() or path.is_dir()):  # reading a pipe could block for ever
        raise EnlargerError("This is not a regular file.")
    with path.open("rb") as file:
        start = file.read(SIGNATURE_LENGTH)
    if not start:
        raise EnlargerError("The file is empty.")
    format = by_signature(start)
    if suffix in RAW.suffixes and format in (TIFF, None):  # most raw files pass for a TIFF of their thumbnail
        return RAW
    if format:
        return format
    for signature, reason in _REFUSED.items():
        if start.startswith(signature):
            raise EnlargerError(reason)
    if suffix in TGA.suffixes:
        return TGA
    if suffix in (".cbz", ".cbr") and start.startswith(b"PK"):
        return CBZ
    raise EnlargerError("This is not a picture in a format that Enlarger reads.")


def same_aspect(first: float, second: float) -> bool:
    """Whether two aspect ratios agree to within half a percent, a difference that is not visible."""
    return math.isclose(first, second, rel_tol=0.005)


def stores_pixel_aspect(format: Format, aspect: float) -> bool:
    """Whether the format can store this pixel aspect ratio precisely enough."""
    if format is GIF:  # GIF stores the ratio in one byte, in steps of 1/64
        return 16 <= aspect * 64 <= 270 and same_aspect(round(aspect * 64) / 64, aspect)
    return format in (JPEG, PNG, TIFF)


def by_signature(start: bytes) -> Format | None:
    """Return the format whose signature matches the first bytes of a file."""
    return next((format for format in ALL if re.match(format.signature, start, re.DOTALL)), None)
