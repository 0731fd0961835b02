"""Opens each input format. The header is read at once, and the pixels are decoded on demand."""
