"""Moving mail between folders, undoing that, and exporting mail that may not be moved."""

AUTOMATIC_PREFERENCE = "automatic_moving"  # empty while it is off everywhere
