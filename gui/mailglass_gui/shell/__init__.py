"""What features are built on: the controller, jobs, commands and pages."""
