"""The directories of tags that TIFF files and EXIF blocks are made of. Each tag keeps its type and its exact value."""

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
"""For each type, one value's format in `struct`."""
_MOST_PADDING = 2**14


class Group(IntEnum):
    """By the tag that points at it."""

    MAIN = 0
    EXIF = 0x8769
    GPS = 0x8825
    INTEROP = 0xA005


_CHILDREN = {Group.MAIN: (Group.EXIF, Group.GPS), Group.EXIF: (Group.INTEROP,), Group.GPS: (), Group.INTEROP: ()}


class Entry(NamedTuple):
    type: int
    value: Any
    """Bytes, or a tuple of numbers. A rational is two of them."""
    offset: int = 0
    """Where the value lay in its file."""


Key = tuple[Group, int]
Tags = dict[Key, Entry]


@dataclass(frozen=True)
class Layout:
    order: str
    """As `struct` writes it."""
    big: bool = False

    @property
    def pointer(self) -> struct.Struct:
        return struct.Struct(self.order + ("Q" if self.big else "I"))

    @property
    def count(self) -> struct.Struct:
        return struct.Struct(self.order + ("Q" if self.big else "H"))

    @property
    def entry(self) -> struct.Struct:
        return struct.Struct(self.order + ("HHQ8s" if self.big else "HHI4s"))

    def packed(self, entry: Entry) -> bytes:
        if isinstance(entry.value, bytes):
            return entry.value
        return struct.pack(f"{self.order}{len(entry.value)}{_CODES[entry.type][0]}", *entry.value)


class Reader:
    """It raises `ValueError` if a main directory cannot be read. A tag that cannot is left out, and sets `damaged`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._length = file, file.seek(0, os.SEEK_END)
        self._allowance = self._length
        start = self._read(0, 4)
        if start not in (b"II*\0", b"II+\0", b"MM\0*", b"MM\0+"):
            raise ValueError("it has no TIFF header")
        self.layout = Layout("<" if start.startswith(b"II") else ">", big=b"+" in start)
        self.damaged = False

    def directories(self) -> Iterator[Tags]:
        pointer, seen = self.layout.pointer, set()
        link = pointer.size
        while True:
            self._allowance = 2 * self._length
            (offset,) = pointer.unpack(self._read(link, pointer.size))
            if not offset or offset in seen:
                return
            seen.add(offset)
            tags, link = self._directory(offset, Group.MAIN)
            yield tags

    def _directory(self, offset: int, group: Group) -> tuple[Tags, int]:
        """Its tags and its children's, and where the link to the next directory lies."""
        layout = self.layout
        tags: Tags = {}
        (count,) = layout.count.unpack(self._read(offset, layout.count.size))
        table = self._read(offset + layout.count.size, count * layout.entry.size)
        for tag, type, number, inline in layout.entry.iter_unpack(table):
            try:
                entry = self._entry(type, number, inline)
                if tag in _CHILDREN[group]:
                    if child_offset := entry.value[0]:
                        tags |= self._directory(child_offset, Group(tag))[0]
                elif type not in _POINTER_TYPES and tag not in (Group.EXIF, Group.GPS, Group.INTEROP):
                    tags[group, tag] = entry
            except (ValueError, LookupError, TypeError):
                self.damaged = True
        return tags, offset + layout.count.size + len(table)

    def _entry(self, type: int, count: int, inline: bytes) -> Entry:
        code = _CODES[type]
        length = count * struct.calcsize(self.layout.order + code)
        offset = self.layout.pointer.unpack(inline)[0] if length > len(inline) else 0
        data = self._read(offset, length) if length > len(inline) else inline[:length]
        if code == "s":
            return Entry(type, data, offset)
        return Entry(type, struct.unpack(f"{self.layout.order}{count * len(code)}{code[0]}", data))

    def _read(self, offset: int, length: int) -> bytes:
        # Without an allowance, thousands of tags could each claim the whole file.
        if offset < 0 or offset + length > self._length or length > self._allowance:
            raise ValueError("a directory of tags reaches past the end")
        self._allowance -= length
        self._file.seek(offset)
        return self._file.read(length)


class Writer:
    """Appends directories to a file, between which the caller may write pixels."""

    def __init__(self, file: BinaryIO, layout: Layout) -> None:
        self._file, self._layout = file, layout
        self._pinned: Entry | None = None
        version = (43, 8, 0) if layout.big else (42,)
        file.write((b"II" if layout.order == "<" else b"MM") + layout.packed(Entry(SHORT, version)))
        self._link = self._append(layout.pointer.pack(0))

    def pin(self, entry: Entry) -> None:
        """Put a value where it lay in its old file, if that is near and still free."""
        gap = entry.offset - self._file.tell()
        if 0 <= gap < _MOST_PADDING:
            self._file.write(bytes(gap) + entry.value)
            self._pinned = entry

    def add(self, tags: Tags) -> None:
        offset = self._directory(tags, Group.MAIN)
        end = self._file.tell()
        self._file.seek(self._link)
        self._file.write(self._layout.pointer.pack(offset))
        self._file.seek(end)
        self._link = end - self._layout.pointer.size

    def _directory(self, tags: Tags, group: Group) -> int:
        """Its offset, or 0 if it would be an empty child."""
        layout = self._layout
        entries = {tag: entry for (owner, tag), entry in tags.items() if owner is group}
        for child in _CHILDREN[group]:
            if offset := self._directory(tags, child):
                entries[child] = Entry(LONG8 if layout.big else LONG, (offset,))
        if not entries and group is not Group.MAIN:
            return 0
        table = layout.count.pack(len(entries))
        for tag, entry in sorted(entries.items()):
            data = layout.packed(entry)
            if len(data) > layout.pointer.size:
                data = layout.pointer.pack(entry.offset if entry is self._pinned else self._append(data))
            table += layout.entry.pack(tag, entry.type, len(entry.value) // len(_CODES[entry.type]), data)
        return self._append(table + layout.pointer.pack(0))

    def _append(self, data: bytes) -> int:
        self._file.write(bytes(self._file.tell() % 2))
        offset = self._file.tell()
        self._file.write(data)
        return offset
