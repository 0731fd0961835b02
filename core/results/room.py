"""Whether the disks have room, and which one has none."""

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

_NEARLY_FULL = 2**20


def require_for_scratch(needed: int) -> None:
    if needed > _free(folders.scratch()):
        raise EnlargerError(
            "It needs {megabytes:,} MB free in {folder}, for scratch files. Make room there.",
            megabytes=math.ceil(needed / 1e6),
            folder=folders.scratch(),
        ) from _disk_full()


@contextmanager
def naming_a_full_disk(output: Path) -> Iterator[None]:
    """A failed write does not say which disk was full, and libvips seldom says even that one was."""
    try:
        yield
    except (OSError, EnlargerError) as error:
        if not _may_be_for_lack_of_room(error):
            raise
        if _free(output) < _NEARLY_FULL:
            raise EnlargerError("There is no room left in {folder}. Make room there.", folder=output) from _disk_full()
        for folder in (folders.scratch(), Path(tempfile.gettempdir())):
            if _free(folder) < _NEARLY_FULL:
                raise EnlargerError(
                    "There is no room left in {folder}, for scratch files. Make room there.", folder=folder
                ) from _disk_full()
        raise


def _disk_full() -> OSError:
    """As a failure's cause, it makes that worth a retry."""
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _may_be_for_lack_of_room(error: Exception) -> bool:
    # From a child process, only the words are left.
    return isinstance(error.__cause__, vips.Error) or os.strerror(errno.ENOSPC) in str(error)


def _free(folder: Path) -> int:
    nearest_existing = next(filter(os.path.isdir, (folder, *folder.parents)))
    return shutil.disk_usage(nearest_existing).free
