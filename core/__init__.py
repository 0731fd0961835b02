"""Everything Enlarger does, with no user interface."""
