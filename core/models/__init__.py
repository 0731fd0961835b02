"""Sets of weights: their cards, and how they are found, fetched, loaded and chosen."""
