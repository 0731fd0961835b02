"""The queue of pictures: its state, its list view, and the code that runs it."""
