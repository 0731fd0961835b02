"""Labelled figures, for papers and forums."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from enlarger.core import storage

Cell = tuple[Image.Image, str]

_GAP, _CAPTION = 12, 30


def grid(rows: Sequence[Sequence[Cell | None]]) -> Image.Image:
    font = ImageFont.load_default(15)
    cells = [cell for row in rows for cell in row if cell]
    width = _GAP + max(max(picture.width, round(font.getlength(caption))) for picture, caption in cells)
    height = _CAPTION + _GAP + max(picture.height for picture, _ in cells)
    figure = Image.new("RGB", (_GAP + width * max(map(len, rows)), _GAP + height * len(rows)), "white")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell:
                picture, left, top = cell[0].convert("RGBA"), _GAP + x * width, _GAP + y * height
                figure.paste(picture, (left, top), picture)
                ImageDraw.Draw(figure).text((left, top + picture.height + 7), cell[1], "black", font)
    return figure


def save(figure: Image.Image, path: Path) -> Path:
    """As PNG, under a numbered name if `path` is taken."""
    path = storage.unused(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))
    with storage.replacing(path) as partial:
        figure.save(partial, "PNG")
    return path
