"""Getting the messages of a backlog into the mirror."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

from mailglass.imap.account import Refused
from mailglass.imap.backlog import Backlog
from mailglass.imap.connection import Connection
from mailglass.imap.mirror import MessageFile, Mirror
from mailglass.util.files import remove_file
from mailglass.util.phrases import Phrase, phrase

PAUSED = "PAUSED"  # as the code of a refusal that is our own


class Downloads:
    """`touched` gathers the paths of the files that it writes and removes."""

    def __init__(self, mirror: Mirror, needs_dates: Callable[[], bool]) -> None:
        """Giving each file its message's time of arrival makes a first sync a quarter dearer."""
        self._mirror, self._needs_dates = mirror, needs_dates
        self.touched: list[str] = []
        self._miscounts = False  # the server has shown that its sizes are only estimates

    def take_from_disk(self, backlog: Backlog, uids: Iterable[int]) -> None:
        """A move of ours brings its file along."""
        for uid in uids:
            summary = backlog.listing.messages[uid]
            with suppress(FileNotFoundError):
                path = backlog.path_of(uid, summary.size)
                if os.stat(path).st_size == summary.size > 0:
                    self._stored(backlog, uid, path)

    def copy_from_other_labels(self, backlog: Backlog, backlogs: Iterable[Backlog]) -> None:
        """Gmail shows a message under each of its labels, and it need be fetched only once."""
        wanted = {
            uid: id_ for uid in backlog.missing if (id_ := backlog.listing.messages[uid].gmail_id)
        }
        ids, sources = set(wanted.values()), defaultdict[int, list[str]](list)
        for other in backlogs if ids else ():
            for id_, path in other.files_of(ids):
                sources[id_].append(path)
        for uid, id_ in wanted.items():
            for source in sources.get(id_, ()):
                with suppress(FileNotFoundError):
                    path = self._mirror.copy(source, backlog.directory, backlog.validity, uid)
                    self._stored(backlog, uid, path)
                    break

    def fetch(self, connection: Connection, backlog: Backlog, uids: list[int]) -> None:
        """From the open folder. Raises `Refused` if the day's downloads do not allow them all."""
        affordable = _affordable(connection, backlog, uids)
        self._download(connection, backlog, affordable)
        if len(affordable) < len(uids):
            raise Refused(paused(), code=PAUSED)

    def remove(self, files: Iterable[MessageFile]) -> None:
        for file in files:
            remove_file(file.path)
            self.touched.append(file.path)

    def _download(self, connection: Connection, backlog: Backlog, uids: list[int]) -> None:
        """A message that is shorter than its size counts only if it comes so a second time."""
        lengths = {uid: backlog.doubtful[uid].length for uid in uids if uid in backlog.doubtful}
        dated = self._needs_dates() or bool(lengths)  # mended mail must not pass for new
        for _ in range(2):
            again = []
            for uid, raw, arrived in connection.bodies(uids, dated):
                size = backlog.listing.messages[uid].size
                if len(raw) < size and not raw:
                    continue
                if len(raw) < size and not self._miscounts:
                    if lengths.get(uid) != len(raw):
                        lengths[uid] = len(raw)
                        again.append(uid)
                        continue
                    self._miscounts = True
                path = self._mirror.add(
                    backlog.directory, backlog.validity, uid, raw, arrived, size
                )
                self._stored(backlog, uid, path, len(raw))
            uids = again

    def _stored(self, backlog: Backlog, uid: int, path: str, length: int | None = None) -> None:
        if length is None:
            length = file.length if (file := MessageFile.at(path)) else 0
        backlog.note_stored(uid, path, length)
        self.touched.append(path)
        if (replaced := backlog.doubtful.pop(uid, None)) and replaced.path != path:
            self.remove([replaced])


def _affordable(connection: Connection, backlog: Backlog, uids: list[int]) -> list[int]:
    """The first of the UIDs, as far as the day's downloads allow."""
    if not (budget := connection.budget):
        return uids
    for_new, for_old, total = budget.left(), budget.left(for_backlog=True), 0
    for count, uid in enumerate(uids):
        total += backlog.listing.messages[uid].size
        if total > (for_new if uid >= backlog.new_from else for_old):
            return uids[:count]
    return uids


def paused() -> Phrase:
    return phrase(
        "Gmail locks an account that downloads too much in a day, so fetching has paused. "
        "It goes on by itself within a day."
    )
