"""Runs training in a child process, and follows its progress by polling the run's folder."""

import logging
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from enlarger.app import failure_line
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.text import tr_messages
from enlarger.core import folders, storage
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.trainer.run_folder import Report, RunFolder

_CHILD_MODULE = "enlarger.app.cli.train_child"
_STOPPED_STATUS = 130
_MILLISECONDS_TO_SAVE = 1200


def _python() -> str:
    """Return the Python executable. The frozen app has none, and uses its console program instead."""
    return str(Path(sys.executable).with_stem("enlarger")) if getattr(sys, "frozen", False) else sys.executable


class Training(QObject):
    started = Signal()
    changed = Signal()
    completed = Signal(object)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._process = QProcess(self)
        self._process.finished.connect(self._ended)
        self._process.stateChanged.connect(lambda _: self.changed.emit())
        self._poll = QTimer(self, interval=500)
        self._poll.timeout.connect(self._tick)
        self.stopping = False
        self.problem = ""

    @property
    def run(self) -> RunFolder | None:
        """The folder of the current run, or else of the last one."""
        return RunFolder(Path(self._preferences.training_run)) if self._preferences.training_run else None

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def name(self) -> str:
        return self.argument("name") or (self.run.path.name if self.run else "")

    def argument(self, name: str) -> str:
        """Return the value of a command-line option that the run was started with, or an empty string."""
        for argument in self._preferences.training_arguments:
            flag, _, value = argument.partition("=")
            if flag == f"--{name}":
                return value
        return ""

    def reports(self) -> list[Report]:
        return self.run.reports() if self.run else []

    def start(self, name: str, data: Path, model: str, scale: int, minutes: float, *, compressed: bool) -> None:
        recipe = "fine-tune-compressed" if compressed else "fine-tune"
        if library.find(model).is_restorer:
            recipe = "fine-tune-steered"
        self._preferences.training_run = str(storage.unused(folders.data() / "training" / (data.name or "pictures")))
        self._preferences.training_arguments = (
            recipe,
            f"--name={name}",
            f"--data={data}",
            f"--start={model}",
            f"--scale={scale}",
            f"--minutes={minutes}",
        )
        self.resume()

    def resume(self) -> None:
        command = "-P", "-m", _CHILD_MODULE, "train"
        run = f"--output={self._preferences.training_run}"
        self.stopping, self.problem = False, ""
        self._process.start(_python(), [*command, *self._preferences.training_arguments, run, "--resume"])
        self._poll.start()
        self.started.emit()

    def stop(self) -> None:
        self.stopping = True
        self._tick()

    def close(self) -> None:
        """Stop the run, giving it a moment to save. If it is too slow, it is killed and keeps its last checkpoint."""
        self.blockSignals(True)
        if self.running:
            self.stop()
            if not self._process.waitForFinished(_MILLISECONDS_TO_SAVE):
                self._process.kill()
                self._process.waitForFinished()

    def _tick(self) -> None:
        # Repeat the stop request on every tick, because a run deletes old requests when it starts.
        if self.stopping and self.run and self.run.marker.exists():
            self.run.stop_request.touch()
        self.changed.emit()

    def _ended(self, status: int) -> None:
        self._poll.stop()
        stderr = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip()
        if status == 0 and self.run:
            self.completed.emit(self.run.model)
        elif status != _STOPPED_STATUS:
            logging.getLogger(__name__).info("Training failed: %s", stderr)
            unexplained = Message("A helper process ended unexpectedly (status {status}).", status=status)
            self.problem = tr_messages(failure_line.find(stderr) or unexplained)
        self.changed.emit()
