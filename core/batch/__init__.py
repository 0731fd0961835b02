"""Many pictures: finding them, and the worker that takes each from file to file."""
