"""Back ends, which each run networks with one library on one device. `table.py` lists them."""
