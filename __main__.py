"""Runs the command line for `python -m enlarger`, which is also how `torchrun` starts it."""

from enlarger.app.cli.main import main

if __name__ == "__main__":
    main()
