"""Opening each format: its header now, its pixels on demand."""
