"""Enlarger: sharper pictures, nothing else changed."""

__version__ = "0.1.0"
