"""The pictures that a message carries within itself. Nothing here follows an address."""

import binascii
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from mailglass.reading.files import attached_files
from mailglass.reading.limits import MEGABYTE
from mailglass.reading.message import Message

MAX_PICTURES = 40
MAX_PICTURE_BYTES = 10 * MEGABYTE

# Formats that every browser decodes too. SVG could refer to other files.
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
_DATA_SCHEME, _PART_SCHEME = "data:image/", "cid:"


class CarriedPicture(NamedTuple):
    source: str  # as the message's `pictures` name it, or empty if the text does not place it
    format: str  # by its first bytes; empty, like `data`, if it is of another or too large
    data: bytes


def count_pictures(message: Message) -> int:
    files = sum(_is_picture(attachment.content_type) for attachment in message.attachments)
    return files + len(_inline_sources(message))


def carried_pictures(message: Message, raw: bytes) -> list[CarriedPicture]:
    """The first MAX_PICTURES, for a message that was read for display. Raises UnreadableMail."""
    found = islice(_contents(message, raw), MAX_PICTURES)
    return [_checked(source, data) for source, data in found]


def _contents(message: Message, raw: bytes) -> Iterator[tuple[str, bytes]]:
    for source in _inline_sources(message):
        data = b""
        header, _, encoded = source.partition(",")
        with suppress(ValueError):
            if header.lower().endswith(";base64"):
                data = binascii.a2b_base64(unquote(encoded) + "==")
        yield source, data
    placed = {
        unquote(picture.source[len(_PART_SCHEME) :]): picture.source
        for picture in message.pictures
        if picture.source[: len(_PART_SCHEME)].lower() == _PART_SCHEME
    }
    for attachment, content_id, read in attached_files(raw):
        if _is_picture(attachment.content_type):
            is_small = attachment.size <= MAX_PICTURE_BYTES
            yield placed.get(content_id, ""), read() if is_small else b""


def _inline_sources(message: Message) -> list[str]:
    sources = dict.fromkeys(picture.source for picture in message.pictures)
    return [source for source in sources if source[: len(_DATA_SCHEME)].lower() == _DATA_SCHEME]


def _is_picture(content_type: str) -> bool:
    return content_type.startswith("image/")


def _checked(source: str, data: bytes) -> CarriedPicture:
    is_webp = data.startswith(b"RIFF") and data.startswith(b"WEBP", 8)
    kinds = (kind for signature, kind in _SIGNATURES.items() if data.startswith(signature))
    kind = "webp" if is_webp else next(kinds, "")
    if kind and len(data) <= MAX_PICTURE_BYTES:
        return CarriedPicture(source, kind, data)
    return CarriedPicture(source, "", b"")
