"""The viewer, which shows, compares and crops a picture and its previews."""
