"""Files that are compressed by gzip, read as the file inside."""

from collections.abc import Iterator
from io import BufferedReader
from itertools import count
from typing import IO, NamedTuple

from mailglass.sources import streams
from mailglass.sources.containers import Container, Member, damaged
from mailglass.sources.streams import Bookmark, Bookmarks, Inflated
from mailglass.sources.unpacking import Allowance, Origin
from mailglass.util.errors import UnreadableMail

_CUT = "cut"


class Contents(NamedTuple):
    size: int
    is_complete: bool
    bookmarks: Bookmarks

    def open(self, packed: IO[bytes]) -> IO[bytes]:
        return BufferedReader(Inflated(packed, self.size, self.bookmarks))


def first_bytes(packed: IO[bytes], size: int) -> bytes:
    return Bookmark.at_start(is_gzip=True).inflate(packed, size)[0]


def contents_of(packed: IO[bytes], origin: Origin) -> Contents:
    """gzip states no size that holds, so one pass measures it before any mail is handed out."""
    allowance, before = origin.allowance, origin.allowance.bytes_left
    contents = origin.remembered(lambda: _measure(packed, allowance))
    if allowance.bytes_left == before:  # measured earlier
        allowance.claim(contents.size)
    return contents


def _measure(packed: IO[bytes], allowance: Allowance) -> Contents:
    bookmarks, size = Bookmarks(is_gzip=True), 0
    _, bookmark = bookmarks.last_up_to(0)
    for following in count(1):
        block, bookmark = bookmark.inflate(packed, streams.BLOCK_BYTES)
        allowance.claim(len(block))
        size += len(block)
        if len(block) < streams.BLOCK_BYTES:
            break
        bookmarks.offer(following, bookmark)
    return Contents(size, bookmark.inflater.eof, bookmarks)


class Gzip(Container):
    def __init__(self, stream: IO[bytes], inner: Container, is_complete: bool) -> None:
        super().__init__(stream)
        self._inner, self._is_complete = inner, is_complete

    def entries(self) -> Iterator[Member]:
        """In a file that is cut short, a report takes the place of the message at the cut."""
        last = None
        for member in self._inner.entries():
            if last:
                yield last
            last = member
        if not self._is_complete:
            yield Member(_CUT, last.folders if last else ("",), b"", damaged())
        elif last:
            yield last

    def read(self, key: str) -> bytes:
        if key == _CUT or not (key or self._is_complete):
            raise UnreadableMail(damaged())
        return self._inner.read(key)
