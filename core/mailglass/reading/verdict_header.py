"""Recognise the verdict of `mailglass filter`, by which a recipe may have filed a message."""

import re

_VERDICT = re.compile(rb"^X-Mailglass-Verdict: ([^;\r\n]+)", re.MULTILINE)
_EMPTY_LINE = re.compile(rb"^\r?\n", re.MULTILINE)
_RECEIVED = re.compile(rb"^Received:(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)
_LOCAL_DELIVERY = re.compile(rb"\swith\s+LMTP", re.IGNORECASE)

_HEAD_BYTES = 4096  # the filter writes the first header, and delivery adds only a few above it


def is_filtered_spam(raw: bytes) -> bool:
    return filter_verdict(raw) == "spam"


def filter_verdict(raw: bytes) -> str:
    """Empty if there is none. A forgery lies below the receiving server's Received header."""
    head = raw[:_HEAD_BYTES]
    if b"X-Mailglass-" not in head or not (verdict := _VERDICT.search(head)):
        return ""
    above = raw[: verdict.start()]
    is_ours = not _EMPTY_LINE.search(above) and all(
        _LOCAL_DELIVERY.search(hop) and not re.search(rb"(?i)\swith\s+\w*SMTP", hop)
        for hop in _RECEIVED.findall(above)
    )
    from urllib.parse import unquote  # most mail never comes this far

    return unquote(verdict[1]) if is_ours else ""
