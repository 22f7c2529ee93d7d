"""Outlook items, which come in .msg and .pst files and in winmail.dat."""
