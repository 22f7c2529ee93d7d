"""From paths to batches of parsed mail."""
