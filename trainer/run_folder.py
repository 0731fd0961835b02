"""Names, reads and writes the files of a training run. The window uses this module, so it must not need torch."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from enlarger.core import storage


@dataclass(frozen=True)
class Report:
    step: int
    seconds: float
    fraction: float
    loss: float
    psnr: float


@dataclass(frozen=True)
class Baseline:
    """The validation PSNR that a run has to beat: that of its starting network, and of bicubic resampling."""

    start: float
    bicubic: float
    version: int = 1


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def checkpoint(self) -> Path:
        return self.path / "checkpoint.pt"

    @property
    def model(self) -> Path:
        return self.path / "model.safetensors"

    @property
    def log(self) -> Path:
        return self.path / "log.jsonl"

    @property
    def curves(self) -> Path:
        return self.path / "curves.svg"

    @property
    def baseline_file(self) -> Path:
        return self.path / "baseline.json"

    @property
    def samples(self) -> Path:
        return self.path / "samples"

    @property
    def decoded(self) -> Path:
        return self.path / "decoded"

    @property
    def stop_request(self) -> Path:
        """The file that asks the run to stop. Windows has no signal that stops a child process gracefully."""
        return self.path / "stop"

    @property
    def marker(self) -> Path:
        """The run's recipe as JSON. It marks the folder as a run's, whose files the trainer may replace."""
        return self.path / "enlarger-run.json"

    def lock(self, rank: int) -> Path:
        return self.path / f".lock{rank}"

    def is_lock(self, path: Path) -> bool:
        return path.match(".lock[0-9]*")

    def sample(self, step: int) -> Path:
        """The sample picture of a step. Step 0 shows the starting network."""
        return self.samples / f"{step:07}.png"

    def reports(self) -> list[Report]:
        lines = storage.retry_while_in_use(self.log.read_bytes).splitlines() if self.log.exists() else []
        return [Report(**json.loads(line)) for line in lines]

    def baseline(self) -> Baseline | None:
        """The run's baseline, or None if it has none, like every run that 0.1.0 began."""
        if not self.baseline_file.exists():
            return None
        return Baseline(**json.loads(self.baseline_file.read_text(encoding="utf-8")))

    def write_baseline(self, baseline: Baseline) -> None:
        with storage.replacing(self.baseline_file) as partial:
            partial.write_text(json.dumps(asdict(baseline)), encoding="utf-8")

    def write_reports(self, reports: list[Report]) -> None:
        with storage.replacing(self.log) as partial:
            partial.write_text("".join(json.dumps(asdict(report)) + "\n" for report in reports), encoding="utf-8")
