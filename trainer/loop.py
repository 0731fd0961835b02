"""The training loop, which turns a recipe and a folder of pictures into a model."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean

import cv2

from enlarger.core.errors import Cancelled, EnlargerError, UsageError
from enlarger.core.messages import Message
from enlarger.trainer import checkpoints, loading, outputs, pictures, run_lock, starting
from enlarger.trainer.batches import TrainingBatch, TrainingBatches, mirrored
from enlarger.trainer.learner import Learner
from enlarger.trainer.ranks import Ranks
from enlarger.trainer.recipe import Recipe
from enlarger.trainer.run_folder import Report, RunFolder

_MIN_REPORTS = 20

StepCallback = Callable[[float, int, float], None]
"""A callback that takes the fraction done, the step and its loss."""


def train(
    recipe: Recipe,
    data: Path,
    run: RunFolder,
    ranks: Ranks,
    *,
    resume: bool = False,
    watcher: StepCallback | None = None,
) -> Report:
    """Train, and return the last report. If the run's stop file appears, save a checkpoint and raise `Cancelled`."""
    cv2.setNumThreads(0)  # OpenCV's thread pool does not survive the fork that starts a data loader
    run_lock.check(run, resume)
    learner = Learner(recipe, ranks, run.model if run.model.exists() else None)
    credit = starting.credit(recipe)  # read now, since the user may move the credited models during the run
    with run_lock.locked(run, ranks):
        digest = pictures.digest(data, leave_out=run.path)
        reports = []
        if run.checkpoint.exists():
            checkpoint = checkpoints.load(run.checkpoint, recipe)
            if checkpoint.data not in (None, digest):
                raise UsageError(
                    "The run in {folder} was trained on other pictures than {data} now holds. "
                    "To go on with these, start a new run with --start {model}.",
                    folder=run.path,
                    data=data,
                    model=run.model,
                )
            learner.restore(checkpoint.learner)
            reports = checkpoint.reports
        with run_lock.decoded_into(run, recipe, data) if ranks.local_rank == 0 else nullcontext():
            ranks.barrier()
            _Loop(recipe, run, ranks, learner, reports, digest, credit).run(watcher)
    return reports[-1]


class _Loop:
    """Runs the steps from a start or a resumption until the run ends or is stopped."""

    def __init__(
        self,
        recipe: Recipe,
        run: RunFolder,
        ranks: Ranks,
        learner: Learner,
        reports: list[Report],
        digest: str,
        credit: str,
    ) -> None:
        self._recipe, self._run, self._ranks, self._learner = recipe, run, ranks, learner
        self._reports, self._digest, self._credit = reports, digest, credit
        training, held_out = pictures.split(run.decoded, recipe.data.validation)
        self._batches = TrainingBatches(run.decoded, training, recipe, ranks.rank, steered=learner.averaged.steerable)
        self._validation = TrainingBatches(run.decoded, held_out, recipe).centres()
        self._last = reports[-1] if reports else Report(step=0, seconds=0, fraction=0, loss=0, psnr=0)

    def run(self, watcher: StepCallback | None) -> None:
        step, seconds = self._last.step, self._last.seconds
        fraction = self._fraction(step, seconds)
        started = None
        losses = []
        if fraction >= 1:  # export again: the run may have been killed between its last checkpoint and its export
            self._report(step, seconds, self._last.loss)
            return
        if not self._reports and self._ranks.rank == 0:
            outputs.publish_baseline(self._run, self._learner.averaged, self._validation, self._ranks.device)
        for batch in self._batches_from(step):
            losses.append(self._learner.learn(batch, step, fraction))
            step += 1
            if started is None:  # start the clock after the first step, which may compile for minutes
                started = time.monotonic() - seconds
            seconds, stopping, diverged = self._ranks.max_across_ranks(
                time.monotonic() - started, self._run.stop_request.exists(), not math.isfinite(losses[-1])
            )
            fraction = self._fraction(step, seconds)
            due = stopping or fraction >= 1 or self._report_is_due(seconds, fraction)
            if diverged or (due and not self._learner.is_finite()):
                kept = Message("Nothing was saved")
                if self._reports:
                    kept = Message("The checkpoint of step {step} is kept", step=self._last.step)
                raise EnlargerError(
                    "Training gave NaN at step {step}. {kept}. A lower rate may help.", step=step, kept=kept
                )
            if due:
                self._report(step, seconds, fmean(losses))
            if watcher:
                watcher(fraction, step, losses[-1])
            if fraction >= 1:
                return
            if stopping:
                raise Cancelled
            if due:
                losses.clear()

    def _report_is_due(self, seconds: float, fraction: float) -> bool:
        is_time = seconds - self._last.seconds >= self._recipe.checkpoint_seconds
        is_new_part = int(fraction * _MIN_REPORTS) > int(self._last.fraction * _MIN_REPORTS)
        return is_time or is_new_part

    def _fraction(self, step: int, seconds: float) -> float:
        steps, minutes = self._recipe.steps or math.inf, self._recipe.minutes or math.inf
        return min(1, max(step / steps, seconds / 60 / minutes))

    def _batches_from(self, first_step: int) -> Iterator[TrainingBatch]:
        new = loading.loaded(self._batches.__getitem__, range(first_step, 2**31), self._ranks.device)
        return (TrainingBatch(*batch) for batch in loading.echoed(new, self._recipe.data.echoes, mirrored))

    def _report(self, step: int, seconds: float, loss: float) -> None:
        psnr, sample = outputs.validate(self._learner.averaged, self._validation, self._ranks.device)
        self._last = Report(step, seconds, self._fraction(step, seconds), loss, psnr)
        self._reports[:] = [report for report in self._reports if report.step < step] + [self._last]
        if self._ranks.rank == 0:
            checkpoint = checkpoints.Checkpoint(self._recipe, self._reports, self._learner.state(), self._digest)
            checkpoints.save(self._run.checkpoint, checkpoint)
            outputs.publish(self._run, self._recipe, self._credit, self._learner.averaged, self._reports, sample)
