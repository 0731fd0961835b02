"""Lists the chunks of a WebP file."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path

LOSSY, LOSSLESS = "VP8", "VP8L"
STANDARD = frozenset([LOSSY, LOSSLESS, "VP8X", "ALPH", "ANIM", "ANMF", "ICCP", "EXIF", "XMP"])


def kinds(path: Path) -> Iterator[str]:
    """Yield the type of every chunk, including those inside animation frames."""
    with path.open("rb") as file:
        file.seek(12)
        while len(header := file.read(8)) == 8 and header[:3].isalnum():
            kind, length = struct.unpack("<4sI", header)
            yield kind.decode("latin-1").strip()
            # A frame's own chunks follow its 16-byte header.
            file.seek(16 if kind == b"ANMF" else length + length % 2, os.SEEK_CUR)
