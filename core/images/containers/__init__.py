"""How files are laid out around their pixels, where the codecs hide or drop what a result must keep."""
