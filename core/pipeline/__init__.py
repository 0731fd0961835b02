"""One pass from a picture to its result: prepare, inspect, decide, render."""
