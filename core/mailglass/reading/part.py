"""One part of a message: its headers, and where its body lies."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mailglass.reading.flowed import unflowed
from mailglass.reading.headers import content_fields, header_block
from mailglass.reading.transfer_encoding import decode_transfer

_MEDIA_TYPE = re.compile(r"""["\s]*+([\w.+-]++)\s*+(?:/\s*+([\w.+-]++))?""", re.ASCII)
_CHARSET = re.compile(r"""charset\s*+=\s*+(?:3d)?["'\s]*+([\w.:-]++)""", re.ASCII)
_FLOWED = re.compile(r"""format\s*+=["'\s]*+flowed""")
_DELETE_SPACE = re.compile(r"""delsp\s*+=["'\s]*+yes""")
_MAX_TYPE_LENGTH = 1000


class Part:
    """The body is `raw[start:end]`. `media_type` is empty if the part declares none.

    The children of a wrapper, such as a signature, are what it holds, and have their own `raw`.
    """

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

    @property
    def is_attached(self) -> bool:
        return self.fields.get("content-disposition", "")[:10].lower() == "attachment"

    def data(self) -> bytes:
        """The body as the sender's program had it, before any transfer encoding."""
        return decode_transfer(self.raw[self.start : self.end], self.encoding)

    def content(self) -> bytes:
        """The body as it is read, with the lines of flowed text joined."""
        if self.media_type == "text/plain" and not self.charset.startswith("utf-16"):
            content_type = self.fields.get("content-type", "").lower()
            if _FLOWED.search(content_type):
                return unflowed(self.data(), bool(_DELETE_SPACE.search(content_type)))
        return self.data()


def part_at(raw: bytes, start: int, end: int) -> Part:
    """The part whose headers begin at `start`."""
    block, body = header_block(raw, start, end)
    return Part(raw, block, content_fields(block), body, end)


def new_part(content_type: str, body: bytes = b"", children: Sequence[Part] = ()) -> Part:
    part = Part(body, "", {"content-type": content_type}, 0, len(body))
    part.children = children
    return part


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
