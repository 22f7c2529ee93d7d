"""The segments of one opened folder, in memory and in the cache."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from mailglass.concurrency.workers import Worker
from mailglass.index.catalogue import concatenate
from mailglass.index.checkpoints import CheckpointFiles
from mailglass.index.segment import Segment
from mailglass.index.segment_files import VERSION, SegmentFiles, home_of_indexes
from mailglass.sources import change_log
from mailglass.store import files
from mailglass.tokens.vocabulary import locate, run_starts
from mailglass.util import cache
from mailglass.util.hashing import digest

# Each segment looks up its own words in the model, so large ones are judged sooner. But removing
# a message rewrites its segment.
_FULL_SIZE, _MAX_SMALL = 2_000_000, 24


class RootIndex:
    """It changes under `changing`. `segments` is swapped whole, so any may read that."""

    def __init__(
        self,
        profile_directory: str,
        root: str,
        withhold: Callable[[str], None],
        worker: Worker | None,
    ) -> None:
        """`withhold` empties a file of an IMAP mirror that turns out to hold forgotten mail."""
        self._withhold = withhold
        self.root = root
        directory = os.path.join(home_of_indexes(profile_directory), f"{digest(root) % 2**64:016x}")
        self._files = SegmentFiles(directory, worker)
        self.checkpoints = CheckpointFiles(directory)
        self._seen_path = os.path.join(directory, "seen")
        mirrors = os.path.join(os.path.realpath(profile_directory), files.MIRRORS, "")
        self.is_mirror = root.startswith(mirrors)
        self.changing = threading.RLock()
        self._forgotten = np.zeros(0, np.int64)  # sorted keys of the mail that must stay out
        self._left_out = self._forgotten  # those of them that are in files that were seen
        self.segments: tuple[Segment, ...] = ()
        self.cursor = change_log.Cursor()  # in a mirror's log, up to which all is indexed
        self.seen = np.zeros((2, 0), np.int64)  # the stamps of fully indexed files, and the files

    def load(self) -> None:
        with self.changing:
            self._read()
            self.forget(self._forgotten)

    def forget(self, forgotten: NDArray[np.int64]) -> None:
        """Drop this mail now, also from the disk, and whenever a scan meets it."""
        with self.changing:
            self._forgotten = forgotten
            if not len(forgotten):
                return
            if not (wanted := concatenate(list(map(self._leave_out, self.segments)), bool)).all():
                self.keep_only(wanted)
                self.save()

    def drop_lost(self) -> None:
        """Not during a scan. The next one reads this mail again, if it can."""
        if lost := list(self._files.lost):
            with self.changing:
                self.keep_only(~locate(np.sort(lost), self.column("id"))[1])
                self._files.lost.difference_update(lost)
                self.seen = self.seen[:, :0]
                self.save()

    def begin_scan(self) -> None:
        """Mail that is no longer forgotten may be in any file."""
        self.drop_lost()
        with self.changing:
            if not locate(self._forgotten, self._left_out)[1].all():
                self.seen, self._left_out = self.seen[:, :0], self._left_out[:0]

    def _leave_out(self, segment: Segment) -> NDArray[np.bool_]:
        """Note the forgotten messages, and return which may stay."""
        unwanted = locate(self._forgotten, segment.numbers["key"])[1]
        if unwanted.any():
            self._left_out = np.union1d(self._left_out, segment.numbers["key"][unwanted])
            if self.is_mirror:  # fetched again, as after a move on the server
                for at in np.flatnonzero(unwanted).tolist():
                    with suppress(OSError):
                        self._withhold(segment.place(at).path)
        return ~unwanted

    def _read(self) -> None:
        self.segments = tuple(self._files.read())
        if arrays := cache.load(self._seen_path, self._seen_version(), ("seen", "left out")):
            self.seen, self._left_out = arrays["seen"], arrays["left out"]
        else:  # a crash, or a second window, may have left a message in two segments
            ids = self.column("id")
            order = ids.argsort()
            first = np.zeros(len(ids), bool)
            first[order[run_starts(ids[order])]] = True
            self.keep_only(first)

    def column(self, name: str) -> NDArray[np.int64]:
        return concatenate([segment.numbers[name] for segment in self.segments], np.int64)

    def add(self, new: Segment) -> None:
        with self.changing:
            if not (wanted := self._leave_out(new)).all():
                new = new.take(np.flatnonzero(wanted))
            if not len(new):
                return
            segments = (*self.segments, new)
            small = list(takewhile(lambda s: s.size < _FULL_SIZE // 2, reversed(segments)))[::-1]
            if len(small) > _MAX_SMALL or sum(s.size for s in small) >= _FULL_SIZE:
                segments = (*segments[: -len(small)], Segment.join(small))
            self.segments = segments
            if segments[-1].size >= _FULL_SIZE // 2:
                self._write()

    def keep_only(self, kept: NDArray[np.bool_]) -> None:
        segments, start = [], 0
        for segment in self.segments:
            indices = np.flatnonzero(kept[start : start + len(segment)])
            start += len(segment)
            if len(indices) == len(segment):
                segments.append(segment)
            elif len(indices):
                segments.append(segment.take(indices))
                self._files.write(segments[-1], len(segments) - 1)  # or all could be in memory
        self.segments = tuple(segments)

    def revise(self, revised: Callable[[Segment], Segment]) -> None:
        """Swap each segment for one with the same messages, or for itself."""
        with self.changing:
            self.segments = tuple(map(revised, self.segments))

    def save(self) -> None:
        with self.changing:
            self._write()
            if self._files.has_all(self.segments):
                arrays = {"seen": self.seen, "left out": self._left_out}
                cache.save(self._seen_path, self._seen_version(), arrays)

    def erase(self) -> None:
        self.segments, self.seen = (), self.seen[:, :0]
        self._files.erase()

    def _write(self) -> None:
        for position, segment in enumerate(self.segments):
            self._files.write(segment, position)
        self._files.keep_only(self.segments)

    def _seen_version(self) -> str:
        """What was seen holds only together with the very segments that were made from it."""
        return " ".join([VERSION, *self._files.names])
