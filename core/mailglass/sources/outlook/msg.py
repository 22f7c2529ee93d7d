"""Outlook's single-message files ([MS-OXMSG])."""

import re
import struct
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import olefile

from mailglass.reading.outlook.items import TAGS, Item, Properties, Tag
from mailglass.reading.outlook.rfc822 import as_rfc822
from mailglass.reading.outlook.rtf import unpacked_rtf
from mailglass.sources.containers import Container, Member, damaged, read_limited
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

MAX_EMBEDDING = 10
_MAX_PACKED_RTF_BYTES = 2**24
_FIXED_PROPERTIES = "__properties_version1.0"
_EMBEDDED_MESSAGE = "__substg1.0_3701000D"
_PROPERTY_STREAM = re.compile(r"__substg1\.0_([0-9A-F]{4})(001E|001F|0102)", re.IGNORECASE)
_NUMBER_TYPES = (0x0003, 0x0040)


class Msg(Container):
    def entries(self) -> Iterator[Member]:
        data = read_limited(self.stream)
        try:
            item = _File(data).message()
        except UnreadableMail:
            raise
        except Exception as error:  # olefile meets damage with errors of every kind
            raise UnreadableMail(damaged()) from error
        yield Member("", ("",), as_rfc822(item))


class _File:
    def __init__(self, data: bytes) -> None:
        # olefile follows a looping chain of sectors for as long as a size tells it to.
        sector_shift, fat_sectors, mini_fat_sectors = struct.unpack_from("<30xH12xI16xI", data)
        table_sectors = fat_sectors + mini_fat_sectors
        if sector_shift not in (9, 12) or table_sectors << sector_shift > len(data):
            raise UnreadableMail(damaged())
        self._ole = olefile.OleFileIO(BytesIO(data))
        self._bytes_left = len(data)
        if self._ole.root.size > len(data):
            raise UnreadableMail(damaged())

    def message(self) -> Item:
        if not self._ole.exists(_FIXED_PROPERTIES):
            raise UnreadableMail(phrase("It is not an Outlook message."))
        return self._item(self._ole.root, 0)

    def _item(self, storage: Any, depth: int) -> Item:
        properties = self._properties(storage, 24 if depth else 32)
        recipients, attachments = [], []
        for child in storage.kids:
            if child.name.startswith("__recip_"):
                recipients.append(self._properties(child, 8))
            elif child.name.startswith("__attach_"):
                inner = child.kids_dict.get(_EMBEDDED_MESSAGE.lower())
                is_message = inner and _FIXED_PROPERTIES in inner.kids_dict
                message = (
                    self._item(inner, depth + 1) if is_message and depth < MAX_EMBEDDING else None
                )
                attachments.append((self._properties(child, 8), message))
        return Item(
            properties,
            recipients,
            attachments,
            lambda: unpacked_rtf(properties.binary(Tag.RTF), _MAX_PACKED_RTF_BYTES),
        )

    def _properties(self, storage: Any, header_size: int) -> Properties:
        properties = Properties()
        for child in storage.kids:
            if child.name == _FIXED_PROPERTIES:
                table = self._read(child)[header_size:]
                for kind, tag, value in struct.iter_unpack("<HH4x8s", table[: len(table) & ~15]):
                    if kind in _NUMBER_TYPES:
                        properties[tag] = kind, value
            elif (name := _PROPERTY_STREAM.fullmatch(child.name)) and int(name[1], 16) in TAGS:
                properties[int(name[1], 16)] = int(name[2], 16), self._read(child)
        return properties

    def _read(self, stream: Any) -> bytes:
        self._bytes_left -= stream.size
        if self._bytes_left < 0:
            raise UnreadableMail(damaged())
        # openstream() searches by name, which is quadratic in the number of recipients.
        data: bytes = self._ole._open(stream.isectStart, stream.size).read() if stream.size else b""
        if len(data) < stream.size:
            raise UnreadableMail(damaged())
        return data
