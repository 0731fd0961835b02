"""The window. Widgets observe plain state objects, and `bridge` runs all slow work on other threads."""
