"""The file formats, what each can hold, and how each is recognised."""

import re
from dataclasses import dataclass
from pathlib import Path

from enlarger.core.errors import EnlargerError


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    signature: bytes
    longest_side: int = 10_000_000
    most_pixels: int = 10**14
    alpha: bool = True
    grey: bool = True
    deep: bool = False
    animation: bool = False
    pages: bool = False


PNG = Format("PNG", (".png", ".apng"), rb"\x89PNG", longest_side=1_000_000, deep=True, animation=True)
JPEG = Format("JPEG", (".jpg", ".jpeg", ".jpe", ".jfif", ".mpo"), rb"\xff\xd8\xff", longest_side=65500, alpha=False)
TIFF = Format("TIFF", (".tif", ".tiff"), rb"II[*+]\0|MM\0[*+]", deep=True, pages=True)
WEBP = Format("WebP", (".webp",), rb"RIFF....WEBP", longest_side=16383, grey=False, animation=True)
AVIF = Format(
    "AVIF", (".avif",), rb"....ftyp(....){0,8}avi[fs]", longest_side=16384, grey=False, deep=True, animation=True
)
HEIC = Format("HEIC", (".heic", ".heif", ".hif"), rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)", deep=True)
GIF = Format("GIF", (".gif",), rb"GIF8", longest_side=65535, most_pixels=2**29 - 1, grey=False, animation=True)
BMP = Format("BMP", (".bmp",), rb"BM", most_pixels=10**9)
TGA = Format("TGA", (".tga",), rb"(?!)", longest_side=65535)

ALL = (PNG, JPEG, TIFF, WEBP, AVIF, HEIC, GIF, BMP, TGA)
CHOICES = {"png": PNG, "jpeg": JPEG, "tiff": TIFF, "webp": WEBP, "avif": AVIF}
SUFFIXES = frozenset(suffix for format in ALL for suffix in format.suffixes)

_CAMERA_RAW = {".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2", ".srw"}


def is_picture_name(path: Path) -> bool:
    # macOS leaves a "._" twin beside each file on foreign disks.
    return path.suffix.lower() in SUFFIXES and not path.name.startswith("._")


def identify(path: Path) -> Format:
    """By content, since names lie. Only TGA, which has no signature, goes by its name."""
    if path.suffix.lower() in _CAMERA_RAW:  # most would pass for a TIFF of their thumbnail
        raise EnlargerError("This is a camera raw file. Develop it to TIFF or JPEG first.")
    if path.exists() and not (path.is_file() or path.is_dir()):  # reading a pipe would never end
        raise EnlargerError("This is not a regular file.")
    with path.open("rb") as file:
        start = file.read(48)
    if not start:
        raise EnlargerError("The file is empty.")
    for format in ALL:
        if re.match(format.signature, start, re.DOTALL):
            return format
    if path.suffix.lower() in TGA.suffixes:
        return TGA
    known = ", ".join(format.name for format in ALL)
    raise EnlargerError("This is not a picture that Enlarger reads ({formats}).", formats=known)
