"""Network architectures, one a file. `table` lists them."""
