"""The command line, with one module for each command. Commands import slow libraries only when they run."""
