"""Taking a folder for a run, without replacing what is not ours, and leaving it tidy."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from enlarger.core.errors import Cancelled, UsageError
from enlarger.trainer import pictures
from enlarger.trainer.batches import release_files
from enlarger.trainer.ranks import Ranks
from enlarger.trainer.recipe import Recipe
from enlarger.trainer.run_folder import RunFolder


def check(run: RunFolder, resume: bool) -> None:
    if not run.marker.exists() and run.path.exists() and any(not run.is_lock(path) for path in run.path.iterdir()):
        raise UsageError("{folder} holds other files. Choose a new or empty folder for the run.", folder=run.path)
    if run.checkpoint.exists() and not resume:
        raise UsageError(
            "{folder} already holds a run. Add --resume to continue it, or choose another folder.", folder=run.path
        )
    if run.model.exists() and not run.checkpoint.exists():
        raise UsageError(
            "{folder} holds a trained model, and no checkpoint to resume from. "
            "Choose another folder, with --start {model} to train that model further.",
            folder=run.path,
            model=run.model,
        )


@contextmanager
def locked(run: RunFolder, ranks: Ranks) -> Iterator[None]:
    """By the first rank of each machine."""
    ranks.wait_for_all()
    if ranks.local_rank:
        yield
        return
    path = run.lock(ranks.rank)
    is_new, had_lock = not run.path.exists(), path.exists()
    run.path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path, blocking=False).acquire()
    except Timeout:
        raise UsageError("Another run is at work in {folder}.", folder=run.path) from None
    try:
        with lock:
            run.stop_request.unlink(missing_ok=True)
            yield
    except UsageError:  # a refusal leaves no trace
        with suppress(OSError):
            if not had_lock:
                path.unlink(missing_ok=True)
            if is_new:
                run.path.rmdir()
        raise


@contextmanager
def decoded_into(run: RunFolder, recipe: Recipe, data: Path) -> Iterator[None]:
    """Until the block ends. The marker comes first, so that a run killed meanwhile still owns its folder."""
    is_new = not run.marker.exists()
    recipe_text = json.dumps(asdict(recipe), indent=2)
    if is_new:
        run.marker.write_text(recipe_text, encoding="utf-8")
    try:
        try:
            pictures.decode(data, run.decoded, recipe, lambda: _check_for_stop(run))
        except UsageError:
            if is_new:
                run.marker.unlink()
            raise
        if not run.checkpoint.exists():  # an earlier try may have had another recipe
            run.marker.write_text(recipe_text, encoding="utf-8")
        yield
    finally:
        release_files()
        shutil.rmtree(run.decoded, ignore_errors=True)
        run.stop_request.unlink(missing_ok=True)


def _check_for_stop(run: RunFolder) -> None:
    if run.stop_request.exists():
        raise Cancelled
