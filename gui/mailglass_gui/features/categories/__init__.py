"""The user's own labels: managing them, and learning them from folders."""
