"""Recognise a file's format by its first bytes. The name only tells mail from clutter."""

import re
from enum import Enum, auto
from typing import IO

from mailglass.errors import UnreadableMail, phrase
from mailglass.sources import emlx, mbox
from mailglass.sources.containers import Container
from mailglass.sources.names import (
    MAILBOX_SUFFIXES,
    MESSAGE_SUFFIXES,
    TEXT_SUFFIXES,
    in_maildir,
    mailbox_name,
    suffix_of,
)

HEAD_BYTES = 8192


class Format(Enum):
    MESSAGE = auto()
    MBOX = auto()
    EMLX = auto()
    MSG = auto()
    PST = auto()
    ZIP = auto()
    UNSUPPORTED = auto()
    CLUTTER = auto()


_SIGNATURES = {b"\xd0\xcf\x11\xe0": Format.MSG, b"!BDN": Format.PST, b"PK\x03\x04": Format.ZIP}
_OWN_SUFFIXES = {Format.MSG: ("msg", "oft"), Format.PST: ("pst", "ost"), Format.ZIP: ("zip",)}
_DAMAGED_OR_FOREIGN = frozenset({"pst", "ost", "zip", "olm", "dbx", "nsf"})
_PACKED = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"BZh9")
_UNICODE_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_MAIL_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)*?"
    rb"(?:From|Subject|Received|Return-Path|Delivered-To|Message-I[Dd]|MIME-Version):"
)


def format_of(head: bytes, path: str, named: bool) -> Format:
    if mbox.first_message_at(head):
        return Format.MBOX
    suffix = suffix_of(path)
    if signed := _SIGNATURES.get(head[:4]):
        if suffix == "olm":
            return Format.UNSUPPORTED
        # Office documents have the same signatures as Outlook messages and archives.
        expected = suffix in _OWN_SUFFIXES[signed] or suffix in MESSAGE_SUFFIXES | TEXT_SUFFIXES
        return signed if named or expected or signed is Format.PST else Format.CLUTTER
    if (
        head[:1].isdigit()
        and emlx.START.match(head)
        and (suffix == "emlx" or b"   \n" in head[:12])
    ):
        return Format.EMLX
    if head.startswith(_PACKED):
        holds_mail = in_maildir(path) or re.search(
            r"(?i)\.(mbox|eml)\.\w+\Z|takeout-[^/\\]*\Z", path
        )
        return Format.UNSUPPORTED if named or holds_mail else Format.CLUTTER
    if suffix in MESSAGE_SUFFIXES or _MAIL_HEADERS.match(head, 0, HEAD_BYTES):
        return Format.MESSAGE
    if suffix in _DAMAGED_OR_FOREIGN:
        return Format.UNSUPPORTED
    if suffix in MAILBOX_SUFFIXES:
        return Format.UNSUPPORTED if head.strip() else Format.CLUTTER
    if named or suffix == "txt" or in_maildir(path):
        return Format.MESSAGE
    is_text = head.startswith(_UNICODE_MARKS) or (head.strip() and b"\0" not in head[:HEAD_BYTES])
    return Format.MESSAGE if is_text and suffix in TEXT_SUFFIXES else Format.CLUTTER


def open_container(stream: IO[bytes], path: str, named: bool, depth: int = 0) -> Container | None:
    """None for clutter. `depth` counts the archives around the file."""
    head = stream.read(HEAD_BYTES)
    name = "" if named else mailbox_name(path)
    match format_of(head, path, named):
        case Format.MESSAGE:
            return Container(stream)
        case Format.MBOX:
            return mbox.Mbox(stream, head, path, name)
        case Format.EMLX:
            return emlx.Emlx(stream)
        case Format.CLUTTER:
            return None
        case _:
            raise UnreadableMail(
                phrase(
                    "It is damaged, or in a format that Mailglass does not read. "
                    "Unpack it, or export the mail as mbox or .eml files."
                )
            )
