"""Watching while the window is closed: the tray icon, notifications and start at login."""
