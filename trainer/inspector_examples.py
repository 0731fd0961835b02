"""The inspector's training examples: damaged pictures with known amounts, among things that could mislead it."""

import math
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from enlarger.core.amounts import BLUR_OF_ENLARGING, FULL_BLUR, Amounts
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.trainer import artwork, damage
from enlarger.trainer.crops import partly_defocused, varied_crop
from enlarger.trainer.degradations import RESIZING, DamageHistory, Degraded
from enlarger.trainer.pictures import Decoded
from enlarger.trainer.recipe import Data

SIDE = 112
MOST_DEBLUR = 2.5


def example(whole: Bytes, picture: Decoded, data: Data, random: Generator) -> Degraded:
    """A damaged square of `SIDE` pixels. Its amounts are the picture's own, whatever border or caption it has."""
    scale = int(random.choice([2, 3, 4], p=[0.45, 0.2, 0.35]))
    if not picture.face:
        scale = min(scale, min(whole.shape[:2]) // SIDE)
    # A picture that is defocused all over counts as blurred here, unlike in Restore's training.
    original = varied_crop(whole, picture, SIDE * scale, replace(data, defocus=0), random)
    if not picture.drawn and random.random() < 0.12:
        original = partly_defocused(original, random, least_sharp_share=0.1)
    if random.random() < 0.03:  # data in the lower part of its range
        original = to_bytes(original * np.float32(random.uniform(0.25, 0.5)))
    pixels, amounts = _damaged(original, scale, random)
    if picture.drawn == "smooth":
        amounts = replace(amounts, deblur=0)
    decorated = pixels
    if random.random() < 0.12:
        decorated = _with_border(decorated, random)
    if not picture.drawn and random.random() < 0.1:
        decorated = _with_caption(decorated, data, random)
    if decorated is not pixels and random.random() < 0.35:
        return _saved_again(Degraded(decorated, amounts), random)
    return Degraded(decorated, amounts)


def with_inset(page: Degraded, inset: Degraded, random: Generator) -> Degraded:
    """Another picture covers up to a third of this one, as in a screenshot. The larger part decides the amounts."""
    pixels = page.pixels.copy()
    height, width = random.integers(SIDE // 4, round(SIDE * 0.58), 2)
    top, left = random.integers(SIDE - height), random.integers(SIDE - width)
    pixels[top : top + height, left : left + width] = inset.pixels[:height, :width]
    return Degraded(pixels, page.amounts)


def _damaged(original: Bytes, scale: int, random: Generator) -> Degraded:
    if random.random() < 0.07:
        return _already_enlarged(original, scale, random)
    history = DamageHistory() if random.random() < 0.1 else DamageHistory.sampled(random).roughened(random)
    if random.random() < 0.04:
        history = replace(history, blur=random.uniform(1, MOST_DEBLUR) * FULL_BLUR)
    return history.applied(original, scale, random)


def _already_enlarged(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Enlarged by another program, and perhaps saved as JPEG afterwards."""
    factor = random.uniform(1.5, 6)
    side = scale * math.ceil(SIDE / factor)
    history = DamageHistory.sampled(random) if random.random() < 0.5 else DamageHistory()
    start = (len(original) - side) // 2
    small, before = history.applied(original[start : start + side, start : start + side], scale, random)
    pixels = to_bytes(damage.resized(small, SIDE, SIDE, RESIZING[random.integers(len(RESIZING))]))
    blur = math.hypot(factor * before.deblur * FULL_BLUR, BLUR_OF_ENLARGING * math.sqrt(factor**2 - 1))
    enlarged = Degraded(pixels, Amounts(blur / FULL_BLUR, before.denoise / factor, before.deblock / factor))
    return _saved_again(enlarged, random) if random.random() < 0.5 else enlarged


def _saved_again(picture: Degraded, random: Generator) -> Degraded:
    quality = int(random.integers(50, 99))
    deblock = max(picture.amounts.deblock, Amounts.undoing(quality=quality).deblock)
    return Degraded(damage.jpeg(picture.pixels, quality, random), replace(picture.amounts, deblock=deblock))


def _plain_colour(random: Generator) -> tuple[int, ...]:
    choices = ((0, 0, 0), (255, 255, 255), (random.integers(200, 256),) * 3, random.integers(0, 256, 3))
    return tuple(map(int, choices[random.integers(len(choices))]))


def _with_border(pixels: Bytes, random: Generator) -> Bytes:
    """A frame or bars, whose clean, sharp edge says nothing about the picture's damage."""
    widths = random.integers(1, random.choice([6, 16, 36]), 4) * (random.random(4) < 0.7)
    top, bottom, left, right = widths.tolist()
    framed = np.full_like(pixels, _plain_colour(random))
    inside = slice(top, SIDE - bottom), slice(left, SIDE - right)
    framed[inside] = pixels[inside]
    return framed


def _with_caption(pixels: Bytes, data: Data, random: Generator) -> Bytes:
    """A sharp date stamp, subtitle or watermark."""
    image = Image.fromarray(pixels)
    line, font = artwork.random_line(data.fonts, data.cjk_fonts, random.uniform(8, 20), random)
    place = random.uniform(-10, SIDE / 2), random.uniform(0, SIDE - 12)
    outline = int(random.random() < 0.25)
    ImageDraw.Draw(image).text(
        place, line[: random.integers(4, 24)], _plain_colour(random), font, stroke_width=outline, stroke_fill=(0, 0, 0)
    )
    return np.asarray(image)
