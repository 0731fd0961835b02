"""The steps from a frame to its result. `table.py` puts them in order."""
