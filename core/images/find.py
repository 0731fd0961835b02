"""Finding the files in a folder, and telling which are pictures."""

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
    """Why not, if it is a folder."""


def real(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve`, it leaves a loop for whoever opens the path to report."""
    return Path(os.path.realpath(path))


def entries_in(folder: Path) -> Iterator[Entry]:
    """All but system files and sidecars, in name order. A folder that cannot be listed is given as a file."""
    seen = {real(folder), *real(folder).parents}
    unlisted: list[OSError] = []
    for parent, folders, files in os.walk(folder, followlinks=True, onerror=unlisted.append):
        for name in sorted(files):
            if not (_SYSTEM_FILE.fullmatch(name.lower()) or _SIDECAR.fullmatch(name.lower())):
                yield Entry(Path(parent, name))
        children = [Path(parent, name) for name in folders if not _SYSTEM_FOLDER.fullmatch(name.lower())]
        folders.clear()
        # Real folders first, so that a picture is found under its own name and not by way of a link.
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
    """None also for a file that cannot be opened, or is not what its name promises: that is a failure to report."""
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
    """In name order."""
    for path, not_entered in entries_in(folder):
        left_out = leave_out is not None and real(path).is_relative_to(real(leave_out))
        if not (not_entered or left_out or why_no_picture(path)):
            yield path
