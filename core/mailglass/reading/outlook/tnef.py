"""winmail.dat ([MS-OXTNEF]): an Outlook item packed into one attachment.

tnefparse takes quadratic time over many attributes, and loops as often as a count in the file says.
"""

import struct
from contextlib import suppress
from functools import partial

from mailglass.reading.limits import MAX_MIME_PARTS, MEGABYTE
from mailglass.reading.outlook.items import BINARY_TYPE, UNICODE_TYPE, Item, Properties, Tag
from mailglass.reading.outlook.rtf import unpacked_rtf

SIGNATURE = bytes.fromhex("789f3e22")
MAX_EMBEDDING = 10
_MAX_PACKED_RTF_BYTES = 2 * MEGABYTE  # unpacks to eight times that at most

_STRING_TYPE, _OBJECT_TYPE, _NUMBER_TYPE, _MANY = 0x001E, 0x000D, 0x0003, 0x1000
_VARIABLE_TYPES = (_STRING_TYPE, UNICODE_TYPE, BINARY_TYPE, _OBJECT_TYPE)
_FIXED_SIZES = {
    **dict.fromkeys((0x01, 0x02, 0x03, 0x04, 0x0A, 0x0B), 4),
    **dict.fromkeys((0x05, 0x06, 0x07, 0x14, 0x40), 8),
    0x48: 16,
}
_GUID_BYTES, _FIRST_NAMED_TAG = 16, 0x8000
_ATTACHMENT_LEVEL, _NEW_ATTACHMENT, _PROPERTY_LISTS = 2, 0x9002, (0x9003, 0x9005)
# The attributes of the format's first version, as the properties that have replaced them.
_OLD_ATTRIBUTES = {
    0x8004: (Tag.SUBJECT, _STRING_TYPE),
    0x800C: (Tag.BODY, _STRING_TYPE),
    0x800F: (Tag.ATTACHMENT_DATA, BINARY_TYPE),
    0x8010: (Tag.FILE_NAME, _STRING_TYPE),
    0x9007: (Tag.CODEPAGE, _NUMBER_TYPE),
}


class _Reader:
    def __init__(self, data: bytes, position: int = 0) -> None:
        self._data, self._position = data, position

    def take(self, size: int) -> bytes:
        start, self._position = self._position, self._position + size
        if self._position > len(self._data):
            raise EOFError
        return self._data[start : self._position]

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def counted(self) -> bytes:
        data = self.take(self.number())
        self._position += -len(data) % 4
        return data


def tnef_item(data: bytes, depth: int = 0) -> Item:
    """Of a file that is cut short, what comes before the cut."""
    message = Properties()
    attachments: list[Properties] = []
    reader = _Reader(data, len(SIGNATURE) + 2)
    with suppress(EOFError):
        while len(attachments) <= MAX_MIME_PARTS:
            level, attribute, size = struct.unpack("<BH2xI", reader.take(9))
            value = reader.take(size)
            if level == _ATTACHMENT_LEVEL and (attribute == _NEW_ATTACHMENT or not attachments):
                attachments.append(Properties())
            properties = attachments[-1] if level == _ATTACHMENT_LEVEL else message
            if attribute in _PROPERTY_LISTS:
                with suppress(EOFError, KeyError):
                    _read_properties(_Reader(value), properties)
            elif attribute in _OLD_ATTRIBUTES:
                tag, kind = _OLD_ATTRIBUTES[attribute]
                properties.setdefault(tag, (kind, value))
            reader.take(2)  # a checksum
    rtf = partial(unpacked_rtf, message.binary(Tag.RTF), _MAX_PACKED_RTF_BYTES)
    return Item(message, [], [(each, _embedded(each, depth)) for each in attachments], rtf)


def _read_properties(reader: _Reader, properties: Properties) -> None:
    for _ in range(reader.number()):
        kind, tag = struct.unpack("<HH", reader.take(4))
        if tag >= _FIRST_NAMED_TAG:
            reader.take(_GUID_BYTES)
            has_name = reader.number()
            reader.counted() if has_name else reader.number()
        single = kind & ~_MANY
        is_variable = single in _VARIABLE_TYPES
        for _ in range(reader.number() if is_variable or kind & _MANY else 1):
            value = reader.counted() if is_variable else reader.take(_FIXED_SIZES[single])
            if value:
                properties[tag] = kind, value


def _embedded(attachment: Properties, depth: int) -> Item | None:
    """The attached message, if it is one. Any other object becomes the attachment's bytes."""
    kind, data = attachment.get(Tag.ATTACHMENT_DATA, (0, b""))
    if kind != _OBJECT_TYPE:
        return None
    data = data[_GUID_BYTES:]
    if data.startswith(SIGNATURE) and depth < MAX_EMBEDDING:
        del attachment[Tag.ATTACHMENT_DATA]
        return tnef_item(data, depth + 1)
    attachment[Tag.ATTACHMENT_DATA] = BINARY_TYPE, data
    return None
