"""A message as a person reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from mailglass.reading.addresses import Address, parse_addresses, sender_parts
from mailglass.reading.characters import one_line

LINKED_PICTURE = "▣"  # stands for a picture with no description, so that its link can be seen
_TITLE_CHARACTERS = 80


class Link(NamedTuple):
    start: int
    end: int
    target: str


class HiddenText(NamedTuple):
    """Text that the HTML keeps out of sight. It is no part of the message's text."""

    start: int  # where it would stand
    text: str


class Markup(NamedTuple):
    """A span of the text with a part to play in the layout.

    Blocks nest: heading, list, item, quote, preformatted, and a simple table's row and cell.
    Within a line: bold, italic, struck, large, code and button.
    """

    start: int
    end: int
    kind: str
    level: int = 0  # a heading's rank, or the depth of a list, an item or a quote


class Picture(NamedTuple):
    start: int  # the span holds its description, and is empty if nothing stands for it
    end: int
    source: str  # "cid:…" names a part of the message
    description: str
    width: int | None
    height: int | None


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
    hidden: Sequence[HiddenText] = ()  # only if it was read for display
    attachments: Sequence[Attachment] = ()
    key: int = 0  # the content key, if it was asked for
    markup: Sequence[Markup] = ()  # likewise; outer spans come first
    pictures: Sequence[Picture] = ()  # likewise
    tricks: Sequence[str] = ()  # of its HTML, such as "hidden-text"; each is evidence
    header_block: str = ""  # as sent, one character a byte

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
