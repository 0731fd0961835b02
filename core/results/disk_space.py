"""Checks for free disk space, and names the disk that is full when a write fails."""

import errno
import math
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from enlarger.core import folders
from enlarger.core.errors import EnlargerError
from enlarger.core.images import vips

_FULL_BELOW_BYTES = 2**20


def require_for_scratch(needed: int) -> None:
    if needed > _free(folders.scratch()):
        raise EnlargerError(
            "It needs {megabytes:,} MB free in {folder}, for scratch files. Make room there.",
            megabytes=math.ceil(needed / 1e6),
            folder=folders.scratch(),
        ) from _disk_full()


@contextmanager
def reporting_full_disk(output: Path) -> Iterator[None]:
    """Turn a write failure inside the block into an error that names the full disk, if one is full.

    The system's error does not say which disk was full, and libvips seldom reports a full disk at all.
    """
    try:
        yield
    except (OSError, EnlargerError) as error:
        if not _may_be_a_full_disk(error):
            raise
        if _free(output) < _FULL_BELOW_BYTES:
            raise EnlargerError("There is no room left in {folder}. Make room there.", folder=output) from _disk_full()
        for folder in (folders.scratch(), Path(tempfile.gettempdir())):
            if _free(folder) < _FULL_BELOW_BYTES:
                raise EnlargerError(
                    "There is no room left in {folder}, for scratch files. Make room there.", folder=folder
                ) from _disk_full()
        raise


def _disk_full() -> OSError:
    """An error to chain as a failure's cause. `Job.failed` then marks that failure as worth retrying."""
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _may_be_a_full_disk(error: Exception) -> bool:
    # An error from a child process keeps only its text, not its errno.
    return isinstance(error.__cause__, vips.Error) or os.strerror(errno.ENOSPC) in str(error)


def _free(folder: Path) -> int:
    nearest_existing = next(filter(os.path.isdir, (folder, *folder.parents)))
    return shutil.disk_usage(nearest_existing).free
