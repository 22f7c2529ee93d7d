"""Opens the parts that look like files but hold a message's own text."""

import re
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from mailglass.reading.attachments import file_name
from mailglass.reading.charsets import decode_text
from mailglass.reading.headers import open_message
from mailglass.reading.invitations import invitation_text
from mailglass.reading.limits import MAX_TEXT_BYTES
from mailglass.reading.part import Part, new_part, part_at
from mailglass.reading.smime import signed_content
from mailglass.util.errors import UnreadableMail

SIGNED, TNEF, CALENDAR, MESSAGE = (
    "application/pkcs7-mime", "application/ms-tnef", "text/calendar", "message/rfc822",
)  # fmt: skip
_BY_TYPE = {
    **dict.fromkeys((SIGNED, "application/x-pkcs7-mime"), SIGNED),
    **dict.fromkeys((TNEF, "application/vnd.ms-tnef"), TNEF),
    **dict.fromkeys((CALENDAR, "application/ics", "text/x-vcalendar"), CALENDAR),
}
_BY_NAME = {".p7m": SIGNED, "winmail.dat": TNEF, ".ics": CALENDAR, ".eml": MESSAGE}
_WORD = re.compile(r"\w+")
_COMPARED_BYTES = 2**20
_MIN_SHARED_WORDS = 0.8  # the plain copy adds the names of attachments and the targets of links


def wrapper_type(part: Part) -> str:
    """Which of the four the part claims to be, if any. Many programs tell it only by the name."""
    if declared := _BY_TYPE.get(part.media_type):
        return declared
    name = file_name(part, part.charset).lower()
    return next((kind for ending, kind in _BY_NAME.items() if name.endswith(ending)), "")


def unwrap(part: Part, kind: str) -> list[Part]:
    """What a wrapper holds. Nothing if it is not what it claims, and so stays an attachment."""
    try:
        if kind == TNEF:
            return _tnef_parts(part.data())
        if kind == SIGNED:
            content = signed_content(part.data())
            inner = part_at(content, 0, len(content))
            # A signed document, such as invoice.pdf.p7m, is no MIME entity.
            is_mail = inner.media_type or file_name(part, "").lower() in ("", "smime.p7m")
            return [inner] if content and is_mail else []
        raw, block, fields, start = open_message(part.data())
    except UnreadableMail:
        return []
    if not fields:
        return []
    part.media_type = MESSAGE
    part.fields.setdefault("content-disposition", "attachment")
    return [Part(raw, block, fields, start, len(raw))]


def _tnef_parts(data: bytes) -> list[Part]:
    """The body, and then each attachment."""
    from mailglass.reading.outlook import rfc822, tnef  # 10 ms, for a rare kind of mail

    if not data.startswith(tnef.SIGNATURE):
        return []
    item = tnef.tnef_item(data)
    return [part_at(raw, 0, len(raw)) for raw in rfc822.mime_parts(item)] if any(item[:3]) else []


def without_repeated_text(parts: Sequence[Part]) -> list[Part]:
    """Outlook puts a plain copy of the body before winmail.dat. The two become alternatives."""
    kept = list(parts[:1])
    for plain, packed in pairwise(parts):
        is_text = plain.media_type in ("text/plain", "") and not plain.is_attached
        if is_text and packed.children and wrapper_type(packed) == TNEF:
            body, *attachments = packed.children
            words = _words(plain)
            if len(words & _words(body)) >= _MIN_SHARED_WORDS * len(words):
                kept[-1] = new_part("multipart/alternative", children=[plain, body])
                kept += attachments
                continue
        kept.append(packed)
    return kept


def _words(part: Part) -> set[str]:
    if part.children:
        return set().union(*map(_words, part.children))
    return set(_WORD.findall(decode_text(part.content()[:_COMPARED_BYTES], part.charset)))


def show_invitation(calendar: Part) -> None:
    """Put the events' text in the calendar's place. The file itself stays an attachment."""
    if text := _events(calendar):
        calendar.children = [new_part("text/plain; charset=utf-8", text), copy(calendar)]


def fall_back_on_invitation(root: Part, calendar: Part) -> None:
    """Make the events' text the poorest alternative, which is shown if no other has words."""
    if text := _events(calendar):
        root.children = [new_part("text/x-invitation; charset=utf-8", text), copy(root)]
        root.media_type = "multipart/alternative"


def _events(calendar: Part) -> bytes:
    text = invitation_text(calendar.data()[: MAX_TEXT_BYTES // 4], calendar.charset)
    return text.encode("utf-8", "replace")
