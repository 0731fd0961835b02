"""Files that ship with Enlarger: model cards, weights, recipes, presets and pictures."""

from pathlib import Path

FOLDER = Path(__file__).parent
