"""Moving mail between folders, undoing that, and exporting mail that may not be moved."""
