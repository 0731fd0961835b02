"""Degradations, which turn an original into the small, damaged picture that a network learns to restore."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from enlarger.core.amounts import FULL_BLUR, FULL_NOISE, WORST_QUALITY, Amounts
from enlarger.core.analysis.levels import Bytes, Levels, to_bytes
from enlarger.trainer import damage


class Degraded(NamedTuple):
    pixels: Bytes
    amounts: Amounts
    """The amounts that would undo the damage."""


def bicubic(original: Bytes, scale: int, random: Generator) -> Degraded:
    return Degraded(to_bytes(damage.shrunk(original, scale)), Amounts())


def _shrunk_by_area(original: Levels, scale: int) -> Levels:
    return cv2.resize(original, (original.shape[1] // scale, original.shape[0] // scale), interpolation=cv2.INTER_AREA)


def _shrunk_by_lanczos(original: Levels, scale: int) -> Levels:
    return damage.resized(original, original.shape[1] // scale, original.shape[0] // scale, Image.Resampling.LANCZOS)


def _shrunk_by_sampling(original: Levels, scale: int) -> Levels:
    """Shrink by point sampling with no antialiasing, which leaves jagged edges and moiré."""
    side = 1 if scale % 2 else 2  # at an even scale, a cell's centre lies between four pixels
    return cv2.blur(original, (side, side))[scale // 2 :: scale, scale // 2 :: scale].astype(np.float32)


_SHRINKING = (damage.shrunk, _shrunk_by_area, _shrunk_by_lanczos)
RESIZING = (Image.Resampling.BICUBIC, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS)


def everyday(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Compress the picture, and sometimes add slight blur or noise.

    More damage would teach a small network without steering to smooth every picture.
    """
    small = _shrunk_by_area(original, scale) if random.random() < 0.15 else damage.shrunk(original, scale)
    blur, noise, worst = 0.0, 0.0, 100
    if random.random() < 0.15:
        blur = random.uniform(0.3, 0.55)
        small = damage.blurred(small, blur)
    if random.random() < 0.15:
        noise = random.uniform(1, 8)
        small = damage.white_noise(small, noise, random)
    for _ in range(random.choice(3, p=[0.06, 0.82, 0.12])):
        quality = int(random.integers(28, 99))
        small = damage.jpeg_or_webp(small, quality, random)
        worst = min(worst, quality)
    return Degraded(to_bytes(small), Amounts.undoing(blur, noise, worst))


@dataclass(frozen=True)
class DamageHistory:
    """The damage that one picture suffers between capture and the user. Lengths are in the small picture's pixels."""

    blur: float = 0.0
    shake: float = 0.0
    """The length of the camera shake's path."""
    field_shift: float = 0.0
    """How far things move between the two fields of an interlaced video frame."""
    point_sampled: bool = False
    stored_at: float = 1.0
    """Noise and compression are applied at this multiple of the final size, as in a picture that was resized later."""
    noise: float = 0.0
    on_film: bool = False
    """Whether the noise is film grain and not sensor noise."""
    blotches: float = 0.0
    """The sigma of the broad colour noise that a camera's own denoising leaves."""
    sharpening: float = 0.0
    sharpening_radius: float = 1.0
    colour_subsampled: bool = False
    dithered: bool = False
    qualities: tuple[int, ...] = ()
    """The quality of each save as JPEG or WebP."""

    @classmethod
    def sampled(cls, random: Generator) -> "DamageHistory":
        def chance(share: float) -> bool:
            return random.random() < share

        if chance(0.07):
            return cls(point_sampled=chance(0.35))
        first, second = (round(100 - (100 - WORST_QUALITY) * random.random() ** power) for power in (1.3, 2))
        dithered = chance(0.03)
        saves = 0 if dithered else random.choice(3, p=[0.38, 0.52, 0.1])
        return cls(
            blur=FULL_BLUR * (0.1 + 0.9 * random.random() ** 1.5) if chance(0.65) else 0,
            stored_at=random.uniform(0.6, 1.5) if chance(0.1) and not dithered else 1,
            noise=FULL_NOISE * random.random() ** 2.2 if chance(0.45) and not dithered else 0,
            sharpening=random.uniform(0.2, 0.8) if chance(0.15) else 0,
            sharpening_radius=random.uniform(0.6, 1.2),
            dithered=dithered,
            qualities=(first, second)[:saves],
        )

    def roughened(self, random: Generator) -> "DamageHistory":
        """Add one of the rarer kinds of damage to four pictures in ten. Half of those lose their other damage."""
        if random.random() >= 0.4:
            return replace(self, blotches=self.noise * random.uniform(0.15, 0.5)) if random.random() < 0.3 else self
        base = self if random.random() < 0.5 else DamageHistory()
        sharpening, radius = random.uniform(0.6, 2), random.uniform(0.6, 1.8)
        stored_at, quality = 0.4 * 2.2 ** random.random(), int(random.integers(WORST_QUALITY, 90))
        shares = {
            replace(base, point_sampled=True, blur=0, sharpening=0): 0.2,
            replace(base, sharpening=sharpening, sharpening_radius=radius, blur=base.blur / 2): 0.18,
            replace(base, colour_subsampled=True): 0.12,
            replace(base, field_shift=random.uniform(0.5, 4), stored_at=1): 0.11,
            replace(base, stored_at=stored_at, qualities=(quality,), blur=base.blur / 2, dithered=False): 0.15,
            replace(base, on_film=True, noise=random.uniform(3, 20), dithered=False): 0.14,
            replace(base, shake=random.uniform(1.5, 5), blur=base.blur / 2): 0.1,
        }
        return list(shares)[random.choice(len(shares), p=list(shares.values()))]

    def applied(self, original: Bytes, scale: int, random: Generator) -> Degraded:
        small = self._captured(original, scale, random)
        height, width = small.shape[:2]
        noise = self.noise
        if self.stored_at != 1:
            small = damage.resized(small, round(width * self.stored_at), round(height * self.stored_at))
        if noise:
            small = (damage.film_grain if self.on_film else damage.sensor_noise)(small, noise, random)
        if self.blotches:
            small = damage.blotched(small, self.blotches, random)
        if self.sharpening:
            small = damage.sharpened(small, self.sharpening, self.sharpening_radius)
        if self.colour_subsampled:
            small = damage.with_subsampled_colour(small, random)
        if self.dithered:
            smooth, small = small, damage.dithered(small, random)
            noise = min(FULL_NOISE, float(np.std(small - smooth)))
        for quality in self.qualities:
            small = damage.jpeg_or_webp(small, quality, random)
        if self.stored_at != 1:
            small = damage.resized(small, width, height, RESIZING[random.integers(len(RESIZING))])
        # A later reduction hides some of the noise and the blocks.
        hidden = max(1, self.stored_at)
        quality_lost = (100 - min(self.qualities, default=100)) / hidden**2
        return Degraded(to_bytes(small), Amounts.undoing(self._softness(), noise / hidden, 100 - quality_lost))

    def _captured(self, original: Bytes, scale: int, random: Generator) -> Levels:
        seen = damage.lens_blurred(original, self.blur * scale, random) if self.blur else original.astype(np.float32)
        if self.shake:
            seen = damage.shaken(seen, self.shake * scale, random)
        shrink = _shrunk_by_sampling if self.point_sampled else _SHRINKING[random.choice(3, p=[0.5, 0.25, 0.25])]
        if not self.field_shift:
            return shrink(seen, scale)
        # The original lies midway between the fields, since nothing tells which of them came first.
        motion = self.field_shift * scale / 2 * np.array([random.choice([-1, 1]), random.normal(0, 0.15)])
        frame, other_field = (shrink(damage.shifted(seen, *sign * motion), scale) for sign in (1, -1))
        frame[1::2] = other_field[1::2]
        return frame

    def _softness(self) -> float:
        """The sigma of the one Gaussian that is about as soft as all the steps together."""
        variance = self.blur**2 + self.shake**2 / 24 - 0.5 * self.sharpening * self.sharpening_radius**2
        if self.stored_at != 1:
            variance += 0.05 + 0.22 * max(0, self.stored_at**-2 - 1)
        return math.sqrt(max(0, variance))


