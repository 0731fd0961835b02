"""A recipe: one TOML file that describes one training run."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from enlarger import resources
from enlarger.core import schema, storage
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models.cards import About

VERSION = 1
BUNDLED = resources.FOLDER / "recipes"


@dataclass(frozen=True)
class Data:
    degradation: Literal["bicubic", "everyday", "real-life", "real-esrgan"] = "bicubic"
    patch: int = 64
    batch: int = 16
    drawn: int = 0
    text: int = 0
    line_art: int = 0
    flats: int = 0
    fonts: tuple[str, ...] = ()
    vary: bool = False
    recolour: bool = False
    validation: int = 8
    longest_side: int = 2048

    def __post_init__(self) -> None:
        for name in ("drawn", "text", "line_art", "flats"):
            schema.require_range(f"data.{name}", getattr(self, name), 0, 100_000)
        for name, least in (("patch", 8), ("batch", 1), ("validation", 1), ("longest_side", 64)):
            schema.require_range(f"data.{name}", getattr(self, name), least, 100_000)


@dataclass(frozen=True)
class Loss:
    l1: float = 1.0
    perceptual: float = 0.0
    features: float = 0.0
    texture: float = 0.0
    tone: float = 0.0
    weave: float = 0.0
    teacher: str | None = None
    teacher_share: float = 1.0
    teacher_edges_only: bool = False

    @property
    def uses_resnet(self) -> bool:
        return bool(self.features or self.texture)

    def __post_init__(self) -> None:
        schema.require_range("loss.teacher_share", self.teacher_share, 0, 1)


@dataclass(frozen=True)
class Optimiser:
    rate: float = 5e-4
    muon_rate: float = 0.0
    betas: tuple[float, float] = (0.9, 0.999)
    weight_decay: float = 0.0
    schedule: Literal["constant", "cosine", "trapezoid"] = "cosine"
    final_rate: float = 0.0
    average: float = 0.0
    tail_first: float = 0.0

    def __post_init__(self) -> None:
        for name in ("rate", "muon_rate", "weight_decay", "final_rate", "average", "tail_first"):
            schema.require_range(f"optimiser.{name}", getattr(self, name), 0, 1)


@dataclass(frozen=True)
class Recipe:
    """`docs/training.md` explains each key."""

    version: int = VERSION
    scale: int = 4
    steps: int | None = None
    minutes: float | None = None
    start: str | None = None
    start_scale: int | None = None
    steer: bool = False
    add_blocks: int = 0
    initialise: Literal["random", "nearest", "vgg16"] = "random"
    seed: int = 0
    checkpoint_seconds: float = 60.0
    compile: bool = False
    bfloat16: bool = False
    half_storage: bool = False
    network: dict[str, Any] = field(default_factory=dict)
    data: Data = field(default_factory=Data)
    loss: Loss = field(default_factory=Loss)
    optimiser: Optimiser = field(default_factory=Optimiser)
    card: About = field(default_factory=About)

    def __post_init__(self) -> None:
        storage.require_version(self.version, VERSION, "it")
        if self.steps is None and self.minutes is None:
            raise UsageError("it needs 'steps' or 'minutes'")
        for name, least, most in (("scale", 1, 8), ("steps", 1, 1e9), ("minutes", 1e-3, 1e6), ("seed", 0, 2**31)):
            schema.require_range(name, getattr(self, name), least, most)
        schema.require_range("add_blocks", self.add_blocks, 0, 60)


def bundled() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.toml"))


def load(name: str) -> Recipe:
    """A bundled recipe by its name, a TOML file, or the copy in JSON that a run keeps."""
    path = BUNDLED / f"{name}.toml" if name in bundled() else Path(name)
    if not path.is_file():
        raise UsageError(f"There is no recipe or file called '{name}'{schema.hint(name, bundled())}")
    try:
        table = json.loads(path.read_bytes()) if path.suffix == ".json" else schema.read_toml(path)
    except ValueError as error:
        raise UsageError(f"{path} is not JSON: {error}") from error
    try:
        return schema.parse(Recipe, table)
    except EnlargerError as error:
        raise UsageError(f"{path}: {error}") from error
