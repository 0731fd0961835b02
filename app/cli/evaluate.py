"""The `enlarger evaluate` command, which scores a model on a folder of originals."""

import math
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from enlarger.app.cli import terminal
from enlarger.core.errors import UsageError
from enlarger.core.models import library


def evaluate(
    folder: Annotated[Path, typer.Argument(help="Originals, which are shrunk, enlarged again and compared.")],
    model: Annotated[str, typer.Option(help="A model's id, or a file of weights.")] = "auto",
    scale: Annotated[int, typer.Option(min=2, max=16)] = 4,
    jpeg: Annotated[
        int | None, typer.Option(min=1, max=100, help="Compress the shrunk pictures at this quality.")
    ] = None,
    detail: Annotated[float | None, typer.Option(help="For a steered model. PSNR is highest at 0.")] = None,
    as_is: Annotated[bool, typer.Option("--as-is", help="Raw model output, with no guards.")] = False,
    device: terminal.Device = "auto",
    json: terminal.Json = False,
) -> None:
    """Score a model with PSNR and SSIM, as the papers do."""
    from enlarger.core.analysis import evaluation
    from enlarger.core.images.find import pictures_in

    paths = list(pictures_in(folder)) if folder.is_dir() else []
    if not paths:
        raise UsageError("{folder} is not a folder with pictures in it.", folder=folder)
    terminal.fetch_all(library.missing(library.named(model), scale))
    with terminal.progress_bars() as bars:
        task = bars.add_task("Scoring", total=len(paths), detail="")
        scoring = evaluation.evaluate(paths, model, scale, jpeg, detail=detail, as_is=as_is, device=device)
        scores = list(bars.track(scoring, len(paths), task_id=task))
    rows = [asdict(score) for score in scores]
    mean = {key: fmean(row[key] for row in rows) for key in ("psnr", "ssim", "checkerboard")}
    if json:
        for row in (mean, *rows):  # JSON has no infinity, which is the PSNR of a perfect result
            row["psnr"] = row["psnr"] if math.isfinite(row["psnr"]) else None
        terminal.print_json(mean | {"images": rows})
    else:
        rows.append(mean | {"name": "Mean", "model": ""})
        cells = ((row["name"], row["model"], f"{row['psnr']:.3f}", f"{row['ssim']:.4f}") for row in rows)
        terminal.print_table(["Picture", "Model", "PSNR", "SSIM"], cells)
