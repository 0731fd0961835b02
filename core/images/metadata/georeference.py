"""Updates GeoTIFF tags, which map pixels to places on Earth."""

import numpy as np

from enlarger.core.images.containers import ifd
from enlarger.core.images.containers.ifd import Entry, Group
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.transform import Transform
from enlarger.core.messages import Message

NAME = Message("georeferencing")
_SCALE, _TIE_POINTS, _MATRIX, _KEYS, _RPC = ((Group.MAIN, tag) for tag in (33550, 33922, 34264, 34735, 50844))
TAGS = frozenset([_SCALE, _TIE_POINTS, _MATRIX, _KEYS, _RPC, (Group.MAIN, 34736), (Group.MAIN, 34737)])
_PIXEL_IS_POINT = [1025, 0, 1, 2]


def moved(exif: Exif, transform: Transform) -> Exif:
    """Update the tags for a crop or a resize, so that everything in the picture keeps its ground coordinates."""
    if TAGS.isdisjoint(exif.tags):
        return exif
    factors, corner = np.divide(transform.new, transform.kept.size), np.array(transform.kept[:2])
    # The new position of the old first pixel's centre, for coordinates that are measured from pixel centres.
    middle = (factors - 1) / 2
    shift = middle if _PIXEL_IS_POINT in _rows(exif, _KEYS, 4).tolist() else np.zeros(2)

    scale, ties, matrix, rpc = (
        _rows(exif, key, length) for key, length in ((_SCALE, 3), (_TIE_POINTS, 6), (_MATRIX, 4), (_RPC, 92))
    )
    if len(scale) == len(ties) == 1:  # many programs expect a lone tie point to stay at the first pixel
        ties[:, 3:5] += corner * scale[:, :2] * [1, -1]
    else:
        ties[:, :2] -= corner
    matrix[:, 3] += matrix[:, :2] @ corner
    rpc[:, [3, 2]] -= corner

    scale[:, :2] /= factors
    ties[:, :2] = ties[:, :2] * factors + shift
    matrix[:, :2] /= factors
    matrix[:, 3] -= matrix[:, :2] @ shift
    rpc[:, [3, 2]] = rpc[:, [3, 2]] * factors + middle
    rpc[:, [8, 7]] *= factors
    changed = {_SCALE: scale, _TIE_POINTS: ties, _MATRIX: matrix, _RPC: rpc}
    return exif.including(
        {key: Entry(ifd.DOUBLE, tuple(rows.ravel().tolist())) for key, rows in changed.items() if rows.size}
    )


def _rows(exif: Exif, key: ifd.Key, length: int) -> np.ndarray:
    numbers = exif.numbers(key)
    return np.array([*numbers, *[0] * (-len(numbers) % length)], float).reshape(-1, length)
