"""Evidence of how hard a file was compressed."""

from collections.abc import Sequence

_STANDARD_LUMA_SUM = 3688
"""Of the table in annex K of the JPEG standard, which libjpeg uses at quality 50."""


def jpeg_quality(luma_table: Sequence[int]) -> float:
    """The libjpeg quality whose table is as coarse as this one, which cameras' and Photoshop's own tables have too."""
    percent = 100 * sum(luma_table) / _STANDARD_LUMA_SUM
    if max(luma_table) == 1:
        return 100
    return 100 - percent / 2 if percent <= 100 else 5000 / percent
