"""libvips, set up for files that users bring."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyvips
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Box, Size
from enlarger.core.messages import Message
from enlarger.core.tasks.stop import Stop

Image: TypeAlias = pyvips.Image
Error: TypeAlias = pyvips.Error
Levels: TypeAlias = NDArray[Any]
"""Rows, columns and bands, of 8 or 16 bits."""

DTYPES = {"uchar": np.uint8, "ushort": np.uint16}

pyvips.cache_set_max(0)  # or an edited file comes back stale
logging.getLogger("pyvips").setLevel(logging.ERROR)


def source(path: Path) -> Any:
    # Through a descriptor, because libvips takes "[x]" in a name for options. It keeps its own duplicate.
    with path.open("rb") as file:
        return pyvips.Source.new_from_descriptor(file.fileno())


@contextmanager
def target(path: Path, mode: str = "w+b") -> Iterator[Any]:
    with path.open(mode) as file:
        yield pyvips.Target.new_to_descriptor(file.fileno())


@contextmanager
def stoppable(image: Image, stop: Stop) -> Iterator[Image]:
    """The same image, which gives no more pixels once `stop` is requested."""
    image = image.copy()
    with stop.interrupting(lambda: image.set_kill(True)):
        yield image


def cause_of(error: Error) -> str:
    causes = dict.fromkeys(line.split(": ", 1)[-1] for line in error.detail.splitlines() if line.strip())
    return "; ".join(list(causes)[:2]) or error.message


@contextmanager
def failing_as(problem: Message) -> Iterator[None]:
    """Put libvips' complaints into a sentence for users."""
    try:
        yield
    except Error as error:
        raise EnlargerError("{problem} ({cause}).", problem=problem, cause=cause_of(error)) from error


def field(image: Image, name: str) -> Any:
    return image.get(name) if image.get_typeof(name) else None


def with_blob(image: Image, name: str, blob: bytes | None) -> Image:
    image = image.copy()
    if blob:
        image.set_type(pyvips.GValue.blob_type, name, blob)
    return image


def bare(image: Image) -> Image:
    """The same pixels, with no metadata and an interpretation that follows from their bands and depth."""
    grey, colour = ("grey16", "rgb16") if image.format == "ushort" else ("b-w", "srgb")
    image = image.copy(interpretation=grey if image.bands < 3 else colour)
    for name in image.get_fields():
        image.remove(name)
    return image


def from_array(array: Any) -> Image:
    return bare(Image.new_from_array(array))


def levels(image: Image, box: Box) -> Levels:
    """For a tile, which takes less time than starting libvips' threads does. Past its edges, the image repeats."""
    if box.within(size_of(image).box) != box:
        image, box = image.embed(-box.left, -box.top, *box.size, extend="repeat"), box.size.box
    fetched = pyvips.Region.new(image).fetch(*box)
    return np.frombuffer(fetched, DTYPES[image.format]).reshape(box.height, box.width, image.bands)


def size_of(image: Image) -> Size:
    return Size(image.width, image.height)
