"""A message as a person reads it."""

from collections.abc import Sequence
from typing import NamedTuple


class Link(NamedTuple):
    start: int
    end: int
    target: str


class Attachment(NamedTuple):
    name: str
    content_type: str
    size: int


class Message(NamedTuple):
    """Decoded text throughout. Positions count code points in `text`."""

    subject: str
    sender: str
    date: int | None  # seconds since 1970, UTC
    text: str
    headers: dict[str, str]  # lower-case name to its values, one a line
    is_html: bool = False
    links: Sequence[Link] = ()  # the anchors of HTML mail
    hidden: Sequence[tuple[int, int]] = ()  # spans that the HTML keeps out of sight
    attachments: Sequence[Attachment] = ()
