"""Ways to turn an original into the small, damaged picture that a network learns to undo."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from enlarger.core.analysis.evaluation import Bytes, to_bytes
from enlarger.core.networks.resampling import shrink_like_matlab

Levels = NDArray[Any]
Degradation = Callable[[Bytes, int, Generator], Bytes]


def _shrunk(picture: Levels, scale: int) -> Levels:
    planes = torch.from_numpy(np.ascontiguousarray(picture.transpose(2, 0, 1))).float()
    return shrink_like_matlab(planes, scale).permute(1, 2, 0).contiguous().numpy()


def _blurred(picture: Levels, sigma: float) -> Levels:
    return cv2.GaussianBlur(picture.astype(np.float32), (0, 0), sigma)


def _noise(picture: Levels, sigma: float | Levels, random: Generator) -> Levels:
    channels = 1 if random.random() < 0.4 else 3
    return picture + sigma * random.standard_normal((*picture.shape[:2], channels), np.float32)


def _compressed(picture: Levels, suffix: str, options: list[int], random: Generator) -> Bytes:
    """Blocks start at a random place, as they do in a cropped or turned picture."""
    top, left = random.integers(0, 16, 2)
    padded = np.pad(to_bytes(picture), ((top, 0), (left, 0), (0, 0)), mode="edge")
    decoded = cv2.imdecode(cv2.imencode(suffix, padded[..., ::-1], options)[1], cv2.IMREAD_COLOR_RGB)
    return np.asarray(decoded)[top:, left:]


def _jpeg(picture: Levels, quality: int, random: Generator) -> Bytes:
    chroma = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420 if random.random() < 0.8 else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
    return _compressed(
        picture, ".jpg", [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, chroma], random
    )


def bicubic(original: Bytes, scale: int, random: Generator) -> Bytes:
    return to_bytes(_shrunk(original, scale))


def everyday(original: Bytes, scale: int, random: Generator) -> Bytes:
    """What people's files have been through. Harsher damage teaches a small network to paint everything smooth."""
    size = original.shape[1] // scale, original.shape[0] // scale
    by_area = random.random() < 0.15
    small: Levels = cv2.resize(original, size, interpolation=cv2.INTER_AREA) if by_area else _shrunk(original, scale)
    if random.random() < 0.15:
        small = _blurred(small, random.uniform(0.3, 0.55))
    if random.random() < 0.15:
        small = _noise(small, random.uniform(1, 8), random)
    for _ in range(random.choice(3, p=[0.06, 0.82, 0.12])):
        quality = int(random.integers(28, 99))
        if random.random() < 0.12:
            small = _compressed(small, ".webp", [cv2.IMWRITE_WEBP_QUALITY, quality], random)
        else:
            small = _jpeg(small, quality, random)
    return to_bytes(small)


def real_esrgan(original: Bytes, scale: int, random: Generator) -> Bytes:
    """Two rounds of blur, resizing, noise and JPEG in Real-ESRGAN's ranges, without its rarer kernel shapes."""
    full = np.array(original.shape[1::-1])

    def resized(picture: Levels, size: Levels) -> Levels:
        method = int(random.choice([cv2.INTER_AREA, cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
        return cv2.resize(picture, size.astype(int).clip(1).tolist(), interpolation=method)

    def damaged(picture: Levels, most_noise: float, most_shot_noise: float) -> Levels:
        if random.random() < 0.5:
            noisy = _noise(picture, random.uniform(1, most_noise), random)
        else:
            noisy = picture + (random.poisson(picture.clip(0)) - picture) * random.uniform(0.05, most_shot_noise)
        return _jpeg(noisy, int(random.integers(30, 96)), random).astype(np.float32)

    picture = damaged(resized(_blurred(original, random.uniform(0.2, 3)), full * random.uniform(0.15, 1.5)), 30, 3)
    if random.random() < 0.8:
        picture = _blurred(picture, random.uniform(0.2, 1.5))
    picture = damaged(resized(picture, full / scale * random.uniform(0.3, 1.2)), 25, 2.5)
    return to_bytes(resized(picture, full // scale))


DEGRADATIONS: dict[str, Degradation] = {"bicubic": bicubic, "everyday": everyday, "real-esrgan": real_esrgan}
