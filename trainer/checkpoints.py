"""Saves and loads the checkpoint from which a run resumes. The exported weights are a separate file."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import torch

from enlarger.core import schema, storage
from enlarger.core.errors import UsageError
from enlarger.trainer.recipe import Recipe, without_removed_keys
from enlarger.trainer.run_folder import Report, RunFolder

VERSION = 2


@dataclass(frozen=True)
class Checkpoint:
    recipe: Recipe
    reports: list[Report]
    learner: dict[str, Any]
    data: str | None = None
    """A digest of the training pictures. Checkpoints of version 1 have none."""


def save(path: Path, checkpoint: Checkpoint) -> None:
    content = {
        "version": VERSION,
        "recipe": asdict(checkpoint.recipe),
        "reports": [asdict(report) for report in checkpoint.reports],
        "learner": checkpoint.learner,
        "data": checkpoint.data,
    }
    with storage.replacing(path) as partial, partial.open("wb") as file:
        torch.save(content, file)


def load(path: Path, recipe: Recipe) -> Checkpoint:
    """Load a checkpoint, and refuse it if its recipe differs from `recipe` in more than the length of the run."""
    try:
        content = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # a damaged file can make torch's loader raise any exception
        raise UsageError("{path} is damaged, so the run cannot be resumed.", path=path) from error
    storage.require_version(content["version"], VERSION, path)
    saved = schema.parse(Recipe, without_removed_keys(content["recipe"]))
    expected = asdict(replace(recipe, steps=saved.steps, minutes=saved.minutes))
    if changed := [key for key, value in asdict(saved).items() if value != expected[key]]:
        raise UsageError(
            "{path} was made with another recipe (it differs in {keys}). "
            "Its own is {recipe}, which can be given as the recipe.",
            path=path,
            keys=", ".join(changed),
            recipe=RunFolder(path.parent).marker,
        )
    reports = [Report(**report) for report in content["reports"]]
    return Checkpoint(saved, reports, content["learner"], content.get("data"))
