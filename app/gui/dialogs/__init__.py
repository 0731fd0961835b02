"""Dialogs: models, LAM, training and About."""
