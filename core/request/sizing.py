"""How large a result is. A picture is never stretched."""

import re
from dataclasses import dataclass

from enlarger.core.errors import UsageError
from enlarger.core.geometry import Size

_NUMBER = r"(\d+(?:[.,]\d*)?|[.,]\d+)"
_UNIT = r"""(cm|mm|inches|inch|in|"|″|”)?"""
_UNITS_AN_INCH = {"cm": 2.54, "mm": 25.4}
_PAPER_CM = {"a0": 118.9, "a1": 84.1, "a2": 59.4, "a3": 42.0, "a4": 29.7, "a5": 21.0, "a6": 14.8, "a7": 10.5}


@dataclass(frozen=True)
class Scaled:
    scale: float

    def factor(self, size: Size) -> float:
        return self.scale


@dataclass(frozen=True)
class Fitted:
    """As large as fits inside a box, which with `turn` lies the same way as the picture."""

    width: float
    height: float
    turn: bool = False

    def factor(self, size: Size) -> float:
        crosswise = self.turn and (size.width > size.height) != (self.width > self.height)
        width, height = (self.height, self.width) if crosswise else (self.width, self.height)
        return min(width / size.width, height / size.height)


Rule = Scaled | Fitted


def target(rule: Rule, size: Size) -> Size:
    return Size(*(max(1, int(side * rule.factor(size) + 0.5)) for side in size))


def number(text: str) -> float:
    """Takes a decimal comma as well as a point, and the x that people put after a scale."""
    if not (match := re.fullmatch(rf"[x×]?{_NUMBER}[x×]?", text.strip().lower())):
        raise UsageError("'{text}' is not a positive number.", text=text)
    return float(match[1].replace(",", "."))


def pixel_box(text: str) -> Fitted:
    match = re.fullmatch(r"(\d{1,9})(?:px)?(?:[x×*](\d{1,9})(?:px)?)?", "".join(text.lower().split()))
    if not match or not all(int(side) for side in match.groups(1)):
        raise UsageError("'{text}' is not a size in pixels, such as 2000 or 1920x1080.", text=text)
    return Fitted(int(match[1]), int(match[2] or match[1]))


def print_box(text: str, dpi: float) -> Fitted:
    plain = "".join(text.lower().split())
    if plain in _PAPER_CM and (half := _PAPER_CM.get(f"a{int(plain[1]) + 1}")):
        plain = f"{_PAPER_CM[plain]}x{half}cm"
    match = re.fullmatch(rf"{_NUMBER}{_UNIT}[x×*]{_NUMBER}{_UNIT}", plain)
    if not match or not match[4] or not (number(match[1]) and number(match[3])):
        raise UsageError("'{text}' is not a print size with its unit, such as 60x40cm, 8.5x11in or A3.", text=text)
    sides = (match[1], match[2] or match[4]), (match[3], match[4])
    width, height = (round(number(length) / _UNITS_AN_INCH.get(unit, 1) * dpi) for length, unit in sides)
    return Fitted(width, height, turn=True)
