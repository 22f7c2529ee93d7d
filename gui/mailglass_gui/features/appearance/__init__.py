"""The window's colours and language."""
