"""Validates a network, and writes a run's outputs: sample crops, curves, the log and the exported model."""

from dataclasses import asdict
from statistics import fmean

import numpy as np
import torch
from PIL import Image

from enlarger.core import storage
from enlarger.core.analysis import metrics
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.models import files
from enlarger.core.networks.descriptor import Descriptor
from enlarger.trainer import curves
from enlarger.trainer.batches import Pair, TrainingBatch
from enlarger.trainer.learner import forward_pass
from enlarger.trainer.recipe import Recipe
from enlarger.trainer.run_folder import Baseline, Report, RunFolder

_SAMPLE_SIDE = 216
_MAX_PSNR = 100.0
"""The cap on one picture's PSNR. An infinite PSNR would make the mean infinite."""


@torch.inference_mode()
def validate(network: Descriptor, pairs: list[Pair], device: torch.device) -> tuple[float, Image.Image]:
    """The mean PSNR, and one crop as input, result and original side by side."""
    outputs = (forward_pass(network, network.module, TrainingBatch.of([pair]).for_network(device)) for pair in pairs)
    results = [to_bytes(255 * output[0].permute(1, 2, 0).cpu().numpy()) for output in outputs]
    busiest = max(range(len(pairs)), key=lambda index: np.diff(metrics.luma(pairs[index].small)).std())
    small, original, _ = pairs[busiest]
    panes = small.repeat(network.scale, 0).repeat(network.scale, 1), results[busiest], original
    sample = Image.fromarray(np.hstack([pane[:_SAMPLE_SIDE, :_SAMPLE_SIDE] for pane in panes]))
    return _mean_psnr(results, pairs, network.scale), sample


def _mean_psnr(results: list[Bytes], pairs: list[Pair], scale: int) -> float:
    return fmean(
        min(_MAX_PSNR, metrics.psnr(metrics.luma(result, scale), metrics.luma(original, scale)))
        for result, (_, original, _) in zip(results, pairs, strict=True)
    )


def publish_baseline(run: RunFolder, network: Descriptor, pairs: list[Pair], device: torch.device) -> None:
    psnr, sample = validate(network, pairs, device)
    resized = [
        np.asarray(Image.fromarray(small).resize((original.shape[1], original.shape[0]), Image.Resampling.BICUBIC))
        for small, original, _ in pairs
    ]
    with storage.replacing(run.sample(0)) as partial:
        sample.save(partial, "PNG")
    run.write_baseline(Baseline(psnr, _mean_psnr(resized, pairs, network.scale)))


def publish(
    run: RunFolder, recipe: Recipe, credit: str, network: Descriptor, reports: list[Report], sample: Image.Image
) -> None:
    last = reports[-1]
    name = recipe.card.name or run.path.resolve().name
    # Users can try an unfinished model, so its name must differ from the finished one's.
    shown_name = name if last.fraction >= 1 else f"{name} ({int(100 * last.fraction)}%)"
    about = asdict(recipe.card) | {"name": shown_name, "credit": credit}
    training = {"recipe": asdict(recipe), "steps": last.step, "seconds": last.seconds, "validation_psnr": last.psnr}
    files.save(run.model, network, files.Label(**about, training=training), half=recipe.half_storage)
    with storage.replacing(run.sample(last.step)) as partial:
        sample.save(partial, "PNG")
    with storage.replacing(run.curves) as partial:
        partial.write_text(curves.draw(reports, run.baseline()), encoding="utf-8")
    run.write_reports(reports)
