"""The network architectures, one in each file. `table.py` lists them."""
