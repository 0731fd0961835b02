"""Reads PNG and APNG.

libvips decodes only undamaged stills, so animation frames and repairable files are first rebuilt as such stills.
"""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, vips
from enlarger.core.images.containers import png
from enlarger.core.images.containers.png import Chunk
from enlarger.core.images.decoders import apng, common
from enlarger.core.images.metadata import in_png
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_HAS_COLOUR = 2
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_INFLATED_AT_ONCE = 2**24
_REPAIRED = Message("The file has a bad checksum or lacks its end marker, but every pixel is there.")


def open_png(path: Path) -> Picture:
    header = next(png.chunks(path, (b"IHDR",)), png.END)
    size = Size(*struct.unpack_from(">II", header.data))
    common.check_size([size])
    chunks, checksum_ok = [], True
    for chunk in png.chunks(path):
        checksum_ok &= chunk.checksum_ok
        if chunk.kind not in png.PIXEL_CHUNKS:
            chunks.append(chunk)
    metadata = in_png.read(chunks, grey=not header.data[9] & _HAS_COLOUR)
    has_end = chunks[-1].kind == png.END.kind
    notes = [] if checksum_ok and has_end else [_REPAIRED]
    stills = _StillDecoder(path, chunks, notes)
    count, plays = struct.unpack(">II", stills.by_kind.get(b"acTL", bytes(8)))
    is_animated = count > 1
    controls = [apng.Control.of(chunk.data) for chunk in chunks if is_animated and chunk.kind == b"fcTL"]
    if is_animated and len(controls) < count:
        raise EOFError(f"{len(controls)} of its {count} frames are there")
    if is_animated and not has_end:
        for _ in stills.frames():  # fail on a truncated frame now, before any frame is upscaled
            pass

    def decode() -> Iterator[Frame]:
        if is_animated:
            for image, milliseconds in apng.composed(stills.frames(), controls, size):
                yield common.frame(image, metadata, milliseconds)
        else:
            yield common.frame(stills.only(size), metadata)

    sizes = [common.upright_size(size, metadata)] * (len(controls) if is_animated else 1)
    return Picture(
        formats.PNG, sizes, decode, plays if is_animated else None, aspects=[metadata.upright_pixel_aspect], notes=notes
    )


@dataclass
class _StillDecoder:
    """Decodes the single picture of a PNG, or the uncomposited frames of an APNG."""

    path: Path
    chunks: list[Chunk]
    """All chunks except those that hold pixels."""
    notes: list[Message]
    by_kind: dict[bytes, bytes] = field(init=False)

    def __post_init__(self) -> None:
        self.by_kind = {chunk.kind: chunk.data for chunk in self.chunks}

    def only(self, size: Size) -> vips.Image:
        if not self.notes and b"CgBI" not in self.by_kind:
            try:
                return common.decoded(common.loaded("png", vips.source(self.path), unlimited=True))
            except vips.Error:
                self.notes.append(_REPAIRED)
        return self._decoded(size, list(png.chunks(self.path, (b"IDAT",))))

    def frames(self) -> Iterator[tuple[apng.Control, vips.Image]]:
        """Yield each frame's control and pixels. Pixels before the first control are a fallback for old viewers."""
        control = None
        chunks = png.chunks(self.path, (b"fcTL", *png.PIXEL_CHUNKS))
        for is_control, group in groupby(chunks, lambda chunk: chunk.kind == b"fcTL"):
            parts = list(group)
            if is_control and len(parts) == 1:
                control = apng.Control.of(parts[0].data)
            elif is_control:
                raise ValueError("a frame has no pixels")
            elif control:
                yield control, self._decoded(control.box.size, parts)
                control = None
        if control:
            raise EOFError("its last frame has no pixels")

    def _decoded(self, size: Size, parts: list[Chunk]) -> vips.Image:
        is_cgbi = b"CgBI" in self.by_kind
        header = Chunk(b"IHDR", struct.pack(">II", *size) + self.by_kind[b"IHDR"][8:])
        palette = [Chunk(kind, self.by_kind[kind]) for kind in (b"PLTE", b"tRNS") if kind in self.by_kind]
        stream, length = _checked(parts, size, bare=is_cgbi)
        if length > _rows_length(header) and not all(
            chunk.checksum_ok for chunk in self.chunks if chunk.kind == b"IHDR"
        ):
            raise ValueError("its header has a bad checksum, and does not fit its pixels")
        pixels = Chunk(b"IDAT", stream)
        content = png.SIGNATURE + b"".join(map(bytes, [header, *palette, pixels, png.END]))
        image = vips.without_metadata(
            common.decoded(vips.Image.pngload_buffer(content, fail_on="error", unlimited=True))
        )
        if is_cgbi and image.bands > 2:  # Apple's CgBI variant is premultiplied BGR
            image = colour.red_and_blue_swapped(image)
            return colour.unpremultiplied(image) if colour.has_alpha(image) else image
        return image


def _rows_length(header: Chunk) -> int:
    """Return the length in bytes of the uncompressed rows. For an interlaced image, this is an upper bound."""
    width, height, bits, kind, interlaced = struct.unpack(">IIBB2xB", header.data)
    return height * (1 + (width * bits * _CHANNELS[kind] + 7) // 8) + interlaced * 4 * (height + 7)


def _checked(parts: list[Chunk], size: Size, *, bare: bool) -> tuple[bytes, int]:
    """Return the chunks' zlib stream with a correct checksum, and its decompressed length.

    The data is accepted if either the stream's own checksum or all of the chunks' checksums are correct. `bare` means
    that the stream has no zlib header.
    """
    stream = b"".join(part.data[4:] if part.kind == b"fdAT" else part.data for part in parts)
    header, deflated = (b"\x78\x9c", stream) if bare else (stream[:2], stream[2:])
    inflater, rest, checksum, length = zlib.decompressobj(-zlib.MAX_WBITS), deflated, 1, 0
    longest = 16 * size.area + _INFLATED_AT_ONCE
    while not inflater.eof and length < longest and (data := inflater.decompress(rest, _INFLATED_AT_ONCE)):
        checksum, length, rest = zlib.adler32(data, checksum), length + len(data), inflater.unconsumed_tail
    if not inflater.eof:
        raise EOFError(common.CUT_SHORT)
    ending = struct.pack(">I", checksum)
    if inflater.unused_data[:4] != ending and not all(part.checksum_ok for part in parts):
        raise ValueError("its pixels match neither of their checksums")
    return header + deflated[: len(deflated) - len(inflater.unused_data)] + ending, length
