"""Read the data in FETCH and LIST responses."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from mailglass.imap.folders import ServerFolder
from mailglass.imap.wire import Response

# IMAPClient's parser goes byte by byte, which is too slow for a folder of 100,000 messages.
_ITEM = re.compile(
    rb'([^ ()\[]+)(?:\[[^]]*\](?:<\d+>)?)? +(\([^)]*\)|"(?:[^"\\]|\\.)*"|~?\{\d+\}\Z|[^ ()]+)'
)
_ESCAPED = re.compile(rb"\\(.)")

Items = dict[bytes, bytes]


class Summary(NamedTuple):
    """What a server tells of a message without sending it."""

    size: int  # as the server counts it; 0 if it does not tell
    flags: tuple[str, ...]
    arrived: str  # INTERNALDATE, if asked for
    gmail_id: int  # the same under each of the message's labels; 0 on other servers

    @classmethod
    def of(cls, items: Items) -> "Summary":
        return cls(
            number(items.get(b"RFC822.SIZE", b"")),
            _flags(items.get(b"FLAGS", b"")),
            items.get(b"INTERNALDATE", b"").decode("latin-1"),
            number(items.get(b"X-GM-MSGID", b"")),
        )

    @property
    def is_deleted(self) -> bool:
        return "\\deleted" in map(str.lower, self.flags)


@lru_cache(maxsize=1024)
def _flags(listed: bytes) -> tuple[str, ...]:
    """A folder's messages share a few tuples."""
    return tuple(listed.decode("latin-1").split())


def number(text: bytes) -> int:
    """0 for anything but a number of up to 64 bits."""
    return value if text.isdigit() and len(text) <= 20 and (value := int(text)) < 2**64 else 0


def fetched_items(response: Response) -> Items:
    """Give each item's value by its upper-case name, without any section. NIL is left out."""
    items, parts = {}, response.parts
    for at in range(0, len(parts), 2):
        for name, value in _ITEM.findall(parts[at]):
            if value.endswith(b"}") and at + 1 < len(parts):
                items[name.upper()] = parts[at + 1]
            elif value.startswith(b'"'):
                items[name.upper()] = _ESCAPED.sub(rb"\1", value[1:-1])
            elif value.upper() != b"NIL":
                items[name.upper()] = value.strip(b"()")
    return items


def fields(response: Response) -> tuple[Any, ...]:
    """Parse any response into nested tuples. Empty if it is malformed."""
    from imapclient.exceptions import ProtocolError  # 50 ms, which no start need pay
    from imapclient.response_parser import parse_response

    *pairs, rest = response.parts
    try:
        return tuple(parse_response([*zip(pairs[::2], pairs[1::2], strict=True), rest]))
    except ProtocolError:
        return ()


def listed_folder(response: Response) -> ServerFolder | None:
    match fields(response):
        case (tuple() as attributes, delimiter, name, *_):
            return ServerFolder(
                text(name), text(delimiter), tuple(text(each).lower() for each in attributes)
            )
    return None


def text(field: object) -> str:
    if isinstance(field, bytes):
        return field.decode("latin-1")
    return "" if field is None else str(field)
