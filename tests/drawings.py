"""Drawing sprites and pages of unsmoothed text for tests."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

PALETTE = np.array([(255, 0, 255), (20, 12, 28), (208, 70, 72), (218, 212, 94), (89, 125, 206), (222, 238, 214)], "u1")


def sprites(seed=0, across=4):
    """Indices into the palette: outlined creatures on index 0."""
    random, sheet = np.random.default_rng(seed), Image.new("P", (16 * across, 32))
    pen = ImageDraw.Draw(sheet)
    for left in range(0, sheet.width, 16):
        for top in (0, 16):
            body, feet, eyes = (int(index) for index in random.permutation([2, 3, 4, 5])[:3])
            pen.rectangle((left + 4, top + 10, left + 11, top + 14), feet, 1)
            pen.ellipse((left + 2, top + 1, left + 13, top + int(random.integers(9, 13))), body, 1)
            pen.point([(left + 5, top + 5), (left + 10, top + 5), (left + 7, top + 8)], eyes)
    return np.asarray(sheet)


def squared(pixels, factor):
    return pixels.repeat(factor, 0).repeat(factor, 1)


def page(size=13, mode="L"):
    sheet = Image.new(mode, (20 * size, 9 * size), "white")
    pen = ImageDraw.Draw(sheet)
    pen.fontmode = "1"
    pen.text((4, 2), "The quick brown fox jumps over 12 lazy dogs.\n" * 6, "black", ImageFont.load_default(size))
    return sheet