def real_life(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Apply a random mixture of blur, noise and compression."""
    return DamageHistory.sampled(random).applied(original, scale, random)


def rough_life(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Apply every kind of damage that Restore learns to undo: that of `real_life`, and rarer kinds."""
    return DamageHistory.sampled(random).roughened(random).applied(original, scale, random)


def fine_jpeg(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Leave half the pictures clean, and save the others as high-quality JPEG, like a camera.

    Such a JPEG looks the same as the clean picture, but misleads a network that has never seen one.
    """
    clean = bicubic(original, scale, random)
    if random.random() < 0.5:
        return clean
    quality = round(100 - 10 * random.random() ** 2)
    return Degraded(damage.jpeg(clean.pixels, quality, random), Amounts.undoing(quality=quality))


def real_esrgan(original: Bytes, scale: int, random: Generator) -> Degraded:
    """Two rounds of blur, resizing, noise and JPEG in Real-ESRGAN's ranges, without its rarer kernel shapes."""
    height, width = original.shape[:2]
    full = np.array([width, height])

    def resized(picture: Levels, size: Levels) -> Levels:
        method = int(random.choice([cv2.INTER_AREA, cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
        return cv2.resize(picture, size.astype(int).clip(1).tolist(), interpolation=method)

    def damaged(picture: Levels, most_noise: float, most_shot_noise: float) -> tuple[Levels, float, int]:
        if random.random() < 0.5:
            noisy = damage.white_noise(picture, random.uniform(1, most_noise), random)
        else:
            noisy = picture + (random.poisson(picture.clip(0)) - picture) * random.uniform(0.05, most_shot_noise)
        quality = int(random.integers(30, 96))
        return damage.jpeg(noisy, quality, random).astype(np.float32), float(np.std(noisy - picture)), quality

    blur = random.uniform(0.2, 3)
    picture, *_ = damaged(resized(damage.blurred(original, blur), full * random.uniform(0.15, 1.5)), 30, 3)
    if random.random() < 0.8:
        again = random.uniform(0.2, 1.5)
        picture = damage.blurred(picture, again)
        blur = math.hypot(blur, again * width / picture.shape[1])
    picture, noise, quality = damaged(resized(picture, full / scale * random.uniform(0.3, 1.2)), 25, 2.5)
    # The amounts ignore the first round's noise and blocks, which the second round hides.
    return Degraded(to_bytes(resized(picture, full // scale)), Amounts.undoing(blur / scale, noise, quality))


@dataclass(frozen=True)
class Degradation:
    apply: Callable[[Bytes, int, Generator], Degraded]
    margin: int = 0
    """A border, in input pixels, that is degraded with a patch and then cut off, so that blur has no edge effects."""


DEGRADATIONS = {
    "bicubic": Degradation(bicubic),
    "fine-jpeg": Degradation(fine_jpeg),
    "everyday": Degradation(everyday),
    "real-life": Degradation(real_life, margin=3),
    "rough-life": Degradation(rough_life, margin=3),
    "real-esrgan": Degradation(real_esrgan),
}
