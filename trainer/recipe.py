"""Loads and validates recipes. A recipe is a TOML file that describes one training run."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from enlarger import resources
from enlarger.core import schema, storage
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models.cards import About
from enlarger.core.schema import between

VERSION = 1
BUNDLED = resources.FOLDER / "recipes"
_REMOVED_LOSS_KEY = "teacher_edges_only"
"""0.2.0 wrote this key into every checkpoint and `enlarger-run.json`."""
_LEAST_SIDE_FOR_RESNET = 33
"""The smallest side of an enlarged patch. A smaller one leaves ResNet too few features for the statistics."""

Count = Annotated[int, between(0, 100_000)]
Share = Annotated[float, between(0, 1)]


@dataclass(frozen=True)
class Data:
    degradation: Literal["bicubic", "fine-jpeg", "everyday", "real-life", "rough-life", "real-esrgan"] = "bicubic"
    patch: Annotated[int, between(8, 100_000)] = 64
    batch: Annotated[int, between(1, 100_000)] = 16
    echoes: Annotated[int, between(0, 15)] = 0
    drawn: Count = 0
    text: Count = 0
    line_art: Count = 0
    flats: Count = 0
    smooth: Count = 0
    stars: Count = 0
    textures: Count = 0
    fonts: tuple[str, ...] = ()
    cjk_fonts: tuple[str, ...] = ()
    faces: Share = 0.0
    smallest_face: Annotated[int, between(4, 10_000)] = 32
    defocus: Share = 0.0
    grain: Share = 0.0
    vary: bool = False
    recolour: bool = False
    validation: Annotated[int, between(1, 100_000)] = 8
    longest_side: Annotated[int, between(64, 100_000)] = 2048


@dataclass(frozen=True)
class Loss:
    l1: float = 1.0
    rms: float = 0.0
    perceptual: float = 0.0
    features: float = 0.0
    texture: float = 0.0
    texture_bias: Share = 0.0
    fine: float = 0.0
    tone: float = 0.0
    weave: float = 0.0
    teacher: str | None = None
    teacher_share: Share = 1.0
    teacher_undamaged: bool = False

    @property
    def uses_resnet(self) -> bool:
        return bool(self.features or self.texture)


@dataclass(frozen=True)
class Optimiser:
    rate: Share = 5e-4
    muon_rate: Share = 0.0
    betas: tuple[float, float] = (0.9, 0.999)
    weight_decay: Share = 0.0
    schedule: Literal["constant", "cosine", "trapezoid"] = "cosine"
    final_rate: Share = 0.0
    average: Share = 0.0
    tail_first: Share = 0.0
    norms_frozen_last: Share = 0.0


@dataclass(frozen=True)
class Recipe:
    """The settings of one training run. `docs/training.md` explains each key."""

    version: int = VERSION
    scale: Annotated[int, between(1, 8)] = 4
    steps: Annotated[int, between(1, 10**9)] | None = None
    minutes: Annotated[float, between(1e-3, 1e6)] | None = None
    start: str | None = None
    start_scale: int | None = None
    steer: bool = False
    add_blocks: Annotated[int, between(0, 60)] = 0
    initialise: Literal["random", "nearest", "vgg16"] = "random"
    seed: Annotated[int, between(0, 2**31)] = 0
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
        storage.require_version(self.version, VERSION)
        if self.steps is None and self.minutes is None:
            raise UsageError("it needs 'steps' or 'minutes'")
        schema.check_ranges(self)
        least_patch = math.ceil(_LEAST_SIDE_FOR_RESNET / self.scale)
        if self.loss.uses_resnet and self.data.patch < least_patch:
            raise UsageError("The texture losses need a 'data.patch' of at least {least}.", least=least_patch)


def bundled() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.toml"))


def load(name: str) -> Recipe:
    """Load a bundled recipe by its name, a TOML file, or the JSON copy that a run keeps in its folder."""
    path = BUNDLED / f"{name}.toml" if name in bundled() else Path(name)
    if not path.is_file():
        raise UsageError(
            "There is no recipe or file called '{name}'; {hint}", name=name, hint=schema.hint(name, bundled())
        )
    try:
        table = json.loads(path.read_bytes()) if path.suffix == ".json" else schema.read_toml(path)
    except ValueError as error:
        raise UsageError("{path} is not JSON: {cause}", path=path, cause=str(error)) from error
    try:
        if _loss_table(table).get(_REMOVED_LOSS_KEY):
            raise UsageError("Enlarger no longer supports '{key}'. Remove that key.", key=f"loss.{_REMOVED_LOSS_KEY}")
        return schema.parse(Recipe, without_removed_keys(table))
    except EnlargerError as error:
        raise UsageError("{path}: {cause}", path=path, cause=error.message) from error


def without_removed_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Migrate a stored recipe by dropping the key that 0.2.0 had and later releases lack."""
    loss = _loss_table(table)
    if _REMOVED_LOSS_KEY not in loss:
        return table
    return table | {"loss": {key: value for key, value in loss.items() if key != _REMOVED_LOSS_KEY}}


def _loss_table(table: object) -> dict[str, Any]:
    """The recipe's `[loss]` table. It is empty if missing or malformed, since the schema reports such mistakes."""
    loss = table.get("loss") if isinstance(table, dict) else None
    return loss if isinstance(loss, dict) else {}
