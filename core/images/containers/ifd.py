"""Reads and writes image file directories (IFDs), the tables of tags in TIFF files and EXIF blocks.

Each tag keeps its type and its exact value.
"""

import os
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, BinaryIO, NamedTuple

BYTE, ASCII, SHORT, LONG, RATIONAL, UNDEFINED, DOUBLE, LONG8 = 1, 2, 3, 4, 5, 7, 12, 16
_POINTER_TYPES = (13, 18)
_CODES = {3: "H", 4: "I", 5: "II", 6: "b", 8: "h", 9: "i", 10: "ii", 11: "f", 12: "d", 13: "I"}
_CODES |= {16: "Q", 17: "q", 18: "Q", 1: "s", 2: "s", 7: "s", 129: "s"}
"""The `struct` format of one value, for each TIFF field type."""
_MAX_PADDING = 2**14


class Group(IntEnum):
    """The kind of directory that holds a tag. Each value is the number of the tag that points to that directory."""

    MAIN = 0
    EXIF = 0x8769
    GPS = 0x8825
    INTEROP = 0xA005


_CHILDREN = {Group.MAIN: (Group.EXIF, Group.GPS), Group.EXIF: (Group.INTEROP,), Group.GPS: (), Group.INTEROP: ()}


class Entry(NamedTuple):
    type: int
    value: Any
    """Bytes, or a tuple of numbers in which each rational is a numerator followed by a denominator."""
    offset: int = 0
    """The position of a bytes value in the file that it was read from, or 0 if it was stored inline."""


Key = tuple[Group, int]
Tags = dict[Key, Entry]


@dataclass(frozen=True)
class TiffVariant:
    """The byte order and offset width (classic TIFF or BigTIFF) of a file, which decide how its fields are packed."""

    order: str
    """The byte order in `struct` notation: "<" or ">"."""
    is_bigtiff: bool = False

    @property
    def pointer(self) -> struct.Struct:
        return struct.Struct(self.order + ("Q" if self.is_bigtiff else "I"))

    @property
    def count(self) -> struct.Struct:
        return struct.Struct(self.order + ("Q" if self.is_bigtiff else "H"))

    @property
    def entry(self) -> struct.Struct:
        return struct.Struct(self.order + ("HHQ8s" if self.is_bigtiff else "HHI4s"))

    def packed(self, entry: Entry) -> bytes:
        if isinstance(entry.value, bytes):
            return entry.value
        return struct.pack(f"{self.order}{len(entry.value)}{_CODES[entry.type][0]}", *entry.value)


class Reader:
    """Reads a file's directories.

    An unreadable main directory raises `ValueError`. An unreadable tag is skipped, and sets `damaged`.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._length = file, file.seek(0, os.SEEK_END)
        self._read_budget = self._length
        start = self._read(0, 4)
        if start not in (b"II*\0", b"II+\0", b"MM\0*", b"MM\0+"):
            raise ValueError("it has no TIFF header")
        self.variant = TiffVariant("<" if start.startswith(b"II") else ">", is_bigtiff=b"+" in start)
        self.damaged = False

    def directories(self) -> Iterator[Tags]:
        pointer, seen = self.variant.pointer, set()
        link = pointer.size
        while True:
            self._read_budget = 2 * self._length
            (offset,) = pointer.unpack(self._read(link, pointer.size))
            if not offset or offset in seen:
                return
            seen.add(offset)
            tags, link = self._directory(offset, Group.MAIN)
            yield tags

    def _directory(self, offset: int, group: Group) -> tuple[Tags, int]:
        """Return the tags of a directory and its subdirectories, and the position of its link to the next one."""
        variant = self.variant
        tags: Tags = {}
        (count,) = variant.count.unpack(self._read(offset, variant.count.size))
        table = self._read(offset + variant.count.size, count * variant.entry.size)
        for tag, type, number, inline in variant.entry.iter_unpack(table):
            try:
                entry = self._entry(type, number, inline)
                if tag in _CHILDREN[group]:
                    if child_offset := entry.value[0]:
                        tags |= self._directory(child_offset, Group(tag))[0]
                elif type not in _POINTER_TYPES and tag not in (Group.EXIF, Group.GPS, Group.INTEROP):
                    tags[group, tag] = entry
            except (ValueError, LookupError, TypeError):
                self.damaged = True
        return tags, offset + variant.count.size + len(table)

    def _entry(self, type: int, count: int, inline: bytes) -> Entry:
        code = _CODES[type]
        length = count * struct.calcsize(self.variant.order + code)
        offset = self.variant.pointer.unpack(inline)[0] if length > len(inline) else 0
        data = self._read(offset, length) if length > len(inline) else inline[:length]
        if code == "s":
            return Entry(type, data, offset)
        return Entry(type, struct.unpack(f"{self.variant.order}{count * len(code)}{code[0]}", data))

    def _read(self, offset: int, length: int) -> bytes:
        # The budget bounds memory: without it, thousands of tags could each claim the whole file.
        if offset < 0 or offset + length > self._length or length > self._read_budget:
            raise ValueError("a directory of tags reaches past the end")
        self._read_budget -= length
        self._file.seek(offset)
        return self._file.read(length)


class Writer:
    """Appends directories to a file. The caller may write pixel data between them."""

    def __init__(self, file: BinaryIO, variant: TiffVariant) -> None:
        self._file, self._variant = file, variant
        self._pinned: Entry | None = None
        version = (43, 8, 0) if variant.is_bigtiff else (42,)
        file.write((b"II" if variant.order == "<" else b"MM") + variant.packed(Entry(SHORT, version)))
        self._link = self._append(variant.pointer.pack(0))

    def pin(self, entry: Entry) -> None:
        """Write a value at the offset that it had in its source file, if that offset is still free and is near."""
        gap = entry.offset - self._file.tell()
        if 0 <= gap < _MAX_PADDING:
            self._file.write(bytes(gap) + entry.value)
            self._pinned = entry

    def add(self, tags: Tags) -> None:
        offset = self._directory(tags, Group.MAIN)
        end = self._file.tell()
        self._file.seek(self._link)
        self._file.write(self._variant.pointer.pack(offset))
        self._file.seek(end)
        self._link = end - self._variant.pointer.size

    def _directory(self, tags: Tags, group: Group) -> int:
        """Write a directory and return its offset. An empty subdirectory is not written, and gives 0."""
        variant = self._variant
        entries = {tag: entry for (owner, tag), entry in tags.items() if owner is group}
        for child in _CHILDREN[group]:
            if offset := self._directory(tags, child):
                entries[child] = Entry(LONG8 if variant.is_bigtiff else LONG, (offset,))
        if not entries and group is not Group.MAIN:
            return 0
        table = variant.count.pack(len(entries))
        for tag, entry in sorted(entries.items()):
            data = variant.packed(entry)
            if len(data) > variant.pointer.size:
                data = variant.pointer.pack(entry.offset if entry is self._pinned else self._append(data))
            table += variant.entry.pack(tag, entry.type, len(entry.value) // len(_CODES[entry.type]), data)
        return self._append(table + variant.pointer.pack(0))

    def _append(self, data: bytes) -> int:
        self._file.write(bytes(self._file.tell() % 2))
        offset = self._file.tell()
        self._file.write(data)
        return offset
