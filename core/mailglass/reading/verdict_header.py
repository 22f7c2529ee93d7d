"""Recognise mail that `mailglass filter` called spam, and that a recipe therefore filed."""

import re

_SPAM_VERDICT = re.compile(rb"^X-Mailglass-Verdict: spam(?:;|\r?$)", re.MULTILINE)
_EMPTY_LINE = re.compile(rb"^\r?\n", re.MULTILINE)
_RECEIVED = re.compile(rb"^Received:(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)
_LOCAL_DELIVERY = re.compile(rb"\swith\s+LMTP", re.IGNORECASE)

_HEAD_BYTES = 4096  # the filter writes the first header, and delivery adds only a few above it


def is_filtered_spam(raw: bytes) -> bool:
    """A sender's forgery lies below the Received header of the server that accepted the mail."""
    if not (verdict := _SPAM_VERDICT.search(raw, 0, _HEAD_BYTES)):
        return False
    above = raw[: verdict.start()]
    return not _EMPTY_LINE.search(above) and all(
        _LOCAL_DELIVERY.search(hop) and not re.search(rb"(?i)\swith\s+\w*SMTP", hop)
        for hop in _RECEIVED.findall(above)
    )
