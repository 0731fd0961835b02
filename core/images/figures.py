"""Labelled figures, for papers and forums."""

import html
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from enlarger.core import storage
from enlarger.core.images import vips

Cell = tuple[Image.Image, str]

_GAP, _ABOVE_CAPTION, _LEAST_WIDTH = 12, 8, 150


def grid(rows: Sequence[Sequence[Cell | None]]) -> Image.Image:
    cells = [cell for row in rows for cell in row if cell]
    room = max(_LEAST_WIDTH, *(picture.width for picture, _ in cells))
    captions = {text: _lettering(text, room) for _, text in cells}
    width = _GAP + room
    height = _GAP + max(picture.height + _ABOVE_CAPTION + captions[text].height for picture, text in cells)
    figure = Image.new("RGB", (_GAP + width * max(map(len, rows)), _GAP + height * len(rows)), "white")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell:
                picture, text = cell
                picture, left, top = picture.convert("RGBA"), _GAP + x * width, _GAP + y * height
                figure.paste(picture, (left, top), picture)
                figure.paste("black", (left, top + picture.height + _ABOVE_CAPTION), captions[text])
    return figure


def _lettering(text: str, width: int) -> Image.Image:
    """A mask. Unlike Pillow, Pango shapes every script, and finds a font for it among the system's."""
    if not text.strip():
        return Image.new("L", (1, 1))
    markup = html.escape(text.encode(errors="replace").decode())
    drawn = vips.Image.text(markup, font="sans 15", dpi=72, width=width, wrap="word-char")
    # libvips trims to the ink. With the space above it put back, all captions share a baseline.
    drawn = drawn.embed(0, drawn.yoffset, drawn.width, drawn.height + max(0, drawn.yoffset))
    return Image.frombytes("L", vips.size_of(drawn), bytes(drawn.write_to_memory()))


def save(figure: Image.Image, path: Path) -> Path:
    """As PNG, under a numbered name if `path` is taken."""
    path = storage.unused(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))
    with storage.replacing(path) as partial:
        figure.save(partial, "PNG")
    return path
