"""The dialogs for models, local attribution maps (LAM), training and help."""
