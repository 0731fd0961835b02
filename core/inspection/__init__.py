"""Telling from a bounded sample of its pixels what a picture is like, and what it has been through."""
