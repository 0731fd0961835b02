"""The ways to run a network. `table.py` lists them."""
