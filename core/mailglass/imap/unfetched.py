"""Noticing mail that leaves Junk for a folder that is not fetched, such as Gmail's All Mail."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from mailglass.imap.account import Refused
from mailglass.imap.backlog import Backlog
from mailglass.imap.connection import Connection
from mailglass.imap.folders import ServerFolder
from mailglass.imap.mirror import Mirror
from mailglass.imap.sides import side_on_server
from mailglass.store.own_moves import Side
from mailglass.util.files import atomic_write

OnRescue = Callable[[str, str, str], None]  # takes the message's file, the Junk and the new folder


class UnfetchedFolders:
    """Only a copy that has come since the message was in Junk counts: a server may file two."""

    def __init__(self, mirror: Mirror, on_rescue: OnRescue) -> None:
        self._mirror, self._on_rescue = mirror, on_rescue
        self._path = os.path.join(os.path.dirname(mirror.root), "unfetched.json")
        self._marks: dict[str, list[int]] = {}  # by wire name: UIDVALIDITY and next UID
        self._copies: dict[str, str] = {}  # the folder that has a copy, by the file in Junk
        with suppress(OSError, ValueError, TypeError), open(self._path, "rb") as file:
            self._marks, self._copies = map(dict, json.load(file))

    def look(self, connection: Connection, junk: Sequence[Backlog]) -> None:
        """Call once Junk has been listed, and before its stale files are removed."""
        folders = [folder for folder in self._mirror.folders if self._counts(connection, folder)]
        marks = {b.folder.wire_name: [b.validity, b.listing.state.next_uid] for b in junk}
        is_same = all(self._marks.get(name) == mark for name, mark in marks.items())
        is_known = all(folder.wire_name in self._marks for folder in folders)
        if not folders or (is_same and is_known and not any(backlog.stale for backlog in junk)):
            return
        files = defaultdict[int, list[str]](list)  # by size
        for size, path in self._files_at_last_look(junk):
            files[size].append(path)
        for folder in folders:
            with suppress(Refused):
                marks[folder.wire_name] = self._find_copies(connection, folder, files)
        self._marks = marks
        self._copies = {path: name for path, name in self._copies.items() if os.path.exists(path)}
        with atomic_write(self._path, durable=False) as file:
            file.write(json.dumps([self._marks, self._copies]).encode())
        for backlog in junk:
            for stale in backlog.stale:
                if stale.validity == backlog.validity and stale.path in self._copies:
                    self._on_rescue(stale.path, backlog.folder.name, self._copies[stale.path])

    def _counts(self, connection: Connection, folder: ServerFolder) -> bool:
        """Another server's view of all mail may include Trash."""
        is_archive = connection.is_gmail and "\\all" in folder.attributes
        is_fetched = self._mirror.directory_of(folder.wire_name)
        is_outside = side_on_server(folder, self._mirror.folders) is Side.OUTSIDE
        return is_outside and not is_fetched and (is_archive or not folder.is_view)

    def _files_at_last_look(self, junk: Sequence[Backlog]) -> Iterator[tuple[int, str]]:
        for backlog in junk:
            validity, end = self._marks.get(backlog.folder.wire_name, (0, 0))
            if validity == backlog.validity:
                for uid, summary in backlog.listing.messages.items():
                    if uid < end:
                        yield summary.size, backlog.path_of(uid, summary.size)
                yield from ((file.size, file.path) for file in backlog.stale if file.uid < end)

    def _find_copies(
        self, connection: Connection, folder: ServerFolder, files: dict[int, list[str]]
    ) -> list[int]:
        state = connection.open(folder.wire_name)
        validity, first = self._marks.get(folder.wire_name, (0, 0))
        if files and validity == state.validity and first < state.next_uid:
            new = connection.summaries_from(first)
            alike = [uid for uid, summary in new.items() if summary.size in files]
            for uid, raw, _ in connection.bodies(alike):
                for path in files[new[uid].size]:
                    with suppress(FileNotFoundError), open(path, "rb") as file:
                        if file.read() == raw:
                            self._copies[path] = folder.name
        return [state.validity, state.next_uid]
