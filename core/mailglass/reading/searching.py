"""Searches a message without reading through its attachments."""

_STRETCH = 2048


def find_beyond_base64(raw: bytes, sought: bytes, sign: bytes, start: int, end: int) -> int:
    """As `raw.find`. The `sign` is a byte of what is sought that base64 lacks.

    Looking for one byte crosses an attachment ten times as fast.
    """
    before = sought.index(sign)
    while (met := raw.find(sign, start + before, end)) >= 0:
        start = met - before
        found = raw.find(sought, start, min(start + _STRETCH + 2 * len(sought), end))
        if found >= 0:
            return found
        start += _STRETCH + len(sought)
    return -1
