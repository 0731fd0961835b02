"""Running a network over a picture of any size, on the one thread that computes."""
