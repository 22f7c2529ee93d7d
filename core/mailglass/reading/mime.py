"""Splits a message into its parts by position, without copying or decoding any of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from mailglass.reading.header_values import parameters
from mailglass.reading.headers import content_fields, header_block, open_message
from mailglass.reading.limits import MAX_MIME_DEPTH, MAX_MIME_PARTS
from mailglass.reading.transfer_encoding import decode_transfer
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

ENCLOSED_MESSAGE_TYPES = frozenset({"message/rfc822", "message/global", "message/news"})

_MEDIA_TYPE = re.compile(r"""["\s]*+([\w.+-]++)\s*+(?:/\s*+([\w.+-]++))?""", re.ASCII)
_CHARSET = re.compile(r"""charset\s*+=\s*+(?:3d)?["'\s]*+([\w.:-]++)""", re.ASCII)
_DELIMITER_END = re.compile(rb"(--)(?![\w-])|[ \t\r]*+(?:\n|\Z)")
_USED_DELIMITER = re.compile(rb"(\n--\S[^\r\n]{0,200}+)\r?\n(?i:content-t)")
_MAX_TYPE_LENGTH = 1000
_MAX_PREAMBLE_LENGTH = 300


class Part:
    """The body is `raw[start:end]`. `media_type` is empty if the part declares none."""

    __slots__ = (
        "block", "charset", "children", "encoding", "end", "fields", "media_type", "raw", "start",
    )  # fmt: skip

    def __init__(
        self, raw: bytes, block: str, fields: dict[str, str], start: int, end: int
    ) -> None:
        self.raw = raw
        self.block = block
        self.fields = fields
        self.start = start
        self.end = end
        content_type = fields.get("content-type", "")
        self.media_type, self.charset = _type_and_charset(content_type[:_MAX_TYPE_LENGTH])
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


def find_parts(root: Part) -> None:
    """Give the outermost part its children, and them theirs."""
    if root.fields and not root.media_type:  # a relay may have cut off the last headers
        preamble_end = root.start + _MAX_PREAMBLE_LENGTH
        if _USED_DELIMITER.search(root.raw, root.start - 1, preamble_end):
            root.media_type = "multipart/mixed"
    if root.media_type.startswith("m"):
        _add_children(root, 1, MAX_MIME_PARTS, may_decode=True)


def outermost_part(raw: bytes) -> Part:
    raw, block, fields, start = open_message(raw)
    return Part(raw, block, fields, start, len(raw))


def _add_children(part: Part, depth: int, allowance: int, may_decode: bool) -> int:
    """Returns how many more parts the message may have."""
    raw = part.raw
    spans: Iterable[tuple[int, int]]
    if part.media_type.startswith("multipart/"):
        spans = _spans_between_delimiters(part)
    elif part.media_type not in ENCLOSED_MESSAGE_TYPES:
        return allowance
    elif "base64" not in part.encoding and "quoted" not in part.encoding:
        spans = [(part.start, part.end)]
    elif may_decode:  # once only, or each level would hold its own copy
        raw, may_decode = part.content(), False
        spans = [(0, len(raw))]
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
        child = Part(raw, block, content_fields(block), body, end)
        if not child.media_type and part.media_type == "multipart/digest":
            child.media_type = "message/rfc822"
        children.append(child)
        allowance = _add_children(child, depth + 1, allowance - 1, may_decode)
    return allowance


def _spans_between_delimiters(part: Part) -> Iterator[tuple[int, int]]:
    raw, end = part.raw, part.end
    position = max(part.start - 1, 0)
    boundary = parameters(part.fields.get("content-type", "")).get("boundary", "").rstrip()
    delimiter = b"\n--" + boundary.encode("latin-1")
    opened = None
    if not boundary or raw.find(delimiter, position, end) < 0:
        used = _USED_DELIMITER.search(raw, position, end)
        if not used:
            return
        # The delimiter is only a guess, so what comes before it is kept.
        delimiter, opened = used[1].rstrip(), part.start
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
            yield opened, max(opened, found - (raw[found - 1] == ord("\r")))
        if tail[1]:
            return
        opened = position = tail.end()
    if opened is not None:
        yield opened, end
