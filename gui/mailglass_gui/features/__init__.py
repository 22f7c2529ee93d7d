"""One package a feature. Each declares its own commands and pages."""
