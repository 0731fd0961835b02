"""What a run shows for itself: validation, sample crops, curves and the exported model."""

from dataclasses import asdict
from statistics import fmean

import numpy as np
import torch
from PIL import Image

from enlarger.core import storage
from enlarger.core.analysis import metrics
from enlarger.core.analysis.evaluation import to_bytes
from enlarger.core.models import files
from enlarger.core.networks.descriptor import Descriptor
from enlarger.trainer import curves, starting
from enlarger.trainer.batches import Batch, Pair
from enlarger.trainer.learner import enlarged
from enlarger.trainer.recipe import Recipe
from enlarger.trainer.run_folder import Report, RunFolder

_SAMPLE_SIDE = 216
_PERFECT = 100.0


@torch.inference_mode()
def validate(network: Descriptor, pairs: list[Pair], device: torch.device) -> tuple[float, Image.Image]:
    """The mean PSNR, and one crop as input, result and original side by side."""
    outputs = (enlarged(network, network.module, Batch.of([pair]).for_network(device)) for pair in pairs)
    results = [to_bytes(255 * output[0].permute(1, 2, 0).cpu().numpy()) for output in outputs]
    scores = [
        min(_PERFECT, metrics.psnr(metrics.luma(result, network.scale), metrics.luma(original, network.scale)))
        for result, (_, original, _) in zip(results, pairs, strict=True)
    ]
    busiest = max(range(len(pairs)), key=lambda index: np.diff(metrics.luma(pairs[index][0])).std())
    small, original, _ = pairs[busiest]
    panes = small.repeat(network.scale, 0).repeat(network.scale, 1), results[busiest], original
    return fmean(scores), Image.fromarray(np.hstack([pane[:_SAMPLE_SIDE, :_SAMPLE_SIDE] for pane in panes]))


def publish(run: RunFolder, recipe: Recipe, network: Descriptor, reports: list[Report], sample: Image.Image) -> None:
    last = reports[-1]
    about = asdict(recipe.card) | {"name": recipe.card.name or run.path.resolve().name}
    for role, model in (("Fine-tuned from", starting.start_of(recipe)), ("Taught by", starting.teacher_of(recipe))):
        if model:
            about["credit"] = f"{about['credit']} {role} {model[0].name} ({model[0].licence}).".strip()
    training = {"recipe": asdict(recipe), "steps": last.step, "seconds": last.seconds, "validation_psnr": last.psnr}
    files.save(run.model, network, files.Label(**about, training=training), half=recipe.half_storage)
    with storage.replacing(run.sample(last.step)) as partial:
        sample.save(partial, "PNG")
    with storage.replacing(run.curves) as partial:
        partial.write_text(curves.draw(reports), encoding="utf-8")
    run.write_reports(reports)
