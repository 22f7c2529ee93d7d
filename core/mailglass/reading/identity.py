"""What makes two copies the same message."""

import re

from mailglass.reading.headers import open_message
from mailglass.reading.message import Message
from mailglass.reading.notes import may_be_note, own_lines
from mailglass.reading.searching import find_beyond_base64


def content_key(raw: bytes) -> int:
    """A signed 64-bit key that survives filing, export and changes of line ends.

    Stored labels hang on it, so it uses undecoded bytes: better decoding must not change it.
    """
    return key_of(*open_message(raw))


def key_of(raw: bytes, block: str, fields: dict[str, str], start: int) -> int:
    """The content key of an opened message whose fields are not decoded yet."""
    return _key(fields, own_lines(block, fields) + raw[start:])


def former_key(raw: bytes, message: Message) -> int:
    """The key that a note had while its own `Name: value` lines did not count, or else 0."""
    if not may_be_note(message.header_block, message.headers):
        return 0
    raw, block, fields, start = open_message(raw)
    return _key(fields, raw[start:]) if own_lines(block, fields) else 0


def _key(fields: dict[str, str], body: bytes) -> int:
    import hashlib

    head = "\0".join([f"{name}:{fields[name]}" for name in sorted(fields)])
    body = body.removeprefix(b"\xef\xbb\xbf")
    # mbox dialects disagree on these quotes.
    if find_beyond_base64(body, b">From ", b">", 0, len(body)) >= 0:
        body = re.sub(rb"(?m)^>++(?=From )", b"", body)
    digest = hashlib.sha256(head.encode("latin-1").translate(None, b" \t") + b"\0\0")
    digest.update(body.replace(b"\r", b"").strip())
    return int.from_bytes(digest.digest()[:8], signed=True)
