"""Applies single kinds of damage, which `degradations` combines. Pixel values run from 0 to 255."""

import math

import cv2
import numpy as np
import torch
from numpy.random import Generator
from PIL import Image

from enlarger.core.analysis.levels import Bytes, Levels, to_bytes
from enlarger.core.networks.resampling import shrink_like_matlab


def shrunk(picture: Levels, scale: int) -> Levels:
    planes = torch.from_numpy(np.ascontiguousarray(picture.transpose(2, 0, 1))).float()
    return shrink_like_matlab(planes, scale).permute(1, 2, 0).contiguous().numpy()


def resized(picture: Levels, width: int, height: int, method: Image.Resampling = Image.Resampling.BICUBIC) -> Levels:
    return np.asarray(Image.fromarray(to_bytes(picture)).resize((width, height), method), np.float32)


def blurred(picture: Levels, sigma: float) -> Levels:
    return cv2.GaussianBlur(picture.astype(np.float32), (0, 0), sigma)


def lens_blurred(picture: Levels, sigma: float, random: Generator) -> Levels:
    """Apply a defocus disc, or a slightly oval blur with a wide tail, about as soft as a Gaussian of `sigma`."""
    in_linear_light = random.random() < 0.25
    light: Levels = picture.astype(np.float32)
    if in_linear_light:
        light = light * light
    if random.random() < 0.12:
        radius = 1.85 * sigma
        offsets = np.arange(-math.ceil(radius), math.ceil(radius) + 1, dtype=np.float32)
        disc = (radius + 0.5 - np.hypot(offsets[:, None], offsets)).clip(0, 1)
        light = cv2.filter2D(light, -1, disc / disc.sum())
    else:
        oval, tail = math.exp(random.normal(0, 0.1)), random.uniform(0, 0.3)
        sigma /= 1 + 0.6 * tail
        core = cv2.GaussianBlur(light, (0, 0), sigma * oval, sigmaY=sigma / oval)
        light = core + tail * (blurred(core, math.sqrt(3) * sigma) - core)
    return np.sqrt(light.clip(0)) if in_linear_light else light


def shaken(picture: Levels, length: float, random: Generator) -> Levels:
    """Motion blur along a slightly curved path of `length` pixels, centred so that nothing shifts."""
    steps = math.ceil(4 * length)
    headings = random.uniform(0, math.pi) + random.normal(0, 0.8) * np.linspace(-1, 1, steps)
    path = np.cumsum([np.sin(headings), np.cos(headings)], axis=1) * length / steps
    reach = math.ceil(length / 2) + 1
    offsets = np.arange(-reach, reach + 1) - (path - path.mean(1, keepdims=True))[..., None]
    down, across = (1 - np.abs(offsets)).clip(0)
    return cv2.filter2D(picture.astype(np.float32), -1, down.T @ across / steps)


def shifted(picture: Levels, across: float, down: float) -> Levels:
    transform = np.array([[1, 0, across], [0, 1, down]], float)
    return cv2.warpAffine(picture, transform, picture.shape[1::-1], borderMode=cv2.BORDER_REFLECT)


