"""Finding and hashing the two files of an ncnn model: its layers in a `.param`, and its weights in a `.bin`.

This module does not import torch.
"""

import hashlib
from pathlib import Path

from enlarger.core import storage
from enlarger.core.errors import UsageError


def parts(path: Path) -> list[Path]:
    """Return the files of the model that `path` belongs to, `.param` first. Models in other formats have one file."""
    if path.suffix.lower() == ".param":
        return [path, _sibling(path, ".bin")]
    if path.suffix.lower() == ".bin" and _sibling(path, ".param").is_file():
        return [_sibling(path, ".param"), path]
    return [path]


def checksum(path: Path) -> str:
    """Return a single file's SHA-256, or for an ncnn pair the SHA-256 of its two digests."""
    files = parts(path)
    if path.is_file() and not files[-1].is_file():
        raise missing_half_error(path, files[-1])
    digests = [storage.sha256(file) for file in files]
    return hashlib.sha256("".join(digests).encode()).hexdigest() if len(files) > 1 else digests[0]


def missing_half_error(path: Path, missing: Path) -> UsageError:
    return UsageError("{path} is half of an ncnn model. Put {other} beside it.", path=path, other=missing.name)


def _sibling(path: Path, suffix: str) -> Path:
    """Return `path` with another suffix, in upper case if only that file exists."""
    in_capitals = path.with_suffix(suffix.upper())
    return in_capitals if in_capitals.is_file() and not path.with_suffix(suffix).is_file() else path.with_suffix(suffix)
