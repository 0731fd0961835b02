"""Work on other threads and in other processes, and stopping it."""
