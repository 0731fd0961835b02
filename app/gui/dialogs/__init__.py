"""Dialogs: models, LAM, training and help."""
