"""Undo, redo and retraining."""
