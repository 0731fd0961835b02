"""Measuring a picture: what kind it is, and how damaged. Nothing here decides what to do about it."""
