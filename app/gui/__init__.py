"""The window. Widgets observe plain state, and all slow work goes through `bridge`."""
