"""Characters that must not reach a window, a terminal or a database."""

import re

from mailglass.util.text import UNSAFE

_CONTROLS = bytes([*range(9), *range(14, 32), 127])
_TO_LINE_FEED = bytes.maketrans(b"\r\v\f", b"\n\n\n")
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*+m"  # common in mail from cron and build servers
_C1_CONTROL = re.compile(rb"\xc2[\x80-\x9f]")


def clean_text(text: str) -> str:
    """Line feeds for line ends, and no other control character but the tab."""
    if "\r" in text:  # converting line ends twice doubles the CR; one alone ends a line too
        text = text.replace("\r\n", "\n")
        text = text.replace("\r\n", "\n") if "\r" in text else text
    if "\x1b" in text:
        text = re.sub(_TERMINAL_COLOUR, "", text)
    data = text.encode(errors="replace").translate(_TO_LINE_FEED, _CONTROLS)
    return (_C1_CONTROL.sub(b"", data) if 0xC2 in data else data).decode()


def single_spaced(text: str) -> str:
    text = text.strip()
    # Looking is several times quicker than splitting. Of all spaces only " " is printable.
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


def one_line(text: str) -> str:
    text = single_spaced(text)
    return text if text.isprintable() else UNSAFE.sub("", text).replace("\ufeff", "")
