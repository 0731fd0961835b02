"""What is left on disk: results' names, the records of them, and scratch files."""
