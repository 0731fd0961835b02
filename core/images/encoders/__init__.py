"""Encodes each output format. PNG, JPEG and TIFF are streamed, so those results never have to fit in memory."""
