"""Finding the pictures in a folder."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from enlarger.core.images.formats import is_picture_name


def _raise(error: OSError) -> None:
    raise error


def pictures_in(
    folder: Path, *, leave_out: Path | None = None, on_error: Callable[[OSError], None] = _raise
) -> Iterator[Path]:
    """In name order. Links are followed, but no folder is entered twice, and hidden folders not at all."""
    seen = {leave_out.resolve()} if leave_out else set()
    root = folder.resolve()
    seen |= {root, *root.parents}
    for parent, folders, files in os.walk(folder, followlinks=True, onerror=on_error):
        entered = []
        # Real folders first, so that a picture is found under its own name and not by way of a link.
        for child in sorted((Path(parent, name) for name in folders), key=lambda path: (path.is_symlink(), path)):
            if not child.name.startswith(".") and (real := child.resolve()) not in seen:
                seen.add(real)
                entered.append(child.name)
        folders[:] = entered
        yield from filter(is_picture_name, (Path(parent, name) for name in sorted(files)))
