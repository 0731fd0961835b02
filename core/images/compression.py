"""Evidence of how hard a file was compressed."""

import os
import struct
from collections.abc import Sequence
from pathlib import Path

_STANDARD_LUMA_SUM = 3688
"""Of the table in annex K of the JPEG standard, which libjpeg uses at quality 50."""


def jpeg_quality(luma_table: Sequence[int]) -> float:
    """The libjpeg quality whose table is as coarse as this one, which cameras' and Photoshop's own tables have too."""
    percent = 100 * sum(luma_table) / _STANDARD_LUMA_SUM
    if max(luma_table) == 1:
        return 100
    return 100 - percent / 2 if percent <= 100 else 5000 / percent


def webp_is_lossless(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(12)
        while len(header := file.read(8)) == 8:
            kind, length = struct.unpack("<4sI", header)
            if kind in (b"VP8 ", b"VP8L"):
                return kind == b"VP8L"
            # A frame's own chunks follow its 16-byte header.
            file.seek(16 if kind == b"ANMF" else length + length % 2, os.SEEK_CUR)
    return False
