"""Starts the program and assembles the window."""
