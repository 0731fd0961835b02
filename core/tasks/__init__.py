"""Running work on other threads and in child processes, and stopping it."""
