"""Places from which reading an mbox can resume, for as long as the bytes before them stay."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, NamedTuple
from zlib import crc32

from mailglass.sources.mbox_splitting import CHUNK_BYTES, Span, Splitter

SPACING_BYTES = 2**19


class Checkpoint(NamedTuple):
    offset: int  # where a message begins
    horizon: int  # how far splitting had to look ahead to know that
    checksum: int  # of the file up to the horizon
    messages: int  # how many come before it


START = Checkpoint(0, 0, 0, 0)


class Checkpoints:
    """A reading starts at the last one and adds more. Its caller fills `ids` as it goes."""

    def __init__(self, points: Iterable[Checkpoint] = (), ids: bytes = b"") -> None:
        self.points = list(points)
        self.ids = array("q", ids)
        del self.ids[self.points[-1].messages if self.points else 0 :]

    def pieces(self, stream: IO[bytes], envelope: bytes) -> Iterator[Span]:
        """`envelope` is all that comes before the first message."""
        first = Checkpoint(len(envelope), len(envelope), crc32(envelope), 0)
        last = self.points[-1] if self.points else first
        summed = _SummedStream(stream, last)
        splitter = Splitter(summed, last.offset)
        for piece in splitter.pieces():
            yield piece
            # What was decided by the end of the file may turn out otherwise once it has grown.
            if splitter.offset - last.offset >= SPACING_BYTES and not splitter.ended:
                last = Checkpoint(splitter.offset, summed.horizon, summed.checksum, len(self.ids))
                self.points.append(last)


class _SummedStream:
    """Extends a checkpoint's checksum over the very bytes that are read."""

    def __init__(self, stream: IO[bytes], start: Checkpoint) -> None:
        self._stream, self.horizon, self.checksum = stream, start.horizon, start.checksum

    def seek(self, offset: int, /) -> int:
        return self._stream.seek(offset)

    def read(self, size: int, /) -> bytes:
        summed = self.horizon - self._stream.tell()
        data = self._stream.read(size)
        new = data[summed:]
        self.horizon, self.checksum = self.horizon + len(new), crc32(new, self.checksum)
        return data


def intact(
    stream: IO[bytes], points: Sequence[Checkpoint], since: Checkpoint = START
) -> Iterator[Checkpoint]:
    """Those up to the first whose bytes have changed. What lies before `since` is not looked at."""
    summed = _SummedStream(stream, since)
    stream.seek(since.horizon)
    for point in points:
        while summed.read(min(point.horizon - summed.horizon, CHUNK_BYTES)):
            pass
        if (summed.horizon, summed.checksum) != (point.horizon, point.checksum):
            return
        yield point
