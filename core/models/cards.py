"""Model cards: what a family of weights is, where it comes from, and how well it does. Nothing here needs torch."""

from dataclasses import dataclass, field

from enlarger.core.errors import UsageError


@dataclass(frozen=True)
class Weights:
    """One checkpoint of a family."""

    scale: int
    file: str = ""
    """Its published name, or a full path. Plain interpolation has none."""
    bytes: int = 0
    sha256: str = ""
    git_blob: str = ""
    """Git's id for the content, for a file whose SHA-256 we do not know."""
    url: str = ""
    scores: dict[str, list[float]] = field(default_factory=dict, compare=False)
    """PSNR and SSIM, by benchmark."""
    scored_by: str = "us"

    @property
    def checksum(self) -> str:
        return self.sha256 or self.git_blob


@dataclass(frozen=True)
class About:
    """What whoever trains a model says of it."""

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
    gentler: str = ""
    """The id of a sibling that keeps noise. Denoise interpolates from its weights, at 0, to these."""
    recommended: bool = False
    """The installers hold it, and one command or button fetches it."""
    job: str = ""
    """What it is for, in two or three words. The window puts that before its name."""

    def __post_init__(self) -> None:
        if not self.weights:
            raise UsageError("the key '{key}' is missing", key="weights")

    @property
    def steered(self) -> bool:
        return self.architecture == "steered-eimn"

    @property
    def draws_squares(self) -> bool:
        return self.architecture == "squares"

    @property
    def has_weights(self) -> bool:
        return bool(self.weights[0].file)

    @property
    def scales(self) -> list[int]:
        return sorted(weights.scale for weights in self.weights)

    def at(self, scale: int) -> Weights:
        return next(weights for weights in self.weights if weights.scale == scale)
