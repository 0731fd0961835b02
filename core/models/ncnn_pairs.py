"""ncnn keeps a model in two files: its layers in a `.param`, and its weights in a `.bin`. Nothing here needs torch."""

import hashlib
from pathlib import Path

from enlarger.core import storage
from enlarger.core.errors import UsageError


def parts(path: Path) -> list[Path]:
    """The files of the model that `path` belongs to, with a `.param` first. Other models have only the one."""
    if path.suffix.lower() == ".param":
        return [path, _beside(path, ".bin")]
    if path.suffix.lower() == ".bin" and _beside(path, ".param").is_file():
        return [_beside(path, ".param"), path]
    return [path]


def checksum(path: Path) -> str:
    """A file's SHA-256, or that of a pair's two."""
    files = parts(path)
    if path.is_file() and not files[-1].is_file():
        raise without_its_half(path, files[-1])
    digests = [storage.sha256(file) for file in files]
    return hashlib.sha256("".join(digests).encode()).hexdigest() if len(files) > 1 else digests[0]


def without_its_half(path: Path, missing: Path) -> UsageError:
    return UsageError("{path} is half of an ncnn model. Put {other} beside it.", path=path, other=missing.name)


def _beside(path: Path, suffix: str) -> Path:
    in_capitals = path.with_suffix(suffix.upper())
    return in_capitals if in_capitals.is_file() and not path.with_suffix(suffix).is_file() else path.with_suffix(suffix)
