"""Checks and locks a run's folder, so that no other files are replaced, and cleans it up afterwards."""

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
    """Lock the run's folder during the block. Only the first rank on each machine takes a lock."""
    ranks.barrier()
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
    except UsageError:  # a refused run removes the lock file and the folder that it created
        with suppress(OSError):
            if not had_lock:
                path.unlink(missing_ok=True)
            if is_new:
                run.path.rmdir()
        raise


@contextmanager
def decoded_into(run: RunFolder, recipe: Recipe, data: Path) -> Iterator[None]:
    """Decode the pictures into the run's folder, and delete the decoded files when the block ends.

    The marker is written first, so that a run that is killed while decoding can use its folder again.
    """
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
        if not run.checkpoint.exists():  # an earlier attempt may have written another recipe
            run.marker.write_text(recipe_text, encoding="utf-8")
        yield
    finally:
        release_files()
        shutil.rmtree(run.decoded, ignore_errors=True)
        run.stop_request.unlink(missing_ok=True)


def _check_for_stop(run: RunFolder) -> None:
    if run.stop_request.exists():
        raise Cancelled
