"""Outlook's .msg and .pst files, which hold properties rather than RFC 822 text."""
