"""A message as a person reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from mailglass.reading.addresses import Address, parse_addresses, sender_parts
from mailglass.reading.characters import one_line

_TITLE_CHARACTERS = 80
Span = tuple[int, int]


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
    sender: str  # the From header as text; `author` is its name and address
    date: int | None  # seconds since 1970, UTC
    text: str
    headers: dict[str, str]  # lower-case name to its values, one a line
    is_html: bool = False
    links: Sequence[Link] = ()  # the anchors of HTML mail
    hidden: Sequence[Span] = ()  # spans that the HTML keeps out of sight
    attachments: Sequence[Attachment] = ()
    key: int = 0  # the content key, if it was asked for
    padding: Sequence[Span] = ()  # hidden so plainly that it is always found; not evidence

    @property
    def author(self) -> Address:
        return sender_parts(self.sender)

    def addresses(self, header: str) -> list[Address]:
        """The mailboxes in one of ADDRESS_HEADERS, such as "reply-to"."""
        return parse_addresses(self.headers.get(header, ""))

    @property
    def title(self) -> str:
        """What a list calls it. A text file has no subject, so its first words stand for one."""
        cut = "…" * (len(self.text) > _TITLE_CHARACTERS)
        return self.subject or one_line(self.text[:_TITLE_CHARACTERS]) + cut
