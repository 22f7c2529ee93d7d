"""Bring a mirror into step with its server."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mailglass.imap.account import Refused
from mailglass.imap.connection import MAX_UIDS, Connection, FolderState
from mailglass.imap.folders import ServerFolder
from mailglass.imap.mirror import Mirror
from mailglass.util.files import remove_file
from mailglass.util.phrases import Phrase, phrase
from mailglass.util.progress import Progress

_FIRST_FETCH = 50  # a screenful of the newest mail, so that it shows at once


class _Backlog(NamedTuple):
    folder: ServerFolder
    directory: str
    state: FolderState
    missing: list[int]  # newest first
    stale: list[str]


class Sync:
    """Takes no lock against moves: a folder's files are listed before the server's messages, so
    that a file which a move adds meanwhile is never taken for stale."""

    def __init__(
        self,
        mirror: Mirror,
        on_change: Callable[[], None] = lambda: None,
        needs_dates: Callable[[], bool] = lambda: False,
    ) -> None:
        """Giving each file its message's time of arrival makes a first sync a quarter dearer."""
        self._needs_dates = needs_dates
        self._mirror = mirror
        self._on_change = on_change
        self._in_step: dict[str, FolderState] = {}

    def run(
        self, connection: Connection, progress: Progress, inbox_only: bool = False
    ) -> list[Phrase]:
        """Gives the reasons why any folders are incomplete."""
        if not inbox_only and self._mirror.arrange(connection.folders()):
            self._in_step.clear()
            self._on_change()
        folders = [f for f in self._mirror.folders if f.is_inbox or not inbox_only]
        folders.sort(key=lambda folder: (not folder.is_inbox, not folder.is_junk))
        problems: dict[str, Phrase] = {}
        backlogs = []
        for folder in folders:
            progress.check()
            try:
                if backlog := self._survey(connection, folder):
                    backlogs.append(backlog)
            except Refused as refusal:
                problems[folder.name] = refusal.reason
        done, total = 0, sum(len(backlog.missing) for backlog in backlogs)
        for backlog in backlogs:
            try:
                for count in self._fetch(connection, backlog):
                    progress.report(done + count, total)
            except Refused as refusal:
                problems[backlog.folder.name] = refusal.reason
            done += len(backlog.missing)
        return [
            phrase("Not all of {folder} was fetched. {cause}", folder=name, cause=reason)
            for name, reason in problems.items()
        ]

    def _survey(self, connection: Connection, folder: ServerFolder) -> _Backlog | None:
        directory = self._mirror.directory_of(folder.wire_name)
        if directory is None:
            return None
        known = self._in_step.pop(folder.wire_name, None)
        if known and known.next_uid and known == connection.open(folder.wire_name):
            self._in_step[folder.wire_name] = known
            return None
        held = self._mirror.held(directory)
        state = connection.open(folder.wire_name)
        listed = {(state.validity, uid) for uid in connection.uids()}
        missing = sorted((uid for _, uid in listed.difference(held.values())), reverse=True)
        stale = [path for path, numbers in held.items() if numbers and numbers not in listed]
        for path in [path for path, numbers in held.items() if not numbers]:
            remove_file(path)
        return _Backlog(folder, directory, state, missing, stale)

    def _fetch(self, connection: Connection, backlog: _Backlog) -> Iterator[int]:
        """Yields how far it is. A message that the server cannot give holds up no other."""
        folder, directory, state, missing, stale = backlog
        reopen = missing and connection.open_folder != folder.wire_name
        if reopen and connection.open(folder.wire_name).validity != state.validity:
            return
        refusal, count = None, 0
        for uids in _portions(missing):
            yield count
            count += len(uids)
            try:
                for uid, raw, arrived in connection.bodies(uids, self._needs_dates()):
                    self._mirror.add(directory, state.validity, uid, raw, arrived)
            except Refused as error:
                refusal = error
            finally:
                self._on_change()
        # Old files go last, so that mail stays readable while a new UIDVALIDITY is fetched.
        for path in stale:
            remove_file(path)
        if stale:
            self._on_change()
        if refusal:
            raise refusal
        self._in_step[folder.wire_name] = state


def _portions(uids: list[int]) -> list[list[int]]:
    starts = [0, *range(_FIRST_FETCH, len(uids), MAX_UIDS)] if uids else []
    return [uids[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
