"""The summary of how a result is made, which messages, JSON lines and sidecars report."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ResultSummary:
    """The summary is known before the result is computed, and is stored in the result's record."""

    suffix: str
    """The file name's extension."""
    model: str | None
    """None if the picture is only resampled."""
    applied: dict[str, float]
    """The amounts that are applied, by name."""
    checkpoints: list[str]
    """The checksums of the weights that run."""
    settings: dict[str, Any]
    """The settings that the sidecar lists."""

    def has_same_treatment(self, other: "ResultSummary") -> bool:
        """Whether both use the same weights and amounts. An upgrade can change these under the same settings."""
        return (self.checkpoints, self.applied) == (other.checkpoints, other.applied)
