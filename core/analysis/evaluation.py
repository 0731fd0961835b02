"""Scoring a model on a folder of originals, by the protocol of EIMN's authors."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from enlarger.core.analysis import metrics
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.errors import EnlargerError
from enlarger.core.images import compression
from enlarger.core.images.read import read_rgb
from enlarger.core.networks.resampling import shrink_like_matlab
from enlarger.core.pipeline import arrays, report
from enlarger.core.request.options import Options
from enlarger.core.tasks.thread import Priority


@dataclass(frozen=True)
class Score:
    name: str
    model: str
    psnr: float
    ssim: float
    checkerboard: float


def shrunk(original: Bytes, scale: int) -> Bytes:
    planes = torch.tensor(original).permute(2, 0, 1).double()
    return to_bytes(shrink_like_matlab(planes, scale).permute(1, 2, 0).numpy())


def compressed(pixels: Bytes, quality: int) -> tuple[Bytes, float]:
    """The pixels after JPEG, and the quality estimated from the file's tables."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=quality, subsampling="4:2:0")
    with Image.open(file) as jpeg:
        return np.asarray(jpeg), compression.jpeg_quality(jpeg.quantization[0])  # type: ignore[attr-defined]


def evaluate(paths: list[Path], model: str, scale: int, jpeg: int | None = None, **choices: Any) -> Iterator[Score]:
    options = Options(model, scale, **choices)
    multiple = math.lcm(12, scale)  # so that ×2, ×3 and ×4 score the same pixels
    for path in paths:
        original = read_rgb(path)
        height, width = (side // multiple * multiple for side in original.shape[:2])
        if min(height, width) < 2 * scale + metrics.SSIM_WINDOW:
            raise EnlargerError("{path} is too small to score at ×{scale}.", path=path, scale=scale)
        original = original[:height, :width]
        small, quality = shrunk(original, scale), None
        if jpeg:
            small, quality = compressed(small, jpeg)
        plan = arrays.plan(small, options, quality)
        result = arrays.render(plan, Priority.ANALYSIS)
        pair = metrics.luma(result, scale), metrics.luma(original, scale)
        used = report.model(plan.pages[0].treatment) or model
        yield Score(path.name, used, metrics.psnr(*pair), metrics.ssim(*pair), metrics.checkerboard(*pair))
