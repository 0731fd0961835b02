"""How a result is made: what messages, JSON lines and sidecars report."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ResultSummary:
    """Known before the result is computed, and stored in its record."""

    suffix: str
    """The file name's extension."""
    model: str | None
    """None if the picture is only resampled."""
    applied: dict[str, float]
    checkpoints: list[str]
    settings: dict[str, Any]
    """For the sidecar."""

    def has_same_treatment(self, other: "ResultSummary") -> bool:
        """Whether both use the same weights and amounts. An upgrade can change these under the same settings."""
        return (self.checkpoints, self.applied) == (other.checkpoints, other.applied)
