"""Looking at a picture and its previews, and comparing them."""
