"""Read anywhere in packed data, without unpacking it to memory or disk.

`zipfile` and `gzip` inflate from the start for every step back, which makes each message of a
packed mailbox cost as much as all those before it.
"""

import io
import zlib
from typing import IO, TYPE_CHECKING, NamedTuple

from mailglass.sources.containers import damaged
from mailglass.util.errors import UnreadableMail

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

BLOCK_BYTES = 2**18
GZIP_SIGNATURE = b"\x1f\x8b\x08"
_CACHED_BLOCKS = 32
_MAX_BOOKMARKS = 512  # about 40 kB each
_INPUT_BYTES = 2**14
_GZIP_WINDOW = zlib.MAX_WBITS + 16


class _Stream(io.RawIOBase):
    """A stream of known size. A subclass tells what lies at a position."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        wanted = min(len(view), self._size - self._position)
        if wanted <= 0:
            return 0
        if not (data := self._read_at(self._position, wanted)):
            raise UnreadableMail(damaged())
        view[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _read_at(self, position: int, most: int) -> bytes:
        raise NotImplementedError


class Slice(_Stream):
    """A range of another stream."""

    def __init__(self, whole: IO[bytes], start: int, size: int) -> None:
        super().__init__(size)
        self._whole, self._start = whole, start

    def _read_at(self, position: int, most: int) -> bytes:
        self._whole.seek(self._start + position)
        return self._whole.read(most)


class Bookmark(NamedTuple):
    """The state of inflation at the start of a block."""

    inflater: "zlib._Decompress"
    is_gzip: bool
    consumed: int = 0
    checksum: int = 0

    @classmethod
    def at_start(cls, is_gzip: bool) -> "Bookmark":
        return cls(zlib.decompressobj(_GZIP_WINDOW if is_gzip else -zlib.MAX_WBITS), is_gzip)

    def inflate(self, packed: IO[bytes], size: int) -> tuple[bytes, "Bookmark"]:
        """The next bytes, which are fewer where the data ends, and the state after them."""
        inflater, consumed, block = self.inflater.copy(), self.consumed, bytearray()
        while len(block) < size:
            packed.seek(consumed)
            data = packed.read(_INPUT_BYTES)
            if inflater.eof:
                if not (self.is_gzip and data.startswith(GZIP_SIGNATURE)):
                    break
                inflater = zlib.decompressobj(_GZIP_WINDOW)  # appending makes several in one file
            try:
                more = inflater.decompress(data, size - len(block))
            except zlib.error as error:
                raise UnreadableMail(damaged()) from error
            if not more and not data:
                break
            block += more
            unused = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            consumed += len(data) - len(unused)
        checksum = 0 if self.is_gzip else zlib.crc32(block, self.checksum)  # zlib checks gzip's
        return bytes(block), Bookmark(inflater, self.is_gzip, consumed, checksum)


class Bookmarks:
    """By block, evenly spaced, and ever wider apart as the data turns out longer."""

    def __init__(self, is_gzip: bool) -> None:
        self._marks = {0: Bookmark.at_start(is_gzip)}
        self._spacing = 1

    def offer(self, index: int, bookmark: Bookmark) -> None:
        if index % self._spacing == 0:
            self._marks[index] = bookmark
            if len(self._marks) > _MAX_BOOKMARKS:
                self._spacing = spacing = 2 * self._spacing
                self._marks = {i: mark for i, mark in self._marks.copy().items() if not i % spacing}

    def last_up_to(self, index: int) -> tuple[int, Bookmark]:
        marks = self._marks
        while index not in marks:
            index -= 1
        return index, marks[index]


class Inflated(_Stream):
    def __init__(
        self, packed: IO[bytes], size: int, bookmarks: Bookmarks, checksum: int = 0
    ) -> None:
        super().__init__(size)
        self._packed, self._bookmarks, self._checksum = packed, bookmarks, checksum
        self._blocks: dict[int, bytes] = {}  # least recently used first
        self._next = bookmarks.last_up_to(0)

    def _read_at(self, position: int, most: int) -> bytes:
        index, start = divmod(position, BLOCK_BYTES)
        block = self._blocks[index] = self._blocks.pop(index, b"") or self._load(index)
        if len(self._blocks) > _CACHED_BLOCKS:
            del self._blocks[next(iter(self._blocks))]
        return block[start : start + most]

    def _load(self, wanted: int) -> bytes:
        index, bookmark = self._bookmarks.last_up_to(wanted)
        if index <= self._next[0] <= wanted:
            index, bookmark = self._next
        while True:
            left = self._size - index * BLOCK_BYTES
            block, bookmark = bookmark.inflate(self._packed, min(BLOCK_BYTES, left))
            is_wrong = len(block) == left and bookmark.checksum != self._checksum
            if is_wrong or len(block) < min(BLOCK_BYTES, left):
                raise UnreadableMail(damaged())
            index += 1
            self._bookmarks.offer(index, bookmark)
            if index > wanted:
                self._next = index, bookmark
                return block
