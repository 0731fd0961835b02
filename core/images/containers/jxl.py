"""What a JPEG XL's header says and its decoder does not pass on. The fields are those of ISO/IEC 18181-1, annex D."""

from dataclasses import dataclass

from enlarger.core.images.containers import boxes

_ALPHA, _SPOT_COLOUR, _BLACK, _FILTER_ARRAY = 0, 2, 4, 5
_LONGEST_HEADER = 2**16


@dataclass
class Header:
    boxes: frozenset[bytes]
    """The kinds that the file has."""
    animated: bool = False
    lossless: bool = False
    premultiplied: bool = False
    cmyk: bool = False
    extra_channels: int = 0

    @classmethod
    def of(cls, content: bytes) -> "Header":
        found = [(b"jxlc", content)] if content.startswith(b"\xff\x0a") else list(boxes.within(content))
        parts = (data[4:] if kind == b"jxlp" else data for kind, data in found if kind in (b"jxlc", b"jxlp"))
        header = cls(frozenset(kind for kind, _ in found))
        header._read(_Bits(b"".join(part[:_LONGEST_HEADER] for part in parts)[2:_LONGEST_HEADER]))
        header.lossless &= b"jbrd" not in header.boxes  # a repacked JPEG
        return header

    def _read(self, bits: "_Bits") -> None:
        bits.skip_size()
        if bits.take(1):  # all defaults
            return
        if bits.take(1):  # extra fields
            bits.take(3)  # orientation
            if bits.take(1):  # a size to be shown at
                bits.skip_size()
            if bits.take(1):
                bits.skip_preview_size()
            if bits.take(1):
                self.animated = True
                return
        bits.skip_depth()
        bits.take(1)  # whether 16-bit buffers are enough
        self.extra_channels = bits.number((0, 0), (1, 0), (2, 4), (1, 12))
        for _ in range(self.extra_channels):
            if not bits.take(1):  # unless it is plain alpha
                self._read_extra_channel(bits)
        self.lossless = not bits.take(1)  # lossy pictures are in the XYB colour space

    def _read_extra_channel(self, bits: "_Bits") -> None:
        kind = bits.number((0, 0), (1, 0), (2, 4), (18, 6))
        bits.skip_depth()
        bits.number((0, 0), (3, 0), (4, 0), (1, 3))  # subsampling
        bits.take(8 * bits.number((0, 0), (0, 4), (16, 5), (48, 10)))  # name
        self.cmyk |= kind == _BLACK
        if kind == _ALPHA:
            self.premultiplied |= bool(bits.take(1))
        elif kind == _SPOT_COLOUR:
            bits.take(64)
        elif kind == _FILTER_ARRAY:
            bits.number((1, 0), (0, 2), (3, 4), (19, 8))


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def take(self, count: int) -> int:
        self._rest, value = divmod(self._rest, 1 << count)
        return value

    def number(self, *choices: tuple[int, int]) -> int:
        """Two bits choose a base, and how many more bits are added to it."""
        base, count = choices[self.take(2)]
        return base + self.take(count)

    def skip_size(self) -> None:
        self._skip_sides(None if self.take(1) else ((1, 9), (1, 13), (1, 18), (1, 30)))

    def skip_preview_size(self) -> None:
        in_eighths = self.take(1)
        self._skip_sides(
            ((16, 0), (32, 0), (1, 5), (33, 9)) if in_eighths else ((1, 6), (65, 8), (321, 10), (1345, 12))
        )

    def skip_depth(self) -> None:
        floating = self.take(1)
        self.number((0, 0), (0, 0), (0, 0), (1, 6))
        self.take(4 if floating else 0)

    def _skip_sides(self, choices: tuple[tuple[int, int], ...] | None) -> None:
        def side() -> int:
            return self.number(*choices) if choices else self.take(5)

        side()
        if not self.take(3):  # no standard ratio gives the width
            side()
