"""The characters that text from mail must not carry into a terminal, a label or a file."""

import re

# Ranges, to be put between the brackets of a regular expression.
CONTROLS = "\x00-\x1f\x7f-\x9f\u2028\u2029"  # with Unicode's own line breaks
BIDI_OVERRIDES = "\u202a-\u202e\u2066-\u2069"  # they make "exe.pdf" read as "fdp.exe"
SURROGATES = "\ud800-\udfff"  # undecodable bytes of a file name, and UTF-7's half characters

UNSAFE = re.compile(f"[{CONTROLS}{BIDI_OVERRIDES}{SURROGATES}]")


def printable(text: str) -> str:
    """Put a replacement character in place of each unsafe one."""
    return UNSAFE.sub("\ufffd", text)
