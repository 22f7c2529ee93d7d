"""Labelling and moving in one step, and moving a selection to a folder."""
