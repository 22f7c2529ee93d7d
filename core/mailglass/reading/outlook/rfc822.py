"""Write an Outlook item as an RFC 822 message.

Labels hang on these bytes, so they must never vary. That rules out the `email` package, whose
folding and boundaries do.
"""

import re
from base64 import encodebytes
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from urllib.parse import quote

from mailglass.reading.limits import check_message_size
from mailglass.reading.outlook.codepages import decoded
from mailglass.reading.outlook.items import Item, Properties, Tag
from mailglass.reading.outlook.rtf import rtf_body
from mailglass.util.errors import UnreadableMail

_HEADER = re.compile(r"^([!-9;-~]++):.*+(?:\n[ \t].*+)*+", re.MULTILINE)
_MIME_TYPE = re.compile(r"(?!multipart/|message/)[a-z]+/[a-z0-9.+-]+")
_FILETIME_START = datetime(1601, 1, 1, tzinfo=UTC)
_LAST_FILETIME = 9 * 10**17  # in the year 4452; Outlook writes 4501 for "none"
_TO, _CC = 1, 2


def as_rfc822(item: Item) -> bytes:
    raw = _message(item, 0)
    check_message_size(len(raw))
    return raw


def _message(item: Item, depth: int) -> bytes:
    codepage = item.properties.codepage()
    headers = "".join(f"{line}\n" for line in _headers(item, codepage)).encode()
    return headers + b"MIME-Version: 1.0\n" + _multipart("mixed", mime_parts(item, depth), depth)


def _headers(item: Item, codepage: int) -> list[str]:
    """Those that the message arrived with, and from its properties whichever are missing."""
    properties = item.properties
    own = {
        "From": _sender(properties, codepage),
        "To": _recipients(item, codepage, _TO, Tag.DISPLAY_TO),
        "Cc": _recipients(item, codepage, _CC, Tag.DISPLAY_CC),
        # A .pst starts the subject with a marker and the length of its "Re: ".
        "Subject": re.sub(r"(?s)\A\x01.", "", properties.text(codepage, Tag.SUBJECT)),
        "Date": _date(properties),
        "Message-ID": properties.text(codepage, Tag.MESSAGE_ID),
        "In-Reply-To": properties.text(codepage, Tag.IN_REPLY_TO),
    }
    transport = properties.text(codepage, Tag.TRANSPORT_HEADERS).replace("\r", "")
    replaced = ("content-", "mime-version", *(["subject:"] if own["Subject"] else []))
    lines, present = [], set()
    for header in _HEADER.finditer(transport.lstrip().partition("\n\n")[0]):
        if not header[0].lower().startswith(replaced):
            lines.append(header[0])
            present.add(header[1].lower())
    missing = {name: value for name, value in own.items() if value and name.lower() not in present}
    if "subject" not in present:
        missing.setdefault("Subject", "")
    return lines + [f"{name}: {' '.join(value.splitlines())}" for name, value in missing.items()]


def _sender(properties: Properties, codepage: int) -> str:
    name = properties.text(codepage, Tag.AUTHOR_NAME, Tag.SENDER_NAME)
    tags = Tag.AUTHOR_SMTP_ADDRESS, Tag.AUTHOR_ADDRESS, Tag.SENDER_SMTP_ADDRESS, Tag.SENDER_ADDRESS
    return _mailbox(name, [properties.text(codepage, tag) for tag in tags])


def _recipients(item: Item, codepage: int, kind: int, summary: Tag) -> str:
    mailboxes = [
        _mailbox(
            recipient.text(codepage, Tag.DISPLAY_NAME),
            [recipient.text(codepage, tag) for tag in (Tag.SMTP_ADDRESS, Tag.ADDRESS)],
        )
        for recipient in item.recipients
        if recipient.number(Tag.RECIPIENT_TYPE) & 0xF == kind
    ]
    names = item.properties.text(codepage, summary).split(";")
    return ", ".join(filter(None, mailboxes or [_mailbox(name, [name]) for name in names]))


