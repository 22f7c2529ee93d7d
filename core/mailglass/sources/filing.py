"""The headers in which a program notes how it has filed each message of an mbox.

A sender can write them too. So the mailbox's first envelope line, which the sender does not write,
tells the program, and only that program's headers count, where it puts them.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mailglass.sources.flags import Flags, flags_of_bits, flags_of_letters
from mailglass.sources.mbox_splitting import header_end

_ENVELOPE = rb"(?:\xef\xbb\xbf)?\s*+From "
THUNDERBIRD_ENVELOPE = re.compile(_ENVELOPE + rb"(?:- |-?\r?\n)")
_TAKEOUT_ENVELOPE = re.compile(_ENVELOPE + rb"\d++@xxx\s")
_DAEMON_ENVELOPE = re.compile(_ENVELOPE + rb"MAILER[-_]DAEMON\s")

# The receiving server puts these above all that the sender wrote.
_TRACE = re.compile(rb"(?i)\n(?:Received|Return-Path|Delivered-To)[ \t]*:")
_LEADING = re.compile(rb"(?:\n(?:X-|>From |[ \t])[^\n]*+)*+")
_MOZILLA_STATUS = re.compile(
    rb"\nX-Mozilla-Status:[ \t]*+([0-9a-fA-F]{4})?[^\n]*+"
    rb"(?:\nX-Mozilla-Status2:[ \t]*+([0-9a-fA-F]{8}))?"
)
_EXPUNGED, _DELETED_ON_SERVER = 0x0008, 0x00200000
_GMAIL_LABELS = re.compile(rb"\nX-Gmail-Labels:([^\n]*+(?:\n[ \t][^\n]*+)*+)")
_UNIX_HEADERS = (
    b"Status:", b"X-Status:", b"X-Keywords:", b"X-UID:", b"X-IMAPbase:", b"Content-Length:",
    b"Lines:",
)  # fmt: skip


class Filing(NamedTuple):
    folders: tuple[str, ...] = ()
    flags: Flags | None = None
    is_deleted: bool = False  # but not yet compacted away


def reader_for(envelope: bytes, first: bytes, has_index: bool) -> Callable[[bytes], Filing]:
    """For the mailbox that opens with this envelope and message. The index is Thunderbird's."""
    if _TAKEOUT_ENVELOPE.match(envelope):
        read, header = _takeout, _GMAIL_LABELS
    elif has_index or THUNDERBIRD_ENVELOPE.match(envelope):
        read, header = _thunderbird, _MOZILLA_STATUS
    else:
        keeps_status = any(not line.startswith((b"Co", b"Li")) for line in _unix_lines(first))
        return _unix if keeps_status else lambda raw: Filing()
    # Both programs write first of all. Where a converter has put the first message's headers in
    # another order, only what lies below a server's trace is sure to be the sender's.
    at_top = bool(header.search(_above_trace(first, at_top=True)))
    return partial(read, at_top=at_top)


def is_bookkeeping(envelope: bytes, first: bytes) -> bool:
    """Whether a mailbox's first message is the one in which Pine and Dovecot keep their state."""
    headers = _headers(first)
    return bool(
        _DAEMON_ENVELOPE.match(envelope)
        and b"\nX-IMAP:" in headers
        and b"FOLDER INTERNAL DATA" in headers
        and not _TRACE.search(headers)
    )


def _headers(raw: bytes) -> bytes:
    return b"\n" + raw[: header_end(raw, 0, len(raw))]


def _above_trace(raw: bytes, at_top: bool) -> bytes:
    headers = _headers(raw)
    if at_top and (leading := _LEADING.match(headers)):
        return leading[0]
    return _TRACE.split(headers, maxsplit=1)[0]


def _thunderbird(raw: bytes, at_top: bool) -> Filing:
    found = _MOZILLA_STATUS.search(_above_trace(raw, at_top))
    if not found or not found[1]:
        return Filing()
    status, more = int(found[1], 16), int(found[2] or b"0", 16)
    flags = flags_of_bits(status, read=1, answered=2, flagged=4)
    return Filing((), flags, bool(status & _EXPUNGED or more & _DELETED_ON_SERVER))


def _takeout(raw: bytes, at_top: bool) -> Filing:
    from mailglass.sources.gmail import folders_and_flags  # loads the email package

    found = _GMAIL_LABELS.search(_above_trace(raw, at_top))
    return Filing(*folders_and_flags(found[1])) if found else Filing()


def _unix(raw: bytes) -> Filing:
    """mutt, Pine and Dovecot. Their letters are the same in both headers."""
    values: dict[bytes, bytes] = {}
    for line in _unix_lines(raw):
        name, _, value = line.partition(b":")
        values.setdefault(name, value)
    letters = (values.get(b"Status", b"") + values.get(b"X-Status", b"")).decode("latin-1")
    return Filing((), flags_of_letters(letters, read="R", answered="A", flagged="F"))


def _unix_lines(raw: bytes) -> list[bytes]:
    """The run of their headers that ends the block, last first."""
    lines, end = [], len(headers := _headers(raw).rstrip())
    while headers.startswith(_UNIX_HEADERS, start := headers.rfind(b"\n", 0, end) + 1, end):
        lines.append(headers[start:end])
        end = start - 1
    return lines
