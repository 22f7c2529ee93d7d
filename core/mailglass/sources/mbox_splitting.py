"""Find where the messages of an mbox begin and end, in any dialect, in flat memory."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from mailglass.reading.limits import MAX_MESSAGE_BYTES

CHUNK_BYTES = 2**18
_LOOKAHEAD = 1024  # enough to see a whole separator

# Writers often leave "From " unescaped in a body. So a separator needs a sender and date, or one of
# the known stand-ins for them, and a header on the next line.
_SEPARATOR_PATTERN = rb"""From\ (?:
      (?=[^\n]{0,300}?\d:\d\d) (?=[^\n]{0,300}?\ (?:19|20)\d\d\b)
      (?: (?=[^\n]{0,300}?\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),?\ +\w+\ +\w+\ ) | (?=-\ |\S{1,200}@) )
      [^\n]{0,400}+
    | (?:-|MAILER-DAEMON|nobody|[^\s@]{1,100}+@\S{1,100}+)? [ \t\r]{0,8}+
    )\n (?:>From\ [^\n]{0,300}+\n)? (?=[!-9;-~]{1,100}+[ \t]?:)"""
SEPARATOR = re.compile(_SEPARATOR_PATTERN, re.VERBOSE)
_HEADER_END = re.compile(rb"\n\r?\n")
_CONTENT_LENGTH = re.compile(rb"Content-[Ll]ength: *(\d{1,10})\s")


class Span(NamedTuple):
    """What lies between two separators."""

    offset: int
    data: bytes | None  # None where it is over the size limit


def header_end(data: bytes | bytearray, start: int, end: int) -> int:
    blank_line = _HEADER_END.search(data, start, end)
    return blank_line.end() if blank_line else end


class Readable(Protocol):
    def seek(self, offset: int, /) -> int: ...

    def read(self, size: int, /) -> bytes: ...


class Splitter:
    def __init__(self, stream: Readable, offset: int) -> None:
        """`offset` is where the first message's headers begin."""
        stream.seek(offset)
        self._stream = stream
        self._buffer = bytearray()  # begins with the current message
        self.offset = offset  # of the buffer
        self.ended = False  # it has looked as far as the end of the file

    def pieces(self) -> Iterator[Span]:
        while True:
            offset = self.offset
            end, following = self._next_separator(0)
            if self.offset == offset and following and (claimed := self._claimed_end(end)):
                end, following = claimed
            fits = self.offset == offset and end <= MAX_MESSAGE_BYTES
            data = bytes(memoryview(self._buffer)[:end]) if fits else None
            self._discard(following or end)
            yield Span(offset, data)
            if not following:
                return

    def _next_separator(self, position: int) -> tuple[int, int]:
        """Its start and end; at the end of the file, that place and 0."""
        buffer = self._buffer
        while True:
            newline = buffer.find(b"\nFrom ", position)
            if newline >= 0:
                position = newline + 1
                self._fill(position + _LOOKAHEAD)
                if separator := SEPARATOR.match(buffer, position):
                    return position, separator.end()
            elif self.ended:
                return len(buffer), 0
            else:
                position = max(position, len(buffer) - len(b"From "))
                self._fill(len(buffer) + 1)
            if position > MAX_MESSAGE_BYTES:
                self._discard(position)
                position = 0

    def _claimed_end(self, separator: int) -> tuple[int, int] | None:
        """Believe a Content-Length that reaches past a separator only if it ends just at one."""
        buffer = self._buffer
        body = header_end(buffer, 0, separator)
        length = _CONTENT_LENGTH.search(buffer, 0, body)
        if not length or not separator < (end := body + int(length[1])) <= MAX_MESSAGE_BYTES:
            return None
        self._fill(end + _LOOKAHEAD)
        for gap in (b"", b"\n", b"\r\n"):
            start = end + len(gap)
            if not buffer.startswith(gap, end):
                continue
            if start == len(buffer):
                return start, 0
            if following := SEPARATOR.match(buffer, start):
                # A mailbox that relies on lengths gives every message one. Else this is chance.
                return (start, following.end()) if self._has_length(following.end()) else None
        return None

    def _has_length(self, start: int) -> bool:
        self._fill(start + CHUNK_BYTES)
        body = header_end(self._buffer, start, start + CHUNK_BYTES)
        return bool(_CONTENT_LENGTH.search(self._buffer, start, body))

    def _fill(self, size: int) -> None:
        while len(self._buffer) < size and not self.ended:
            chunk = self._stream.read(CHUNK_BYTES)
            self._buffer += chunk
            self.ended = not chunk

    def _discard(self, size: int) -> None:
        del self._buffer[:size]
        self.offset += size
