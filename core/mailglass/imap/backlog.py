"""What one folder's mirror lacks, and what it holds that the server no longer has."""

import os
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress

from mailglass.imap.folders import ServerFolder
from mailglass.imap.listings import Changes, FolderListing
from mailglass.imap.mirror import MessageFile, usual_path, withheld_path
from mailglass.imap.responses import Summary

FIRST_FETCH = 50  # a screenful of the newest mail, so that it shows at once
_LARGE_BYTES = 256_000
_PORTION_BYTES = 4_000_000  # new mail waits for one portion at most
_PORTION_MESSAGES = 500


class Backlog:
    """It lasts from one check to the next, so that the directory need not be listed again."""

    def __init__(self, folder: ServerFolder, directory: str) -> None:
        self.folder, self.directory = folder, directory
        self.listing = FolderListing()
        self.missing: set[int] = set()  # UIDs; shrinks as mail is stored
        self.doubtful: dict[int, MessageFile] = {}  # held, but not of the server's size
        self.stale: list[MessageFile] = []
        self.new_from = 0  # the lowest UID of mail that came since the folder was first fetched
        self.are_flags_stored = False
        self.is_in_step = False  # with the files, as far as Mailglass itself has changed them
        self._unusual: dict[int, str] = {}  # paths that do not follow from UID and size
        self._gmail_ids: dict[str, int] = {}  # of stale files, by path
        self._watched_from = 0  # the lowest UID of mail that has come while we watched
        self._modified = 0

    @property
    def validity(self) -> int:
        return self.listing.state.validity

    def path_of(self, uid: int, size: int) -> str:
        return self._unusual.get(uid) or usual_path(self.directory, self.validity, uid, size)

    def compare(self, files: Iterable[MessageFile]) -> None:
        """With all the files, which must have been listed before the server's messages."""
        summaries = self.listing.messages
        self.missing, self.doubtful, self._unusual, stale = set(summaries), {}, {}, []
        for file in files:
            summary = summaries.get(file.uid) if file.validity == self.validity else None
            if summary is None:
                stale.append(file)
            elif file.fits(summary.size):
                self.note_stored(file.uid, file.path, file.length)
            else:
                self.doubtful[file.uid] = file
        stale += [self.doubtful.pop(uid) for uid in self.doubtful.keys() - self.missing]
        self.stale = [] if self.listing.shortfall else stale
        held = max((uid for uid in summaries if uid not in self.missing), default=0)
        self.new_from = held + 1 if held else max(summaries, default=0) - FIRST_FETCH
        self._watched_from, self.is_in_step = self.listing.state.next_uid, True

    def follow(self, changes: Changes) -> None:
        self.missing |= changes.added
        for uid, summary in changes.removed.items():
            paths = [
                self.path_of(uid, summary.size),
                withheld_path(self.directory, self.validity, uid),
            ]
            self.stale += filter(None, [*map(MessageFile.at, paths), self.doubtful.pop(uid, None)])
            if summary.gmail_id and uid not in self.missing:
                self._gmail_ids[paths[0]] = summary.gmail_id
            self.missing.discard(uid)
            self._unusual.pop(uid, None)

    def identify_stale(self, validity: int, former: Mapping[int, Summary]) -> None:
        """Note Gmail's ids of the stale files, from the listing that they were last in."""
        for file in self.stale:
            summary = former.get(file.uid) if file.validity == validity else None
            if summary and summary.gmail_id and file.fits(summary.size):
                self._gmail_ids[file.path] = summary.gmail_id

    def files_of(self, gmail_ids: Container[int]) -> Iterator[tuple[int, str]]:
        """The id and the path of each such message that is held, even as a stale file."""
        messages = self.listing.messages
        for uid in messages.with_gmail_ids(gmail_ids):
            if uid not in self.missing:
                yield messages[uid].gmail_id, self.path_of(uid, messages[uid].size)
        yield from ((id_, path) for path, id_ in self._gmail_ids.items() if id_ in gmail_ids)

    def conclude(self) -> None:
        """Call once the stale files have been removed."""
        self.stale, self._gmail_ids = [], {}
        self.missing = set(self.missing)  # a set keeps the room that it once needed
        self.note_directory()

    def note_stored(self, uid: int, path: str, length: int) -> None:
        self.missing.discard(uid)
        if length != self.listing.messages[uid].size:
            self._unusual[uid] = path

    def portions(self, large: bool, tried: set[int]) -> Iterator[list[int]]:
        """Of the small or the large missing mail, newest first. New mail never counts as large."""
        portion: list[int] = []
        room, most = _PORTION_BYTES, FIRST_FETCH if not tried else _PORTION_MESSAGES
        for uid in sorted(self.missing - tried, reverse=True):
            size = self.listing.messages[uid].size
            if large == (size > _LARGE_BYTES and not 0 < self._watched_from <= uid):
                if portion and (size > room or len(portion) == most):
                    yield portion
                    portion, room, most = [], _PORTION_BYTES, _PORTION_MESSAGES
                portion.append(uid)
                room -= size
        if portion:
            yield portion

    def was_touched(self) -> bool:
        """Whether the directory has changed since `note_directory`."""
        return self._modified != self._directory_time()

    def note_directory(self) -> None:
        self._modified = self._directory_time()

    def _directory_time(self) -> int:
        with suppress(FileNotFoundError):
            return os.stat(self.directory).st_mtime_ns
        return 0
