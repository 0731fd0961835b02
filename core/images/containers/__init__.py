"""Parses and writes the structure of files around their pixels, where codec libraries hide or drop information."""
