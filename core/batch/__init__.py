"""Batch processing: finding pictures, and the worker that reads, enlarges and writes each one."""
