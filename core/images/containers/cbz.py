"""Reads and writes comic books, which are ZIP archives of pages. An entry's name is never used as a file path."""

import re
import shutil
import stat
import struct
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from enlarger.core.errors import EnlargerError
from enlarger.core.images import formats
from enlarger.core.messages import Message

LARGEST_ENTRY, LARGEST_BOOK = 250_000_000, 4_000_000_000
"""Limits on unpacked size in bytes. Declared sizes can be trusted, because `zipfile` never reads past them."""
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_UNICODE_PATH = 0x7075


class ResultEntry(ZipInfo):
    """An entry of the output archive that takes its date, attributes and name encoding from a source entry."""

    def __init__(self, old: ZipInfo, name: str, length: int) -> None:
        super().__init__(name, old.date_time)
        self.file_size, self.comment = length, old.comment
        self.create_system, self.external_attr = old.create_system, old.external_attr
        self._in_utf8 = _NAMED_IN_UTF8 if _unicode_path(old) else old.flag_bits & _NAMED_IN_UTF8

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        # Keep the bytes of a name in an undeclared encoding, such as Shift JIS, which `zipfile` would corrupt.
        return self.filename.encode("utf-8" if self._in_utf8 else "cp437"), self.flag_bits | self._in_utf8


def _unicode_path(entry: ZipInfo) -> str | None:
    """Return the name in Info-ZIP's Unicode Path field, which `zipfile` reads only from Python 3.12 on.

    The field is ignored as stale if its checksum does not match the entry's ordinary name.
    """
    ordinary = entry.orig_filename.encode("utf-8" if entry.flag_bits & _NAMED_IN_UTF8 else "cp437")
    start, extra = struct.pack("<BI", 1, zlib.crc32(ordinary)), entry.extra
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_PATH and field.startswith(start):
            return ZipInfo(field.removeprefix(start).decode()).filename
    return None


def opened(path: Path) -> ZipFile:
    """Open a comic book, and refuse it if an entry is unsafe, too large or cannot be unpacked."""
    book = ZipFile(path)
    try:
        for entry in book.infolist():
            entry.filename = _unicode_path(entry) or entry.filename
            if problem := _problem_with(entry):
                raise EnlargerError("Its entry '{name}' {problem}.", name=entry.filename, problem=problem)
        if sum(entry.file_size for entry in book.infolist()) > LARGEST_BOOK:
            raise EnlargerError("It unpacks to more than the limit of {most:g} GB.", most=LARGEST_BOOK / 1e9)
    except (EnlargerError, UnicodeDecodeError):
        book.close()
        raise
    return book


def _problem_with(entry: ZipInfo) -> Message | None:
    name = PureWindowsPath(entry.filename)  # Windows paths treat both slash and backslash as separators
    if name.anchor or ".." in name.parts or stat.S_ISLNK(entry.external_attr >> 16):
        return Message("points outside the book")
    if entry.file_size > LARGEST_ENTRY:
        return Message("unpacks to more than the limit of {most:g} MB", most=LARGEST_ENTRY / 1e6)
    if entry.flag_bits & _ENCRYPTED:
        return Message("needs a password")
    # `zipfile` cannot unpack the other methods in bounded memory.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Message("is packed by another method than Deflate")
    return None


def pages(book: ZipFile) -> list[ZipInfo]:
    """Return the entries that are pictures, in reading order."""
    found = [entry for entry in book.infolist() if _is_page(book, entry)]
    if not found:
        raise EnlargerError("This comic book holds no pictures.")
    return sorted(found, key=_reading_order)


def _reading_order(page: ZipInfo) -> str:
    """Return a natural sort key, which puts page 9 before page 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), page.filename.lower())


def _is_page(book: ZipFile, entry: ZipInfo) -> bool:
    name = Path(entry.filename)
    if entry.is_dir() or name.name.startswith("._"):
        return False
    with book.open(entry) as content:
        format = formats.by_signature(content.read(formats.SIGNATURE_LENGTH)) or formats.named_by(name)
    return format not in (None, formats.CBZ)


def unpacked(book: ZipFile, page: ZipInfo, folder: Path) -> Path:
    """Extract a page into `folder` under a fixed name, and return its path."""
    suffix = PurePosixPath(page.filename).suffix
    if suffix.lower() not in formats.SUFFIXES or suffix.lower() in formats.CBZ.suffixes:
        suffix = ""
    path = folder / f"page{suffix}"
    with book.open(page) as content, path.open("wb") as file:
        shutil.copyfileobj(content, file)
    return path


def copy(book: ZipFile, entry: ZipInfo, result: ZipFile) -> None:
    copied = ResultEntry(entry, entry.filename, entry.file_size)
    copied.compress_type = entry.compress_type
    with book.open(entry) as content, result.open(copied, "w") as target:
        shutil.copyfileobj(content, target)


def add(result: ZipFile, entry: ZipInfo, content: bytes) -> None:
    """Write `entry` to the archive with new content."""
    result.writestr(ResultEntry(entry, entry.filename, len(content)), content, entry.compress_type)
