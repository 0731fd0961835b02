"""Running a network over a picture of any size in tiles, on a dedicated compute thread."""
