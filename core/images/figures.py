"""Lays out images with captions as a figure, for papers and forums."""

import html
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from enlarger.core import storage
from enlarger.core.images import vips

Cell = tuple[Image.Image, str]

_GAP, _ABOVE_CAPTION, _MIN_WIDTH = 12, 8, 150


def grid(rows: Sequence[Sequence[Cell | None]]) -> Image.Image:
    """Arrange rows of images on white, each with its caption below. A cell that is None stays empty."""
    cells = [cell for row in rows for cell in row if cell]
    room = max(_MIN_WIDTH, *(picture.width for picture, _ in cells))
    captions = {text: _text_mask(text, room) for _, text in cells}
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


def _text_mask(text: str, width: int) -> Image.Image:
    """Render text as a mask.

    Pango is used because, unlike Pillow, it shapes every script and finds a system font for it.
    """
    if not text.strip():
        return Image.new("L", (1, 1))
    markup = html.escape(text.encode(errors="replace").decode())
    drawn = vips.Image.text(markup, font="sans 15", dpi=72, width=width, wrap="word-char")
    # libvips crops to the glyphs. Restore the space above them, so that all captions share a baseline.
    drawn = drawn.embed(0, drawn.yoffset, drawn.width, drawn.height + max(0, drawn.yoffset))
    return Image.frombytes("L", vips.size_of(drawn), bytes(drawn.write_to_memory()))


def save(figure: Image.Image, path: Path) -> Path:
    """Save the figure as PNG and return its path, which is numbered if `path` already exists."""
    path = storage.unused(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))
    with storage.replacing(path) as partial:
        figure.save(partial, "PNG")
    return path
