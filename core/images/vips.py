"""libvips, set up for files that users bring."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import pyvips

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size

Image: TypeAlias = pyvips.Image

pyvips.cache_set_max(0)  # or an edited file comes back stale
logging.getLogger("pyvips").setLevel(logging.ERROR)


def source(path: Path) -> Any:
    # Through a descriptor, because libvips takes "[x]" in a name for options. It keeps its own duplicate.
    with path.open("rb") as file:
        return pyvips.Source.new_from_descriptor(file.fileno())


@contextmanager
def target(path: Path) -> Iterator[Any]:
    with path.open("w+b") as file:
        yield pyvips.Target.new_to_descriptor(file.fileno())


@contextmanager
def failing_as(problem: str) -> Iterator[None]:
    """Put libvips' complaints into a sentence for users."""
    try:
        yield
    except pyvips.Error as error:
        causes = dict.fromkeys(line.split(": ", 1)[-1] for line in error.detail.splitlines() if line.strip())
        raise EnlargerError(f"{problem} ({'; '.join(list(causes)[:2]) or error.message}).") from error


def field(image: Image, name: str) -> Any:
    return image.get(name) if image.get_typeof(name) else None


def with_blob(image: Image, name: str, blob: bytes | None) -> Image:
    image = image.copy()
    if blob:
        image.set_type(pyvips.GValue.blob_type, name, blob)
    return image


def bare(image: Image) -> Image:
    """The same pixels, with no metadata and an interpretation that follows from their bands and depth."""
    deep, grey = image.format == "ushort", image.bands < 3
    image = image.copy(interpretation=(("srgb", "b-w"), ("rgb16", "grey16"))[deep][grey])
    for name in image.get_fields():
        image.remove(name)
    return image


def from_array(array: Any) -> Image:
    return bare(Image.new_from_array(array))


def size_of(image: Image) -> Size:
    return Size(image.width, image.height)
