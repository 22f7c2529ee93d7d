"""An Outlook item as both file formats hold it: numbered properties ([MS-OXPROPS])."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from mailglass.reading.outlook.codepages import decoded, system_codepage


class Tag(IntEnum):
    MESSAGE_CLASS = 0x001A
    SUBJECT = 0x0037
    SUBMIT_TIME = 0x0039
    AUTHOR_NAME = 0x0042
    AUTHOR_ADDRESS = 0x0065
    TRANSPORT_HEADERS = 0x007D
    RECIPIENT_TYPE = 0x0C15
    SENDER_NAME = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DISPLAY_CC = 0x0E03
    DISPLAY_TO = 0x0E04
    DELIVERY_TIME = 0x0E06
    BODY = 0x1000
    RTF = 0x1009
    HTML = 0x1013
    MESSAGE_ID = 0x1035
    IN_REPLY_TO = 0x1042
    DISPLAY_NAME = 0x3001
    ADDRESS = 0x3003
    ATTACHMENT_DATA = 0x3701
    SHORT_FILE_NAME = 0x3704
    FILE_NAME = 0x3707
    MIME_TYPE = 0x370E
    CONTENT_ID = 0x3712
    SMTP_ADDRESS = 0x39FE
    MAIL_CODEPAGE = 0x3FDE
    LOCALE = 0x3FF1
    CODEPAGE = 0x3FFD
    SENDER_SMTP_ADDRESS = 0x5D01
    AUTHOR_SMTP_ADDRESS = 0x5D02


# What is read from .msg and .pst files. One more would change their messages' content keys.
TAGS = frozenset(map(int, Tag)) - {Tag.CONTENT_ID}
UNICODE_TYPE = 0x001F
BINARY_TYPE = 0x0102


class Properties(dict[int, tuple[int, bytes]]):
    """Each tag's type and bytes."""

    def number(self, tag: Tag, size: int = 4) -> int:
        return int.from_bytes(self.get(tag, (0, b""))[1][:size], "little")

    def binary(self, tag: Tag) -> bytes:
        kind, data = self.get(tag, (0, b""))
        return data if kind == BINARY_TYPE else b""

    def text(self, codepage: int, *tags: Tag) -> str:
        """The first of the tags that has any text."""
        for tag in tags:
            kind, data = self.get(tag, (0, b""))
            if text := decoded(data, 1200 if kind == UNICODE_TYPE else codepage).rstrip("\0"):
                return text
        return ""

    def codepage(self) -> int:
        return self.number(Tag.CODEPAGE) or system_codepage(
            self.number(Tag.MAIL_CODEPAGE), self.number(Tag.LOCALE)
        )


class Item(NamedTuple):
    properties: Properties
    recipients: list[Properties]
    attachments: list[tuple[Properties, "Item | None"]]  # with the message, if it is one
    rtf: Callable[[], bytes]  # unpacking is slow, and often not needed
