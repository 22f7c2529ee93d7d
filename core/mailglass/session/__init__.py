"""Open mail with its labels and verdicts, kept up to date for a window."""
