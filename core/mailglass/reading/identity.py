"""What makes two copies the same message."""

import re

from mailglass.reading.headers import open_message


def content_key(raw: bytes) -> int:
    """A signed 64-bit key that survives filing, export and changes of line ends.

    Stored labels hang on it, so it uses undecoded bytes: better decoding must not change it.
    """
    raw, _block, fields, start = open_message(raw)
    return key_of(raw, fields, start)


def key_of(raw: bytes, fields: dict[str, str], start: int) -> int:
    """The content key of an opened message whose fields are not decoded yet."""
    import hashlib

    head = "\0".join([f"{name}:{fields[name]}" for name in sorted(fields)])
    body = raw[start:].removeprefix(b"\xef\xbb\xbf")
    if ord(">") in body and b">From " in body:  # mbox dialects disagree on these quotes
        body = re.sub(rb"(?m)^>++(?=From )", b"", body)
    digest = hashlib.sha256(head.encode("latin-1").translate(None, b" \t") + b"\0\0")
    digest.update(body.replace(b"\r", b"").strip())
    return int.from_bytes(digest.digest()[:8], signed=True)