def with_subsampled_colour(picture: Levels, random: Generator) -> Levels:
    """Subsample the chroma to half the resolution or less, as in a video frame."""
    planes = cv2.cvtColor(picture.astype(np.float32), cv2.COLOR_RGB2YCrCb)
    across, down = ((2, 2), (2, 1), (4, 1))[random.choice(3, p=[0.75, 0.15, 0.1])]
    height, width = planes.shape[:2]
    top, left = random.integers((down, across)).tolist()
    padded = np.pad(planes[..., 1:], ((top, -(top + height) % down), (left, -(left + width) % across), (0, 0)), "edge")
    coarse = cv2.resize(padded, None, fx=1 / across, fy=1 / down, interpolation=cv2.INTER_AREA)
    method = int(random.choice([cv2.INTER_NEAREST, cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
    planes[..., 1:] = cv2.resize(coarse, padded.shape[1::-1], interpolation=method)[top:, left:][:height, :width]
    return cv2.cvtColor(planes, cv2.COLOR_YCrCb2RGB)


def sharpened(picture: Levels, amount: float, radius: float) -> Levels:
    return picture + amount * (picture - blurred(picture, radius))


def white_noise(picture: Levels, sigma: float, random: Generator) -> Levels:
    channels = 1 if random.random() < 0.4 else 3
    return picture + sigma * random.standard_normal((*picture.shape[:2], channels), np.float32)


def _is_grey(picture: Levels) -> bool:
    return bool(np.ptp(picture, axis=2).max() < 1)


def sensor_noise(picture: Levels, sigma: float, random: Generator) -> Levels:
    """Add noise that is at random grey or coloured, fine or clumped, and uniform or stronger in bright areas."""
    noise = random.standard_normal(picture.shape, np.float32)
    is_grey = _is_grey(picture)
    colour_share = 0 if is_grey else random.choice([0, 1, random.random()], p=[0.35, 0.35, 0.3])
    grey = random.standard_normal((*picture.shape[:2], 1), np.float32)
    noise = math.sqrt(colour_share) * noise + math.sqrt(1 - colour_share) * grey
    if random.random() < 0.5:
        noise = blurred(noise, random.uniform(0.4, 0.85))
        noise *= noise.std() ** -0.7  # clumped noise looks stronger than fine noise of the same deviation
    if not is_grey and random.random() < 0.15:
        blotches = blurred(random.standard_normal(picture.shape, np.float32), random.uniform(1.2, 2.5))
        noise += (blotches - blotches.mean(2, keepdims=True)) * random.uniform(0.1, 0.35) / blotches.std()
    if random.random() < 0.3:
        noise *= np.sqrt(0.3 + picture.clip(0).mean(2, keepdims=True) / 170)
    return picture + sigma * noise


def film_grain(picture: Levels, sigma: float, random: Generator) -> Levels:
    """Add grey grain of one to three pixels, which may be strongest in the midtones."""
    grain = blurred(random.standard_normal(picture.shape[:2], np.float32), random.uniform(0.3, 1.1))[..., None]
    tones = picture.mean(2, keepdims=True).clip(0, 255) / 255
    return picture + sigma * grain / grain.std() * (1 - random.uniform(0, 0.8) * (2 * tones - 1) ** 2)


def blotched(picture: Levels, sigma: float, random: Generator) -> Levels:
    if _is_grey(picture):
        return picture
    blotches = blurred(random.standard_normal(picture.shape, np.float32), random.uniform(1, 3.5))
    return picture + (blotches - blotches.mean(2, keepdims=True)) * sigma / blotches.std()


def dithered(picture: Levels, random: Generator) -> Levels:
    """Reduce the picture to a palette as a GIF encoder would, by error diffusion or with a Bayer matrix."""
    if random.random() < 0.7:
        image = Image.fromarray(to_bytes(picture))
        steps = min(6, int(random.integers(3, 9)))
        cube = np.stack(np.meshgrid(*[np.linspace(0, 255, steps)] * 3), axis=-1)
        palette = image.quantize(int(random.integers(6, 40)))
        if random.random() < 0.4:
            palette.putpalette(to_bytes(cube).tobytes())
        return np.asarray(image.quantize(palette=palette).convert("RGB"), np.float32)
    corner = np.array([[0, 2], [3, 1]])
    bayer = (4 * np.tile(corner, (2, 2)) + corner.repeat(2, 0).repeat(2, 1) + 0.5) / 16
    rows, columns = (np.arange(side) + random.integers(4) for side in picture.shape[:2])
    gap = 255 / random.integers(4, 16)
    return (gap * np.floor(picture / gap + bayer[rows[:, None] % 4, columns % 4, None])).astype(np.float32)


def _compressed(picture: Levels, suffix: str, options: list[int], random: Generator) -> Bytes:
    """Encode and decode the picture with its block grid at a random offset, as in a cropped or rotated picture."""
    top, left = random.integers(0, 16, 2)
    padded = np.pad(to_bytes(picture), ((top, 0), (left, 0), (0, 0)), mode="edge")
    decoded = cv2.imdecode(cv2.imencode(suffix, padded[..., ::-1], options)[1], cv2.IMREAD_COLOR_RGB)
    return np.asarray(decoded)[top:, left:]


def jpeg(picture: Levels, quality: int, random: Generator) -> Bytes:
    chroma = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420 if random.random() < 0.8 else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
    return _compressed(
        picture, ".jpg", [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, chroma], random
    )


def jpeg_or_webp(picture: Levels, quality: int, random: Generator) -> Bytes:
    if random.random() < 0.12:
        return _compressed(picture, ".webp", [cv2.IMWRITE_WEBP_QUALITY, quality], random)
    return jpeg(picture, quality, random)
