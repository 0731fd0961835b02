"""Reading a whole folder, to check that a run changed nothing in it."""

from support import tree


def contents(folder):
    return {name: (folder / name).read_bytes() for name in tree(folder)}
