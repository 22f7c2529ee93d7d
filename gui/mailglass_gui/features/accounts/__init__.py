"""IMAP accounts in the window."""
