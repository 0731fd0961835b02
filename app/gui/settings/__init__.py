"""What is asked of each picture, and the panel that changes it."""
