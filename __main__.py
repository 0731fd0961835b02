"""`python -m enlarger`, which is also what `torchrun` starts."""

from enlarger.app.cli.main import main

if __name__ == "__main__":
    main()
