"""HTML as a browser shows it: one reading, for the display and the evidence alike."""
