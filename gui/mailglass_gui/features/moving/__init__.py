"""Moving and exporting mail from the window."""
