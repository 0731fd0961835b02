"""The command line and the window."""

import os

# By default torch's threads spin for milliseconds after each operation, and on a busy computer starve each other.
os.environ.setdefault("GOMP_SPINCOUNT", "5000")
