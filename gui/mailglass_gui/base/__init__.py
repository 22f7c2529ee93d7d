"""Theme, icons, translation and number formats."""
