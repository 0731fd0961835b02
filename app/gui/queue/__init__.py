"""The list of pictures, and running it."""
