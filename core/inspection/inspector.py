"""From a picture to its reading."""

from dataclasses import replace

import numpy as np
import pyvips
from numpy.typing import NDArray

from enlarger.core.amounts import BLUR_OF_ENLARGING, FINE_JPEG, FULL_BLUR, Amounts
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Picture
from enlarger.core.inspection import blurred_squares, border, calm, judge, palette, sample
from enlarger.core.inspection.reading import Kind, Reading, Reduction

_LINES = 24
_SMALL_PICTURE = 2**19
_CLEAN_FROM_QUALITY = 98
_SLIGHT = Amounts(deblur=0.15, denoise=0.25, deblock=0.2)
_LEAST_CLEAN = -2.2
"""The logit that parts held-out clean pictures from clean type, which Restore serves better."""
_LEAST_CONTRAST = 24
_FLAT_SHARE_OF_TYPE = 0.1
_SURELY_TOO_SOFT = 1.1


def inspect(picture: Picture) -> Reading:
    """Of the first frame, which stands for all."""
    image = _as_rgba(picture.first.image)
    rows, columns = _lines(image)
    across, down = palette.repeats(rows), palette.repeats(columns)
    squares = across if across == down else 1
    patches = _patches(image)
    if np.ptp(patches.view(np.uint32)) == 0:
        return Reading(Kind.CLEAN, Amounts())
    placed = _patches(image.subsample(squares, squares)) if squares > 1 else patches
    kind = palette.kind_of(sample.most_telling(placed, sample.CHOSEN), squared=squares > 1)
    if kind and kind.has_hard_edges:
        is_sprite = kind is Kind.PIXEL_ART and palette.is_fine(sample.most_telling(patches, sample.CHOSEN))
        return Reading(kind, Amounts(), is_sprite=is_sprite)
    inside = border.inside(rows, columns)
    if inside != vips.size_of(image).box:
        image = image.crop(*inside)
        patches = _patches(image)
    damage, looks_clean = _measure(patches)
    if picture.jpeg_quality is not None:
        damage = _with_known_quality(damage, picture.jpeg_quality)
    damage = _without_texture(damage, patches)
    intact = picture.lossless or (picture.jpeg_quality or 0) >= _CLEAN_FROM_QUALITY
    if squares == 1 and damage.deblock >= _SLIGHT.deblock:
        squares = blurred_squares.side(rows, columns)
    if kind is None:
        kind = Kind.CLEAN if looks_clean and intact and squares == 1 else Kind.ORDINARY
    reduction = _reduction(image, squares, damage.deblur) if kind is Kind.ORDINARY else None
    if damage.deblur >= _SURELY_TOO_SOFT and reduction is None:
        damage = replace(damage, deblur=0)  # with no detail at any size, it is a gradient or a backdrop
    return Reading(kind, _in_range(damage), reduction)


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
    left = _measure(_patches(smaller, sample.CHOSEN))[0]
    return Reduction(factor, _in_range(left), squares > 1) if left.deblur < _SURELY_TOO_SOFT else None


def _as_rgba(image: vips.Image) -> vips.Image:
    """Many small reads are quicker from memory, if there is little to copy."""
    image = colour.three_colours(colour.eight_bit(image))
    image = image if colour.has_alpha(image) else image.bandjoin(255)
    return image.copy_memory() if vips.size_of(image).area < _SMALL_PICTURE else image


def _lines(image: vips.Image) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Some whole rows, and some whole columns."""
    width, height = vips.size_of(image)
    rows = [Box(0, top, width, 1) for top in np.linspace(0, height - 1, _LINES).astype(int).tolist()]
    columns = [Box(left, 0, 1, height) for left in np.linspace(0, width - 1, _LINES).astype(int).tolist()]
    return _read(image, rows)[:, 0], _read(image, columns)[:, :, 0]


def _patches(image: vips.Image, count: int = sample.CANDIDATES) -> NDArray[np.uint8]:
    return _read(image, sample.spread(vips.size_of(image), count))


def _read(image: vips.Image, boxes: list[Box]) -> NDArray[np.uint8]:
    """Boxes of one size."""
    region = pyvips.Region.new(image)
    size: Size = boxes[0].size
    levels = np.stack([np.frombuffer(region.fetch(*box), np.uint8) for box in boxes])
    return levels.reshape(-1, size.height, size.width, 4)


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
    pixels = np.ascontiguousarray(patches).view(np.uint32)
    return float(np.mean(pixels[:, 1:] == pixels[:, :-1]))
