"""The settings of a picture, and the panel that edits them."""