def _mailbox(name: str, addresses: list[str]) -> str:
    # Within Exchange an address is a directory path, which means nothing to a reader.
    address = next((a.strip() for a in addresses if "@" in a and not a.startswith("/")), "")
    name = name.strip(" '")
    if name in ("", address):
        return address
    quoted = '"' + re.sub(r'["\\]', r"\\\g<0>", name) + '"'
    return f"{quoted} <{address}>" if address else quoted


def _date(properties: Properties) -> str:
    for tag in (Tag.SUBMIT_TIME, Tag.DELIVERY_TIME):
        if 0 < (ticks := properties.number(tag, 8)) < _LAST_FILETIME:
            return format_datetime(_FILETIME_START + timedelta(seconds=ticks // 10**7))
    return ""


def mime_parts(item: Item, depth: int = 0) -> list[bytes]:
    """The body, and then each attachment, each with its content headers."""
    codepage = item.properties.codepage()
    if len(item.attachments) == 1:
        only, _ = item.attachments[0]
        if only.text(codepage, Tag.MIME_TYPE).lower().startswith("multipart/signed"):
            return [only.binary(Tag.ATTACHMENT_DATA)]  # signed mail is kept as it came
    body = _multipart("alternative", _bodies(item, codepage), depth)
    return [body, *(_attachment(*attachment, codepage, depth) for attachment in item.attachments)]


def _bodies(item: Item, codepage: int) -> list[bytes]:
    properties = item.properties
    plain = properties.text(codepage, Tag.BODY)
    if encoded_html := properties.binary(Tag.HTML):
        html = decoded(encoded_html, properties.number(Tag.MAIL_CODEPAGE) or codepage)
    elif not (html := properties.text(codepage, Tag.HTML)):
        body = rtf_body(_rtf(item, needed=not plain))
        plain, html = (plain, body.text) if body.is_html else (plain or body.text, "")
    bodies = {kind: text for kind, text in (("plain", plain), ("html", html)) if text}
    return [
        _leaf(f"Content-Type: text/{kind}; charset=utf-8", text.encode())
        for kind, text in (bodies or {"plain": ""}).items()
    ]


def _rtf(item: Item, needed: bool) -> bytes:
    try:
        return item.rtf()
    except UnreadableMail:
        if needed:
            raise
        return b""


def _attachment(properties: Properties, message: Item | None, codepage: int, depth: int) -> bytes:
    name = properties.text(codepage, Tag.FILE_NAME, Tag.DISPLAY_NAME, Tag.SHORT_FILE_NAME)
    disposition = f"Content-Disposition: attachment; filename*=utf-8''{quote(name, safe='')}"
    if message:
        headers = f"Content-Type: message/rfc822\n{disposition}\n\n"
        return headers.encode() + _message(message, depth + 1)
    kind = properties.text(codepage, Tag.MIME_TYPE).lower()
    if not _MIME_TYPE.fullmatch(kind):
        kind = "application/octet-stream"
    if content_id := "".join(properties.text(codepage, Tag.CONTENT_ID).split()).strip("<>"):
        disposition += f"\nContent-ID: <{content_id}>"
    return _leaf(f"Content-Type: {kind}\n{disposition}", properties.binary(Tag.ATTACHMENT_DATA))


def _leaf(headers: str, data: bytes) -> bytes:
    return f"{headers}\nContent-Transfer-Encoding: base64\n\n".encode() + encodebytes(data)


def _multipart(kind: str, parts: list[bytes], depth: int) -> bytes:
    if len(parts) == 1:
        return parts[0]
    boundary = f"=_{kind}_{depth}_".encode()
    headers = b'Content-Type: multipart/%b; boundary="%b"\n' % (kind.encode(), boundary)
    body = b"".join(b"\n--%b\n%b" % (boundary, part) for part in parts)
    return headers + body + b"\n--%b--\n" % boundary
