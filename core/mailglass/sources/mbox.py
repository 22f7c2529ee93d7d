"""Mailboxes in the mbox family, with what Thunderbird and Gmail add to them."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from mailglass.reading.limits import too_large
from mailglass.sources.containers import (
    Container,
    Member,
    fingerprint,
    no_longer_there,
    read_limited,
)
from mailglass.sources.mbox_splitting import Span, Splitter, header_end
from mailglass.sources.names import MAILBOX_SUFFIXES, in_maildir, suffix_of
from mailglass.sources.roles import is_standard_folder
from mailglass.util.errors import UnreadableMail

_START = re.compile(
    rb"(?:\xef\xbb\xbf)?[\r\n]{0,64}From [^\n]{0,400}+\n(?:>From [^\n]{0,300}+\n)?"
    rb"(?=[!-9;-~]{1,100}+[ \t]?:)"
)
_THUNDERBIRD_START = re.compile(rb"From (?:- |-?\r?\n)")
_FILING_BYTES = 1024  # mail programs put their own headers first
_ESCAPED = re.compile(rb"\n>(?=>*+From )")
_FILING = re.compile(
    rb"\nX-(Mozilla-Status2?|Mozilla-Keys|Gmail-Labels|IMAP):([^\n]*+(?:\n[ \t][^\n]*+)*+)"
)
_THUNDERBIRD_DELETED = {b"Mozilla-Status": 0x0008, b"Mozilla-Status2": 0x00200000}


def first_message_at(head: bytes) -> int:
    """Where the first message begins, or 0 where this is not an mbox."""
    start = _START.match(head)
    return start.end() if start else 0


def is_evidently_mailbox(head: bytes, path: str) -> bool:
    """Many single messages are saved with a From line too, so it takes more than that."""
    name = path[path.rfind(os.sep) + 1 :]
    suffix = suffix_of(name)
    if suffix in MAILBOX_SUFFIXES:
        return True
    if suffix in ("eml", "txt"):
        return False
    if _THUNDERBIRD_START.match(head) or head.find(b"\nX-Mozilla-Status:", 0, _FILING_BYTES) > 0:
        return not in_maildir(path)
    if is_standard_folder(name):
        return True
    return name.isalpha() and os.path.basename(os.path.dirname(path)).lower() == "mail"


def lone_message(data: bytes, start: int, path: str) -> bytes | None:
    """The message, where it takes no splitting to see that a whole file is just one."""
    if is_evidently_mailbox(data, path):
        return None
    if data.find(b"From ", start) < 0:
        return _without_blank_line(data[start:])
    return unwrapped(data[start:]) if data.find(b"\nFrom ", start) < 0 else None


def unwrapped(data: bytes) -> bytes:
    """A message without the escapes and the blank line that the mailbox added."""
    data = _without_blank_line(data)
    if b">From" not in data:  # searching is several times slower with the space
        return data
    is_mboxcl2 = b"\nFrom " in data and b"Content-Length:" in data  # which escapes nothing
    return data if is_mboxcl2 else _ESCAPED.sub(b"\n", data)


def _without_blank_line(data: bytes) -> bytes:
    if data.endswith(b"\n\n"):
        return data[:-1]
    return data[:-2] if data.endswith(b"\n\r\n") else data


class Mbox(Container):
    def __init__(self, stream: IO[bytes], head: bytes, path: str, name: str) -> None:
        super().__init__(stream)
        self._start = first_message_at(head)
        self._evident = is_evidently_mailbox(head, path)
        self._is_one_message = in_maildir(path)
        self._name = name
        self._moved: dict[str, tuple[int, int]] | None = None

    def entries(self) -> Iterator[Member]:
        if self._is_one_message:
            yield Member("", ("",), unwrapped(read_limited(self.stream)[self._start :]))
            return
        pieces = Splitter(self.stream, self._start).pieces()
        first = list(islice(pieces, 1 if self._evident else 2))
        if len(first) == 1 and not self._evident and first[0].data is not None:
            yield Member("", ("",), unwrapped(first[0].data))
            return
        for piece in chain(first, pieces):
            if entry := self._entry(piece):
                yield entry

    def _entry(self, piece: Span) -> Member | None:
        if piece.data is None:
            return Member(f"{piece.offset:x}", (self._name,), b"", too_large())
        raw = unwrapped(piece.data)
        filing = _filing_headers(raw)
        folders: tuple[str, ...] = ()
        if filing:
            if _is_hidden(filing, raw):
                return None
            if b"Gmail-Labels" in filing:
                from mailglass.sources.gmail import label_folders

                folders = label_folders(filing[b"Gmail-Labels"])
        key = f"{piece.offset:x}.{len(piece.data):x}.{_identity(raw, bool(filing))}"
        return Member(key, folders or (self._name,), raw)

    def read(self, key: str) -> bytes:
        if not key:
            return super().read(key)
        if "." not in key:
            raise UnreadableMail(too_large())
        offset, size, identity = key.split(".")
        raw = self._message_at(int(offset, 16), int(size, 16), identity)
        if raw is None and (span := self._spans_now().get(identity)):
            raw = self._message_at(*span, identity)
        if raw is None:
            raise UnreadableMail(no_longer_there())
        return raw

    def _message_at(self, offset: int, size: int, identity: str) -> bytes | None:
        self.stream.seek(offset)
        raw = unwrapped(self.stream.read(size))
        return raw if _identity(raw, bool(_filing_headers(raw))) == identity else None

    def _spans_now(self) -> dict[str, tuple[int, int]]:
        """Compacting moves messages. One more pass finds them all again."""
        if self._moved is None:
            self._moved = {}
            for piece in Splitter(self.stream, self._start).pieces():
                if piece.data is not None:
                    raw = unwrapped(piece.data)
                    identity = _identity(raw, bool(_filing_headers(raw)))
                    self._moved[identity] = piece.offset, len(piece.data)
        return self._moved


def _filing_headers(raw: bytes) -> dict[bytes, bytes]:
    """Of two with one name the first counts, since the later one may be the sender's."""
    return dict(_FILING.findall(b"\n" + raw[: header_end(raw, 0, len(raw))])[::-1])


def _identity(raw: bytes, has_filing_headers: bool) -> str:
    """Thunderbird rewrites its flags in place when mail is read or tagged, so they don't count."""
    if has_filing_headers:
        body = header_end(raw, 0, len(raw))
        raw = _FILING.sub(b"", b"\n" + raw[:body])[1:] + raw[body:]
    return fingerprint(raw)


def _is_hidden(filing: dict[bytes, bytes], raw: bytes) -> bool:
    """Deleted but not yet compacted away, or the bookkeeping message of Pine and Dovecot."""
    for header, deleted in _THUNDERBIRD_DELETED.items():
        flags = re.fullmatch(rb"\s*([0-9a-fA-F]{4,8})\s*", filing.get(header, b""))
        if flags and int(flags[1], 16) & deleted:
            return True
    return b"IMAP" in filing and b"FOLDER INTERNAL DATA" in raw
