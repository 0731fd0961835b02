"""The graphs of the ncnn library, and running them in a child process. Nothing here needs torch."""
