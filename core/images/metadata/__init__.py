"""Everything in a file that is not pixels, and keeping it true of a result."""
