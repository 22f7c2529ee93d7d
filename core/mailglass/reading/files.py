"""The files in a message, to be saved or shown. Those inside wrappers are among them."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mailglass.reading.attachments import attachment_of, file_name
from mailglass.reading.message import Attachment
from mailglass.reading.mime import ENCLOSED_MESSAGE_TYPES, find_parts, outermost_part
from mailglass.reading.part import Part
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

_CONTENT_ID = re.compile(r"(?i)\ncontent-id:\s*+<?([^<>\s]++)")
_BODY_TYPES = ("", "text/plain", "text/html", "text/enriched", "text/x-invitation")


class AttachedFile(NamedTuple):
    attachment: Attachment  # its name is the sender's, and no safe path
    content_id: str  # what follows "cid:" in the HTML, or empty
    read: Callable[[], bytes]


def attached_files(raw: bytes) -> list[AttachedFile]:
    """In the message's order. Nothing is decoded until it is read. Raises UnreadableMail."""
    root = outermost_part(raw)
    find_parts(root)
    parts = list(_all_parts(root))
    charset = next((part.charset for part in parts if part.charset), "")
    return [
        AttachedFile(attachment_of(part, charset), _content_id(part), part.data)
        for part in parts
        if _is_file(part)
    ]


def attachment_data(raw: bytes, attachments: Sequence[Attachment], number: int) -> bytes:
    """The content of one of a message's `attachments`. Raises UnreadableMail."""
    wanted = attachments[number]
    # Files are told apart by type and size, as a name's reading can depend on the parts shown.
    alike = [file for file in attached_files(raw) if file.attachment[1:] == wanted[1:]]
    named = [file for file in alike if file.attachment == wanted] or alike
    if not named:
        raise UnreadableMail(phrase("The attachment is not in the message's file."))
    data = named[min(attachments[:number].count(wanted), len(named) - 1)].read()
    if wanted.size and not data:  # Apple Mail stores attachments apart
        raise UnreadableMail(phrase("The attachment is not in the message's file."))
    return data


def _all_parts(part: Part) -> Iterator[Part]:
    yield part
    for child in part.children:
        yield from _all_parts(child)


def _is_file(part: Part) -> bool:
    if part.children:
        return part.media_type in ENCLOSED_MESSAGE_TYPES and part.is_attached
    if part.is_attached or file_name(part, ""):
        return True
    return part.media_type not in _BODY_TYPES and not part.media_type.startswith("multipart/")


def _content_id(part: Part) -> str:
    found = _CONTENT_ID.search(part.block)
    return found[1] if found else ""
