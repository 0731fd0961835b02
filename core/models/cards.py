"""Model cards: what a family of weights does, where it comes from, and how it scores. No torch is imported here."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from enlarger.core.errors import UsageError
from enlarger.core.models import ncnn_pairs


class Role(StrEnum):
    """What a model does to a picture, which decides how it is guarded and when another stands in for it."""

    RESTORER = "restorer"
    """It undoes as much damage as it is told to."""
    FACES = "faces"
    """It is a restorer that was trained on faces, and runs on the faces that are found."""
    FUSED = "fused"
    """It is the automatic treatment, with the fine detail of another model's network fused into it."""
    CLEAN = "clean"
    """It was trained on clean pictures alone, so it enlarges blur, noise and JPEG blocks with everything else."""
    REPAIR = "repair"
    """It may undo any damage by itself. Unknown weights are assumed to do so."""
    ILLUSTRATION = "illustration"
    """It repairs drawings."""
    PIXEL_ART = "pixel-art"
    INTERPOLATION = "interpolation"


@dataclass(frozen=True)
class Weights:
    """One checkpoint of a family."""

    scale: int
    file: str = ""
    """The file's published name, or a full path. Plain interpolation has no file."""
    bytes: int = 0
    sha256: str = ""
    git_blob: str = ""
    """Git's id for the content, for a file whose SHA-256 we do not know."""
    url: str = ""
    scores: dict[str, list[float]] = field(default_factory=dict, compare=False)
    """PSNR and SSIM, by benchmark."""
    scored_by: str = "us"
    copies: dict[str, int] = field(default_factory=dict, compare=False)
    """The size in bytes, by checksum, of each file or ncnn pair that holds the same weights in another format."""

    @property
    def checksum(self) -> str:
        return self.sha256 or self.git_blob

    def matches(self, path: Path) -> bool:
        """Whether the file has this checksum, or a copy's."""
        if self.sha256:
            return ncnn_pairs.checksum(path) in (self.sha256, *self.copies)
        content = path.read_bytes()
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == self.git_blob


@dataclass(frozen=True)
class About:
    """The description that a trainer gives a model."""

    name: str = ""
    purpose: str = ""
    licence: str = "Not stated"
    credit: str = ""
    data: str = ""


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    architecture: str
    weights: tuple[Weights, ...]
    purpose: str = ""
    licence: str = "Not stated"
    credit: str = ""
    data: str = ""
    role: Role = Role.REPAIR
    controls: tuple[str, ...] = ()
    """The amounts that change its result, out of deblur, denoise, deblock and detail."""
    low_denoise_model: str = ""
    """The id of a sibling that keeps noise. Denoise interpolates from its weights, at 0, to these."""
    fused_model: str = ""
    """The id of the model whose detail is fused in. The catalogue gives this card that model's weights."""
    recommended: bool = False
    """The installers include a recommended model, and one command or button downloads them all."""
    job: str = ""
    """What the model is for, in two or three words. The window shows this before the name."""

    def __post_init__(self) -> None:
        if not self.weights:
            raise UsageError("the key '{key}' is missing", key="weights")

    @property
    def is_network(self) -> bool:
        return self.role not in (Role.PIXEL_ART, Role.INTERPOLATION)

    @property
    def is_restorer(self) -> bool:
        return self.role in (Role.RESTORER, Role.FACES)

    @property
    def scales(self) -> list[int]:
        return sorted(weights.scale for weights in self.weights)

    def at(self, scale: int) -> Weights:
        return next(weights for weights in self.weights if weights.scale == scale)
