"""Parses the blocks of a GIF file. This detects truncation, which decoders mistake for a shorter animation."""

from dataclasses import dataclass, field

_EXTENSION, _IMAGE, _TRAILER = 0x21, 0x2C, 0x3B
_COMMENT, _APPLICATION = 0xFE, 0xFF
_LOOPING = b"NETSCAPE2.0", b"ANIMEXTS1.0"
ASPECT_OFFSET = 12


@dataclass
class Structure:
    frames: int = 0
    loops: bool = False
    ended: bool = False
    pixel_aspect: float = 1
    comments: list[bytes] = field(default_factory=list)
    applications: list[str] = field(default_factory=list)
    """The names of the application extensions in the file, other than the looping extension."""

    @classmethod
    def of(cls, content: bytes) -> "Structure":
        """Parse a file. Raises `EOFError` if it ends in the middle of a block."""
        try:
            return cls()._walk(content)
        except IndexError:
            raise EOFError("it ends in the middle of a frame") from None

    def _walk(self, content: bytes) -> "Structure":
        self.pixel_aspect = pixel_aspect(content[ASPECT_OFFSET])
        position = 13 + _palette_length(content[10])
        while position < len(content) and content[position] != _TRAILER:
            if content[position] == _IMAGE:
                _, position = _parts(content, position + 11 + _palette_length(content[position + 9]))
                self.frames += 1
            elif content[position] == _EXTENSION:
                label = content[position + 1]
                parts, position = _parts(content, position + 2)
                if label == _COMMENT:
                    self.comments.append(b"".join(parts))
                elif label == _APPLICATION and parts and parts[0] in _LOOPING:
                    self.loops = True
                elif label == _APPLICATION and parts:
                    self.applications.append(parts[0][:8].decode("latin-1").strip())
            else:
                position += 1
        self.ended = position < len(content)
        return self


def pixel_aspect(code: int) -> float:
    return (code + 15) / 64 if code else 1


def aspect_code(aspect: float) -> int:
    """Return the header byte that is nearest to this pixel aspect ratio."""
    return 0 if aspect == 1 else min(max(round(aspect * 64) - 15, 1), 255)


def _palette_length(flags: int) -> int:
    return 3 * 2 ** (1 + (flags & 7)) if flags & 0x80 else 0


def _parts(content: bytes, position: int) -> tuple[list[bytes], int]:
    """Return the sub-blocks that start at `position`, and the position after them."""
    parts = []
    while length := content[position]:
        parts.append(content[position + 1 : position + 1 + length])
        position += 1 + length
    return parts, position + 1
