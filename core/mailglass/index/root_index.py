"""The segments of one opened folder, in memory and in the cache."""

from __future__ import annotations

import os
import shutil
import threading
from contextlib import suppress
from itertools import takewhile
from typing import TYPE_CHECKING

import numpy as np

from mailglass import __version__, cache
from mailglass.index.entries import digest
from mailglass.index.segment import ARRAYS, Segment
from mailglass.store import files
from mailglass.tokens import TOKENS_VERSION
from mailglass.tokens.vocabulary import locate, run_starts

if TYPE_CHECKING:
    from numpy.typing import NDArray

_VERSION = f"{__version__} {TOKENS_VERSION}"
_SEEN, _SEGMENT_SUFFIX = "seen", ".segment"
# Each segment looks up its own words in the model, so large ones are judged sooner. But removing
# a message rewrites its segment.
_FULL_SIZE, _MOST_SMALL = 2_000_000, 24


class RootIndex:
    """It changes under `changing`. `segments` is swapped whole, so any may read that."""

    def __init__(self, profile_directory: str, root: str) -> None:
        self.root = root
        self._directory = os.path.join(_home(profile_directory), f"{digest(root) % 2**64:016x}")
        self._mirrors = os.path.join(os.path.realpath(profile_directory), files.MIRRORS, "")
        self.changing = threading.RLock()
        self._forgotten = np.zeros(0, np.int64)  # sorted keys of the mail that must stay out
        self._left_out = self._forgotten  # those of them that are in files that were seen
        self.segments: tuple[Segment, ...] = ()
        self._files: dict[Segment, str] = {}
        self.seen = np.zeros((2, 0), np.int64)  # the stamps of fully indexed files, and the files

    def load(self) -> None:
        with self.changing:
            self._read()
            self.forget(self._forgotten)

    def forget(self, forgotten: NDArray[np.int64]) -> None:
        """Drop this mail now, also from the disk, and whenever a scan meets it."""
        with self.changing:
            self._forgotten = forgotten
            wanted = tuple(filter(len, map(self._without_forgotten, self.segments)))
            if wanted != self.segments:
                self.segments = wanted
                self.save()

    def begin_scan(self) -> None:
        """Mail that is no longer forgotten may be in any file."""
        with self.changing:
            if not locate(self._forgotten, self._left_out)[1].all():
                self.seen, self._left_out = self.seen[:, :0], self._left_out[:0]

    def _without_forgotten(self, segment: Segment) -> Segment:
        if not len(self._forgotten):
            return segment
        unwanted = locate(self._forgotten, segment.numbers["key"])[1]
        if not unwanted.any():
            return segment
        self._left_out = np.union1d(self._left_out, segment.numbers["key"][unwanted])
        if self.root.startswith(self._mirrors):  # fetched again, as after a move on the server
            from mailglass.imap.mirror import withhold

            for at in np.flatnonzero(unwanted).tolist():
                with suppress(OSError):
                    withhold(segment.place(at).path)
        return segment.take(np.flatnonzero(~unwanted))

    def _read(self) -> None:
        try:
            names = sorted(n for n in os.listdir(self._directory) if n.endswith(_SEGMENT_SUFFIX))
        except OSError:
            return
        for name in names:
            if arrays := cache.load(self._path(name), _VERSION, ARRAYS):
                self._files[Segment.from_arrays(arrays)] = name
            else:
                cache.remove(self._path(name))
        self.segments = tuple(self._files)
        if arrays := cache.load(self._path(_SEEN), self._seen_version(), ("seen", "left out")):
            self.seen, self._left_out = arrays["seen"], arrays["left out"]
        else:  # a crash, or a second window, may have left a message in two segments
            ids = self.column("id")
            order = ids.argsort()
            first = np.zeros(len(ids), bool)
            first[order[run_starts(ids[order])]] = True
            self.keep_only(first)

    def column(self, name: str) -> NDArray[np.int64]:
        return np.concatenate([np.zeros(0, np.int64), *(s.numbers[name] for s in self.segments)])

    def add(self, new: Segment) -> None:
        with self.changing:
            if not len(new := self._without_forgotten(new)):
                return
            segments = (*self.segments, new)
            small = list(takewhile(lambda s: s.size < _FULL_SIZE // 2, reversed(segments)))[::-1]
            if len(small) > _MOST_SMALL or sum(s.size for s in small) >= _FULL_SIZE:
                segments = (*segments[: -len(small)], Segment.join(small))
            self.segments = segments
            if segments[-1].size >= _FULL_SIZE // 2:
                self._write()

    def keep_only(self, kept: NDArray[np.bool_]) -> None:
        segments, start = [], 0
        for segment in self.segments:
            indices = np.flatnonzero(kept[start : start + len(segment)])
            start += len(segment)
            if len(indices):
                segments.append(segment if len(indices) == len(segment) else segment.take(indices))
        self.segments = tuple(segments)

    def save(self) -> None:
        with self.changing:
            self._write()
            arrays = {"seen": self.seen, "left out": self._left_out}
            cache.save(self._path(_SEEN), self._seen_version(), arrays)

    def erase(self) -> None:
        self.segments, self._files, self.seen = (), {}, self.seen[:, :0]
        with suppress(OSError):
            shutil.rmtree(self._directory)

    def _write(self) -> None:
        old, self._files = self._files, {}
        for position, segment in enumerate(self.segments):
            name = old.pop(segment, None)
            if name is None:
                name = f"{position:06}-{os.urandom(6).hex()}{_SEGMENT_SUFFIX}"
                cache.save(self._path(name), _VERSION, segment.to_arrays())
            self._files[segment] = name
        for name in old.values():
            cache.remove(self._path(name))

    def _seen_version(self) -> str:
        """What was seen holds only together with the very segments that were made from it."""
        return " ".join([_VERSION, *sorted(self._files.values())])

    def _path(self, name: str) -> str:
        return os.path.join(self._directory, name)


def sweep(profile_directory: str, forgotten: NDArray[np.int64]) -> None:
    """Remove the files of any index that may hold this mail, such as those that a kill left."""
    for directory, _, names in os.walk(_home(profile_directory)):
        for name in names:
            if name.endswith((_SEGMENT_SUFFIX, cache.PARTIAL_SUFFIX)):
                arrays = cache.load(path := os.path.join(directory, name), _VERSION, ARRAYS)
                if not arrays or locate(forgotten, arrays["key"])[1].any():
                    files.remove(path)


def _home(profile_directory: str) -> str:
    return os.path.join(profile_directory, files.CACHE, "mail")
