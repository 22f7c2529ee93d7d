"""The Words page: all that the filter believes, and the means to correct it."""
