"""Estimates how strongly a JPEG was compressed, from its quantisation table."""

from collections.abc import Sequence

_STANDARD_LUMA_SUM = 3688
"""The sum of the luma table in annex K of the JPEG standard, which libjpeg uses at quality 50."""


def jpeg_quality(luma_table: Sequence[int]) -> float:
    """Return the libjpeg quality setting whose luma table is as coarse as this one.

    Only the sum is compared, so this also works for the custom tables of cameras and Photoshop.
    """
    percent = 100 * sum(luma_table) / _STANDARD_LUMA_SUM
    if max(luma_table) == 1:
        return 100
    return 100 - percent / 2 if percent <= 100 else 5000 / percent
