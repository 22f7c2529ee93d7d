"""The dialog for the model's settings."""
