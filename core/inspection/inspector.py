"""From a picture to its reading."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from enlarger.core.amounts import BLUR_OF_ENLARGING, FINE_JPEG, FULL_BLUR, Amounts
from enlarger.core.images import resample, vips
from enlarger.core.images.picture import Picture
from enlarger.core.inspection import blurred_squares, border, calm, judge, pixels, sample
from enlarger.core.inspection.glance import Glance
from enlarger.core.inspection.reading import Kind, Reading, Reduction

_CLEAN_FROM_QUALITY = 98
_SLIGHT = Amounts(deblur=0.15, denoise=0.25, deblock=0.2)
_LEAST_CLEAN = -2.2
"""The logit that parts held-out clean pictures from clean type, which Restore serves better."""
_LEAST_CONTRAST = 24
_FLAT_SHARE_OF_TYPE = 0.1
_SURELY_TOO_SOFT = 1.1


def inspect(picture: Picture) -> Reading:
    """Of the first frame, which stands for all."""
    glance = Glance.at(picture)
    kind = glance.reading.kind
    if kind is Kind.CLEAN or kind.has_hard_edges:
        return glance.reading
    image, rows, columns, patches, squares = glance.image, glance.rows, glance.columns, glance.patches, glance.squares
    inside = border.inside(rows, columns)
    if inside != vips.size_of(image).box:
        image = image.crop(*inside)
        patches = pixels.patches(image)
    damage, looks_clean = _measure(patches)
    if picture.jpeg_quality is not None:
        damage = _with_known_quality(damage, picture.jpeg_quality)
    damage = _without_texture(damage, patches)
    intact = picture.lossless or (picture.jpeg_quality or 0) >= _CLEAN_FROM_QUALITY
    if squares == 1 and damage.deblock >= _SLIGHT.deblock:
        squares = blurred_squares.side(rows, columns)
    if kind is Kind.ORDINARY and looks_clean and intact and squares == 1:
        kind = Kind.CLEAN
    reduction = _reduction(image, squares, damage.deblur) if kind is Kind.ORDINARY else None
    if damage.deblur >= _SURELY_TOO_SOFT and reduction is None:
        damage = replace(damage, deblur=0)  # with no detail at any size, it is a gradient or a backdrop
    return Reading(kind, _in_range(damage), reduction, gain=glance.reading.gain)


def _with_known_quality(damage: Amounts, quality: float) -> Amounts:
    """The header is exact about the last save. The pixels count where they plainly show a worse one before it."""
    stated = Amounts.undoing(quality=quality).deblock
    return damage if damage.deblock > stated + 0.15 else replace(damage, deblock=stated)


def _without_texture(damage: Amounts, patches: NDArray[np.uint8]) -> Amounts:
    """In a sharp and barely compressed picture, the network can take fine cloth for noise."""
    is_crisp = damage.deblur <= FINE_JPEG.deblur and damage.deblock <= FINE_JPEG.deblock
    if not is_crisp or damage.denoise < _SLIGHT.denoise:
        return damage
    return replace(damage, denoise=min(damage.denoise, Amounts.undoing(noise=calm.most_noise(patches)).denoise))


def _in_range(damage: Amounts) -> Amounts:
    return Amounts(*np.clip([damage.deblur, damage.denoise, damage.deblock], 0, 1).round(2).tolist())


def _reduction(image: vips.Image, squares: int, deblur: float) -> Reduction | None:
    if squares == 1 and deblur < _SURELY_TOO_SOFT:
        return None
    wanted = squares if squares > 1 else round(deblur * FULL_BLUR / BLUR_OF_ENLARGING)
    factor = min(wanted, min(vips.size_of(image)) // sample.PATCH)
    if factor < 2:
        return None
    smaller = resample.resized(image, vips.size_of(image).divided(factor))
    left = _measure(pixels.patches(smaller, sample.CHOSEN))[0]
    return Reduction(factor, _in_range(left), squares > 1) if left.deblur < _SURELY_TOO_SOFT else None


def _measure(patches: NDArray[np.uint8]) -> tuple[Amounts, bool]:
    """The damage, and whether the picture looks clean. A cut-out's rim counts only if nothing inside it shows."""
    if patches[..., 0].size < sample.PATCH**2:  # too little to judge by
        return Amounts(), True
    opaque = patches[..., 3].min((1, 2)) == 255
    if not opaque.all() and (np.ptp(patches[opaque], axis=(1, 2)) > _LEAST_CONTRAST).any():
        patches = patches[opaque]
    patches = sample.most_telling(patches, sample.CHOSEN)
    deblur, denoise, deblock, clean = judge.judged(_on_grey(patches))
    is_slight = deblur < _SLIGHT.deblur and denoise < _SLIGHT.denoise and deblock < _SLIGHT.deblock
    is_type = clean < _LEAST_CLEAN and _flat_share(patches) > _FLAT_SHARE_OF_TYPE
    return Amounts(deblur, denoise, deblock), is_slight and not is_type


def _on_grey(patches: NDArray[np.uint8]) -> NDArray[np.float32]:
    colours, alpha = patches.astype(np.float32)[..., :3], patches[..., 3:]
    return colours if alpha.min() == 255 else np.asarray(128 + (colours - 128) * (alpha / np.float32(255)), np.float32)


def _flat_share(patches: NDArray[np.uint8]) -> float:
    codes = np.ascontiguousarray(patches).view(np.uint32)
    return float(np.mean(codes[:, 1:] == codes[:, :-1]))
