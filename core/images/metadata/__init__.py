"""Reads, edits and writes metadata, so that it stays correct for the upscaled image."""
