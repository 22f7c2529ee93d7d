"""Read anywhere in a member of a zip archive, without unpacking it to memory or disk.

`zipfile` inflates from the start for every step back, which makes each message of a zipped
mailbox cost as much as all those before it.
"""

import io
import struct
import zlib
from functools import lru_cache
from typing import IO, TYPE_CHECKING, NamedTuple
from zipfile import ZIP_STORED, ZipInfo

from mailglass.sources.containers import damaged
from mailglass.util.errors import UnreadableMail

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

BLOCK_BYTES = 2**18
_CACHED_BLOCKS = 32
_MAX_BOOKMARKS = 256  # about 50 kB each
_INPUT_BYTES = 2**14


class _Bookmark(NamedTuple):
    """The state of inflation at the start of a block."""

    inflater: "zlib._Decompress"
    consumed: int
    checksum: int


@lru_cache(maxsize=4)
def _shared_bookmarks(*member: int) -> dict[int, _Bookmark]:
    """Kept between fetches, so that only the first one has to inflate all that precedes it."""
    return {}


class MemberReader(io.RawIOBase):
    def __init__(self, archive: IO[bytes], member: ZipInfo) -> None:
        archive.seek(max(0, member.header_offset))
        header = archive.read(30)
        if len(header) < 30 or not header.startswith(b"PK\x03\x04"):
            raise UnreadableMail(damaged())
        self._archive = archive
        self._member = member
        self._start = member.header_offset + 30 + sum(struct.unpack_from("<HH", header, 26))
        self._position = 0
        self._blocks: dict[int, bytes] = {}  # least recently used first
        blocks = member.file_size // BLOCK_BYTES
        self._spacing = blocks // _MAX_BOOKMARKS + 1
        identity = self._start, member.CRC, member.compress_size, member.file_size
        self._bookmarks = _shared_bookmarks(*identity) if blocks > _CACHED_BLOCKS else {}
        self._next = 0, _Bookmark(zlib.decompressobj(-zlib.MAX_WBITS), 0, 0)
        self._bookmark()

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = max(0, offset + (0, self._position, self._member.file_size)[whence])
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if self._position >= self._member.file_size:
            return 0
        view = memoryview(buffer)
        index, start = divmod(self._position, BLOCK_BYTES)
        data = self._block(index)[start : start + len(view)]
        view[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _block(self, index: int) -> bytes:
        block = self._blocks[index] = self._blocks.pop(index, b"") or self._load(index)
        if len(self._blocks) > _CACHED_BLOCKS:
            del self._blocks[next(iter(self._blocks))]
        return block

    def _size_of(self, index: int) -> int:
        return min(BLOCK_BYTES, self._member.file_size - index * BLOCK_BYTES)

    def _packed(self, offset: int, size: int) -> bytes:
        self._archive.seek(self._start + offset)
        return self._archive.read(max(0, min(size, self._member.compress_size - offset)))

    def _load(self, index: int) -> bytes:
        if self._member.compress_type == ZIP_STORED:
            block = self._packed(index * BLOCK_BYTES, self._size_of(index))
            whole = len(block) == self._member.file_size
            if len(block) < self._size_of(index) or (
                whole and zlib.crc32(block) != self._member.CRC
            ):
                raise UnreadableMail(damaged())
            return block
        marked = index - index % self._spacing
        while marked not in self._bookmarks:
            marked -= self._spacing
        if not marked <= self._next[0] <= index:
            self._next = marked, self._bookmarks[marked]
        while True:
            block = self._inflate_next()
            if self._next[0] > index:
                return block

    def _inflate_next(self) -> bytes:
        index, (inflater, consumed, checksum) = self._next
        inflater, block, size = inflater.copy(), b"", self._size_of(index)
        while len(block) < size:
            if not (packed := inflater.unconsumed_tail):
                packed = self._packed(consumed, _INPUT_BYTES)
                consumed += len(packed)
            try:
                more = inflater.decompress(packed, size - len(block))
            except zlib.error as error:
                raise UnreadableMail(damaged()) from error
            if not more and (inflater.eof or not packed):
                raise UnreadableMail(damaged())
            block += more
        checksum = zlib.crc32(block, checksum)
        if self._size_of(index + 1) <= 0 and checksum != self._member.CRC:
            raise UnreadableMail(damaged())
        self._next = index + 1, _Bookmark(inflater, consumed, checksum)
        self._bookmark()
        return block

    def _bookmark(self) -> None:
        index, bookmark = self._next
        if index % self._spacing == 0:
            self._bookmarks[index] = bookmark
