"""Results on disk: their names, records and sidecars, and the scratch files used to make them."""
