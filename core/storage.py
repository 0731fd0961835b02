"""Hashing files and replacing our own files atomically."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write. It becomes `path` if the block succeeds, and is removed otherwise."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        yield partial
        flush_to_disk(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """`path`, or the first numbered variant of it that does not exist."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(candidate for candidate in chain([path], numbered) if not os.path.lexists(candidate))


def require_version(found: object, supported: int, path: Path | None = None) -> None:
    if not isinstance(found, int) or found > supported:
        raise EnlargerError(
            "{file} has format version {found!r}, and this Enlarger reads up to {supported}.",
            file=path or Message("it"),
            found=found,
            supported=supported,
        )
