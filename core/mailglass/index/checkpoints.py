"""Keeps the checkpoints of one root's large mailboxes, and tells which of them still hold."""

import os
import re
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from mailglass.index.segment_files import VERSION
from mailglass.sources import MailFile
from mailglass.sources.checkpoints import START, Checkpoint, Checkpoints, intact
from mailglass.sources.files import open_file
from mailglass.sources.mbox import has_index
from mailglass.tokens.vocabulary import locate
from mailglass.util import cache
from mailglass.util.files import names_in
from mailglass.util.hashing import digest
from mailglass.util.progress import Progress

_NAME = re.compile(r"(-?\d+)\.checkpoints")


class CheckpointFiles:
    """They are checked against the mailbox and the index at each use, so none can be stale."""

    def __init__(self, directory: str) -> None:
        self._directory = directory

    def if_appended(self, file: MailFile) -> Checkpoints | None:
        """All of them, if the mailbox's end is where it was. The rest of it is not looked at."""
        points = self._load(file)[0]
        with suppress(OSError), open_file(file.path) as stream:
            if points and any(intact(stream, points[-1:], [START, *points][-2])):
                return Checkpoints(points)
        return None

    def verified(
        self, file: MailFile, listed: NDArray[np.int64], progress: Progress
    ) -> Checkpoints:
        """Those before which no byte has changed, and every id is among the sorted `listed`."""
        points, ids = self._load(file)
        unlisted = np.flatnonzero(~locate(listed, ids)[1]).min(initial=len(ids))
        kept = []
        with suppress(OSError), open_file(file.path) as stream:
            for point in intact(stream, [p for p in points if p.messages <= unlisted]):
                progress.check()
                kept.append(point)
        return Checkpoints(kept, ids.tobytes())

    def save(self, file: MailFile, checkpoints: Checkpoints) -> None:
        if checkpoints.points:
            points, ids = np.array(checkpoints.points, np.int64), np.array(checkpoints.ids)
            cache.save(self._path(file), _version(file), {"points": points, "ids": ids})

    def keep_only(self, files: NDArray[np.int64]) -> None:
        """`files` has the digests of the mailboxes' paths."""
        with suppress(OSError):
            for name in names_in(self._directory):
                if (match := _NAME.fullmatch(name)) and int(match[1]) not in files:
                    cache.remove(os.path.join(self._directory, name))

    def _load(self, file: MailFile) -> tuple[list[Checkpoint], NDArray[np.int64]]:
        if arrays := cache.load(self._path(file), _version(file), ("points", "ids")):
            return list(map(Checkpoint._make, arrays["points"].tolist())), arrays["ids"]
        return [], np.zeros(0, np.int64)

    def _path(self, file: MailFile) -> str:
        return os.path.join(self._directory, f"{digest(file.path)}.checkpoints")


def _version(file: MailFile) -> str:
    """Beside its bytes, these decide what a mailbox lists."""
    return f"{VERSION} {file.folder!a} {has_index(file.path)}"
