"""Recognise a file's format by its first bytes. The name only tells mail from clutter."""

import re
from enum import Enum, auto

from mailglass.sources import emlx, mbox
from mailglass.sources.names import MAILBOX_SUFFIXES, TEXT_SUFFIXES, in_maildir, suffix_of
from mailglass.sources.streams import GZIP_SIGNATURE

HEAD_BYTES = 8192


class Format(Enum):
    MESSAGE = auto()
    MBOX = auto()
    EMLX = auto()
    MSG = auto()
    PST = auto()
    ZIP = auto()
    TAR = auto()
    GZIP = auto()
    CONVERTED_MBOX = auto()
    UNSUPPORTED = auto()
    CLUTTER = auto()


_SIGNATURES = {b"\xd0\xcf\x11\xe0": Format.MSG, b"!BDN": Format.PST, b"PK\x03\x04": Format.ZIP}
_OWN_SUFFIXES = {Format.MSG: ("msg", "oft"), Format.PST: ("pst", "ost"), Format.ZIP: ("zip",)}
_DAMAGED_OR_FOREIGN = (
    frozenset({"pst", "ost", "zip", "tar", "tgz", "olm", "dbx", "nsf"}) | MAILBOX_SUFFIXES
)
_PACKED = (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"BZh9")
_PACKED_MAIL = re.compile(
    r"\.(?:mbox|eml|txt|tar)\.\w+\Z|(?:takeout-|mail)[^/\\]*\Z", re.IGNORECASE
)
_MAY_BE_SIGNED = re.compile(b"|".join([rb"\d", *map(re.escape, [*_SIGNATURES, *_PACKED])]))
_MAIL_SUFFIXES = frozenset({"eml", "emlx", "msg", "txt"})
_UNICODE_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_MAIL_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)*?"
    rb"(?:From|Subject|Received|Return-Path|Delivered-To|Message-I[Dd]|MIME-Version):"
)


def format_of(head: bytes, path: str, named: bool) -> Format:
    suffix = suffix_of(path)
    if head.startswith(GZIP_SIGNATURE):
        return Format.GZIP
    if _is_tar(head, suffix):
        return Format.TAR if named or suffix in ("tar", "") else Format.CLUTTER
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


def _is_tar(head: bytes, suffix: str) -> bool:
    """The oldest kind has no signature. Every kind ends its first numbers with NULs."""
    return (suffix == "tar" or head.startswith(b"ustar", 257)) and 0 in head[100:157]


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
