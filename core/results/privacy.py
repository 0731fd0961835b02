"""Keeps results, and the folders made for them, as private as their sources."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_GROUP, _OTHERS = stat.S_IRWXG, stat.S_IRWXO


def make_mirror(folder: Path, originals: list[Path]) -> None:
    """Create `folder` and its missing parents, with the permissions of the source folders that they mirror.

    `folder` mirrors the first of `originals`, its parent mirrors the second, and so on.
    """
    if not originals:
        folder.mkdir(parents=True, exist_ok=True)
    elif not folder.is_dir():
        make_mirror(folder.parent, originals[1:])
        folder.mkdir(stat.S_IMODE(originals[0].stat().st_mode) | stat.S_IRWXU, exist_ok=True)


def create_like(path: Path, source: Path, folders: list[Path]) -> None:
    """Create an empty file that is readable only by users who can enter all `folders` and read `source`."""
    path.touch(stat.S_IMODE(source.stat().st_mode) & 0o666 | 0o600)
    made = path.stat()
    allowed = _permission_mask(source.stat(), made, stat.S_IRGRP, stat.S_IROTH)
    for folder in folders:
        allowed &= _permission_mask(folder.stat(), made, stat.S_IXGRP, stat.S_IXOTH)
    with suppress(OSError):  # some file systems have no permissions
        path.chmod(made.st_mode & allowed)


def _permission_mask(original: os.stat_result, made: os.stat_result, for_group: int, for_others: int) -> int:
    """The permission bits that the new file may keep, given who has access to `original`."""
    if original.st_mode & for_others:
        return stat.S_IRWXU | _GROUP | _OTHERS
    if original.st_mode & for_group and original.st_gid == made.st_gid:
        return stat.S_IRWXU | _GROUP
    return stat.S_IRWXU
