"""Lists the files in a folder tree, and tells which of them are pictures."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from enlarger.core.errors import EnlargerError
from enlarger.core.images import formats
from enlarger.core.messages import Message

_SYSTEM_FILE = re.compile(
    r"\._.*|\.ds_store|\.localized|icon\r|(eh)?thumbs\.db|desktop\.ini|\.directory|\.nomedia|\.enlarger-\w+\.part"
)
_SYSTEM_FOLDER = re.compile(
    r"\.(git|svn|hg|trash.*|spotlight-v100|fseventsd|temporaryitems|thumbnails|appledouble)"
    r"|__macosx|@eadir|\$recycle\.bin|system volume information|lost\+found"
)
_SIDECAR = re.compile(r".*\.(xmp|aae|pp3|dop|thm|enlarger\.json)")


class Entry(NamedTuple):
    path: Path
    not_entered: Message | None = None
    """The reason why this folder was not searched. None for a file."""


def real(path: Path) -> Path:
    """Resolve symbolic links. Unlike `Path.resolve`, this does not raise on a loop; opening the path reports it."""
    return Path(os.path.realpath(path))


def entries_in(folder: Path) -> Iterator[Entry]:
    """Yield everything under `folder` in name order, except system files and sidecars.

    A folder that cannot be listed is yielded like a file, so that opening it reports the error.
    """
    seen = {real(folder), *real(folder).parents}
    unlisted: list[OSError] = []
    for parent, folders, files in os.walk(folder, followlinks=True, onerror=unlisted.append):
        for name in sorted(files):
            if not (_SYSTEM_FILE.fullmatch(name.lower()) or _SIDECAR.fullmatch(name.lower())):
                yield Entry(Path(parent, name))
        children = [Path(parent, name) for name in folders if not _SYSTEM_FOLDER.fullmatch(name.lower())]
        folders.clear()
        # Visit real folders before links, so that a picture is found under its real path.
        for child in sorted(children, key=lambda path: (path.is_symlink(), path)):
            if child.name.startswith("."):
                yield Entry(child, Message("This folder is hidden. Name it by itself to have it done."))
            elif real(child) in seen:
                yield Entry(child, Message("This leads to a folder that was already met."))
            else:
                seen.add(real(child))
                folders.append(child.name)
    yield from (Entry(Path(error.filename)) for error in unlisted)


def why_no_picture(path: Path) -> Message | None:
    """Return the reason to skip a file that is not a picture, or None if it should be processed.

    A file that cannot be opened, or that has an image suffix but other content, is not skipped: it must be reported as
    a failure.
    """
    if formats.named_by(path):
        return None
    try:
        formats.identify(path)
    except EnlargerError as error:
        return error.message
    except OSError:
        pass
    return None


def pictures_in(folder: Path, *, leave_out: Path | None = None) -> Iterator[Path]:
    """Yield the pictures under `folder` in name order, except those under `leave_out`."""
    for path, not_entered in entries_in(folder):
        left_out = leave_out is not None and real(path).is_relative_to(real(leave_out))
        if not (not_entered or left_out or why_no_picture(path)):
            yield path
