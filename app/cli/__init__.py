"""The command line, one file a command. Commands import what is slow only when they run."""
