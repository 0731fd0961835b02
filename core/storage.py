"""Helpers for storing files safely: checksums, atomic moves, valid unused names, and format version checks."""

import errno
import hashlib
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message

T = TypeVar("T")

_LONGEST_NAME = 255
_RETRY_DELAYS = (0.01, 0.03, 0.1, 0.3, 0.6, 1) if os.name == "nt" else ()


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def sha256_if_readable(path: Path) -> str:
    """The file's SHA-256, or an empty string if `path` is not a readable regular file."""
    return sha256(path) if os.access(path, os.R_OK) and path.is_file() else ""


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def retry_while_in_use(use_file: Callable[[], T]) -> T:
    """Call `use_file`, and on Windows retry for about two seconds while it raises `PermissionError`.

    Windows cannot rename a file that is being read, for example by a virus scanner, or read one that is being renamed.
    """
    for seconds in _RETRY_DELAYS:
        try:
            return use_file()
        except PermissionError:
            time.sleep(seconds)
    return use_file()


def move(path: Path, to: Path) -> None:
    """Move a file atomically, replacing any file at `to`."""
    retry_while_in_use(lambda: path.replace(to))


def move_to_new(path: Path, to: Path) -> None:
    """Move a file atomically to a new name. Raises `FileExistsError` if another program has taken that name."""
    if os.name == "nt":  # on Windows, a rename never replaces a file
        retry_while_in_use(lambda: path.rename(to))
        return
    try:
        to.hardlink_to(path)
    except OSError:  # FAT and some network drives have no hard links
        if os.path.lexists(to):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(to)) from None
        path.rename(to)
    else:
        path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write. It becomes `path` if the block succeeds, and is removed otherwise."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        yield partial
        flush_to_disk(partial)
        move(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """`path`, or the first numbered variant of it that does not exist."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(candidate for candidate in chain([path], numbered) if not os.path.lexists(candidate))


def fitted_name(stem: str, ending: str) -> str:
    """Join `stem` and `ending` into a name of at most 255 bytes.

    If the stem must be cut, a digest of the whole stem is added, so that different long names stay different.
    """
    if len(os.fsencode(stem + ending)) > _LONGEST_NAME:
        ending = f"~{hashlib.sha256(os.fsencode(stem)).hexdigest()[:8]}{ending}"
    while stem and len(os.fsencode(stem + ending)) > _LONGEST_NAME:
        stem = stem[:-1]
    return stem + ending


def require_version(found: object, supported: int, path: Path | None = None) -> None:
    """Raise an error unless the format version `found` is a whole number no greater than `supported`."""
    if type(found) is not int:
        noun = Message("a whole number")
        problem = Message("'{key}' must be {noun}, not {value!r}", key="version", noun=noun, value=found)
        raise EnlargerError("{path}: {cause}", path=path, cause=problem) if path else EnlargerError(problem)
    if found > supported:
        raise EnlargerError(
            "{file} has format version {found!r}, and this Enlarger reads up to {supported}.",
            file=path or Message("it"),
            found=found,
            supported=supported,
        )
