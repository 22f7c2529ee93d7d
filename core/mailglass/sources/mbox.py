"""Mailboxes in the mbox family."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from mailglass.reading.limits import too_large
from mailglass.sources.checkpoints import Checkpoints
from mailglass.sources.containers import (
    Container,
    Member,
    fingerprint,
    no_longer_there,
    read_limited,
)
from mailglass.sources.filing import THUNDERBIRD_ENVELOPE, is_bookkeeping, reader_for
from mailglass.sources.mbox_splitting import Splitter, header_end
from mailglass.sources.names import MAILBOX_SUFFIXES, in_maildir, suffix_of
from mailglass.sources.roles import is_standard_folder
from mailglass.util.errors import UnreadableMail

_START = re.compile(
    rb"(?:\xef\xbb\xbf)?[\r\n]{0,64}From [^\n]{0,400}+\n(?:>From [^\n]{0,300}+\n)?"
    rb"(?=[!-9;-~]{1,100}+[ \t]?:)"
)
_ESCAPED = re.compile(rb"\n>(?=>*+From )")
_CHANGING = re.compile(
    rb"\nX-(?:Mozilla-Status2?|Mozilla-Keys|Gmail-Labels|IMAP):[^\n]*+(?:\n[ \t][^\n]*+)*+"
)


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
    if THUNDERBIRD_ENVELOPE.match(head):
        return not in_maildir(path)
    if is_standard_folder(name):
        return True
    return name.isalpha() and os.path.basename(os.path.dirname(path)).lower() == "mail"


def has_index(path: str) -> bool:
    """Whether Thunderbird keeps its index beside a mailbox."""
    return os.path.isfile(f"{path}.msf")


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
    def __init__(self, stream: IO[bytes], head: bytes, path: str, name: str, on_disk: bool) -> None:
        super().__init__(stream)
        self._start = first_message_at(head)
        self._envelope = head[: self._start]
        self._path = path if on_disk else ""
        self._evident = is_evidently_mailbox(head, path)
        self._is_one_message = in_maildir(path)
        self._name = name
        self._moved: dict[str, tuple[int, int]] | None = None

    def entries(self, checkpoints: Checkpoints | None = None) -> Iterator[Member]:
        if self._is_one_message:
            yield Member("", ("",), unwrapped(read_limited(self.stream)[self._start :]))
            return
        pieces = Splitter(self.stream, self._start).pieces()
        first = list(islice(pieces, 1 if self._evident else 2))
        if len(first) == 1 and not self._evident and first[0].data is not None:
            yield Member("", ("",), unwrapped(first[0].data))
            return
        is_indexed = bool(self._path) and has_index(self._path)
        filing_of = reader_for(self._envelope, first[0].data or b"", is_indexed)
        resumed = checkpoints and checkpoints.pieces(self.stream, self._envelope)
        for piece in resumed or chain(first, pieces):
            if piece.data is None:
                yield Member(f"{piece.offset:x}", (self._name,), b"", too_large())
            elif piece.offset != self._start or not is_bookkeeping(self._envelope, piece.data):
                raw = unwrapped(piece.data)
                folders, flags, is_deleted = filing_of(raw)
                if not is_deleted:
                    key = f"{piece.offset:x}.{len(piece.data):x}.{_identity(raw)}"
                    yield Member(key, folders or (self._name,), raw, None, flags)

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
        return raw if _identity(raw) == identity else None

    def _spans_now(self) -> dict[str, tuple[int, int]]:
        """Compacting moves messages. One more pass finds them all again."""
        if self._moved is None:
            self._moved = {}
            for piece in Splitter(self.stream, self._start).pieces():
                if piece.data is not None:
                    identity = _identity(unwrapped(piece.data))
                    self._moved[identity] = piece.offset, len(piece.data)
        return self._moved


def _identity(raw: bytes) -> str:
    """Thunderbird rewrites its flags in place when mail is read or tagged, so they don't count."""
    body = header_end(raw, 0, len(raw))
    headers, changing = _CHANGING.subn(b"", b"\n" + raw[:body])
    return fingerprint(headers[1:] + raw[body:] if changing else raw)
