"""Splits a message into its parts by position, without copying or decoding any of them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mailglass.errors import UnreadableMail, phrase
from mailglass.reading.header_values import parameters
from mailglass.reading.headers import content_fields, header_block
from mailglass.reading.limits import MAX_MIME_DEPTH, MAX_MIME_PARTS
from mailglass.reading.transfer import decode_transfer

ENCLOSED_MESSAGE_TYPES = frozenset({"message/rfc822", "message/global", "message/news"})

_MEDIA_TYPE = re.compile(r"""["\s]*+([\w.+-]++)\s*+(?:/\s*+([\w.+-]++))?""", re.ASCII)
_CHARSET = re.compile(r"""charset\s*+=\s*+(?:3d)?["'\s]*+([\w.:-]++)""", re.ASCII)
_DELIMITER_END = re.compile(rb"(--)|[ \t\r]*+(?:\n|\Z)")
_LONGEST_CACHED_TYPE = 300


class Part:
    """The body is `raw[start:end]`. `media_type` is empty if the part declares none."""

    __slots__ = ("charset", "children", "encoding", "end", "fields", "media_type", "raw", "start")

    def __init__(self, raw: bytes, fields: dict[str, str], start: int, end: int) -> None:
        self.raw = raw
        self.fields = fields
        self.start = start
        self.end = end
        content_type = fields.get("content-type", "")
        self.media_type, self.charset = _type_and_charset(content_type[:_LONGEST_CACHED_TYPE])
        self.encoding = fields.get("content-transfer-encoding", "").lower()
        self.children: Sequence[Part] = ()

    def content(self) -> bytes:
        return decode_transfer(self.raw[self.start : self.end], self.encoding)


@lru_cache(maxsize=512)
def _type_and_charset(content_type: str) -> tuple[str, str]:
    content_type = content_type.lower()
    declared, charset = _MEDIA_TYPE.match(content_type), _CHARSET.search(content_type)
    media_type = ""
    if declared and declared[2]:
        media_type = f"{declared[1]}/{declared[2]}"
    elif declared and declared[1] == "multipart":
        media_type = "multipart/mixed"
    return media_type, charset[1] if charset else ""


def part_tree(raw: bytes, fields: dict[str, str], body: int) -> Part:
    root = Part(raw, fields, body, len(raw))
    if root.media_type.startswith("m"):
        _add_children(root, 1, MAX_MIME_PARTS)
    return root


def _add_children(part: Part, depth: int, allowance: int) -> int:
    """Returns how many more parts the message may have."""
    raw = part.raw
    if part.media_type.startswith("multipart/"):
        spans = _spans_between_delimiters(part)
    elif part.media_type in ENCLOSED_MESSAGE_TYPES:
        spans = iter([(part.start, part.end)])
        if "base64" in part.encoding or "quoted" in part.encoding:
            raw = part.content()
            spans = iter([(0, len(raw))])
    else:
        return allowance
    if depth > MAX_MIME_DEPTH:
        raise UnreadableMail(
            phrase("The message's parts are nested more than {limit} deep.", limit=MAX_MIME_DEPTH)
        )
    part.children = children = []
    for start, end in spans:
        if not allowance:
            raise UnreadableMail(
                phrase("The message has more than {limit} parts.", limit=MAX_MIME_PARTS)
            )
        block, body = header_block(raw, start, end)
        fields = content_fields(block)
        is_header = fields or body == end or raw.endswith((b"\n\n", b"\n\r\n"), start, body)
        child = Part(raw, fields, body if is_header or block == "\n" else start, end)
        if not child.media_type and part.media_type == "multipart/digest":
            child.media_type = "message/rfc822"
        children.append(child)
        allowance = _add_children(child, depth + 1, allowance - 1)
    return allowance


def _spans_between_delimiters(part: Part) -> Iterator[tuple[int, int]]:
    raw, end = part.raw, part.end
    delimiter = _delimiter(part)
    if not delimiter:
        return
    opened = None
    position = part.start
    # Base64 has no dashes, and looking for one byte crosses an attachment many times faster.
    while (dash := raw.find(b"-", position, end)) >= 0:
        found = raw.find(delimiter, max(dash - 1, 0), end)
        if found < 0:
            break
        position = found + len(delimiter)
        tail = _DELIMITER_END.match(raw, position, end)
        if not tail:
            continue
        if opened is not None:
            yield opened, max(opened, found - (raw[found - 1] == 13))
        if tail[1]:
            return
        opened = position = tail.end()
    if opened is not None:
        yield opened, end


def _delimiter(part: Part) -> bytes:
    """The declared delimiter or, if the body never uses it, the one that it does use."""
    boundary = parameters(part.fields.get("content-type", "")).get("boundary", "")
    declared = b"\n--" + boundary.rstrip().encode("latin-1")
    start = max(part.start - 1, 0)
    if boundary and part.raw.find(declared, start, part.end) >= 0:
        return declared
    used = re.compile(rb"(\n--\S.{0,200}?)[ \t\r]*+\n(?i:content-)")
    match = used.search(part.raw, start, part.end)
    return match[1] if match else b""
