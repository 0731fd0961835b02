"""Encoding each format. PNG, JPEG and TIFF stream, so their results never have to fit in memory."""
