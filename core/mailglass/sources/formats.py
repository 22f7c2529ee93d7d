"""Recognise a file's format by its first bytes. The name only tells mail from clutter."""

import re
from enum import Enum, auto
from typing import IO, TYPE_CHECKING

from mailglass.sources import emlx, mbox
from mailglass.sources.containers import Container
from mailglass.sources.names import (
    MAILBOX_SUFFIXES,
    TEXT_SUFFIXES,
    in_maildir,
    mailbox_name,
    suffix_of,
)
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase

if TYPE_CHECKING:
    from mailglass.sources.archive import Archive

HEAD_BYTES = 8192


class Format(Enum):
    MESSAGE = auto()
    MBOX = auto()
    EMLX = auto()
    MSG = auto()
    PST = auto()
    ZIP = auto()
    CONVERTED_MBOX = auto()
    UNSUPPORTED = auto()
    CLUTTER = auto()


_SIGNATURES = {b"\xd0\xcf\x11\xe0": Format.MSG, b"!BDN": Format.PST, b"PK\x03\x04": Format.ZIP}
_OWN_SUFFIXES = {Format.MSG: ("msg", "oft"), Format.PST: ("pst", "ost"), Format.ZIP: ("zip",)}
_DAMAGED_OR_FOREIGN = frozenset({"pst", "ost", "zip", "olm", "dbx", "nsf"}) | MAILBOX_SUFFIXES
_PACKED = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"BZh9")
_PACKED_MAIL = re.compile(r"\.(?:mbox|eml|txt)\.\w+\Z|(?:takeout-|mail)[^/\\]*\Z", re.IGNORECASE)
_MAY_BE_SIGNED = re.compile(b"|".join([rb"\d", *map(re.escape, [*_SIGNATURES, *_PACKED])]))
_MAIL_SUFFIXES = frozenset({"eml", "emlx", "msg", "txt"})
_UNICODE_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_MAIL_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)*?"
    rb"(?:From|Subject|Received|Return-Path|Delivered-To|Message-I[Dd]|MIME-Version):"
)


def format_of(head: bytes, path: str, named: bool) -> Format:
    suffix = suffix_of(path)
    if suffix in MAILBOX_SUFFIXES and (mailbox := _named_as_mailbox(head)):
        return mailbox
    if mbox.first_message_at(head):
        return Format.MBOX
    if _MAY_BE_SIGNED.match(head) and (other := _by_signature(head, path, suffix, named)):
        return other
    if suffix in _MAIL_SUFFIXES or (named and suffix not in _DAMAGED_OR_FOREIGN):
        return Format.MESSAGE
    if _MAIL_HEADERS.match(head, 0, HEAD_BYTES) or in_maildir(path):
        return Format.MESSAGE
    if suffix in _DAMAGED_OR_FOREIGN:
        return Format.UNSUPPORTED
    is_text = head.startswith(_UNICODE_MARKS) or (head.strip() and b"\0" not in head[:HEAD_BYTES])
    return Format.MESSAGE if is_text and suffix in TEXT_SUFFIXES else Format.CLUTTER


def _named_as_mailbox(head: bytes) -> Format | None:
    """Text that begins badly is still split: a damaged first message must not hide the rest."""
    if not head.strip():
        return Format.CLUTTER
    if head.startswith(_UNICODE_MARKS) or (b"\r" in head and b"\n" not in head):
        return Format.CONVERTED_MBOX
    return None if b"\0" in head[:HEAD_BYTES] else Format.MBOX


def _by_signature(head: bytes, path: str, suffix: str, named: bool) -> Format | None:
    if signed := _SIGNATURES.get(head[:4]):
        if suffix == "olm":
            return Format.UNSUPPORTED
        # Office documents have the same signatures as Outlook messages and archives.
        expected = suffix in _OWN_SUFFIXES[signed] or suffix in _MAIL_SUFFIXES | TEXT_SUFFIXES
        return signed if named or expected or signed is Format.PST else Format.CLUTTER
    if head.startswith(_PACKED):
        holds_mail = named or in_maildir(path) or _PACKED_MAIL.search(path[-255:])
        return Format.UNSUPPORTED if holds_mail else Format.CLUTTER
    is_emlx = suffix == "emlx" or b"  " in head[:12] or b"<plist" in head[:HEAD_BYTES]
    return Format.EMLX if is_emlx and emlx.START.match(head) else None


def open_container(
    stream: IO[bytes], path: str, named: bool, outer: "Archive | None" = None
) -> Container | None:
    """None for clutter. `outer` is the archive that the file is in."""
    head = stream.read(HEAD_BYTES)
    name = "" if named else mailbox_name(path)
    match format_of(head, path, named):
        case Format.MESSAGE:
            return Container(stream)
        case Format.MBOX:
            return mbox.Mbox(stream, head, path, name)
        case Format.EMLX:
            return emlx.Emlx(stream)
        case Format.MSG:
            from mailglass.sources.outlook.msg import Msg

            return Msg(stream)
        case Format.PST:
            from mailglass.sources.outlook.pst import Pst

            return Pst(stream, name)
        case Format.ZIP:
            from mailglass.sources.archive import Archive

            return Archive(stream, name, open_container, outer)
        case Format.CLUTTER:
            return None
        case Format.CONVERTED_MBOX:
            raise UnreadableMail(
                phrase(
                    "This mailbox was saved as UTF-16 or with old Mac line ends. "
                    "Use the original, or save it as UTF-8 with ordinary line ends."
                )
            )
        case Format.UNSUPPORTED:
            raise UnreadableMail(
                phrase(
                    "It is damaged, or in a format that Mailglass does not read. "
                    "Unpack it, or export the mail as mbox or .eml files."
                )
            )
