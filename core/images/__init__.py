"""Reads and writes image files, with their colour information and metadata."""
